//! Where the player can be, and what each place declares about itself.
//!
//! Input, audio, saving and the toolkit read the declarations, and so name no screen.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use strum::{Display, VariantArray};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Overlay>()
        .init_resource::<Specs>();
}

#[derive(
    States,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    VariantArray,
    serde::Serialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Screen {
    #[default]
    Title,
    Day,
    Summary,
    Barn,
    Ending,
    Arcade,
    Daily,
    /// The summary of an Arcade, Daily or Fair run.
    Results,
    Valley,
    Expedition,
    Workshop,
    /// Ranch Trouble's front door and hall.
    Ranch,
    Job,
    /// With the Fair, the ribbons and the almanac.
    Homestead,
    /// The last scene.
    Evening,
}

/// What opens over a screen. While anything does, play stands still.
#[derive(
    States,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    VariantArray,
    serde::Serialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub(crate) enum Overlay {
    #[default]
    None,
    Pause,
    Letter,
    Keepsake,
    Replant,
    Rebind,
    StartOver,
    Import,
    Replay,
    Share,
    Notice,
    Question,
    Typing,
    Slots,
    Wardrobe,
    Backups,
    /// Asks whether to paste, or to choose a file.
    BringIn,
    News,
}

/// The default is a screen of menus.
#[derive(Clone, Copy, Default)]
pub(crate) struct ScreenSpec {
    pub(crate) music: Tune,
    /// As it opens. A screen whose mode changes sets the intent's own each frame.
    pub(crate) input: InputMode,
    pub(crate) way_back: WayBack,
    /// It pauses when the window loses focus, even while its input is for menus.
    pub(crate) pauses_when_interrupted: bool,
    /// A dialog that broke into it closes to the pause menu, not straight into play.
    pub(crate) resumes_through_pause: bool,
    /// It appears while the player may still be tapping to stomp, and those taps press nothing.
    pub(crate) follows_play: bool,
    /// After a dialog the focus goes back to where it was, and not to the main control.
    pub(crate) restores_focus: bool,
}

impl ScreenSpec {
    /// A screen of menus, to this song.
    pub(crate) fn to(song: synth::Song) -> Self {
        Self {
            music: Tune::Song(song),
            ..default()
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct OverlaySpec {
    pub(crate) input: InputMode,
    /// It comes back after a notice or a question has broken into it.
    pub(crate) survives_interruption: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tune {
    #[default]
    Porch,
    Cumbia,
    Fairground,
    King,
    Song(synth::Song),
}

/// What is wanted of the devices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum InputMode {
    #[default]
    Menus,
    /// Sticks, keys and fingers drive a circle.
    Steering,
    /// The screen reads the signals itself.
    Minigame,
    /// Sticks, keys and fingers walk and look.
    FirstPerson,
    Typing,
    /// The next key or button is an answer.
    ChoosingKey,
}

/// What Esc and Back do where no control is marked as the way back.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum WayBack {
    #[default]
    Pause,
    Nothing,
}

#[derive(Resource, Default)]
pub(crate) struct Specs {
    pub(crate) screens: HashMap<Screen, ScreenSpec>,
    pub(crate) overlays: HashMap<Overlay, OverlaySpec>,
}

/// The screen and the overlay that are showing, with what they declare.
#[derive(SystemParam)]
pub(crate) struct Current<'w> {
    pub(crate) screen: Res<'w, State<Screen>>,
    pub(crate) overlay: Res<'w, State<Overlay>>,
    specs: Res<'w, Specs>,
}

impl Current<'_> {
    pub(crate) fn screen_spec(&self) -> ScreenSpec {
        self.specs
            .screens
            .get(self.screen.get())
            .copied()
            .unwrap_or_default()
    }

    /// `None` while nothing covers the screen.
    pub(crate) fn overlay_spec(&self) -> Option<OverlaySpec> {
        self.specs.overlays.get(self.overlay.get()).copied()
    }

    pub(crate) fn is_covered(&self) -> bool {
        *self.overlay.get() != Overlay::None
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.screen.is_changed() || self.overlay.is_changed()
    }
}

pub(crate) fn current_screen(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

pub(crate) fn current_overlay(world: &World) -> Overlay {
    *world.resource::<State<Overlay>>().get()
}

/// Closes whatever is open over this one. Going to the screen that is showing starts it afresh.
pub(crate) fn go_to(world: &mut World, screen: Screen) {
    world.resource_mut::<NextState<Screen>>().set(screen);
    set_overlay(world, Overlay::None);
}

pub(crate) fn set_overlay(world: &mut World, overlay: Overlay) {
    world.resource_mut::<NextState<Overlay>>().set(overlay);
}
