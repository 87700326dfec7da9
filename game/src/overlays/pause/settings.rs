//! The settings tab.

use bevy::prelude::*;
use i18n::Round;

use super::setting::{Setting, Value};
use crate::action::Action;
use crate::input::KeyLabels;
use crate::outside::Platform;
use crate::overlays::Overlay;
use crate::profile::Prefs;
use crate::screens::Screen;
use crate::ui::{Style, Ui, revision};

type Group = (&'static str, &'static [(Setting, &'static str)]);

const GENERAL: Group = (
    "general",
    &[
        (Setting::Language, "globe"),
        (Setting::InterfaceSize, "text_size"),
        (Setting::NumberStyle, "chart"),
        (Setting::FullScreen, "screen"),
    ],
);
const SOUND: Group = (
    "sound",
    &[
        (Setting::MasterVolume, "speaker"),
        (Setting::MusicVolume, "music"),
        (Setting::EffectsVolume, "sparkle"),
    ],
);
const CONTROLS: Group = (
    "controls",
    &[
        (Setting::FirstAttack, "keyboard"),
        (Setting::SecondAttack, "mouse"),
        (Setting::StompMode, "hand"),
    ],
);
const COMFORT: Group = (
    "comfort",
    &[
        (Setting::StorySpeed, "speed"),
        (Setting::Shake, "shake"),
        (Setting::ReducedEffects, "eye"),
        (Setting::DamageNumbers, "numbers"),
    ],
);

const RANCH_VIEW: Group = (
    "ranch-view",
    &[
        (Setting::FieldOfView, "fit"),
        (Setting::HeadBob, "shake"),
        (Setting::CentreDot, "target"),
    ],
);
const RANCH_CONTROLS: Group = (
    "ranch-controls",
    &[
        (Setting::Sensitivity, "mouse"),
        (Setting::Invert, "gamepad"),
        (Setting::UseMode, "hand"),
    ],
);
const VALLEY: Group = ("valley", &[(Setting::CreatorMode, "wrench")]);

const CONTROL_WIDTH: f32 = 232.0;

pub(super) fn draw(ui: &mut Ui) {
    ui.column(0.0).grow().follow(revision::<Prefs>, |ui, _| {
        let columns = if ui.kit.viewport.room().x >= 1080.0 {
            2
        } else {
            1
        };
        ui.scroll("settings", false, 8.0, |ui| {
            let mut blocks: [[&[Group]; 2]; 2] = [
                [&[GENERAL, SOUND], &[CONTROLS, COMFORT]],
                [&[RANCH_VIEW], &[RANCH_CONTROLS]],
            ];
            if matches!(
                ui.world.resource::<State<Screen>>().get(),
                Screen::Ranch | Screen::Job
            ) {
                blocks.reverse();
            }
            for block in blocks {
                let mut grid = ui.grid(columns, 12.0);
                for groups in block {
                    let mut column = grid.column(8.0);
                    groups.iter().for_each(|&found| group(&mut column, found));
                }
            }
            group(ui, VALLEY);
            let mut profile = ui.inset(0.0).as_row(10.0).pad(14.0, 6.0);
            profile
                .caption(&profile.kit.words.get("settings-group-profile"))
                .grow();
            profile.button(
                Action::Export,
                Style::Plain,
                Some("icons/export"),
                "profile-export",
            );
            profile.button(
                Action::Import,
                Style::Plain,
                Some("icons/import"),
                "profile-import",
            );
            profile.button(
                Action::Open(Overlay::StartOver),
                Style::Plain,
                Some("icons/sprout"),
                "profile-new",
            );
        });
    });
}

fn group(ui: &mut Ui, (name, settings): Group) {
    let words = &ui.kit.words;
    let mut inset = ui.inset(3.0).pad(14.0, 7.0);
    inset.caption(&words.get(&format!("settings-group-{name}")));
    // A phone's app always fills the screen.
    let is_phone = *inset.world.resource::<Platform>() == Platform::Phone;
    for &(setting, icon) in settings
        .iter()
        .filter(|found| !is_phone || found.0 != Setting::FullScreen)
    {
        let mut row = inset.remark(
            &format!("icons/{icon}"),
            words.get(&format!("setting-{setting}")),
        );
        control(&mut row, setting);
    }
}

fn control(ui: &mut Ui, setting: Setting) {
    let (words, mut prefs) = (&ui.kit.words, ui.kit.prefs.clone());
    let (press, steps) = (
        Action::Setting(setting),
        [-1, 1].map(|by| Action::Step(setting, by)),
    );
    let text = match setting.value(&mut prefs) {
        Value::Switch(on) => {
            ui.switch(press, *on);
            return;
        }
        Value::Slider(value) => {
            let mut row = ui.row(0.0).width(CONTROL_WIDTH);
            row.slider(press, value.factor()).grow();
            row.row(0.0)
                .justify(JustifyContent::End)
                .width(54.0)
                .note(words.percent(value.factor().into()))
                .one_line();
            return;
        }
        Value::Attack { slot } => {
            let name = ui
                .world
                .resource::<KeyLabels>()
                .binding(&ui.kit.prefs.attack_inputs[slot], words);
            ui.button_with(press, Style::Plain, |ui| {
                ui.label(name, Style::Plain, 19.0);
            })
            .width(CONTROL_WIDTH);
            return;
        }
        Value::Steps { value, .. } => words.percent(value.factor().into()),
        Value::Angle(angle) => words.about("number-degrees", &words.count(angle.0)),
        Value::Language(_) => words.get("language-name"),
        Value::NumberStyle(_) => words.amount(1.2e6, Round::Down),
        Value::StompMode(mode) => words.get(&format!("stomp-mode-{mode}")),
    };
    ui.stepper(steps, text).width(CONTROL_WIDTH);
}
