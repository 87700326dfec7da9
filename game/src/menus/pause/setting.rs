//! What each setting is, and how a press, a step or a slide changes it.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use i18n::Language;
use save::{Comfort, Degrees, FrameCap, NumberStyle, Percent, Settings, StompMode};
use strum::{Display, VariantArray};
use synth::Effect;

use crate::core::{Overlay, set_overlay};
use crate::menus::rebind::{Job, Rebinding};
use crate::services::audio::Sound;
use crate::services::locale::{LanguageFlag, Words};
use crate::state::Prefs;
use crate::ui::Slide;

/// Its text is `setting-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Setting {
    Language,
    InterfaceSize,
    FullScreen,
    FrameCap,
    NumberStyle,
    MasterVolume,
    MusicVolume,
    EffectsVolume,
    FirstAttack,
    SecondAttack,
    MoveKeys,
    StompMode,
    Shake,
    ReducedEffects,
    DamageNumbers,
    StorySpeed,
    CreatorMode,
    DayLog,
    FieldOfView,
    Sensitivity,
    Invert,
    HeadBob,
    CentreDot,
    UseMode,
    AutoTool,
}

/// The place in the settings that a [`Setting`] changes.
pub(super) enum Value<'a> {
    Slider(&'a mut Percent),
    Steps {
        value: &'a mut Percent,
        range: RangeInclusive<Percent>,
        step: u32,
    },
    Switch(&'a mut bool),
    Angle(&'a mut Degrees),
    Language(&'a mut Option<String>),
    NumberStyle(&'a mut NumberStyle),
    FrameCap(&'a mut Option<FrameCap>),
    StompMode(&'a mut StompMode),
    Attack {
        slot: usize,
    },
    MoveKeys,
}

const SLIDER_STEP: u32 = 5;

impl Setting {
    pub(super) fn value(self, settings: &mut Settings) -> Value<'_> {
        match self {
            Self::Language => Value::Language(&mut settings.language),
            Self::InterfaceSize => Value::Steps {
                value: &mut settings.interface_size,
                range: Settings::INTERFACE_SIZES,
                step: 10,
            },
            Self::FullScreen => Value::Switch(&mut settings.full_screen),
            Self::FrameCap => Value::FrameCap(&mut settings.frame_cap),
            Self::NumberStyle => Value::NumberStyle(&mut settings.number_style),
            Self::MasterVolume => Value::Slider(&mut settings.master_volume),
            Self::MusicVolume => Value::Slider(&mut settings.music_volume),
            Self::EffectsVolume => Value::Slider(&mut settings.effects_volume),
            Self::FirstAttack => Value::Attack { slot: 0 },
            Self::SecondAttack => Value::Attack { slot: 1 },
            Self::MoveKeys => Value::MoveKeys,
            Self::StompMode => Value::StompMode(&mut settings.stomp_mode),
            Self::Shake => Value::Slider(&mut settings.shake),
            Self::ReducedEffects => Value::Switch(&mut settings.reduced_effects),
            Self::DamageNumbers => Value::Switch(&mut settings.damage_numbers),
            Self::CreatorMode => Value::Switch(&mut settings.creator_mode),
            Self::DayLog => Value::Switch(&mut settings.day_log),
            Self::FieldOfView => Value::Angle(&mut settings.comfort.field_of_view),
            Self::Sensitivity => Value::Steps {
                value: &mut settings.comfort.sensitivity,
                range: Comfort::SENSITIVITIES,
                step: 20,
            },
            Self::Invert => Value::Switch(&mut settings.comfort.invert),
            Self::HeadBob => Value::Switch(&mut settings.comfort.head_bob),
            Self::CentreDot => Value::Switch(&mut settings.comfort.centre_dot),
            Self::AutoTool => Value::Switch(&mut settings.comfort.auto_tool),
            Self::UseMode => Value::StompMode(&mut settings.comfort.use_mode),
            Self::StorySpeed => Value::Steps {
                value: &mut settings.story_speed,
                range: Settings::STORY_SPEEDS,
                step: 25,
            },
        }
    }
}

fn turned<T: Copy + PartialEq>(all: &[T], current: T, by: i8) -> T {
    let index = all
        .iter()
        .position(|&option| option == current)
        .unwrap_or(0);
    all[(index + all.len()).saturating_add_signed(by.into()) % all.len()]
}

/// Moves a setting down or up by one step, or turns it over.
pub(crate) fn step_setting(world: &mut World, setting: Setting, by: i8) {
    let mut settings = world.resource::<Prefs>().0.clone();
    let stepped = |value: Percent, step: u32| {
        Percent(value.0.saturating_add_signed(i32::from(by) * step as i32))
    };
    match setting.value(&mut settings) {
        Value::Slider(value) => *value = stepped(*value, SLIDER_STEP).within(Settings::STRENGTHS),
        Value::Steps { value, range, step } => *value = stepped(*value, step).within(range),
        Value::Switch(on) => *on = !*on,
        Value::Angle(angle) => {
            *angle = Degrees(angle.0.saturating_add_signed(5 * i32::from(by)))
                .clamp(Comfort::NARROWEST, Comfort::WIDEST);
        }
        Value::Language(code) => {
            let current = world.resource::<Words>().language();
            *code = Some(turned(&Language::spoken(), current, by).to_string());
            world.insert_resource(LanguageFlag(None));
        }
        Value::NumberStyle(style) => *style = turned(NumberStyle::VARIANTS, *style, by),
        Value::FrameCap(cap) => *cap = turned(&FrameCap::OFFERED, *cap, by),
        Value::StompMode(mode) => *mode = turned(StompMode::VARIANTS, *mode, by),
        Value::Attack { slot } => rebind(world, Job::Attack(slot)),
        Value::MoveKeys => rebind(world, Job::Move(Vec::new())),
    }
    world.resource_mut::<Prefs>().set_if_neq(Prefs(settings));
}

fn rebind(world: &mut World, job: Job) {
    world.insert_resource(Rebinding::of(job));
    set_overlay(world, Overlay::Rebind);
}

pub(super) fn slide_setting(world: &mut World, setting: Setting, slide: Slide) {
    let mut settings = world.resource::<Prefs>().0.clone();
    let clicks = match (slide, setting.value(&mut settings)) {
        (Slide::To(share), Value::Slider(value)) => {
            *value = Percent((share * 100.0 / SLIDER_STEP as f32).round() as u32 * SLIDER_STEP);
            world.resource_mut::<Prefs>().set_if_neq(Prefs(settings))
        }
        (Slide::To(_), _) => false,
        (Slide::By(by), _) => {
            step_setting(world, setting, by);
            true
        }
    };
    // A click at each step lets the ear judge the volume.
    world.write_message_batch(clicks.then(|| Sound::of(Effect::Click)));
}
