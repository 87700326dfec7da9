//! How an Arcade or Daily run went.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use synth::Effect;
use weeding::Challenge;
use weeding::day::{Stars, Tally};

use super::parts::mission_line;
use super::summary::{frame, harvest, news_pills};
use super::{Screen, add_view};
use crate::action::Action;
use crate::audio::Sound;
use crate::calendar::Calendar;
use crate::challenge::{Attempt, Role};
use crate::look::palette::{BLUSH, DEEP_LEAF, GOLD, ICE, MINT, STRAW};
use crate::overlays::Overlay;
use crate::profile::{ArcadeProgress, Scores};
use crate::ui::{Style, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Screen::Results, draw);
    app.add_systems(
        OnEnter(Screen::Results),
        |results: Res<Results>, mut sounds: MessageWriter<Sound>| {
            let cheer = if results.is_best {
                Some(Effect::Fanfare)
            } else {
                (results.tally.stars > Stars::NONE).then_some(Effect::Star)
            };
            sounds.write_batch(cheer.map(Sound::of));
        },
    );
}

#[derive(Resource, Clone)]
pub(crate) struct Results {
    pub(crate) attempt: Attempt,
    pub(crate) replay: Arc<Replay>,
    pub(super) tally: Tally,
    pub(super) is_best: bool,
}

fn draw(ui: &mut Ui) {
    let results = ui.world.resource::<Results>().clone();
    let (words, won) = (&ui.kit.words, results.tally.stars > Stars::NONE);
    let (icon, title) = match results.attempt.challenge {
        Challenge::Arcade(level) if won => {
            ("icons/flag", words.counted("results-won", level.number()))
        }
        Challenge::Arcade(_) => ("icons/breath", words.get("results-lost")),
        Challenge::Daily(date) => ("icons/calendar", words.date(date, "date-medium")),
    };
    let content = |ui: &mut Ui| {
        ui.grid(2, 14.0).with(|ui| {
            ui.inset(4.0).with(|ui| {
                if results.replay.setup().mission.is_some() {
                    level(ui, &results);
                } else {
                    daily(ui, &results);
                }
            });
            ui.inset(4.0).with(|ui| harvest(ui, &results.tally));
        });
        news(ui, &results);
    };
    frame(ui, icon, title, content, |ui| buttons(ui, &results, won));
}

fn level(ui: &mut Ui, results: &Results) {
    let (words, outcome, compact) = (
        &ui.kit.words,
        results.replay.outcome(),
        ui.kit.viewport.is_compact(),
    );
    ui.row(4.0).centred().with(|ui| {
        for star in 0..Stars::ALL.count() {
            let size = if star == 1 { 92.0 } else { 72.0 } * if compact { 0.6 } else { 1.0 };
            let mut socket = ui.icon("icons/star_empty", size);
            if star < outcome.stars.count() {
                socket
                    .icon("icons/star", size)
                    .placed(Vec2::ZERO)
                    .popping(0.25 + 0.2 * f32::from(star));
            }
        }
    });
    mission_line(ui, results.replay.setup(), 18.0);
    if outcome.stars > Stars::NONE {
        ui.fact(
            "icons/clock",
            words.get("results-time"),
            words.seconds(outcome.record().seconds()),
        );
    } else {
        ui.text(words.get("results-lost-tip"), 16.0);
    }
}

fn daily(ui: &mut Ui, results: &Results) {
    let (words, score) = (&ui.kit.words, results.replay.outcome().score);
    let (scores, today) = (ui.world.resource::<Scores>(), results.attempt.today);
    let (best, streak) = (
        scores.days.get(&today.date).map_or(0, |record| record.best),
        scores.streak(today),
    );
    ui.caption(&words.get("daily-score"));
    ui.row(10.0).with(|ui| {
        ui.icon("icons/coin", 56.0).pulsing(0.04);
        ui.bold("", 44.0).color(DEEP_LEAF).one_line().counting(
            0.0,
            move |_| score as f64,
            |words, score| words.count(score as u64),
        );
    });
    if results.attempt.counts {
        ui.fact(
            "icons/crown",
            words.get("daily-best-today"),
            words.count(best),
        );
        ui.fact(
            "icons/flame",
            words.get("daily-streak"),
            words.counted("daily-streak-days", streak),
        );
    }
}

fn news(
    ui: &mut Ui,
    Results {
        attempt,
        replay,
        is_best,
        ..
    }: &Results,
) {
    let words = &ui.kit.words;
    let race = if let Role::Race(ghost) = &attempt.role {
        Some(replay.outcome().beats(ghost.outcome(), attempt.challenge))
    } else {
        None
    };
    news_pills(
        ui,
        [
            (
                *is_best,
                "icons/trophy",
                words.get("results-new-record"),
                GOLD,
            ),
            (
                race == Some(true),
                "icons/ghost",
                words.get("replay-ghost-beaten"),
                MINT,
            ),
            (
                race == Some(false),
                "icons/ghost",
                words.get("replay-ghost-won"),
                BLUSH,
            ),
            (
                !attempt.counts && !matches!(attempt.role, Role::Watch(_)),
                "icons/sparkle",
                words.get("results-not-counted"),
                STRAW,
            ),
            (
                matches!(attempt.role, Role::Watch(_)),
                "icons/film",
                words.get("replay-title"),
                ICE,
            ),
        ],
    );
}

fn buttons(ui: &mut Ui, Results { attempt, .. }: &Results, won: bool) {
    let (frontier, today) = (
        ui.world.resource::<ArcadeProgress>().frontier(),
        ui.world.resource::<Calendar>().today,
    );
    let (home, icon) = if attempt.home() == Screen::Arcade {
        ("results-to-map", "icons/map")
    } else {
        ("results-done", "icons/calendar")
    };
    if matches!(attempt.role, Role::Watch(_)) {
        ui.button(
            Action::OpenLast,
            Style::Plain,
            Some("icons/film"),
            "replay-title",
        );
        ui.main_button(Action::Go(attempt.home()), home).way_back();
        return;
    }
    ui.button(Action::Go(attempt.home()), Style::Plain, Some(icon), home)
        .way_back();
    ui.button(
        Action::OpenLast,
        Style::Plain,
        Some("icons/film"),
        "replay-title",
    );
    match attempt.challenge {
        Challenge::Arcade(level) if won && level.next() <= frontier => {
            ui.button(
                Action::Retry,
                Style::Plain,
                Some("icons/undo"),
                "results-retry",
            );
            ui.main_button(Action::PlayLevel(level.next()), "results-next");
            return;
        }
        Challenge::Daily(date) if attempt.counts && date <= today.date => {
            ui.button(
                Action::Open(Overlay::Share),
                Style::Good,
                Some("icons/share"),
                "share-button",
            );
        }
        _ => {}
    }
    ui.main_button(Action::Retry, "results-retry");
}
