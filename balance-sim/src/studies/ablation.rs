//! What switching one thing off does to a day's coins, where it does the most.

use std::collections::BTreeMap;
use std::fmt;

use bots::Skill;
use serde::Serialize;
use weeding::day::{GardenSetup, Setup};
use weeding::garden::{Crop, Feature, Keepsake, Pest};
use weeding::{Farm, Field, Harvest, Kind, Tuning, Upgrade};

use super::garden::ratio;
use super::payback::takings;
use crate::lab::Lab;
use crate::statistics::Estimate;

/// A change this large is one that matters.
pub(crate) const FELT: f64 = 0.02;
/// Pairs of days that put the stages in order. The likeliest is then measured afresh, since the best
/// of several noisy figures is too high; and the next, until one is sure.
const SIFTING_PAIRS: u32 = 8;
/// That measure goes on, in these steps, until its interval is clear of [`FELT`].
const MEASURING_PAIRS: [u32; 5] = [24, 48, 128, 200, 600];
/// It is tried in this many stages at most, evenly among those that have it.
const MAX_STAGES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Upgrade(Upgrade),
    Ants,
    Beds,
    ChainBonus,
    Guards,
    Crop(Crop),
    Feature(Feature),
    Pest(Pest),
    Keepsake(Keepsake),
}

#[derive(Serialize)]
pub(crate) struct Ablation {
    pub(crate) part: String,
    /// Where it was measured.
    pub(crate) harvest: Harvest,
    pub(crate) field: Field,
    pub(crate) pairs: u32,
    /// The share by which coins change without it, and the 95% interval of that.
    pub(crate) change: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Ablation {
    /// The end of its interval that is nearer to no change at all.
    pub(crate) fn sure_change(&self) -> f64 {
        self.low.max(-self.high).max(0.0)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Upgrade(upgrade) => write!(out, "{upgrade}"),
            Self::Ants => write!(out, "ants"),
            Self::Beds => write!(out, "beds"),
            Self::ChainBonus => write!(out, "chain_bonus"),
            Self::Guards => write!(out, "guards"),
            Self::Crop(crop) => write!(out, "{crop}"),
            Self::Feature(feature) => write!(out, "{feature}"),
            Self::Pest(pest) => write!(out, "{pest}"),
            Self::Keepsake(keepsake) => write!(out, "{keepsake}"),
        }
    }
}

impl Part {
    /// What the barn sells, and the ants.
    pub(crate) fn of_the_barn(tuning: &Tuning) -> Vec<Self> {
        tuning
            .for_sale()
            .map(Self::Upgrade)
            .chain([Self::Ants])
            .collect()
    }

    pub(crate) fn all(tuning: &Tuning) -> Vec<Self> {
        let mut parts = Self::of_the_barn(tuning);
        if let Some(garden) = &tuning.garden {
            parts.extend([Self::Beds, Self::ChainBonus, Self::Guards]);
            parts.extend(garden.day.crops.keys().copied().map(Self::Crop));
            parts.extend(Feature::ALL.iter().copied().map(Self::Feature));
            parts.extend(garden.pests_from.keys().copied().map(Self::Pest));
            parts.extend(garden.keepsakes.keys().copied().map(Self::Keepsake));
        }
        parts
    }

    /// The farm and its day with the part, and without; `None` for a farm that lacks it.
    fn both_ways(self, tuning: &Tuning, farm: &Farm) -> Option<[(Farm, Setup); 2]> {
        let mut farms = [farm.clone(), farm.clone()];
        match self {
            Self::Upgrade(upgrade) => {
                (farm.levels.get(upgrade) > 0).then(|| farms[1].levels.set(upgrade, 0))?;
            }
            Self::Keepsake(keepsake) => {
                farms[0].tin.worn = vec![keepsake];
                farms[1].tin.worn.clear();
            }
            _ => {}
        }
        let [mut with, mut without] = farms.map(|farm| {
            let setup = farm.plan_day(tuning);
            (farm, setup)
        });
        match self {
            Self::Upgrade(_) => {}
            Self::Ants => {
                let has_hills = with.1.kinds().contains(&Kind::Anthill);
                has_hills.then(|| without.1.rules.ants.most = 0)?;
            }
            _ if !farm.tin.found => return None,
            _ => self.switch_off(farm, with.1.garden.as_mut()?, without.1.garden.as_mut()?)?,
        }
        Some([with, without])
    }

