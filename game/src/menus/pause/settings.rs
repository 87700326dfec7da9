//! The settings tab.

use bevy::prelude::*;
use i18n::Round;

use super::setting::{Setting, Value, slide_setting, step_setting};
use crate::core::Overlay;
use crate::graphics::theme::{font, size, space};
use crate::menus::handing_out::export_profile;
use crate::menus::{Expected, bring_in};
use crate::services::input::KeyLabels;
use crate::services::system::Platform;
use crate::state::Prefs;
use crate::ui::{Style, Ui, revision};

const TWO_COLUMNS_FROM: f32 = 1080.0;

/// Its title's key, and each setting with its icon.
type Group = (&'static str, &'static [(Setting, &'static str)]);

const GENERAL: Group = (
    "settings-group-general",
    &[
        (Setting::Language, "icons/globe"),
        (Setting::InterfaceSize, "icons/text_size"),
        (Setting::NumberStyle, "icons/chart"),
        (Setting::FullScreen, "icons/screen"),
        (Setting::FrameCap, "icons/film"),
    ],
);
const SOUND: Group = (
    "settings-group-sound",
    &[
        (Setting::MasterVolume, "icons/speaker"),
        (Setting::MusicVolume, "icons/music"),
        (Setting::EffectsVolume, "icons/sparkle"),
    ],
);
const CONTROLS: Group = (
    "settings-group-controls",
    &[
        (Setting::MoveKeys, "icons/fit"),
        (Setting::FirstAttack, "icons/keyboard"),
        (Setting::SecondAttack, "icons/mouse"),
        (Setting::StompMode, "icons/hand"),
    ],
);
const COMFORT: Group = (
    "settings-group-comfort",
    &[
        (Setting::StorySpeed, "icons/speed"),
        (Setting::Shake, "icons/shake"),
        (Setting::ReducedEffects, "icons/eye"),
        (Setting::DamageNumbers, "icons/numbers"),
    ],
);

const RANCH_VIEW: Group = (
    "settings-group-ranch-view",
    &[
        (Setting::FieldOfView, "icons/fit"),
        (Setting::HeadBob, "icons/shake"),
        (Setting::CentreDot, "icons/target"),
    ],
);
const RANCH_CONTROLS: Group = (
    "settings-group-ranch-controls",
    &[
        (Setting::Sensitivity, "icons/mouse"),
        (Setting::Invert, "icons/gamepad"),
        (Setting::UseMode, "icons/hand"),
        (Setting::AutoTool, "icons/wand"),
    ],
);
const VALLEY: Group = (
    "settings-group-valley",
    &[(Setting::CreatorMode, "icons/wrench")],
);

const PLAYTEST: Group = (
    "settings-group-playtest",
    &[(Setting::DayLog, "icons/chart")],
);

const CONTROL_WIDTH: f32 = 232.0;

/// Two columns of groups.
type Block = [&'static [Group]; 2];

const USUAL: Block = [&[GENERAL, SOUND], &[CONTROLS, COMFORT]];
const FIRST_PERSON: Block = [&[RANCH_VIEW], &[RANCH_CONTROLS]];

pub(super) fn page(ui: &mut Ui) {
    draw(ui, [USUAL, FIRST_PERSON]);
}

/// With the settings of first person at the top.
pub(crate) fn first_person_page(ui: &mut Ui) {
    draw(ui, [FIRST_PERSON, USUAL]);
}

fn draw(ui: &mut Ui, blocks: [Block; 2]) {
    ui.column(space::NONE)
        .grow()
        .follow(revision::<Prefs>, move |ui, _| {
            let columns = if ui.data.viewport.room().x >= TWO_COLUMNS_FROM {
                2
            } else {
                1
            };
            ui.scroll("settings", false, space::M, |ui| {
                for block in blocks {
                    let mut grid = ui.grid(columns, space::L);
                    for groups in block {
                        let mut column = grid.column(space::M);
                        groups.iter().for_each(|&found| group(&mut column, found));
                    }
                }
                group(ui, VALLEY);
                // Elsewhere, the player could not get at the file.
                if *ui.world.resource::<Platform>() == Platform::Desktop {
                    group(ui, PLAYTEST);
                }
                profile(ui);
            });
        });
}

fn profile(ui: &mut Ui) {
    let words = &ui.data.words;
    let mut inset = ui.inset(space::XS).pad(space::L, space::S);
    inset.caption(&words.get("settings-group-profile"));
    let columns = if inset.data.viewport.is_compact() {
        2
    } else {
        4
    };
    let mut buttons = inset.grid(columns, space::M);
    buttons
        .button("profile-export", Style::Plain, Some("icons/export"))
        .on_press(export_profile);
    buttons
        .button("profile-import", Style::Plain, Some("icons/import"))
        .named("import")
        .on_press(|world| bring_in(world, Expected::Profile));
    buttons
        .button("backups-title", Style::Plain, Some("icons/rewind"))
        .opens(Overlay::Backups);
    buttons
        .button("profile-new", Style::Plain, Some("icons/sprout"))
        .opens(Overlay::StartOver);
}

fn group(ui: &mut Ui, (title, settings): Group) {
    let words = &ui.data.words;
    let mut inset = ui.inset(space::XXS).pad(space::L, space::S);
    inset.caption(&words.get(title));
    // A phone's app always fills the screen.
    let is_phone = *inset.world.resource::<Platform>() == Platform::Phone;
    for &(setting, icon) in settings
        .iter()
        .filter(|found| !is_phone || found.0 != Setting::FullScreen)
    {
        let mut row = inset.remark(icon, words.get(&format!("setting-{setting}")));
        control(&mut row, setting);
        if matches!(setting, Setting::CreatorMode | Setting::DayLog) {
            inset.note(words.get(&format!("setting-{setting}-about")));
        }
    }
}

fn control(ui: &mut Ui, setting: Setting) {
    let words = &ui.data.words;
    let mut prefs = ui.data.prefs.clone();
    let name = format!("setting/{setting}");
    let press = move |world: &mut World| step_setting(world, setting, 1);
    let text = match setting.value(&mut prefs) {
        Value::Switch(on) => {
            ui.switch(&name, *on).on_press(press);
            return;
        }
        Value::Slider(value) => {
            let mut row = ui.row(space::NONE).width(CONTROL_WIDTH);
            row.slider(&name, value.factor(), move |world, slide| {
                slide_setting(world, setting, slide);
            })
            .grow();
            row.row(space::NONE)
                .justify(JustifyContent::End)
                .width(size::PERCENT_COLUMN)
                .note(words.percent(value.factor().into()))
                .one_line();
            return;
        }
        value @ (Value::Attack { .. } | Value::MoveKeys) => {
            let labels = ui.world.resource::<KeyLabels>();
            let binding = match value {
                Value::Attack { slot } => labels.binding(&ui.data.prefs.attack_inputs[slot], words),
                _ => labels.movement(&ui.data.prefs.move_keys, words),
            };
            ui.button_with(&name, Style::Plain, |ui| {
                ui.label(binding, Style::Plain, font::LABEL);
            })
            .on_press(press)
            .width(CONTROL_WIDTH);
            return;
        }
        Value::Steps { value, .. } => words.percent(value.factor().into()),
        Value::Angle(angle) => words.about("number-degrees", &words.count(angle.0)),
        Value::Language(_) => match words.share_translated() {
            Some(share) => format!("{} ({share})", words.language_name()),
            None => words.language_name(),
        },
        Value::FrameCap(Some(cap)) => words.count(cap.get()),
        Value::FrameCap(None) => words.get("frame-cap-none"),
        Value::NumberStyle(_) => words.amount(1.2e6, Round::Down),
        Value::StompMode(mode) => words.get(&format!("stomp-mode-{mode}")),
    };
    ui.stepper(&name, text, move |world, by| {
        step_setting(world, setting, by);
    })
    .width(CONTROL_WIDTH);
}
