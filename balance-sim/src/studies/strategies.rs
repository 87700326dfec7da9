//! Whether one way of shopping is simply the best.

use bots::{Player, Skill, UpgradeSet};
use weeding::{Field, Harvest};

use crate::campaigns::{Plan, Run, Until};
use crate::lab::Lab;
use crate::statistics::Estimate;

/// For each order of purchase, a field in which another is surely quicker, and that order. It is
/// `None` for one that wins, or ties, everywhere. All play the first harvest on the same seeds.
pub(crate) fn unbeaten_orders(lab: &Lab, runs: u32) -> Vec<(String, Option<(Field, String)>)> {
    let casual = lab.models.skill(Player::Casual);
    let listed = lab
        .models
        .orders
        .iter()
        .map(|(name, &order)| (name.clone(), casual.following(order)));
    let orders: Vec<(String, Skill)> = [("cheapest".into(), casual)]
        .into_iter()
        .chain(listed)
        .collect();
    let fields: Vec<Field> = (1..=lab.tuning.infestation.king.field.number().min(20))
        .map(Field::new)
        .collect();
    let stays = lab.each("orders of purchase", orders.len() as u32 * runs, |index| {
        let mut campaign = lab.campaign(orders[(index / runs) as usize].1, index % runs);
        let run = Run::play(&mut campaign, &lab.tuning, Plan::STORY);
        let mut before = 0.0;
        let met = fields.iter().map(|&field| {
            run.goals_met
                .get(&(Harvest::FIRST, field))
                .copied()
                .unwrap_or(run.days.len() as f64)
        });
        met.map(|day| day - std::mem::replace(&mut before, day))
            .collect::<Vec<f64>>()
    });
    let by_order: Vec<&[Vec<f64>]> = stays.chunks(runs as usize).collect();
    let beaten = |own: &[Vec<f64>]| {
        let contests =
            (0..fields.len()).flat_map(|field| (0..orders.len()).map(move |other| (field, other)));
        let lags = contests.map(|(field, other)| {
            (
                Estimate::of(
                    own.iter()
                        .zip(by_order[other])
                        .map(|(a, b)| a[field] - b[field]),
                )
                .low,
                field,
                other,
            )
        });
        let (lag, field, other) = lags.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (lag > 0.0).then(|| (fields[field], orders[other].0.clone()))
    };
    orders
        .iter()
        .zip(&by_order)
        .map(|((name, _), own)| (name.clone(), beaten(own)))
        .collect()
}

/// The days that each build takes over the first harvest in which every choice is open, from the
/// same farms, up to the last field in which it opens anything. The last, named `none`, makes no
/// choice at all.
pub(crate) fn builds(lab: &Lab, runs: u32) -> Vec<(String, Estimate)> {
    let choices = lab
        .tuning
        .upgrades
        .values()
        .filter(|node| node.choice.is_some());
    let harvests = choices
        .map(|node| node.harvest.number())
        .max()
        .unwrap_or(1)
        .min(100);
    let fields = lab
        .tuning
        .upgrades
        .values()
        .filter(|node| node.harvest.number() <= harvests)
        .map(|node| node.field);
    let last = fields.fold(lab.tuning.infestation.king.field.next(), Field::max);
    let listed = lab
        .models
        .builds
        .iter()
        .map(|(name, &build)| (name.clone(), build));
    let builds: Vec<_> = listed
        .chain([("none".into(), UpgradeSet::default())])
        .collect();
    let days = lab.each("builds", runs, |run| {
        let mut campaign = lab.campaign(lab.models.skill(Player::Casual), run);
        Run::play(
            &mut campaign,
            &lab.tuning,
            Plan {
                harvests,
                until: Until::Field(Field::FIRST),
            },
        );
        let with = |(_, build): &(String, UpgradeSet)| {
            let mut campaign = campaign
                .clone()
                .with_skill(lab.models.skill(Player::Casual).building(*build));
            Run::play(
                &mut campaign,
                &lab.tuning,
                Plan {
                    harvests,
                    until: Until::Field(last),
                },
            )
            .days
            .len() as f64
        };
        builds.iter().map(with).collect::<Vec<f64>>()
    });
    builds
        .into_iter()
        .enumerate()
        .map(|(index, (name, _))| (name, Estimate::of(days.iter().map(|run| run[index]))))
        .collect()
}
