//! Starts Arcade, Daily and Fair runs, races and replays, and enters their results in the records.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use weeding::day::Setup;
use weeding::{Challenge, GrandpasRun, Level, Today};

use super::daily::ranking::Rankings;
use super::day::run::Run;
use super::homestead::HomesteadTab;
use super::homestead::fair::Picked;
use crate::core::{Calendar, Screen, go_to};
use crate::state::{ArcadeProgress, Rules, Scores, Store, Story, referee};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<NextAttempt>();
}

/// One go at a challenge.
#[derive(Clone)]
pub(crate) struct Attempt {
    pub(crate) challenge: Challenge,
    pub(crate) role: Role,
    /// Fixed at the start, so that midnight during the run changes nothing.
    pub(crate) today: Today,
    /// Whether it can set a record.
    pub(crate) counts: bool,
}

#[derive(Clone)]
pub(crate) enum Role {
    Play,
    /// On the replay's own set-up, against its ghost.
    Race(Arc<Replay>),
    RaceGrandpa(Arc<Replay>),
    Watch(Arc<Replay>),
}

impl Role {
    /// The picture of whoever is raced, and the key of their name.
    pub(crate) fn ghost(&self) -> (&'static str, &'static str) {
        match self {
            Self::RaceGrandpa(_) => ("people/grandpa_portrait", "ghost-grandpa"),
            _ => ("icons/ghost", "replay-ghost"),
        }
    }
}

/// What the next day is, if it is not the story's.
#[derive(Resource, Default)]
pub(crate) struct NextAttempt(pub(crate) Option<Attempt>);

impl Attempt {
    pub(crate) fn setup(&self, rules: &Rules) -> Setup {
        match &self.role {
            Role::Play => self.challenge.setup(rules),
            Role::Race(replay) | Role::RaceGrandpa(replay) | Role::Watch(replay) => {
                replay.setup().clone()
            }
        }
    }

    pub(crate) fn is_watched(&self) -> bool {
        matches!(self.role, Role::Watch(_))
    }

    /// The screen that it belongs to.
    pub(crate) fn home(&self) -> Screen {
        match self.challenge {
            Challenge::Arcade(_) => Screen::Arcade,
            Challenge::Daily(_) => Screen::Daily,
            Challenge::Contest(_) => Screen::Homestead,
        }
    }
}

/// Does nothing for a level that is locked.
pub(super) fn play_level(world: &mut World, level: Level) {
    if level <= world.resource::<ArcadeProgress>().frontier() {
        start_attempt(world, Challenge::Arcade(level), Role::Play);
    }
}

pub(super) fn play_daily(world: &mut World) {
    let date = world.resource::<Calendar>().today.date;
    start_attempt(world, Challenge::Daily(date), Role::Play);
}

pub(super) fn race_grandpa(world: &mut World) {
    let challenge = Challenge::Daily(world.resource::<Calendar>().today.date);
    let his = grandpas_replay(world, challenge);
    start_attempt(world, challenge, Role::RaceGrandpa(his.into()));
}

pub(super) fn grandpas_replay(world: &World, challenge: Challenge) -> Replay {
    let setup = challenge.setup(world.resource::<Rules>());
    let inputs = GrandpasRun::on(setup.clone()).inputs;
    Replay::record(challenge, setup, inputs)
}

pub(super) fn retry(world: &mut World) {
    match world.resource::<Run>().attempt.clone() {
        // Trying again after midnight plays the new day's board.
        Some(Attempt {
            challenge: Challenge::Daily(_),
            role: Role::Play,
            ..
        }) => play_daily(world),
        Some(Attempt {
            role: Role::RaceGrandpa(_),
            ..
        }) => race_grandpa(world),
        Some(last) => start_attempt(world, last.challenge, last.role),
        None => {}
    }
}

pub(super) fn start_attempt(world: &mut World, challenge: Challenge, role: Role) {
    let today = world.resource::<Calendar>().today;
    let mut attempt = Attempt {
        challenge,
        role,
        today,
        counts: false,
    };
    let setup = attempt.setup(world.resource());
    let rules = world.resource::<Rules>();
    attempt.counts = !attempt.is_watched()
        && match challenge {
            // A contest is part of the story, so it goes by the tuning that is being played.
            Challenge::Contest(contest) => {
                world.resource::<Story>().may_enter(rules, contest)
                    && setup.plays_like(&challenge.setup(rules))
            }
            _ => referee(world).counts(challenge, &setup, world.resource::<ArcadeProgress>()),
        };
    if let Challenge::Contest(contest) = challenge {
        world.insert_resource(HomesteadTab::Fair);
        world.insert_resource(Picked(Some(contest)));
    }
    world.insert_resource(NextAttempt(Some(attempt)));
    go_to(world, Screen::Day);
}

/// Enters a finished run, keeps its replay if it is the best, and says whether it was.
pub(crate) fn enter_record(world: &mut World, attempt: &Attempt, replay: &Arc<Replay>) -> bool {
    let outcome = replay.outcome();

    let is_best = attempt.counts
        && replay.was_played()
        && match attempt.challenge {
            Challenge::Arcade(level) => world
                .resource_mut::<ArcadeProgress>()
                .enter(level, outcome.record()),
            Challenge::Contest(contest) => {
                let rules = world.resource::<Rules>().clone();
                world
                    .resource_mut::<Story>()
                    .enter_contest(&rules, contest, outcome.score)
            }
            Challenge::Daily(date) => world.resource_scope(|world, mut scores: Mut<Scores>| {
                world
                    .resource_mut::<Rankings>()
                    .submit(&mut scores, date, replay.standing(None));
                scores.enter(attempt.today, outcome.score)
            }),
        };
    if is_best {
        world.resource_mut::<Store>().keep_replay(replay.clone());
    }
    is_best
}
