//! How an Arcade or Daily run went.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use synth::Effect;
use weeding::Challenge;
use weeding::day::{Stars, Tally};

use super::attempt::{Attempt, Role, play_level, retry};
use super::replay_dialog::open_replay;
use super::summary::harvest;
use super::widgets::mission_line;
use crate::core::{Calendar, Overlay, Screen, ScreenSpec};
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::services::audio::Sound;
use crate::state::{ArcadeProgress, Scores};
use crate::ui::{Style, Ui, add_screen, news_pills, report_page};

pub(super) fn plugin(app: &mut App) {
    add_screen(
        app,
        Screen::Results,
        ScreenSpec {
            follows_play: true,
            ..default()
        },
        draw,
    );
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

const MIDDLE_STAR: Length = Length::new(92.0, 55.0);
const OUTER_STAR: Length = Length::new(72.0, 43.0);

#[derive(Resource, Clone)]
pub(crate) struct Results {
    pub(crate) attempt: Attempt,
    pub(crate) replay: Arc<Replay>,
    pub(super) tally: Tally,
    pub(super) is_best: bool,
}

fn draw(ui: &mut Ui) {
    let results = ui.world.resource::<Results>().clone();
    let words = &ui.data.words;
    let won = results.tally.stars > Stars::NONE;
    let (icon, title) = match results.attempt.challenge {
        Challenge::Arcade(level) if won => {
            ("icons/flag", words.counted("results-won", level.number()))
        }
        Challenge::Arcade(_) => ("icons/breath", words.get("results-lost")),
        Challenge::Daily(date) => ("icons/calendar", words.date(date, "date-medium")),
    };
    let content = |ui: &mut Ui| {
        ui.grid(2, space::L).with(|ui| {
            ui.inset(space::XS).with(|ui| {
                if results.replay.setup().mission.is_some() {
                    level(ui, &results);
                } else {
                    daily(ui, &results);
                }
            });
            ui.inset(space::XS).with(|ui| harvest(ui, &results.tally));
        });
        news(ui, &results);
    };
    report_page(ui, icon, title, content, |ui| buttons(ui, &results, won));
}

fn level(ui: &mut Ui, results: &Results) {
    let words = &ui.data.words;
    let outcome = results.replay.outcome();
    ui.row(space::XS).centred().with(|ui| {
        for star in 0..Stars::ALL.count() {
            let size = if star == 1 { MIDDLE_STAR } else { OUTER_STAR };
            let mut socket = ui.icon("icons/star_empty", size);
            if star < outcome.stars.count() {
                socket
                    .icon("icons/star", size)
                    .placed(Vec2::ZERO)
                    .popping_after(motion::BEAT * f32::from(star + 1));
            }
        }
    });
    mission_line(ui, results.replay.setup(), font::BODY);
    if outcome.stars > Stars::NONE {
        ui.fact(
            "icons/clock",
            words.get("results-time"),
            words.seconds(outcome.record().seconds()),
        );
    } else {
        ui.text(words.get("results-lost-tip"), font::BODY);
    }
}

fn daily(ui: &mut Ui, results: &Results) {
    let words = &ui.data.words;
    let score = results.replay.outcome().score;
    let scores = ui.world.resource::<Scores>();
    let today = results.attempt.today;
    let best = scores.days.get(&today.date).map_or(0, |record| record.best);
    let streak = scores.streak(today);
    ui.caption(&words.get("daily-score"));
    ui.row(space::M).with(|ui| {
        ui.icon("icons/coin", size::ICON_XXL).pulsing(motion::PULSE);
        ui.bold("", font::BANNER)
            .color(color::TEXT_GOOD)
            .one_line()
            .counting(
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
    let words = &ui.data.words;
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
                color::REWARD,
            ),
            (
                race == Some(true),
                "icons/ghost",
                words.get("replay-ghost-beaten"),
                color::PANEL_GOOD,
            ),
            (
                race == Some(false),
                "icons/ghost",
                words.get("replay-ghost-won"),
                color::PANEL_BAD,
            ),
            (
                !attempt.counts && !attempt.is_watched(),
                "icons/sparkle",
                words.get("results-not-counted"),
                color::INSET,
            ),
            (
                attempt.is_watched(),
                "icons/film",
                words.get("replay-title"),
                color::PANEL_INFO,
            ),
        ],
    );
}

fn buttons(ui: &mut Ui, Results { attempt, .. }: &Results, won: bool) {
    let frontier = ui.world.resource::<ArcadeProgress>().frontier();
    let today = ui.world.resource::<Calendar>().today;
    let (home, icon) = if attempt.home() == Screen::Arcade {
        ("results-to-map", "icons/map")
    } else {
        ("results-done", "icons/calendar")
    };
    if attempt.is_watched() {
        ui.button("replay-title", Style::Plain, Some("icons/film"))
            .on_press(open_last_replay);
        ui.main_button(home).leads_to(attempt.home()).way_back();
        return;
    }
    ui.button(home, Style::Plain, Some(icon))
        .leads_to(attempt.home())
        .way_back();
    ui.button("replay-title", Style::Plain, Some("icons/film"))
        .on_press(open_last_replay);
    match attempt.challenge {
        Challenge::Arcade(level) if won && level.next() <= frontier => {
            ui.button("results-retry", Style::Plain, Some("icons/undo"))
                .named("retry")
                .on_press(retry);
            ui.main_button("results-next")
                .named("play-level")
                .on_press(move |world| play_level(world, level.next()));
            return;
        }
        Challenge::Daily(date) if attempt.counts && date <= today.date => {
            ui.button("share-button", Style::Good, Some("icons/share"))
                .opens(Overlay::Share);
        }
        _ => {}
    }
    ui.main_button("results-retry")
        .named("retry")
        .on_press(retry);
}

fn open_last_replay(world: &mut World) {
    let replay = world.resource::<Results>().replay.clone();
    open_replay(world, replay);
}
