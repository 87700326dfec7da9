//! What lies over a job: the clock, the troublemaker's news and the player's face, with the rest in
//! files of their own.

use bevy::prelude::*;
use ranch::{Job, Look, Mood, RepairId, Target, Tool};

use super::controls::UseButton;
use super::reactions::Turn;
use super::shift::Shift;
use super::{checklist, inventory, marker, sights, tutorial};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::PauseTab;
use crate::services::locale::Words;
use crate::ui::{Corner, Ui};

const USE_BUTTON_SIDE: f32 = 116.0;

/// When the clock turns red, and for how long a breakage is news, in seconds.
const HURRY: f32 = 20.0;
const NEWS: f32 = 3.0;

pub(super) fn job(world: &World) -> &Job {
    &world.resource::<Shift>().job
}

pub(super) fn clock(seconds: f32) -> String {
    let seconds = seconds.ceil() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn tool_icon(tool: Tool) -> String {
    format!("ranch/tools/{tool}")
}

pub(super) fn tool_name(words: &Words, tool: Tool) -> String {
    words.get(&format!("ranch-tool-{tool}"))
}

/// Where a tool lies: in its level's own words, or else by its room.
pub(super) fn whereabouts(words: &Words, job: &Job, tool: Tool) -> String {
    let level = job.level();
    let lying = level.layout.tools.iter().find(|it| it.tool == tool);
    let place = lying
        .and_then(|it| it.place.as_ref())
        .map(|place| format!("ranch-place-{place}"));
    let room = lying
        .and_then(|it| level.room_at(ranch::Spot::under(it.at)))
        .unwrap_or(0);
    words.get(&place.unwrap_or_else(|| format!("ranch-room-{}", level.layout.rooms[room].id)))
}

pub(super) fn damage(words: &Words, job: &Job, repair: RepairId) -> String {
    words.get(&format!("ranch-repair-{}", job.level().repair(repair).kind))
}

/// In each room.
pub(super) fn broken(job: &Job) -> Vec<Vec<RepairId>> {
    let level = job.level();
    let is_in = |room, repair| {
        level.room_at(ranch::Spot::under(level.repair(repair).centre())) == Some(room)
    };
    (0..level.layout.rooms.len())
        .map(|room| job.broken().filter(|&repair| is_in(room, repair)).collect())
        .collect()
}

pub(super) fn draw(ui: &mut Ui) {
    // The marker passes behind the name of what is in the sights.
    marker::draw(ui);
    sights::draw(ui);
    let sides = ui.units(checklist::WIDTH) + ui.units(space::XL);
    let top = ui
        .column(space::S)
        .align(AlignItems::Center)
        .along_top(space::M);
    let mut top = top.pad(sides, space::NONE);
    timepiece(&mut top);
    alarm(&mut top);
    tutorial::draw(&mut top);
    checklist::draw(ui);
    ui.icon_button("icons/pause")
        .opens_pause(PauseTab::Status)
        .in_corner(Corner::TopRight, space::L);
    portrait(ui);
    inventory::draw(&mut ui.row(space::NONE).centred().along_bottom(space::M));
    if ui.data.viewport.touch {
        let mut button = ui
            .child()
            .square(USE_BUTTON_SIDE)
            .centred()
            .round(size::CORNER_ROUND)
            .fill(color::PANEL.with_alpha(0.82))
            .border(size::BORDER, color::OUTLINE)
            .insert(UseButton);
        button = button.pinned(UiRect {
            right: px(18),
            bottom: px(92),
            ..UiRect::AUTO
        });
        button.follow(
            |world| job(world).held(),
            |ui, &held| _ = ui.picture(&tool_icon(held), 0.65 * USE_BUTTON_SIDE),
        );
    }
}

/// Whoever is coming home, and when.
fn timepiece(ui: &mut Ui) {
    let words = &ui.data.words;
    let level = usize::from(ui.world.resource::<Shift>().number.get());
    let owner = ["mirtha", "mother", "parents"][level - 1];
    let mut pill = ui.pill(space::M).pad(space::L, space::XXS);
    if job(pill.world).is_practice() {
        pill.icon("icons/target", size::ICON_L);
        pill.title(words.get("ranch-practice"), font::LABEL)
            .one_line();
        return;
    }
    pill.picture(&format!("ranch/faces/{owner}"), size::ICON_XL);
    let time = pill.bold("", font::TITLE).one_line();
    let time = time.saying(
        |world| job(world).seconds_left().ceil(),
        |_, &left| clock(left),
    );
    time.bind(
        |world| job(world).seconds_left() <= HURRY,
        |&is_late, text| {
            text.insert(TextColor(if is_late {
                color::TEXT_BAD
            } else {
                color::TEXT
            }));
        },
    );
    pill.row(space::NONE).follow(
        |world| job(world).lesson().is_some(),
        |ui, &waits| {
            if waits {
                ui.bold(ui.data.words.get("ranch-clock-waits"), font::SMALL)
                    .color(color::TEXT_GOOD);
            }
        },
    );
}

/// The player's own face, which cheers a repair and groans at a breakage.
fn portrait(ui: &mut Ui) {
    let feeling = |world: &World| {
        let reactions = &world.resource::<Shift>().reactions;
        match reactions.recently() {
            Some(Turn::Mended) => "_glad",
            Some(Turn::Broken) => "_cross",
            None => "",
        }
    };
    ui.child()
        .in_corner(Corner::BottomLeft, space::M)
        .follow(feeling, |ui, feeling| {
            let hero = job(ui.world).level().layout.hero;
            ui.picture(&format!("ranch/faces/{hero}{feeling}"), size::PICTURE_L)
                .popping();
        });
}

/// Which way the troublemaker is when it gives warning, or the thing that it has just broken.
fn alarm(ui: &mut Ui) {
    let news = |world: &World| {
        let Shift { job, reactions, .. } = world.resource();
        let broke = reactions
            .broke
            .filter(|it| reactions.clock - it.1 < NEWS)
            .map(|it| (it.0, true));
        if let Mood::Warning(repair) = job.trouble().mood {
            Some((repair, false))
        } else {
            broke
        }
    };
    ui.row(space::NONE).follow(news, |ui, news| {
        let Some((repair, is_broken)) = *news else {
            return;
        };
        let words = &ui.data.words;
        let who = job(ui.world).level().layout.troublemaker.who;
        let name = words.get(&format!("ranch-who-{who}"));
        let text = words.with(
            if is_broken {
                "ranch-broke"
            } else {
                "ranch-warning"
            },
            &[
                ("who", &name),
                ("damage", &damage(words, job(ui.world), repair)),
            ],
        );
        let mut pill = ui
            .pill(space::M)
            .fill(if is_broken {
                color::PANEL_BAD
            } else {
                color::REWARD
            })
            .pad(space::M, space::XXS)
            .popping();
        pill.picture(&format!("ranch/faces/{who}"), size::ICON_XL);
        pill.title(text, font::LABEL);
        pill.icon("icons/arrow_right", size::ICON_M)
            .moving(move |world| {
                let Shift { job, controls, .. } = world.resource();
                let target = if is_broken {
                    Target::Repair(repair)
                } else {
                    Target::Troublemaker
                };
                let bearing =
                    Look::toward(job.eye(), job.ball(target).0).radians().0 - controls.facing;
                UiTransform::from_rotation(Rot2::radians(-bearing - std::f32::consts::FRAC_PI_2))
            });
    });
}
