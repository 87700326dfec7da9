//! The clock, what is left in each room, the inventory, and what the player is looking at.

use bevy::prelude::*;
use ranch::{Job, Look, Mood, RepairId, Target, Tool};

use super::controls::UseButton;
use super::shift::Shift;
use super::tutorial;
use crate::graphics::theme::{color, font, size, space};
use crate::menus::PauseTab;
use crate::services::locale::Words;
use crate::state::Prefs;
use crate::ui::{Corner, Ui};

const USE_BUTTON_SIDE: f32 = 116.0;
const ROOMS_WIDTH: f32 = 206.0;
const CENTRE_DOT: f32 = 9.0;
const WORK_BAR_WIDTH: f32 = 190.0;

/// When the clock turns red, and for how long a breakage is news, in seconds.
const HURRY: f32 = 20.0;
const NEWS: f32 = 3.0;

fn job(world: &World) -> &Job {
    &world.resource::<Shift>().job
}

pub(super) fn clock(seconds: f32) -> String {
    let seconds = seconds.ceil() as u32;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn tool_icon(tool: Tool) -> String {
    format!("ranch/tools/{tool}")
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
    let owner =
        ["mirtha", "mother", "parents"][usize::from(ui.world.resource::<Shift>().number.get()) - 1];
    let mut top = ui
        .column(space::S)
        .align(AlignItems::Center)
        .pinned(UiRect {
            top: px(8),
            bottom: Val::Auto,
            left: px(230),
            right: px(230),
        });
    top.pill(space::M).pad(space::M, space::XXS).with(|ui| {
        ui.picture(&format!("ranch/faces/{owner}"), size::ICON_XL);
        let time = ui.bold("", font::TITLE).one_line().margin_right(space::M);
        time.saying(
            |world| job(world).seconds_left().ceil(),
            |_, &left| clock(left),
        )
        .bind(
            |world| job(world).seconds_left() <= HURRY,
            |&is_late, text| {
                text.insert(TextColor(if is_late {
                    color::TEXT_BAD
                } else {
                    color::TEXT
                }));
            },
        );
    });
    alarm(&mut top);
    rooms(ui);
    ui.icon_button("icons/pause")
        .opens_pause(PauseTab::Status)
        .in_corner(Corner::TopRight, space::L);
    sights(ui);
    let mut foot = ui
        .column(space::S)
        .align(AlignItems::Center)
        .along_bottom(space::M);
    tutorial::draw(&mut foot);
    inventory(&mut foot);
    if ui.data.viewport.touch {
        let mut button = ui
            .child()
            .square(USE_BUTTON_SIDE)
            .centred()
            .round(size::CORNER_ROUND)
            .fill(color::PANEL.with_alpha(0.75))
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

fn rooms(ui: &mut Ui) {
    let counts = |world: &World| {
        (
            broken(job(world)).iter().map(Vec::len).collect::<Vec<_>>(),
            job(world).level().room_at(job(world).at()),
        )
    };
    ui.card(space::NONE)
        .width(ROOMS_WIDTH)
        .pad(space::M, space::XS)
        .in_corner(Corner::TopLeft, space::M)
        .follow(counts, |ui, (counts, here)| {
            let words = &ui.data.words;
            let level = job(ui.world).level().clone();
            for (index, (room, &count)) in level.layout.rooms.iter().zip(counts).enumerate() {
                let mut row = ui.row(space::S);
                row.icon(
                    if count == 0 {
                        "icons/check"
                    } else if *here == Some(index) {
                        "icons/flag"
                    } else {
                        "icons/wrench"
                    },
                    size::ICON_S,
                );
                row.text(words.get(&format!("ranch-room-{}", room.id)), font::BODY)
                    .grow();
                row.bold(words.count(count as u64), font::SUBHEADING)
                    .one_line();
            }
        });
}

/// What the troublemaker is about to break, or has just broken, and which way that is.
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
                let bearing = Look::toward(job.eye(), job.level().repair(repair).centre())
                    .radians()
                    .0
                    - controls.facing;
                UiTransform::from_rotation(Rot2::radians(-bearing - std::f32::consts::FRAC_PI_2))
            });
    });
}

