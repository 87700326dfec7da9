//! Many runs of a player who lives in the Valley.

use std::collections::BTreeMap;

use bots::{Player, Rambler};
use jiff::Timestamp;
use serde::Serialize;
use valley::Catalogue;

use crate::lab::Lab;
use crate::statistics::{Sketch, Spread};

const MINUTES_APART: i64 = 10;

pub(crate) struct Life {
    pub(crate) moments: Vec<Moment<Spread>>,
    pub(crate) firsts: BTreeMap<String, First>,
    pub(crate) goals: Goals,
}

/// In minutes, across the runs. What never happened counts as the end of the run.
#[derive(Serialize)]
pub(crate) struct Goals {
    /// Until something that helps on the farm is worn.
    pub(crate) first_farm_gear: Spread,
    /// Of acorns spent on something that lasts: the last time, and the longest wait for one.
    pub(crate) last_treat: Spread,
    pub(crate) longest_wait: Spread,
    /// Not minutes: the level of experience at the end.
    pub(crate) level: Spread,
}

fn goals_of(rambler: &Rambler, catalogue: &Catalogue) -> [f64; 4] {
    let treats = rambler.treats.iter().map(|treat| treat.0);
    let times: Vec<i64> = [0]
        .into_iter()
        .chain(treats)
        .chain([rambler.seconds])
        .collect();
    let minutes = |seconds: i64| seconds as f64 / 60.0;
    [
        minutes(rambler.first_farm_gear.unwrap_or(rambler.seconds)),
        minutes(times[times.len() - 2]),
        minutes(
            times
                .windows(2)
                .map(|pair| pair[1] - pair[0])
                .max()
                .unwrap_or(0),
        ),
        catalogue.standing(rambler.player.xp()).level.into(),
    ]
}

#[derive(Serialize)]
pub(crate) struct Moment<T> {
    pub(crate) minute: f64,
    /// Since the moment before.
    pub(crate) acorns_a_minute: T,
    pub(crate) purse: T,
    pub(crate) damage: T,
    pub(crate) defense: T,
    pub(crate) max_hp: T,
    pub(crate) levels_finished: T,
}

#[derive(Serialize)]
pub(crate) struct First {
    pub(crate) share_of_runs: f64,
    pub(crate) median_minute: f64,
}

impl<T> Moment<T> {
    fn from(
        minute: f64,
        [
            acorns_a_minute,
            purse,
            damage,
            defense,
            max_hp,
            levels_finished,
        ]: [T; 6],
    ) -> Self {
        Self {
            minute,
            acorns_a_minute,
            purse,
            damage,
            defense,
            max_hp,
            levels_finished,
        }
    }
}

impl Moment<Spread> {
    pub(crate) fn medians(&self) -> Moment<f64> {
        Moment::from(
            self.minute,
            [
                self.acorns_a_minute,
                self.purse,
                self.damage,
                self.defense,
                self.max_hp,
                self.levels_finished,
            ]
            .map(|it| it.p50),
        )
    }
}

impl Life {
    pub(crate) fn of(
        lab: &Lab,
        player: Player,
        catalogue: &Catalogue,
        start: Timestamp,
        hours: u32,
    ) -> Self {
        let minutes =
            || (1..=i64::from(hours) * 60 / MINUTES_APART).map(|index| index * MINUTES_APART);
        let live = |run| {
            let mut rambler = Rambler::new(catalogue, player, start, lab.seed_of(run));
            let reading = |minute: i64| {
                let before = rambler.coins_earned;
                while rambler.seconds < minute * 60 {
                    rambler.go_on();
                }
                let stats = rambler.stats();
                let player = &rambler.player;
                let levels = catalogue.areas.values().flat_map(|area| {
                    area.levels
                        .iter()
                        .filter(|it| it.level <= player.record(&area.key))
                });
                let income = (rambler.coins_earned - before) as f64 / MINUTES_APART as f64;
                [
                    income,
                    player.coins() as f64,
                    stats.damage.into(),
                    stats.defense.into(),
                    stats.max_hp.into(),
                    levels.count() as f64,
                ]
            };
            let readings: Vec<_> = minutes().map(reading).collect();
            (readings, goals_of(&rambler, catalogue), rambler.firsts)
        };
        let (mut sketches, mut firsts) = (
            vec![<[Sketch; 6]>::default(); minutes().count()],
            BTreeMap::<String, Sketch>::new(),
        );
        let mut goals = <[Sketch; 4]>::default();
        lab.stream("lives", lab.runs, live, |(readings, reached, seen)| {
            goals
                .iter_mut()
                .zip(reached)
                .for_each(|(sketch, value)| sketch.add(value));
            sketches
                .iter_mut()
                .flatten()
                .zip(readings.into_iter().flatten())
                .for_each(|(sketch, value)| sketch.add(value));
            seen.into_iter().for_each(|(key, seconds)| {
                firsts
                    .entry(key.to_string())
                    .or_default()
                    .add(seconds as f64 / 60.0);
            });
        });
        let first = |it: Sketch| First {
            share_of_runs: f64::from(it.count) / f64::from(lab.runs),
            median_minute: it.percentile(50),
        };
        let [first_farm_gear, last_treat, longest_wait, level] = goals.map(|it| it.spread());
        Self {
            goals: Goals {
                first_farm_gear,
                last_treat,
                longest_wait,
                level,
            },
            moments: minutes()
                .zip(sketches)
                .map(|(minute, all)| Moment::from(minute as f64, all.map(|it| it.spread())))
                .collect(),
            firsts: firsts
                .into_iter()
                .map(|(key, sketch)| (key, first(sketch)))
                .collect(),
        }
    }
}
