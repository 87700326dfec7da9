use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Player {
    Novice,
    Casual,
    Expert,
}

/// One entry of `players.toml`, which explains each key.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub(crate) reaction: f64,
    pub(crate) speed: f64,
    pub(crate) aim_error: f64,
    pub(crate) stomps: f64,
    pub(crate) greed: f64,
    pub(crate) impulse: f64,
}

impl Player {
    pub fn skill(self) -> Skill {
        let skills: BTreeMap<Self, Skill> =
            toml::from_str(include_str!("../players.toml")).expect("the tests read the same players.toml");
        skills[&self]
    }
}
