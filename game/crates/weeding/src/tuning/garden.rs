//! The `[garden]` tables. `tuning.toml` explains each key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bounds::{Modest, count, modest, positive, share, within};
use crate::garden::{Crop, Feature, Ground, Keepsake, Pest, Plan, Spot};

/// No plan has more beds, and no field more features.
pub(crate) const MAX_BEDS: u32 = 12;
pub(crate) const MAX_FEATURES: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GardenTuning {
    pub starter: Plan,
    #[serde(deserialize_with = "count::<_, 1, 5>")]
    pub slots: u32,
    #[serde(deserialize_with = "count::<_, 1, 3>")]
    pub offer: u32,
    #[serde(deserialize_with = "share")]
    pub pest_chance: f64,
    #[serde(deserialize_with = "count::<_, 1, 10>")]
    pub pests_a_day: u32,
    #[serde(default)]
    pub pests_from: BTreeMap<Pest, Modest>,
    #[serde(deserialize_with = "share")]
    pub king_tires: f64,
    #[serde(default)]
    pub king_pests: BTreeMap<Pest, Modest>,
    pub fields: Vec<GardenField>,
    pub wilds: WildFeatures,
    pub suggest: Guesses,
    #[serde(default)]
    pub keepsakes: BTreeMap<Keepsake, Modest>,
    pub day: GardenRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GardenField {
    #[serde(deserialize_with = "count::<_, 1, MAX_BEDS>")]
    pub beds: u32,
    #[serde(default)]
    pub crops: Vec<Crop>,
    #[serde(default)]
    pub features: Vec<Feature>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WildFeatures {
    pub features: Vec<Feature>,
    #[serde(deserialize_with = "count::<_, 0, 3>")]
    pub kinds: u32,
}

/// What the search for a plan supposes of a day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guesses {
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    pub tries: u32,
    #[serde(deserialize_with = "share")]
    pub pulls: f64,
    #[serde(deserialize_with = "share")]
    pub slips: f64,
    #[serde(deserialize_with = "modest")]
    pub chores: f64,
    #[serde(deserialize_with = "within::<_, 0, 10>")]
    pub walk: f64,
}

/// How the garden works during a day, whatever the mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GardenRules {
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    pub leap_blows: u32,
    #[serde(deserialize_with = "share")]
    pub crowded: f64,
    pub burst: BurstRules,
    pub crops: BTreeMap<Crop, CropEntry>,
    pub features: FeatureRules,
    #[serde(default)]
    pub pests: BTreeMap<Pest, PestEntry>,
    pub habits: PestHabits,
    pub guards: GuardRules,
    pub king: KingRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BurstRules {
    #[serde(deserialize_with = "positive")]
    pub damage: f64,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub coins: f64,
    #[serde(deserialize_with = "within::<_, 0, 10>")]
    pub link_gap: f64,
    #[serde(deserialize_with = "within::<_, 0, 10>")]
    pub bare: f64,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub link_bonus: f64,
    #[serde(deserialize_with = "count::<_, 1, 20>")]
    pub pieces: u32,
    #[serde(deserialize_with = "within::<_, 1, 100>")]
    pub soaked: f64,
    #[serde(deserialize_with = "within::<_, 1, 100>")]
    pub prize: f64,
    #[serde(deserialize_with = "within::<_, 1, 100>")]
    pub best_jam: f64,
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    pub recipe_crops: u32,
    #[serde(default, deserialize_with = "count::<_, 0, 100>")]
    pub pea_shots: u32,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub egg_worth: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub domino_bonus: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub bubble_links: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub nugget_worth: f64,
}

impl BurstRules {
    /// Of the pay of a chain with this many links.
    pub fn multiplier(&self, links: u32) -> f64 {
        1.0 + self.link_bonus * f64::from(links.saturating_sub(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CropEntry {
    #[serde(deserialize_with = "modest")]
    pub ripens: f64,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub worth: f64,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub damage: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeatureRules {
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub apples_worth: f64,
    #[serde(deserialize_with = "modest")]
    pub apples_regrow: f64,
    #[serde(deserialize_with = "modest")]
    pub puddle_pace: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 100>")]
    pub compost_boost: f64,
}

impl FeatureRules {
    /// Multiplies how fast a bed on that plot ripens.
    pub fn pace_at(&self, ground: &Ground, spot: Spot) -> f64 {
        let if_beside = |feature, pace| {
            if ground.is_beside(feature, spot) {
                pace
            } else {
                1.0
            }
        };
        if_beside(Feature::Puddle, self.puddle_pace)
            * if_beside(Feature::CompostHeap, 1.0 + self.compost_boost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PestEntry {
    #[serde(deserialize_with = "modest")]
    pub interval: f64,
    #[serde(deserialize_with = "modest")]
    pub stays: f64,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub worth: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 10000>")]
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PestHabits {
    #[serde(deserialize_with = "count::<_, 1, 20>")]
    pub most: u32,
    #[serde(deserialize_with = "modest")]
    pub warning: f64,
    #[serde(deserialize_with = "share")]
    pub jitter: f64,
    #[serde(deserialize_with = "positive")]
    pub snail_speed: f64,
    #[serde(deserialize_with = "within::<_, 0, 15>")]
    pub snail_trail: f64,
    #[serde(deserialize_with = "count::<_, 0, 50>")]
    pub dandelion_seeds: u32,
    #[serde(deserialize_with = "within::<_, 1, 100>")]
    pub dandelion_watered: f64,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub hen_sight: f64,
    #[serde(deserialize_with = "positive")]
    pub hen_speed: f64,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub ant_nose: f64,
    #[serde(deserialize_with = "modest")]
    pub ant_interval: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 100>")]
    pub magpie_interest: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub hedgehog_curl: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub bindweed_stomps: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub rabbit_flight: f64,
    #[serde(default, deserialize_with = "count::<_, 0, 100>")]
    pub raccoon_stomps: u32,
    #[serde(default, deserialize_with = "within::<_, 0, 100>")]
    pub bee_boost: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub frozen_bonus: f64,
    #[serde(default, deserialize_with = "within::<_, 0, 1000>")]
    pub convert_worth: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardRules {
    #[serde(deserialize_with = "share")]
    pub soak: f64,
    #[serde(deserialize_with = "modest")]
    pub lasts: f64,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub crown_worth: f64,
    #[serde(deserialize_with = "count::<_, 1, 15>")]
    pub apart: u32,
    #[serde(deserialize_with = "count::<_, 1, 8>")]
    pub bearers: u32,
    #[serde(deserialize_with = "modest")]
    pub bearer_stomps: f64,
    #[serde(deserialize_with = "modest")]
    pub peep: f64,
    #[serde(deserialize_with = "count::<_, 1, 8>")]
    pub caps: u32,
    #[serde(deserialize_with = "modest")]
    pub ant_stomps: f64,
    #[serde(deserialize_with = "modest")]
    pub ant_walk: f64,
    #[serde(deserialize_with = "count::<_, 1, 8>")]
    pub roots: u32,
    #[serde(deserialize_with = "count::<_, 1, 8>")]
    pub cuts: u32,
    #[serde(deserialize_with = "modest")]
    pub root_creep: f64,
    #[serde(deserialize_with = "count::<_, 1, 8>")]
    pub catches: u32,
    #[serde(deserialize_with = "modest")]
    pub crown_flight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KingRules {
    #[serde(deserialize_with = "modest")]
    pub lasts: f64,
    #[serde(deserialize_with = "modest")]
    pub bearer_stomps: f64,
    #[serde(deserialize_with = "count::<_, 1, MAX_BEDS>")]
    pub chain: u32,
    #[serde(deserialize_with = "modest")]
    pub gloom: f64,
    #[serde(deserialize_with = "within::<_, 0, 10>")]
    pub triumph: f64,
}
