//! The tables of the story: plants, fields, bosses and the barn. `tuning.toml` explains each key.

use serde::{Deserialize, Serialize};

use super::bounds::{
    Positive, at_least_one, count, grid, max_level, non_negative, positive, share, within,
};
use crate::{Field, Harvest, Kind, Mix, Palette, Scenery, Upgrade};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlantEntry {
    #[serde(deserialize_with = "positive")]
    pub health: f64,
    #[serde(deserialize_with = "non_negative")]
    pub coins: f64,
    #[serde(deserialize_with = "count::<_, 1, 20>")]
    pub pieces: u32,
    #[serde(deserialize_with = "positive")]
    pub rarity: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Infestations {
    #[serde(deserialize_with = "count::<_, 1, 10000>")]
    pub first_day_min: u32,
    #[serde(deserialize_with = "count::<_, 1, 10000>")]
    pub first_day_max: u32,
    #[serde(deserialize_with = "non_negative")]
    pub earliest: f64,
    #[serde(deserialize_with = "non_negative")]
    pub breath_left: f64,
    #[serde(deserialize_with = "positive")]
    pub boss_base_health: f64,
    #[serde(deserialize_with = "non_negative")]
    pub boss_kind_health: f64,
    #[serde(deserialize_with = "count::<_, 0, 1000>")]
    pub seeds: u32,
    #[serde(default = "BigBoard::never")]
    pub big: BigBoard,
    pub king: King,
}

/// An infestation on a finer grid. `health` and `seeds` multiply the usual boss's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BigBoard {
    pub from_field: Field,
    #[serde(deserialize_with = "share")]
    pub chance: f64,
    #[serde(deserialize_with = "grid")]
    pub grid: u32,
    #[serde(deserialize_with = "positive")]
    pub health: f64,
    #[serde(deserialize_with = "count::<_, 0, 1000>")]
    pub seeds: u32,
}

impl BigBoard {
    fn never() -> Self {
        Self {
            from_field: Field::FIRST,
            chance: 0.0,
            grid: 3,
            health: 1.0,
            seeds: 1,
        }
    }
}

/// The Mushroom King. `health` and `seeds` multiply the usual boss's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct King {
    pub field: Field,
    pub kind: Kind,
    #[serde(deserialize_with = "grid")]
    pub grid: u32,
    #[serde(deserialize_with = "positive")]
    pub health: f64,
    #[serde(deserialize_with = "count::<_, 0, 1000>")]
    pub seeds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DesignedBiome {
    pub id: Scenery,
    pub mix: Mix,
    pub palette: Palette,
}

/// How the fields after the designed ones are drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wilds {
    pub mix: Mix,
    #[serde(deserialize_with = "share")]
    pub mix_spread: f64,
    #[serde(deserialize_with = "positive")]
    pub favourite: f64,
    #[serde(deserialize_with = "within::<_, 0, 180>")]
    pub hue_spread: f64,
}

crate::garden::ids! {
    /// A part of the barn's tree, with a name and a colour of its own.
    Branch {
        Hoe = 0,
        Yard = 1,
        Boots = 2,
        Pantry = 3,
        Market = 4,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreeNode {
    pub parent: Option<Upgrade>,
    #[serde(deserialize_with = "positive")]
    pub base_cost: f64,
    #[serde(deserialize_with = "at_least_one")]
    pub growth: f64,
    #[serde(default, deserialize_with = "max_level")]
    pub max_level: Option<u32>,
    pub field: Field,
    #[serde(default)]
    pub harvest: Harvest,
    /// Of the nodes with one name here, a harvest may have only one.
    pub choice: Option<String>,
    /// Only for the barn. A node with none is of its parent's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub branch: Option<Branch>,
    pub at: (i16, i16),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiers {
    #[serde(deserialize_with = "count::<_, 1, 1000>")]
    pub endless_step: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BankEntry {
    #[serde(deserialize_with = "positive")]
    pub base_cost: f64,
    #[serde(deserialize_with = "at_least_one")]
    pub growth: f64,
    #[serde(default, deserialize_with = "max_level")]
    pub max_level: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goals {
    pub steps: Vec<Positive>,
    #[serde(deserialize_with = "positive")]
    pub then_add: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replanting {
    pub from_field: Field,
    #[serde(deserialize_with = "within::<_, 0, 10>")]
    pub exponent: f64,
    #[serde(deserialize_with = "non_negative")]
    pub harvest_bonus: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    #[serde(deserialize_with = "count::<_, 0, 100>")]
    pub helped_days: u32,
}
