//! The cards of an Arcade, Daily or Fair run. The mission card is always there, on a phone too.

use bevy::prelude::*;
use jiff::civil::Date;
use weeding::day::{Day, Moving, Objective, Stars};
use weeding::{Challenge, Contest, Level, Medals};

use super::hud::Purse;
use super::run::Run;
use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::attempt::{Attempt, Role};
use crate::modes::farm::daily::medals::medals_of;
use crate::modes::farm::widgets::{medal_icon, mission_line};
use crate::services::locale::Words;
use crate::state::Scores;
use crate::ui::{Ui, stars};

fn day(world: &World) -> &Day {
    &world.resource::<Run>().day
}

pub(super) fn card(ui: &mut Ui, attempt: &Attempt) {
    let mut card = ui.card(space::M_SQUEEZED);
    match attempt.challenge {
        Challenge::Arcade(level) => arcade(&mut card, level),
        Challenge::Daily(date) => daily(&mut card, date),
        Challenge::Contest(contest) => fair(&mut card, contest),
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

/// Over a bar that fills toward the next medal.
fn score(ui: &mut Ui, icon: &str, medals: Option<Medals>) {
    ui.row(space::M).with(|ui| {
        ui.icon(icon, size::PICTURE_S).insert(Purse);
        let start = day(ui.world).score() as f64;
        ui.bold("", font::BANNER).one_line().counting(
            start,
            |world| day(world).score() as f64,
            |words, score| words.count(score as u64),
        );
    });
    let Some(medals) = medals else { return };
    let next = move |world: &World| medals.next_after(day(world).score());
    ui.row(space::S).follow(next, move |ui, &next| {
        let medal = next.unwrap_or(weeding::Medal::Gold);
        let goal = medals.score_for(medal);
        ui.bar(color::REWARD, size::BAR_SLIM, move |world| {
            day(world).score() as f64 / goal as f64
        })
        .grow();
        ui.icon(&medal_icon(Some(medal)), size::ICON_M).popping();
        match next {
            Some(_) => ui.bold(ui.data.words.count(goal), font::BODY).one_line(),
            None => ui.icon("icons/check", size::ICON_S),
        };
    });
}

fn fair(ui: &mut Ui, contest: Contest) {
    let words = &ui.data.words;
    ui.caption(&words.get(&format!("contest-{contest}")));
    score(ui, "icons/tent", contest.medals(&ui.data.rules));
    let state = |world: &World| (day(world).garden().moving(), day(world).waterings_left());
    ui.column(space::NONE).follow(state, move |ui, &state| {
        let words = &ui.data.words;
        let (text, is_urgent) = match state {
            (Some(Moving::Choosing), _) => (words.get("contest-pick-bed"), true),
            (Some(Moving::Carrying(_)), _) => (words.get("contest-place-bed"), true),
            (_, Some(left)) => (words.counted("contest-waterings", left), true),
            _ => (words.get(&format!("contest-{contest}-rule")), false),
        };
        let fill = if is_urgent {
            color::REWARD
        } else {
            color::INSET
        };
        ui.inset(space::NONE)
            .fill(fill)
            .pad(space::M, space::XS)
            .bold(text, font::DETAIL);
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
    let medals = medals_of(ui.world, date);
    score(ui, "icons/coin", medals);
    if record > 0 {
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

/// How the ghost is doing, or the timeline of the replay being watched.
pub(super) fn replay_card(ui: &mut Ui, attempt: &Attempt) {
    let words = &ui.data.words;
    match &attempt.role {
        Role::Play => {}
        Role::Race(replay) | Role::RaceGrandpa(replay) => {
            let (face, name) = attempt.role.ghost();
            let best = replay.outcome().score.max(1);
            let is_daily = replay.setup().mission.is_none();
            let mut card = ui
                .card(space::XS)
                .fill(color::PANEL_INFO)
                .pad(space::L, space::M);
            card.row(space::M).wrapping().with(|ui| {
                ui.icon(face, size::ICON_M);
                ui.title(words.get(name), font::LABEL).grow();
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
        Role::Watch(_) => super::timeline::card(ui),
    }
}
