//! Starts Arcade and Daily runs, races and replays, and enters their results in the records.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use weeding::day::Setup;
use weeding::{Challenge, Standing, Today};

use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::calendar::Calendar;
use crate::overlays::{Opened, Overlay};
use crate::profile::{ArcadeProgress, Rules, Scores, Store, official};
use crate::ranking::Rankings;
use crate::screens::{Run, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<NextAttempt>();
    app.add_systems(Update, start.in_set(Step::Act));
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
    Watch(Arc<Replay>),
}

/// What the next day is, if it is not the story's.
#[derive(Resource, Default)]
pub(crate) struct NextAttempt(pub(crate) Option<Attempt>);

impl Attempt {
    pub(crate) fn setup(&self, rules: &Rules) -> Setup {
        match &self.role {
            Role::Play => self.challenge.setup(rules),
            Role::Race(replay) | Role::Watch(replay) => replay.setup().clone(),
        }
    }

    /// The screen that it belongs to.
    pub(crate) fn home(&self) -> Screen {
        if matches!(self.challenge, Challenge::Arcade(_)) {
            Screen::Arcade
        } else {
            Screen::Daily
        }
    }
}

fn start(
    mut pressed: MessageReader<Pressed>,
    (rules, calendar, progress): (Res<Rules>, Res<Calendar>, Res<ArcadeProgress>),
    (run, opened): (Option<Res<Run>>, Option<Res<Opened>>),
    (mut next, mut screen, mut overlay): (
        ResMut<NextAttempt>,
        ResMut<NextState<Screen>>,
        ResMut<NextState<Overlay>>,
    ),
) {
    let (today, last) = (
        calendar.today,
        run.as_ref().and_then(|run| run.attempt.as_ref()),
    );
    for &Pressed(action) in pressed.read() {
        let (challenge, role) = match (action, &opened, last) {
            (Action::PlayLevel(level), ..) if level <= progress.frontier() => {
                (Challenge::Arcade(level), Role::Play)
            }
            // Trying again after midnight plays the new day's board.
            (Action::PlayDaily, ..)
            | (
                Action::Retry,
                _,
                Some(Attempt {
                    challenge: Challenge::Daily(_),
                    role: Role::Play,
                    ..
                }),
            ) => (Challenge::Daily(today.date), Role::Play),
            (Action::Retry, _, Some(last)) => (last.challenge, last.role.clone()),
            (Action::Watch, Some(opened), _) => (opened.challenge(), Role::Watch(opened.0.clone())),
            (Action::Race, Some(opened), _) => (opened.challenge(), Role::Race(opened.0.clone())),
            _ => continue,
        };
        // An old Daily would fill a gap in the streak, and a friend's far level skip the map.
        let is_open = match challenge {
            Challenge::Arcade(level) => level <= progress.frontier(),
            Challenge::Daily(date) => date == today.date,
        };
        let counts = match &role {
            Role::Play => challenge.setup(&rules) == challenge.setup(official()),
            Role::Race(replay) => is_open && replay.is_official(official()),
            Role::Watch(_) => false,
        };
        next.0 = Some(Attempt {
            challenge,
            role,
            today,
            counts,
        });
        screen.set(Screen::Day);
        overlay.set(Overlay::None);
    }
}

/// Enters a finished run, keeps its replay if it is the best, and says whether it was.
pub(crate) fn enter(world: &mut World, attempt: &Attempt, replay: &Arc<Replay>) -> bool {
    let outcome = replay.outcome();
    // A Daily left with nothing gathered was looked at, not played.
    let was_played = outcome.score > 0
        || matches!(attempt.challenge, Challenge::Arcade(_))
        || replay.ran_its_course();
    let is_best = attempt.counts
        && was_played
        && match attempt.challenge {
            Challenge::Arcade(level) => world
                .resource_mut::<ArcadeProgress>()
                .enter(level, outcome.record()),
            Challenge::Daily(date) => world.resource_scope(|world, mut scores: Mut<Scores>| {
                let run = Standing {
                    guest: None,
                    score: outcome.score,
                    run: outcome.state_hash,
                };
                world
                    .resource_mut::<Rankings>()
                    .submit(&mut scores, date, run);
                scores.enter(attempt.today, outcome.score)
            }),
        };
    if is_best {
        world.resource_mut::<Store>().keep_replay(replay.clone());
    }
    is_best
}
