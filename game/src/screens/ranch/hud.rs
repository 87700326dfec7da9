//! The clock, what is left in each room, the inventory, and what the player is looking at.

use bevy::prelude::*;
use ranch::{Job, Look, Mood, RepairId, Target, Tool};

use super::controls::UseButton;
use super::{Shift, tutorial};
use crate::action::Action;
use crate::locale::Words;
use crate::look::palette::{BLUSH, CREAM, DEEP_RED, GOLD, INK, LEAF, WHITE};
use crate::overlays::PauseTab;
use crate::screens::parts::top_left;
use crate::ui::Ui;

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
    let mut top = ui.column(6.0).align(AlignItems::Center).pinned(UiRect {
        top: px(8),
        bottom: Val::Auto,
        left: px(230),
        right: px(230),
    });
    top.pill(8.0).pad(8.0, 2.0).with(|ui| {
        ui.picture(&format!("ranch/faces/{owner}"), 46.0);
        let time = ui
            .bold("", 33.0)
            .one_line()
            .node(|node| node.margin.right = px(8));
        time.saying(
            |world| job(world).seconds_left().ceil(),
            |_, &left| clock(left),
        )
        .bind(
            |world| job(world).seconds_left() <= HURRY,
            |&is_late, text| {
                text.insert(TextColor(if is_late { DEEP_RED } else { INK }));
            },
        );
    });
    alarm(&mut top);
    rooms(ui);
    ui.icon_button(Action::Pause(PauseTab::Status), "icons/pause")
        .pinned(UiRect {
            right: px(12),
            top: px(10),
            ..UiRect::AUTO
        });
    sights(ui);
    let mut foot = ui.column(6.0).align(AlignItems::Center).pinned(UiRect {
        top: Val::Auto,
        bottom: px(8),
        ..UiRect::ZERO
    });
    tutorial::draw(&mut foot);
    inventory(&mut foot);
    if ui.kit.viewport.touch {
        let mut button = ui
            .child()
            .size(Vec2::splat(116.0))
            .centred()
            .round(58.0)
            .fill(CREAM.with_alpha(0.75))
            .border(3.0, INK)
            .insert(UseButton);
        button = button.pinned(UiRect {
            right: px(18),
            bottom: px(92),
            ..UiRect::AUTO
        });
        button.follow(
            |world| job(world).held(),
            |ui, &held| _ = ui.picture(&tool_icon(held), 76.0),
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
    ui.card(0.0)
        .width(206.0)
        .pad(10.0, 5.0)
        .pinned(top_left(8.0, 12.0))
        .follow(counts, |ui, (counts, here)| {
            let (words, level) = (&ui.kit.words, job(ui.world).level().clone());
            for (index, (room, &count)) in level.layout.rooms.iter().zip(counts).enumerate() {
                let mut row = ui.row(6.0);
                row.icon(
                    if count == 0 {
                        "icons/check"
                    } else if *here == Some(index) {
                        "icons/flag"
                    } else {
                        "icons/wrench"
                    },
                    24.0,
                );
                row.text(words.get(&format!("ranch-room-{}", room.id)), 17.0)
                    .grow();
                row.bold(words.count(count as u64), 23.0).one_line();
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
    ui.row(0.0).follow(news, |ui, news| {
        let Some((repair, is_broken)) = *news else {
            return;
        };
        let (words, who) = (&ui.kit.words, job(ui.world).level().layout.troublemaker.who);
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
            .pill(8.0)
            .fill(if is_broken { BLUSH } else { GOLD })
            .pad(10.0, 2.0)
            .popping(0.0);
        pill.picture(&format!("ranch/faces/{who}"), 42.0);
        pill.title(text, 20.0);
        pill.icon("icons/arrow_right", 32.0).moving(move |world| {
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
        .size(Vec2::splat(9.0))
        .placed(Vec2::ZERO)
        .round(5.0)
        .fill(WHITE)
        .border(2.0, INK)
        .bind(
            |world| world.resource::<crate::profile::Prefs>().comfort.centre_dot,
            |&is_shown, dot| {
                _ = dot.insert(if is_shown {
                    Visibility::Inherited
                } else {
                    Visibility::Hidden
                })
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
    ui.column(4.0)
        .align(AlignItems::Center)
        .pinned(below)
        .follow(looked_at, |ui, looked_at| {
            let (words, Some((target, needed, is_working))) = (&ui.kit.words, *looked_at) else {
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
                ui.column(0.0).width(190.0).bar(LEAF, 22.0, |world| {
                    job(world).work().map_or(1.0, |work| work.1.into())
                });
                return;
            }
            let is_wrong = needed.is_some_and(|(.., is_held)| !is_held);
            let mut pill = ui
                .pill(8.0)
                .pad(12.0, 2.0)
                .fill(if is_wrong { BLUSH } else { CREAM });
            needed.inspect(|(tool, ..)| _ = pill.picture(&tool_icon(*tool), 36.0));
            let mut lines = pill.column(0.0);
            lines.title(name, 20.0);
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
                        15.0,
                    )
                    .color(DEEP_RED);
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
    ui.row(5.0).follow(pockets, |ui, (slots, held)| {
        let side = ui.kit.viewport.target().max(58.0);
        for (index, &(tool, is_found)) in slots.iter().enumerate() {
            let color = if tool == *held {
                GOLD
            } else {
                CREAM.with_alpha(if is_found { 1.0 } else { 0.45 })
            };
            let slot = ui
                .child()
                .size(Vec2::splat(side))
                .centred()
                .round(12.0)
                .fill(color)
                .border(if tool == *held { 4.0 } else { 2.5 }, INK);
            let mut slot = slot
                .control(Action::named(&format!("slot/{tool}")))
                .does(move |world| world.resource_mut::<Shift>().controls.take_out = Some(tool));
            slot.picture(&tool_icon(tool), 46.0).tinted(if is_found {
                WHITE
            } else {
                INK.with_alpha(0.35)
            });
            if !slot.kit.viewport.touch {
                slot.bold(((index + 1) % 10).to_string(), 15.0)
                    .pinned(top_left(-2.0, 2.0));
            }
        }
    });
}
