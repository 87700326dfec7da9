//! The cards of an Arcade or Daily run. The mission card is always there, on a phone too.

use bevy::prelude::*;
use jiff::civil::Date;
use weeding::day::{Day, Objective, Stars};
use weeding::{Challenge, Level};

use super::Run;
use super::hud::Purse;
use crate::action::Action;
use crate::challenge::{Attempt, Role};
use crate::locale::Words;
use crate::look::palette::{DEEP_RED, GOLD, ICE, LEAF, SKY};
use crate::profile::Scores;
use crate::screens::parts::{mission_line, stars};
use crate::ui::{Style, Ui};

fn day(world: &World) -> &Day {
    &world.resource::<Run>().day
}

pub(super) fn card(ui: &mut Ui, attempt: &Attempt) {
    let compact = ui.kit.viewport.is_compact();
    let mut card = if compact {
        ui.card(4.0).pad(10.0, 8.0)
    } else {
        ui.card(8.0).pad(16.0, 14.0)
    };
    match attempt.challenge {
        Challenge::Arcade(level) => arcade(&mut card, level, compact),
        Challenge::Daily(date) => daily(&mut card, date, compact),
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

fn arcade(ui: &mut Ui, level: Level, compact: bool) {
    let setup = day(ui.world).setup().clone();
    ui.caption(&ui.kit.words.counted("arcade-level", level.number()));
    mission_line(ui, &setup, if compact { 18.0 } else { 22.0 }).insert(Purse);
    let mut bar = ui.bar(LEAF, if compact { 26.0 } else { 34.0 }, |world| {
        share_done(day(world))
    });
    let mut middle = bar.cover().centred();
    let count = middle
        .bold("", if compact { 16.0 } else { 20.0 })
        .one_line();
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
    ui.row(0.0).centred().follow(
        move |world| in_reach(world).0,
        move |ui, &count| {
            stars(ui, count, if compact { 30.0 } else { 46.0 }).popping(0.0);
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

fn daily(ui: &mut Ui, date: Date, compact: bool) {
    let words = &ui.kit.words;
    let record = ui
        .world
        .resource::<Scores>()
        .days
        .get(&date)
        .map_or(0, |record| record.best);
    ui.caption(&words.date(date, if compact { "date-short" } else { "date-medium" }));
    ui.row(8.0).with(|ui| {
        ui.icon("icons/coin", if compact { 34.0 } else { 52.0 })
            .insert(Purse);
        let start = day(ui.world).score() as f64;
        let score = ui.bold("", if compact { 28.0 } else { 40.0 }).one_line();
        score.counting(
            start,
            |world| day(world).score() as f64,
            |words, score| words.count(score as u64),
        );
    });
    if record > 0 {
        ui.bar(GOLD, 16.0, move |world| {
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
    ui.column(0.0).follow(seconds, |ui, &seconds| {
        if seconds > 0 {
            let text = ui.kit.words.counted("daily-infestation-in", seconds);
            let mut row = ui.row(6.0);
            row.icon("icons/crown", 26.0);
            row.note(text).color(DEEP_RED).grow();
        }
    });
}

/// How the ghost is doing, or the speed of the replay being watched.
pub(super) fn replay_card(ui: &mut Ui, attempt: &Attempt) {
    let words = &ui.kit.words;
    match &attempt.role {
        Role::Play => {}
        Role::Race(replay) => {
            let (best, is_daily) = (
                replay.outcome().score.max(1),
                replay.setup().mission.is_none(),
            );
            let mut card = ui.card(5.0).fill(ICE).pad(12.0, 8.0);
            card.row(8.0).wrapping().with(|ui| {
                ui.icon("icons/ghost", 30.0);
                ui.title(words.get("replay-ghost"), 20.0).grow();
                let standing = |world: &World| {
                    world
                        .resource::<Run>()
                        .ghost
                        .as_ref()
                        .map(|ghost| progress_text(&ghost.day, world.resource()))
                };
                ui.bold("", 18.0)
                    .one_line()
                    .saying(standing, |_, text| text.clone().unwrap_or_default());
            });
            card.bar(SKY, 16.0, move |world| {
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
            let mut card = ui.card(0.0).as_row(8.0).wrapping().fill(ICE).pad(12.0, 8.0);
            card.icon("icons/film", 30.0);
            card.title(words.get("replay-title"), 20.0).grow();
            card.button_with(Action::ReplaySpeed, Style::Plain, |ui| {
                ui.icon("icons/speed", 24.0);
                ui.bold("", 18.0).one_line().saying(
                    |world| world.resource::<Run>().replay_speed,
                    |words, &speed| words.factor(speed),
                );
            });
        }
    }
}
