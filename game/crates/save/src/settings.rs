use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantArray};
use weeding::{Garment, Look};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// A language code; `None` follows the system.
    pub language: Option<String>,
    pub master_volume: Percent,
    pub music_volume: Percent,
    pub effects_volume: Percent,
    pub interface_size: Percent,
    pub full_screen: bool,
    /// `None` follows the display.
    pub frame_cap: Option<FrameCap>,
    pub attack_inputs: [Binding; 2],
    /// Up, left, down and right. The arrows move too.
    pub move_keys: [Binding; 4],
    /// What is worn in place of the plain look.
    pub looks: BTreeMap<Garment, Look>,
    pub shake: Percent,
    pub reduced_effects: bool,
    pub damage_numbers: bool,
    pub stomp_mode: StompMode,
    pub number_style: NumberStyle,
    pub story_speed: Percent,
    /// Shows the Valley's Workshop.
    pub creator_mode: bool,
    /// Each story day adds a line to a file beside the save.
    pub day_log: bool,
    pub comfort: Comfort,
}

/// For Ranch Trouble.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    /// From side to side, in a 16:9 window.
    pub field_of_view: Degrees,
    pub sensitivity: Percent,
    pub invert: bool,
    pub head_bob: bool,
    pub centre_dot: bool,
    pub use_mode: StompMode,
    /// The right tool comes out by itself, once it has been found.
    pub auto_tool: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Degrees(pub u32);

/// The most frames a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameCap(u32);

impl FrameCap {
    pub const OFFERED: [Option<Self>; 4] = [Some(Self(30)), Some(Self(60)), Some(Self(120)), None];

    /// Never so low that a day could not be played.
    pub fn new(frames: u32) -> Self {
        Self(frames.max(20))
    }

    pub fn get(self) -> u32 {
        self.0
    }
}

impl Comfort {
    pub const NARROWEST: Degrees = Degrees(70);
    pub const WIDEST: Degrees = Degrees(115);
    pub const SENSITIVITIES: RangeInclusive<Percent> = Percent(20)..=Percent(300);
}

impl Settings {
    pub const STRENGTHS: RangeInclusive<Percent> = Percent(0)..=Percent(100);
    pub const INTERFACE_SIZES: RangeInclusive<Percent> = Percent(80)..=Percent(150);
    pub const STORY_SPEEDS: RangeInclusive<Percent> = Percent(50)..=Percent(200);
}

impl Default for Settings {
    fn default() -> Self {
        let key = |code: &str| Binding::Key {
            code: code.into(),
            label: None,
        };
        Self {
            language: None,
            master_volume: Percent(80),
            music_volume: Percent(60),
            effects_volume: Percent(80),
            interface_size: Percent(100),
            full_screen: false,
            frame_cap: None,
            attack_inputs: [key("Space"), key("KeyX")],
            move_keys: ["KeyW", "KeyA", "KeyS", "KeyD"].map(key),
            looks: BTreeMap::new(),
            shake: Percent(100),
            reduced_effects: false,
            damage_numbers: true,
            stomp_mode: StompMode::Hold,
            number_style: NumberStyle::Short,
            story_speed: Percent(100),
            creator_mode: false,
            day_log: false,
            comfort: Comfort {
                field_of_view: Degrees(90),
                sensitivity: Percent(100),
                invert: false,
                head_bob: true,
                centre_dot: true,
                use_mode: StompMode::Hold,
                auto_tool: false,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(pub u32);

impl Percent {
    pub fn factor(self) -> f32 {
        self.0 as f32 / 100.0
    }

    pub fn within(self, range: RangeInclusive<Self>) -> Self {
        self.clamp(*range.start(), *range.end())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Binding {
    /// A physical key by its W3C code, such as `KeyX`, and what the layout called it when it was
    /// bound.
    Key {
        code: String,
        label: Option<String>,
    },
    Mouse(MouseBinding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum MouseBinding {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum StompMode {
    Hold,
    Toggle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum NumberStyle {
    /// 1.2M
    Short,
    /// 1.2e6
    Scientific,
}
