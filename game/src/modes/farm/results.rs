//! How an Arcade, Daily or Fair run went.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use synth::Effect;
use weeding::day::{Stars, Tally};
use weeding::{Challenge, Contest};

use super::attempt::{Attempt, Role, play_level, retry};
use super::daily::medals::{find_next, medals_of};
use super::keepsake_offer::keepsake_icon;
use super::replay_dialog::open_replay;
use super::summary::{counts, harvest};
use super::wardrobe::{earnings, unlocked};
use super::widgets::{crop_icon, medal_icon, medal_scores, mission_line, pest_icon};
use crate::core::{Calendar, Overlay, Screen, ScreenSpec};
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::services::audio::Sound;
use crate::state::{ArcadeProgress, Rules, Scores, Story};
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
    pub(super) before: Before,
}

/// How things stood before the run was entered, to tell what it has unlocked.
#[derive(Clone, Copy)]
pub(super) struct Before {
    earnings: (u64, u64),
    had_prize: bool,
}

impl Before {
    pub(super) fn of(world: &mut World, challenge: Challenge) -> Self {
        while find_next(world) {}
        let has_medal = |it| {
            world
                .resource::<Story>()
                .medal(world.resource::<Rules>(), it)
                .is_some()
        };
        Self {
            earnings: earnings(world),
            had_prize: matches!(challenge, Challenge::Contest(it) if has_medal(it)),
        }
    }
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
        Challenge::Contest(contest) => ("icons/tent", words.get(&format!("contest-{contest}"))),
    };
    let content = |ui: &mut Ui| {
        ui.grid(2, space::L).with(|ui| {
            ui.inset(space::XS)
                .with(|ui| match results.attempt.challenge {
                    Challenge::Arcade(_) => level(ui, &results),
                    Challenge::Daily(date) => daily(ui, &results, date),
                    Challenge::Contest(it) => contest(ui, &results, it),
                });
            ui.inset(space::XS).with(|ui| work(ui, &results.tally));
        });
        news(ui, &results);
    };
    report_page(ui, icon, title, content, |ui| buttons(ui, &results, won));
}

/// A contest is scored on its garden, so that is shown in place of the weeds.
fn work(ui: &mut Ui, tally: &Tally) {
    let words = &ui.data.words;
    let garden = &tally.garden;
    let pests = garden.beaten.iter().map(|(&it, &n)| (pest_icon(it), n));
    let crops = garden.crops.iter().map(|(&it, &n)| (crop_icon(it), n));
    let crowns = [("guards/crown".to_owned(), garden.guards_broken)];
    let done: Vec<_> = (pests.chain(crowns).chain(crops))
        .filter(|&(_, count)| count > 0)
        .collect();
    if done.is_empty() {
        return harvest(ui, tally);
    }
    ui.caption(&words.get("results-garden"));
    counts(ui, done.into_iter());
    if garden.best_chain > 1 {
        let chain = words.counted("summary-best-chain", garden.best_chain);
        ui.remark("icons/chain", chain);
    }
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

/// Beside the medal that it has won, and over what each asks for.
fn score(ui: &mut Ui, score: u64, medals: Option<weeding::Medals>) {
    let medal = medals.and_then(|it| it.won_by(score));
    ui.caption(&ui.data.words.get("daily-score"));
    ui.row(space::M).with(|ui| {
        ui.icon(&medal_icon(medal), size::PICTURE_M)
            .popping_after(2.0 * motion::BEAT);
        ui.bold("", font::BANNER)
            .color(color::TEXT_GOOD)
            .one_line()
            .counting(
                0.0,
                move |_| score as f64,
                |words, score| words.count(score as u64),
            );
    });
    if let Some(medals) = medals {
        medal_scores(ui, medals, Some(score));
    }
}

fn contest(ui: &mut Ui, results: &Results, contest: Contest) {
    let data = ui.data;
    score(
        ui,
        results.replay.outcome().score,
        contest.medals(&data.rules),
    );
    if let Some(&best) = data.farm.fair.get(&contest) {
        ui.fact(
            "icons/trophy",
            data.words.get("contest-best"),
            data.words.count(best),
        );
    }
    if !results.before.had_prize && data.farm.medal(&data.rules, contest).is_some() {
        let prize = data.rules.fair[&contest].prize;
        let name = data.words.get(&format!("keepsake-{prize}"));
        ui.remark(
            &keepsake_icon(prize),
            data.words.with("contest-prize-shelved", &[("name", &name)]),
        );
    }
}

fn daily(ui: &mut Ui, results: &Results, date: jiff::civil::Date) {
    let words = &ui.data.words;
    let medals = medals_of(ui.world, date);
    let scores = ui.world.resource::<Scores>();
    let today = results.attempt.today;
    let best = scores.days.get(&today.date).map_or(0, |record| record.best);
    let streak = scores.streak(today);
    score(ui, results.replay.outcome().score, medals);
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
        before,
        ..
    }: &Results,
) {
    let words = &ui.data.words;
    let race = if let Role::Race(ghost) | Role::RaceGrandpa(ghost) = &attempt.role {
        Some(replay.outcome().beats(ghost.outcome(), attempt.challenge))
    } else {
        None
    };
    let has_new_look = unlocked(ui, earnings(ui.world)).len() > unlocked(ui, before.earnings).len();
    let face = attempt.role.ghost().0;
    let (beaten, unbeaten) = match &attempt.role {
        Role::RaceGrandpa(his) => {
            let score = words.count(his.outcome().score);
            (
                words.about("results-grandpa-beaten", &score),
                words.about("results-grandpa-won", &score),
            )
        }
        _ => (
            words.get("replay-ghost-beaten"),
            words.get("replay-ghost-won"),
        ),
    };
    news_pills(
        ui,
        [
            (
                has_new_look,
                "icons/hat",
                words.get("results-new-look"),
                color::REWARD,
            ),
            (
                *is_best,
                "icons/trophy",
                words.get("results-new-record"),
                color::REWARD,
            ),
            (race == Some(true), face, beaten, color::PANEL_GOOD),
            (race == Some(false), face, unbeaten, color::PANEL_BAD),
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
    let (home, icon) = match attempt.challenge {
        Challenge::Arcade(_) => ("results-to-map", "icons/map"),
        Challenge::Daily(_) => ("results-done", "icons/calendar"),
        Challenge::Contest(_) => ("results-done", "icons/tent"),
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
