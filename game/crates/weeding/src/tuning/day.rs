//! The `[day]` tables: how a day works, whatever the mode. `tuning.toml` explains each key.

use serde::{Deserialize, Serialize};

use super::bounds::{count, grid, non_negative, positive, share, within};
use crate::Kind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayRules {
    pub board: BoardRules,
    pub strike: StrikeRules,
    pub coins: CoinRules,
    #[serde(default = "HenRules::none")]
    pub hens: HenRules,
    #[serde(default = "CrowRules::none")]
    pub crows: CrowRules,
    #[serde(default = "AntRules::none")]
    pub ants: AntRules,
    pub swarm: SwarmRules,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardRules {
    #[serde(deserialize_with = "within::<_, 100, 600>")]
    pub size: f64,
    #[serde(deserialize_with = "grid")]
    pub grid: u32,
    #[serde(deserialize_with = "positive")]
    pub plant_body: f64,
    #[serde(deserialize_with = "positive")]
    pub boss_body: f64,
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    pub patch_draws: u32,
    #[serde(deserialize_with = "within::<_, 1, 100_000>")]
    pub patch_size: f64,
    #[serde(deserialize_with = "share")]
    pub spawn_jitter: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrikeRules {
    #[serde(deserialize_with = "positive")]
    pub centre: f64,
    #[serde(deserialize_with = "positive")]
    pub rim: f64,
    #[serde(deserialize_with = "share")]
    pub strong_zone: f64,
    #[serde(deserialize_with = "positive")]
    pub crit: f64,
    #[serde(deserialize_with = "positive")]
    pub stomp_coins: f64,
    #[serde(deserialize_with = "share")]
    pub still_floor: f64,
    #[serde(deserialize_with = "non_negative")]
    pub still_grace: f64,
    #[serde(deserialize_with = "positive")]
    pub still_fade: f64,
    #[serde(deserialize_with = "positive")]
    pub still_recovery: f64,
    #[serde(deserialize_with = "non_negative")]
    pub still_distance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CoinRules {
    #[serde(deserialize_with = "positive")]
    pub flight: f64,
    #[serde(deserialize_with = "non_negative")]
    pub scatter_min: f64,
    #[serde(deserialize_with = "non_negative")]
    pub scatter_max: f64,
    #[serde(deserialize_with = "positive")]
    pub magnet_speed: f64,
    #[serde(deserialize_with = "non_negative")]
    pub magnet_acceleration: f64,
    #[serde(deserialize_with = "count::<_, 1, 100>")]
    pub boss_pieces: u32,
    #[serde(deserialize_with = "non_negative")]
    pub boss_scatter: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HenRules {
    #[serde(deserialize_with = "positive")]
    pub speed: f64,
    #[serde(deserialize_with = "positive")]
    pub peck_interval: f64,
    #[serde(deserialize_with = "non_negative")]
    pub stand_off: f64,
    pub eats: Vec<Kind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrowRules {
    #[serde(deserialize_with = "positive")]
    pub speed: f64,
    #[serde(deserialize_with = "non_negative")]
    pub rest: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AntRules {
    #[serde(deserialize_with = "positive")]
    pub speed: f64,
    #[serde(deserialize_with = "positive")]
    pub interval: f64,
    #[serde(deserialize_with = "count::<_, 0, 200>")]
    pub most: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SwarmRules {
    #[serde(deserialize_with = "count::<_, 1, 1000>")]
    pub at_once: u32,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub per_second: f64,
    #[serde(deserialize_with = "within::<_, 0, 600>")]
    pub duration: f64,
    #[serde(deserialize_with = "share")]
    pub boss_share: f64,
}

/// Of an animal that the file leaves out: a speed may not be 0.
const STILL: f64 = 1e-6;

impl HenRules {
    pub(super) fn none() -> Self {
        Self {
            speed: STILL,
            peck_interval: 1.0,
            stand_off: 0.0,
            eats: Vec::new(),
        }
    }
}

impl CrowRules {
    pub(super) fn none() -> Self {
        Self {
            speed: STILL,
            rest: 0.0,
        }
    }
}

impl AntRules {
    fn none() -> Self {
        Self {
            speed: 1.0,
            interval: 1.0,
            most: 0,
        }
    }
}
