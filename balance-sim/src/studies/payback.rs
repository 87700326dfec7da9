//! What an upgrade is worth: the same days are played with its levels and without them.

use bots::{Hand, Skill};
use serde::Serialize;
use weeding::day::{Day, Setup};
use weeding::{Farm, Field, Harvest, Price, Shop, Stat, Tuning, Upgrade};

use crate::lab::Lab;
use crate::statistics::{Estimate, Spread};

/// It is tried in this many of the first fields where it is owned, and the clearest gain is kept.
const STAGES: usize = 3;

#[derive(Clone, Copy, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Yield {
    Coins,
    Plants,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Payback {
    pub(crate) upgrade: Upgrade,
    /// Where the first of the farms was.
    pub(crate) harvest: Harvest,
    pub(crate) field: Field,
    /// Whichever it raises more surely. A share more plants saves that share of days, and is valued
    /// like coins.
    pub(crate) raises: Yield,
    /// The share of that which a day would lose without it.
    pub(crate) gain: Estimate,
    /// For its coins to come back: at the gain's upper limit, its mean and its lower limit. `None`
    /// at the bank.
    pub(crate) days: Option<Spread>,
}

/// `samples` are the farms of several runs, each in order. An upgrade that none owns is left out.
pub(crate) fn paybacks(
    lab: &Lab,
    skill: Skill,
    samples: &[Vec<Farm>],
    upgrades: impl Iterator<Item = Upgrade>,
    pairs: u32,
) -> Vec<Payback> {
    let owners = |upgrade, stage| {
        let owner = |farms: &'_ Vec<Farm>| {
            farms
                .iter()
                .filter(|farm| farm.levels.get(upgrade) > 0)
                .nth(stage)
                .cloned()
        };
        (
            upgrade,
            samples.iter().filter_map(owner).collect::<Vec<_>>(),
        )
    };
    let trials = upgrades.flat_map(|upgrade| (0..STAGES).map(move |stage| (upgrade, stage)));
    let trials: Vec<_> = trials
        .map(|(upgrade, stage)| owners(upgrade, stage))
        .filter(|it| !it.1.is_empty())
        .collect();
    let measured = lab.each("paybacks", trials.len() as u32, |index| {
        let (upgrade, farms) = &trials[index as usize];
        measure(lab, skill, *upgrade, farms, pairs)
    });
    let clearest = |stages: &[Payback]| {
        // Of those that surely gain, the quickest to pay back.
        let merit = |it: &Payback| {
            it.days
                .filter(|_| it.gain.low > 0.0)
                .map_or(it.gain.low, |days| 1.0 + 1.0 / days.p50)
        };
        stages
            .iter()
            .copied()
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
    };
    measured
        .chunk_by(|a, b| a.upgrade == b.upgrade)
        .filter_map(clearest)
        .collect()
}

fn measure(lab: &Lab, skill: Skill, upgrade: Upgrade, farms: &[Farm], pairs: u32) -> Payback {
    let play = |farm: &Farm, index| {
        takings(
            &lab.tuning,
            farm,
            farm.plan_day(&lab.tuning),
            skill,
            lab.seed_of(index),
        )
    };
    let pair = |index: u32| {
        let farm = &farms[index as usize % farms.len()];
        // Later days of the same farm have other boards.
        let mut farm = Farm {
            days_played: farm.days_played.saturating_add(index),
            ..farm.clone()
        };
        let with = play(&farm, index);
        let cost = spent(&lab.tuning, &farm, upgrade);
        farm.levels.set(upgrade, 0);
        let without = play(&farm, index);
        [
            with[0],
            with[1],
            with[0] - without[0],
            with[1] - without[1],
            cost,
        ]
    };
    let played: Vec<[f64; 5]> = (0..pairs).map(pair).collect();
    let [coins, plants, more_coins, more_plants, cost] =
        [0, 1, 2, 3, 4].map(|column| Estimate::of(played.iter().map(|it| it[column])));
    let [in_coins, in_plants] = [(more_coins, coins), (more_plants, plants)]
        .map(|(more, all)| more.scaled(1.0 / all.mean.max(1e-9)));
    let (raises, gain) = if in_plants.low > in_coins.low {
        (Yield::Plants, in_plants)
    } else {
        (Yield::Coins, in_coins)
    };
    let days_at = |share: f64| {
        if share * coins.mean > 0.0 {
            cost.mean / (share * coins.mean)
        } else {
            f64::INFINITY
        }
    };
    let days = Spread {
        p10: gain.high,
        p50: gain.mean,
        p90: gain.low,
    }
    .map(days_at);
    Payback {
        upgrade,
        harvest: farms[0].harvest,
        field: farms[0].field,
        raises,
        gain,
        days: (upgrade.shop() == Shop::Tree).then_some(days),
    }
}

/// A day's coins and what its pulls earn toward goals, in what they buy at undiscounted prices; and
/// its pulls.
pub(super) fn takings(
    tuning: &Tuning,
    farm: &Farm,
    setup: Setup,
    skill: Skill,
    seed: u64,
) -> [f64; 2] {
    let mut day = Day::new(setup);
    let situation = farm.situation(tuning);
    Hand::new(skill, seed).finish(&mut day);
    let worth: f64 = day
        .tally()
        .pulled
        .iter()
        .map(|(kind, &count)| f64::from(count) * tuning.plants[kind].coins)
        .sum();
    let coins = day.tally().collected.get() + worth * situation.stat(tuning, Stat::GoalReward);
    [
        (coins / situation.stat(tuning, Stat::BarnPrices).max(1e-9)).min(1e300),
        day.tally().total_pulled().into(),
    ]
}

/// At undiscounted prices.
fn spent(tuning: &Tuning, farm: &Farm, upgrade: Upgrade) -> f64 {
    let price = |level| {
        Price::of(
            tuning,
            &weeding::Situation::default().with_level(upgrade, level),
            upgrade,
        )
        .amount()
    };
    (0..farm.levels.get(upgrade))
        .map(price)
        .sum::<f64>()
        .min(1e300)
}
