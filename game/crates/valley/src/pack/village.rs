//! What gives a visit a goal: the levels of experience, and the villagers' requests.

use serde::Deserialize;

use super::{PassiveEffect, Price, Reward, Text};
use crate::{PerkKey, RequestKey};

/// One level of experience, and what reaching it gives for good.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Perk {
    pub key: PerkKey,
    pub name: Text,
    /// All the experience that it takes, from the start.
    pub xp: u64,
    #[serde(flatten)]
    pub gifts: Gifts,
}

/// What one perk gives, or several together.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Gifts {
    pub damage_bonus: i32,
    pub defense_bonus: i32,
    pub max_hp_bonus: i32,
    /// More draws for a trip that is played well.
    pub extra_draws: u32,
    /// How much less the wait between trips is.
    pub rest_percent: u32,
    /// How much more the shop pays.
    pub sell_percent: u32,
    /// How much less a repair costs.
    pub repair_percent: u32,
    pub passive_effects: Vec<PassiveEffect>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub key: RequestKey,
    /// The villager's.
    pub name: Text,
    pub icon: Option<String>,
    /// What the villager says.
    #[serde(default)]
    pub description: Text,
    pub wants: Price,
    #[serde(default)]
    pub rewards: Vec<Reward>,
    #[serde(default)]
    pub xp: u64,
    pub min_level: Option<u32>,
    pub max_level: Option<u32>,
    /// Otherwise it comes round again.
    #[serde(default)]
    pub once: bool,
}

impl Gifts {
    /// However many perks add to them.
    const MAX_DRAWS: u32 = 100;
    const MAX_DISCOUNT: u32 = 90;
    const MAX_MARKUP: u32 = 1000;

    pub(crate) fn with(mut self, more: &Self) -> Self {
        self.damage_bonus = self.damage_bonus.saturating_add(more.damage_bonus);
        self.defense_bonus = self.defense_bonus.saturating_add(more.defense_bonus);
        self.max_hp_bonus = self.max_hp_bonus.saturating_add(more.max_hp_bonus);
        self.extra_draws = (self.extra_draws + more.extra_draws).min(Self::MAX_DRAWS);
        self.rest_percent = (self.rest_percent + more.rest_percent).min(Self::MAX_DISCOUNT);
        self.sell_percent = (self.sell_percent + more.sell_percent).min(Self::MAX_MARKUP);
        self.repair_percent = (self.repair_percent + more.repair_percent).min(Self::MAX_DISCOUNT);
        self.passive_effects.extend(&more.passive_effects);
        self
    }
}
