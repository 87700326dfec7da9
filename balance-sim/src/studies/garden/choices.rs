//! What a plan is worth, and what heeding a pest is.

use bots::Player;
use weeding::garden::{Pest, Plan};
use weeding::{Farm, Field, Rng};

use super::{Harvests, coins, garden_fields, ratio};
use crate::lab::Lab;
use crate::statistics::Estimate;

/// Against the suggested plan's coins, over every field with features.
pub(crate) struct Layouts {
    /// How much more the suggested plan earns than a random one.
    pub(crate) over_random: f64,
    /// How much less it earns when it was suggested for another field's features.
    pub(crate) elsewhere: f64,
}

pub(crate) fn layouts(lab: &Lab, casual: &Harvests) -> Option<Layouts> {
    let tuning = &lab.tuning;
    let garden = tuning.garden.as_ref()?;
    let skill = lab.models.skill(Player::Casual);
    let farms: Vec<&Farm> = casual.gardens(lab).collect();
    let days = lab.each("layouts", farms.len() as u32, |index| {
        let farm = farms[index as usize];
        let seed = lab.seed_of(index);
        let mut rng = Rng::new(seed);
        let allotment = farm.allotment(tuning)?;
        let others: Vec<Field> = garden_fields(lab).filter(|&it| it != farm.field).collect();
        let away = Farm {
            field: *rng.pick(Some(&others).filter(|it| !it.is_empty())?),
            ..farm.clone()
        };
        let mut foreign = allotment.clone();
        foreign.ground = away.allotment(tuning)?.ground;
        let earns = |plan: Plan| {
            let mut farm = farm.clone();
            farm.set_plan(plan);
            coins(farm.plan_day(tuning), skill, seed)
        };
        let plans = [
            farm.plan(tuning),
            allotment.scatter(&mut rng),
            foreign.suggest(garden, seed),
        ];
        Some((farm.field, plans.map(earns)))
    });
    // Field by field, or the last, which pays the most, would be all that counted.
    let mean = |first: usize, second: usize| {
        let of_field = |field: Field| {
            let there = days.iter().flatten().filter(|day| day.0 == field);
            let pairs: Vec<[f64; 2]> = there.map(|(_, it)| [it[first], it[second]]).collect();
            (!pairs.is_empty()).then(|| ratio(&pairs).mean)
        };
        Estimate::of(garden_fields(lab).filter_map(of_field)).mean
    };
    Some(Layouts {
        over_random: mean(0, 1) - 1.0,
        elsewhere: 1.0 - mean(2, 0),
    })
}

/// How much more the casual player earns by heeding each pest than by ignoring it, on the first
/// harvest's days after it was met, with that pest alone.
pub(crate) fn heeding(lab: &Lab, casual: &Harvests, pairs: u32) -> Vec<(Pest, Estimate)> {
    let pests = lab.tuning.garden.iter().flat_map(|it| it.pests_from.keys());
    heeding_on(lab, &casual.gardens(lab).collect::<Vec<_>>(), pests, pairs)
}

/// The same, on any farms.
pub(crate) fn heeding_on<'a>(
    lab: &Lab,
    farms: &[&Farm],
    pests: impl Iterator<Item = &'a Pest>,
    pairs: u32,
) -> Vec<(Pest, Estimate)> {
    let skill = lab.models.skill(Player::Casual);
    let gain = |&pest: &Pest| {
        let met = farms.iter().filter(|it| it.tin.pests_met.contains(&pest));
        let farms: Vec<&Farm> = met.copied().collect();
        let days = lab.each("pests", if farms.is_empty() { 0 } else { pairs }, |index| {
            let mut setup = farms[index as usize % farms.len()].plan_day(&lab.tuning);
            setup.seed = setup.seed.wrapping_add(index.into());
            setup
                .garden
                .iter_mut()
                .for_each(|it| it.pests = [pest].into());
            let earned = [skill.heeding(1.0), skill.heeding(0.0)]
                .map(|it| coins(setup.clone(), it, lab.seed_of(index)));
            // In plants, so that every field counts alike.
            let worth = setup
                .garden
                .map_or(1.0, |it| it.plant_worth.get().max(1e-9));
            earned.map(|coins| coins / worth)
        });
        (pest, ratio(&days))
    };
    pests.map(gain).collect()
}
