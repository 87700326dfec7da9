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
            (minutes().map(reading).collect::<Vec<_>>(), rambler.firsts)
        };
        let (mut sketches, mut firsts) = (
            vec![<[Sketch; 6]>::default(); minutes().count()],
            BTreeMap::<String, Sketch>::new(),
        );
        lab.stream("lives", lab.runs, live, |(readings, seen)| {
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
        Self {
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
