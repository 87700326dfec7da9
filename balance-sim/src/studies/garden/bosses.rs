//! How long each boss lives, how often it is beaten, and how often its guard is broken.

use std::collections::BTreeMap;

use serde::Serialize;
use weeding::day::Tally;
use weeding::{Kind, Tuning};

use super::Harvests;
use crate::statistics::Spread;

/// The days on which a boss came, by whether it was the King and its kind.
pub(crate) struct Bosses<'a> {
    fights: BTreeMap<(bool, Kind), Vec<&'a Tally>>,
    /// The King's first day in each run.
    first_tries: Vec<&'a Tally>,
}

#[derive(Serialize)]
pub(crate) struct BossRow {
    /// A kind, `king`, or `all` for all but him.
    pub(crate) boss: String,
    pub(crate) fights: usize,
    /// Shares of the fights, and of the guards raised.
    pub(crate) wins: f64,
    pub(crate) guards_broken: f64,
    /// In seconds, of those that were beaten.
    pub(crate) median_life: f64,
}

impl BossRow {
    fn of(boss: &str, fights: &[&Tally]) -> Self {
        let beaten = || fights.iter().filter(|fight| fight.boss_beaten);
        let guards =
            |count: fn(&Tally) -> u32| f64::from(fights.iter().map(|it| count(it)).sum::<u32>());
        Self {
            boss: boss.into(),
            fights: fights.len(),
            wins: beaten().count() as f64 / fights.len().max(1) as f64,
            guards_broken: guards(|it| it.garden.guards_broken)
                / guards(|it| it.garden.guards_raised).max(1.0),
            median_life: Spread::of(beaten().map(|fight| fight.boss_life)).p50,
        }
    }
}

impl<'a> Bosses<'a> {
    pub(crate) fn of(harvests: &'a Harvests, tuning: &Tuning) -> Self {
        let mut fights = BTreeMap::<_, Vec<_>>::new();
        for day in harvests.days().filter(|day| day.tally.boss_came) {
            if let Some(boss) = day.farm.plan_day(tuning).infestation {
                fights
                    .entry((boss.king, boss.kind))
                    .or_default()
                    .push(&day.tally);
            }
        }
        let first_try =
            |run: &'a Vec<super::Dawn>| run.iter().find(|day| day.farm.king_is_due(tuning));
        Self {
            fights,
            first_tries: harvests
                .0
                .iter()
                .filter_map(first_try)
                .map(|day| &day.tally)
                .collect(),
        }
    }

    /// Every boss but the King, together.
    pub(crate) fn lords(&self) -> BossRow {
        let lords = self.fights.iter().filter(|((king, _), _)| !king);
        let fights: Vec<&Tally> = lords.flat_map(|(_, fights)| fights).copied().collect();
        BossRow::of("all", &fights)
    }

    pub(crate) fn kings_first_day(&self) -> BossRow {
        BossRow::of("king", &self.first_tries)
    }

    pub(crate) fn rows(&self) -> Vec<BossRow> {
        let row = |(&(king, kind), fights): (&(bool, Kind), &Vec<&Tally>)| {
            BossRow::of(if king { "king" } else { kind.into() }, fights)
        };
        self.fights.iter().map(row).collect()
    }
}