    fn switch_off(
        self,
        farm: &Farm,
        with: &mut GardenSetup,
        without: &mut GardenSetup,
    ) -> Option<()> {
        match self {
            Self::Beds => without.plan.0.clear(),
            Self::ChainBonus => without.rules.burst.link_bonus = 0.0,
            Self::Guards => {
                without.rules.guards.lasts = 0.0;
                without.rules.king.lasts = 0.0;
            }
            Self::Crop(crop) => without.plan.0.retain(|bed| bed.crop != crop),
            Self::Feature(feature) => without.ground.features.retain(|it| it.0 != feature),
            Self::Pest(pest) if farm.tin.pests_met.contains(&pest) => {
                with.pests = [pest].into();
                without.pests.clear();
            }
            Self::Pest(_) | Self::Upgrade(_) | Self::Ants | Self::Keepsake(_) => {}
        }
        (with != without).then_some(())
    }
}

/// `samples` are farms of several runs. A part that none of them has is left out.
pub(crate) fn ablations(
    lab: &Lab,
    skill: Skill,
    samples: &[Farm],
    parts: &[Part],
) -> Vec<Ablation> {
    let measured = lab.each("ablations", parts.len() as u32, |index| {
        Trial {
            lab,
            skill,
            part: parts[index as usize],
        }
        .run(samples)
    });
    measured.into_iter().flatten().collect()
}

struct Trial<'a> {
    lab: &'a Lab,
    skill: Skill,
    part: Part,
}

/// The farms of one field of one harvest, and the pairs of days played on them.
struct Stage<'a> {
    farms: Vec<&'a Farm>,
    pairs: Vec<[f64; 2]>,
}

impl Stage<'_> {
    fn change(&self) -> Estimate {
        let Estimate { mean, low, high } = ratio(&self.pairs);
        Estimate {
            mean: mean - 1.0,
            low: low - 1.0,
            high: high - 1.0,
        }
    }
}

impl Trial<'_> {
    fn run(&self, samples: &[Farm]) -> Option<Ablation> {
        let mut stages = self.stages(samples);
        stages
            .iter_mut()
            .for_each(|it| self.play(it, 0..SIFTING_PAIRS));
        stages.sort_by(|a, b| b.change().mean.abs().total_cmp(&a.change().mean.abs()));
        let mut best = None::<Ablation>;
        for stage in stages {
            let found = self.measure(stage);
            if found.sure_change() > FELT {
                return Some(found);
            }
            best = best
                .filter(|best| best.sure_change() >= found.sure_change())
                .or(Some(found));
        }
        best
    }

    fn measure(&self, mut stage: Stage) -> Ablation {
        stage.pairs.clear();
        let mut played = SIFTING_PAIRS;
        for more in MEASURING_PAIRS {
            self.play(&mut stage, played..played + more);
            played += more;
            let Estimate { low, high, .. } = stage.change();
            if low > FELT || high < -FELT || -FELT < low && high < FELT {
                break;
            }
        }
        let Estimate { mean, low, high } = stage.change();
        Ablation {
            part: self.part.to_string(),
            harvest: stage.farms[0].harvest,
            field: stage.farms[0].field,
            pairs: stage.pairs.len() as u32,
            change: mean,
            low,
            high,
        }
    }

    fn stages<'a>(&self, samples: &'a [Farm]) -> Vec<Stage<'a>> {
        let mut by_stage = BTreeMap::<_, Vec<_>>::new();
        for farm in samples {
            if self.part.both_ways(&self.lab.tuning, farm).is_some() {
                by_stage
                    .entry((farm.harvest, farm.field))
                    .or_default()
                    .push(farm);
            }
        }
        let step = by_stage.len().div_ceil(MAX_STAGES).max(1);
        let stage = |farms| Stage {
            farms,
            pairs: Vec::new(),
        };
        by_stage.into_values().step_by(step).map(stage).collect()
    }

    fn play(&self, stage: &mut Stage, days: std::ops::Range<u32>) {
        let tuning = &self.lab.tuning;
        for index in days {
            let mut farm = stage.farms[index as usize % stage.farms.len()].clone();
            // Later days of the same farm have other boards.
            farm.days_played = farm.days_played.saturating_add(index);
            let seed = self.lab.seed_of(index);
            if let Some([with, without]) = self.part.both_ways(tuning, &farm) {
                let coins = |(farm, setup)| takings(tuning, &farm, setup, self.skill, seed)[0];
                stage.pairs.push([without, with].map(coins));
            }
        }
    }
}