fn sights(ui: &mut Ui) {
    ui.child()
        .square(CENTRE_DOT)
        .placed(Vec2::ZERO)
        .round(size::CORNER_ROUND)
        .fill(color::TINT_NONE)
        .border(size::BORDER_THIN, color::OUTLINE)
        .bind(
            |world| world.resource::<Prefs>().comfort.centre_dot,
            |&is_shown, dot| {
                _ = dot.insert(if is_shown {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                });
            },
        );
    let looked_at = |world: &World| {
        let job = job(world);
        let needed = |target| match target {
            Target::Tool(_) => None,
            Target::Repair(repair) => job.next_step(repair).map(|step| step.tool),
            Target::Troublemaker => job
                .trouble()
                .can_be_calmed()
                .then(|| job.level().layout.troublemaker.who.habits().calmed_by),
        };
        job.target().map(|target| {
            (
                target,
                needed(target).map(|tool| (tool, job.has(tool), tool == job.held())),
                job.work().is_some(),
            )
        })
    };
    let below = UiRect {
        top: percent(58),
        bottom: Val::Auto,
        ..UiRect::ZERO
    };
    ui.column(space::XS)
        .align(AlignItems::Center)
        .pinned(below)
        .follow(looked_at, |ui, looked_at| {
            let (words, Some((target, needed, is_working))) = (&ui.data.words, *looked_at) else {
                return;
            };
            let name = match target {
                Target::Tool(tool) => words.with(
                    "ranch-pick-up",
                    &[("tool", &words.get(&format!("ranch-tool-{tool}")))],
                ),
                Target::Repair(repair) => damage(words, job(ui.world), repair),
                Target::Troublemaker => words.get(&format!(
                    "ranch-who-{}",
                    job(ui.world).level().layout.troublemaker.who
                )),
            };
            if is_working {
                ui.column(space::NONE).width(WORK_BAR_WIDTH).bar(
                    color::PROGRESS,
                    size::BAR_MEDIUM,
                    |world| job(world).work().map_or(1.0, |work| work.1.into()),
                );
                return;
            }
            let is_wrong = needed.is_some_and(|(.., is_held)| !is_held);
            let mut pill = ui
                .pill(space::M)
                .pad(space::L, space::XXS)
                .fill(if is_wrong {
                    color::PANEL_BAD
                } else {
                    color::PANEL
                });
            needed.inspect(|(tool, ..)| _ = pill.picture(&tool_icon(*tool), size::ICON_L));
            let mut lines = pill.column(space::NONE);
            lines.title(name, font::LABEL);
            if let Some((tool, is_found, false)) = needed {
                lines
                    .bold(
                        words.with(
                            if is_found {
                                "ranch-needs"
                            } else {
                                "ranch-needs-finding"
                            },
                            &[("tool", &words.get(&format!("ranch-tool-{tool}")))],
                        ),
                        font::SMALL,
                    )
                    .color(color::TEXT_BAD);
            }
        });
}

fn inventory(ui: &mut Ui) {
    let pockets = |world: &World| {
        (
            job(world)
                .level()
                .slots()
                .into_iter()
                .map(|tool| (tool, job(world).has(tool)))
                .collect::<Vec<_>>(),
            job(world).held(),
        )
    };
    ui.row(space::XS).follow(pockets, |ui, (slots, held)| {
        let side = ui.data.viewport.target().max(ui.units(size::BUTTON_ROW));
        for (index, &(tool, is_found)) in slots.iter().enumerate() {
            let color = if tool == *held {
                color::REWARD
            } else {
                color::PANEL.with_alpha(if is_found { 1.0 } else { 0.45 })
            };
            let slot = ui
                .child()
                .square(side)
                .centred()
                .round(size::CORNER_M)
                .fill(color)
                .border(
                    if tool == *held {
                        size::BORDER_THICK
                    } else {
                        size::BORDER_THIN
                    },
                    color::OUTLINE,
                );
            let mut slot = slot
                .control(&format!("slot/{tool}"))
                .on_press(move |world| {
                    world.resource_mut::<Shift>().controls.take_out = Some(tool);
                });
            slot.picture(&tool_icon(tool), size::ICON_XL)
                .tinted(if is_found {
                    color::TINT_NONE
                } else {
                    color::OUTLINE.with_alpha(0.35)
                });
            if !slot.data.viewport.touch {
                slot.bold(((index + 1) % 10).to_string(), font::SMALL)
                    .in_corner(Corner::TopLeft, space::NONE);
            }
        }
    });
}
