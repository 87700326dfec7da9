//! The `[homestead]`, `[fair]`, `[finale]`, `[ribbons]` and `[wardrobe]` tables. `tuning.toml`
//! explains each key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bounds::{Modest, count, grid, modest, share, within};
use super::garden::PestEntry;
use crate::day::Twists;
use crate::garden::{Crop, Feature, Keepsake, Pest, Plan, Spot};
use crate::{Contest, Field, Level, Look, Produce, Ribbon, Site, Upgrade};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HomesteadTuning {
    pub stages: Vec<StageEntry>,
    pub loan: Upgrade,
    #[serde(deserialize_with = "modest")]
    pub outgrown: f64,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub farmhand_pay: f64,
    #[serde(deserialize_with = "within::<_, 1, 100000>")]
    pub dull_after: f64,
    #[serde(deserialize_with = "share")]
    pub helped_from: f64,
    #[serde(deserialize_with = "within::<_, 1, 2>")]
    pub richer: f64,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub crown_bonus: f64,
    #[serde(default)]
    pub crops_from: BTreeMap<Crop, Modest>,
    #[serde(default)]
    pub pests_from: BTreeMap<Pest, Modest>,
}

/// A site's next stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageEntry {
    pub site: Site,
    pub basket: BTreeMap<Produce, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContestEntry {
    pub prize: Keepsake,
    pub from: Modest,
    /// The scores for bronze, silver and gold.
    pub medals: [u32; 3],
    pub level: Level,
    pub field: Field,
    #[serde(deserialize_with = "within::<_, 1, 120>")]
    pub breath: f64,
    pub twists: Twists,
    pub beds: Plan,
    #[serde(default)]
    pub features: Vec<(Feature, Spot)>,
    #[serde(default)]
    pub keepsakes: Vec<Keepsake>,
    #[serde(default)]
    pub pests: BTreeMap<Pest, PestEntry>,
    #[serde(default, deserialize_with = "count::<_, 0, 20>")]
    pub most_pests: u32,
}

pub type FairTuning = BTreeMap<Contest, ContestEntry>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinaleTuning {
    #[serde(deserialize_with = "within::<_, 1, 600>")]
    pub breath: f64,
    #[serde(deserialize_with = "grid")]
    pub grid: u32,
    #[serde(deserialize_with = "within::<_, 1, 1000000>")]
    pub stomps: f64,
    #[serde(deserialize_with = "modest")]
    pub guard_lasts: f64,
    #[serde(deserialize_with = "share")]
    pub tires: f64,
    #[serde(deserialize_with = "count::<_, 0, 1000>")]
    pub seeds: u32,
    #[serde(deserialize_with = "count::<_, 0, 6>")]
    pub hard_boulders: u32,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub hard_bonus: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RibbonTuning {
    #[serde(deserialize_with = "count::<_, 0, 1000>")]
    pub seeds: u32,
    #[serde(default)]
    pub prizes: BTreeMap<Ribbon, Keepsake>,
    pub asks: BTreeMap<Ribbon, u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WardrobeTuning {
    /// The shares of Grandpa's score in a Daily that win bronze, silver and gold.
    pub daily_medals: [Modest; 3],
    pub for_stars: BTreeMap<Look, u32>,
    pub for_medals: BTreeMap<Look, u32>,
}
