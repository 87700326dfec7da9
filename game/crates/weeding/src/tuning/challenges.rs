//! The `[arcade]` and `[daily]` tables. `tuning.toml` explains each key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bounds::{Positive, count, grid, max_level, non_negative, share, within};
use crate::{Kind, Level, Mix, Upgrade};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arcade {
    #[serde(deserialize_with = "within::<_, 1, 120>")]
    pub breath: f64,
    #[serde(default)]
    pub health: BTreeMap<Kind, Positive>,
    #[serde(deserialize_with = "non_negative")]
    pub damage_per_level: f64,
    #[serde(deserialize_with = "within::<_, 1, 10>")]
    pub health_per_level: f64,
    #[serde(deserialize_with = "share")]
    pub two_stars: f64,
    #[serde(deserialize_with = "share")]
    pub three_stars: f64,
    #[serde(deserialize_with = "count::<_, 2, 20>")]
    pub region: u32,
    pub missions: Vec<MissionKind>,
    #[serde(deserialize_with = "share")]
    pub common: f64,
    #[serde(deserialize_with = "within::<_, 1, 100>")]
    pub favour: f64,
    #[serde(deserialize_with = "grid")]
    pub boss_grid: u32,
    #[serde(deserialize_with = "within::<_, 0, 60>")]
    pub boss_breath: f64,
    #[serde(deserialize_with = "non_negative")]
    pub boss_at: f64,
    #[serde(deserialize_with = "share")]
    pub mercy: f64,
    pub amounts: Vec<Positive>,
    #[serde(default)]
    pub kit: BTreeMap<Upgrade, KitGrowth>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MissionKind {
    Plants,
    Coins,
    Kind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KitGrowth {
    #[serde(deserialize_with = "count::<_, 0, 1000>")]
    pub start: u32,
    #[serde(default, deserialize_with = "max_level")]
    pub every: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Daily {
    pub level: Level,
    #[serde(deserialize_with = "within::<_, 1, 120>")]
    pub breath: f64,
    #[serde(deserialize_with = "share")]
    pub golden_chance: f64,
    #[serde(deserialize_with = "non_negative")]
    pub infestation_at: f64,
    #[serde(deserialize_with = "grid")]
    pub weekend_grid: u32,
    #[serde(deserialize_with = "within::<_, 0, 60>")]
    pub weekend_breath: f64,
    /// In place of the wild fields' mix, so that a new plant there need not change the Daily.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mix: Option<Mix>,
}
