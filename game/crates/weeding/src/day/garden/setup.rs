//! The garden's part of a day's set-up.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Twists;
use crate::Coins;
use crate::garden::{Crop, Ground, Keepsake, Pest, Plan};
use crate::tuning::{GardenRules, MAX_BEDS, MAX_FEATURES, Modest};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GardenSetup {
    pub rules: GardenRules,
    /// Seconds without a stomp that lift the boot. `None` before the tin, when there is only a
    /// boss's guard.
    pub lift: Option<f64>,
    /// Multiply how fast crops ripen, and what pests drop.
    pub ripening: f64,
    pub purse: f64,
    /// Both are on the day's own grid.
    pub ground: Ground,
    pub plan: Plan,
    pub pests: BTreeSet<Pest>,
    /// Each with its number.
    pub keepsakes: BTreeMap<Keepsake, Modest>,
    /// Of the field's average plant. Crops, pests and crowns are worth so many of these.
    pub plant_worth: Coins,
    #[serde(default)]
    pub twists: Twists,
}

impl GardenSetup {
    /// For a day that has only a boss's guard.
    pub(crate) fn bare(rules: &GardenRules, day: &crate::day::Setup) -> Self {
        let shares = day.mix.shares();
        let worths = shares.map(|(kind, share)| day.plants[&kind].coins * share);
        Self {
            rules: rules.clone(),
            lift: None,
            ripening: 1.0,
            purse: 1.0,
            ground: Ground::bare(day.grid),
            plan: Plan::default(),
            pests: BTreeSet::new(),
            keepsakes: BTreeMap::new(),
            plant_worth: worths.sum(),
            twists: Twists::default(),
        }
    }

    /// Its number, if it is worn.
    pub fn keepsake(&self, keepsake: Keepsake) -> Option<f64> {
        self.keepsakes.get(&keepsake).map(|number| number.0)
    }

    /// In seconds, with nothing to slow or hurry it.
    pub fn time_to_ripen(&self, crop: Crop) -> f64 {
        self.rules.crops[&crop].ripens / self.ripening.max(f64::MIN_POSITIVE)
    }

    pub(crate) fn check(&self, grid: u32) -> Result<(), &'static str> {
        let Self { ground, plan, .. } = self;
        if ground.grid != grid
            || ground.features.len() > MAX_FEATURES
            || plan.0.len() > MAX_BEDS as usize
        {
            return Err("its garden does not fit its board");
        }
        if [self.lift.unwrap_or(0.0), self.ripening, self.purse]
            .iter()
            .any(|&it| it < 0.0)
        {
            return Err("its garden has a negative amount");
        }
        let spots = plan.0.iter().map(|bed| bed.at);
        let spots: BTreeSet<_> = spots.chain(ground.features.iter().map(|it| it.1)).collect();
        if spots.len() < plan.0.len() + ground.features.len()
            || spots.iter().any(|&spot| !ground.contains(spot))
        {
            return Err("a bed or a feature is off the board, or on another");
        }
        if plan
            .0
            .iter()
            .any(|it| !self.rules.crops.contains_key(&it.crop))
            || self
                .pests
                .iter()
                .any(|it| !self.rules.pests.contains_key(it))
        {
            return Err("one of its crops or pests is missing");
        }
        Ok(())
    }
}
