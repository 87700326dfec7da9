//! How many stars a player takes from each level.

use std::ops::RangeInclusive;

use bots::{Hand, Skill};
use replay::Outcome;
use serde::Serialize;
use weeding::day::{Day, Stars, TICKS_PER_SECOND};
use weeding::{Challenge, Level};

use crate::lab::Lab;
use crate::statistics::Spread;

#[derive(Serialize)]
pub(crate) struct LevelRow {
    pub(crate) level: Level,
    pub(crate) best_stars: Stars,
    pub(crate) win_rate: f64,
    pub(crate) three_star_rate: f64,
    pub(crate) best_seconds: Option<f64>,
    pub(crate) mean_stars: f64,
    #[serde(skip)]
    pub(crate) stars: Spread,
    #[serde(skip)]
    pub(crate) best_run: u32,
}

pub(crate) fn attempt(lab: &Lab, skill: Skill, challenge: Challenge, run: u32) -> Outcome {
    let mut day = Day::new(challenge.setup(&lab.tuning));
    Hand::new(skill, lab.seed_of(run)).finish(&mut day);
    Outcome::of(&day)
}

pub(crate) fn best_run(outcomes: &[Outcome], challenge: Challenge) -> usize {
    (0..outcomes.len()).fold(0, |best, run| {
        if outcomes[run].beats(outcomes[best], challenge) {
            run
        } else {
            best
        }
    })
}

pub(crate) fn arcade(
    lab: &Lab,
    skill: Skill,
    levels: RangeInclusive<u32>,
    runs: u32,
) -> Vec<LevelRow> {
    lab.each(
        "Arcade levels",
        levels.end() - levels.start() + 1,
        |index| {
            let level = Level::new(levels.start() + index);
            let outcomes: Vec<_> = (0..runs)
                .map(|run| attempt(lab, skill, Challenge::Arcade(level), run))
                .collect();
            let rate = |least| {
                outcomes
                    .iter()
                    .filter(|outcome| outcome.stars >= least)
                    .count() as f64
                    / f64::from(runs)
            };
            let best = best_run(&outcomes, Challenge::Arcade(level));
            let Outcome { stars, ticks, .. } = outcomes[best];
            LevelRow {
                level,
                best_stars: stars,
                win_rate: rate(Stars::new(1)),
                three_star_rate: rate(Stars::ALL),
                best_seconds: (stars > Stars::NONE)
                    .then(|| f64::from(ticks) / f64::from(TICKS_PER_SECOND)),
                stars: Spread::of(outcomes.iter().map(|outcome| outcome.stars.count().into())),
                mean_stars: (1..=3).map(|least| rate(Stars::new(least))).sum(),
                best_run: best as u32,
            }
        },
    )
}
