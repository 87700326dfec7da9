//! The cards of an Arcade or Daily run. The mission card is always there, on a phone too.

use bevy::prelude::*;
use jiff::civil::Date;
use weeding::day::{Day, Objective, Stars};
use weeding::{Challenge, Level};

use super::hud::Purse;
use super::run::{Run, change_replay_speed};
use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::attempt::{Attempt, Role};
use crate::modes::farm::widgets::mission_line;
use crate::services::locale::Words;
use crate::state::Scores;
use crate::ui::{Shortcut, Style, Ui, stars};

fn day(world: &World) -> &Day {
    &world.resource::<Run>().day
}

pub(super) fn card(ui: &mut Ui, attempt: &Attempt) {
    let mut card = ui.card(space::M_SQUEEZED);
    match attempt.challenge {
        Challenge::Arcade(level) => arcade(&mut card, level),
        Challenge::Daily(date) => daily(&mut card, date),
    }
}

fn progress_text(day: &Day, words: &Words) -> String {
    match (
        day.setup().mission.map(|mission| mission.objective),
        day.mission_progress(),
    ) {
        (Some(Objective::Boss), Some((done, asked))) => {
            words.percent(f64::from(done) / f64::from(asked))
        }
        (_, Some((done, asked))) => words.progress("number-of", done.into(), asked.into()),
        (_, None) => words.count(day.score()),
    }
}

fn share_done(day: &Day) -> f64 {
    day.mission_progress().map_or(0.0, |(done, asked)| {
        f64::from(done) / f64::from(asked.max(1))
    })
}

fn arcade(ui: &mut Ui, level: Level) {
    let setup = day(ui.world).setup().clone();
    ui.caption(&ui.data.words.counted("arcade-level", level.number()));
    mission_line(ui, &setup, font::SUBHEADING).insert(Purse);
    let mut bar = ui.bar(color::PROGRESS, size::BAR_THICK, |world| {
        share_done(day(world))
    });
    let mut middle = bar.cover().centred();
    let count = middle.bold("", font::PROSE).one_line();
    count.saying(
        |world| progress_text(day(world), world.resource()),
        |_, text| text.clone(),
    );

    let in_reach = |world: &World| {
        if day(world).is_over() {
            (day(world).tally().stars, 0.0)
        } else {
            day(world).stars_in_reach().unwrap_or_default()
        }
    };
    ui.row(space::NONE).centred().follow(
        move |world| in_reach(world).0,
        move |ui, &count| {
            stars(ui, count, size::PICTURE_XS).popping();
        },
    );
    let countdown = move |world: &World| {
        (
            in_reach(world).0 > Stars::new(1),
            in_reach(world).1.ceil() as u32,
        )
    };
    ui.note("")
        .text_centred()
        .saying(countdown, |words, &(spare, seconds)| {
            words.counted(
                if spare {
                    "mission-star-lost-in"
                } else {
                    "mission-time-left"
                },
                seconds,
            )
        });
}

fn daily(ui: &mut Ui, date: Date) {
    let words = &ui.data.words;
    let record = ui
        .world
        .resource::<Scores>()
        .days
        .get(&date)
        .map_or(0, |record| record.best);
    ui.caption(&words.date(
        date,
        if ui.data.viewport.is_compact() {
            "date-short"
        } else {
            "date-medium"
        },
    ));
    ui.row(space::M).with(|ui| {
        ui.icon("icons/coin", size::PICTURE_S).insert(Purse);
        let start = day(ui.world).score() as f64;
        let score = ui.bold("", font::BANNER).one_line();
        score.counting(
            start,
            |world| day(world).score() as f64,
            |words, score| words.count(score as u64),
        );
    });
    if record > 0 {
        ui.bar(color::REWARD, size::BAR_SLIM, move |world| {
            day(world).score() as f64 / record as f64
        });
        ui.note(words.counted("daily-record", record));
    }
    let seconds = |world: &World| {
        day(world)
            .setup()
            .infestation
            .map_or(0, |plan| (plan.starts - day(world).elapsed()).ceil() as u32)
    };
    ui.column(space::NONE).follow(seconds, |ui, &seconds| {
        if seconds > 0 {
            let text = ui.data.words.counted("daily-infestation-in", seconds);
            let mut row = ui.row(space::S);
            row.icon("icons/crown", size::ICON_S);
            row.note(text).color(color::TEXT_BAD).grow();
        }
    });
}

/// How the ghost is doing, or the speed of the replay being watched.
pub(super) fn replay_card(ui: &mut Ui, attempt: &Attempt) {
    let words = &ui.data.words;
    match &attempt.role {
        Role::Play => {}
        Role::Race(replay) => {
            let best = replay.outcome().score.max(1);
            let is_daily = replay.setup().mission.is_none();
            let mut card = ui
                .card(space::XS)
                .fill(color::PANEL_INFO)
                .pad(space::L, space::M);
            card.row(space::M).wrapping().with(|ui| {
                ui.icon("icons/ghost", size::ICON_M);
                ui.title(words.get("replay-ghost"), font::LABEL).grow();
                let standing = |world: &World| {
                    world
                        .resource::<Run>()
                        .ghost
                        .as_ref()
                        .map(|ghost| progress_text(&ghost.day, world.resource()))
                };
                ui.bold("", font::BODY)
                    .one_line()
                    .saying(standing, |_, text| text.clone().unwrap_or_default());
            });
            card.bar(color::ACCENT, size::BAR_SLIM, move |world| {
                let ghost = world.resource::<Run>().ghost.as_ref();
                ghost.map_or(0.0, |ghost| {
                    if is_daily {
                        ghost.day.score() as f64 / best as f64
                    } else {
                        share_done(&ghost.day)
                    }
                })
            });
        }
        Role::Watch(_) => {
            let mut card = ui
                .card(space::NONE)
                .as_row(space::M)
                .wrapping()
                .fill(color::PANEL_INFO)
                .pad(space::L, space::M);
            card.icon("icons/film", size::ICON_M);
            card.title(words.get("replay-title"), font::LABEL).grow();
            card.button_with("replay-speed", Style::Plain, |ui| {
                ui.icon("icons/speed", size::ICON_S);
                ui.bold("", font::BODY).one_line().saying(
                    |world| world.resource::<Run>().replay_speed,
                    |words, &speed| words.factor(speed),
                );
            })
            .shortcut(Shortcut::Tab)
            .on_press(change_replay_speed);
        }
    }
}
