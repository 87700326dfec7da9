use serde::Deserialize;
use weeding::Stat;

use super::{Reward, Text, one, yes};
use crate::{End, EventKey, ItemKey, MutationKey, Slot, Start, Window};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub key: ItemKey,
    pub name: Text,
    #[serde(default)]
    pub description: Text,
    pub category: Option<String>,
    pub icon: Option<String>,
    #[serde(default)]
    pub stackable: bool,
    pub max_per_inventory: Option<u64>,
    /// What the shop pays for one. With none, it will not buy it.
    pub sell_price: Option<u64>,
    #[serde(default)]
    pub tags: Vec<String>,
    #[serde(default)]
    pub props: Props,
}

/// A prop that is not `enabled` is `None`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Props {
    pub tool: Option<Tool>,
    pub breakable: Option<Breakable>,
    pub chest: Option<Chest>,
    pub food: Option<Food>,
    pub damage: Option<u32>,
    pub defense: Option<u32>,
    pub max_hp_bonus: Option<u32>,
    pub mutation_policy: MutationPolicy,
    pub crafting_only: bool,
    pub event_currency: Option<EventCurrency>,
    pub passive_effects: Vec<PassiveEffect>,
    pub available_from: Option<Start>,
    pub available_to: Option<End>,
    pub usable_from: Option<Start>,
    pub usable_to: Option<End>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Tool {
    #[serde(rename = "type")]
    pub kind: ToolType,
    #[serde(default = "one")]
    pub tier: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ToolType {
    Pickaxe,
    Rod,
    Sword,
    Bow,
    Halberd,
    Net,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Breakable {
    pub max_durability: u64,
    #[serde(default = "one")]
    pub durability_per_use: u64,
    /// For all of its durability. With none, it cannot be repaired.
    pub repair_price: Option<u64>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Chest {
    pub rewards: Vec<Reward>,
    /// Otherwise it opens once a day.
    #[serde(default = "yes")]
    pub consume_on_open: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Food {
    pub heal_hp: u32,
    pub heal_percent: f64,
    /// With none, the food has a cooldown of its own.
    pub cooldown_key: Option<String>,
    pub cooldown_seconds: u32,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MutationPolicy {
    pub allowed_keys: Vec<MutationKey>,
    pub denied_keys: Vec<MutationKey>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct EventCurrency {
    pub event_key: EventKey,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct PassiveEffect {
    pub stat: Stat,
    pub percent: f64,
}

impl Item {
    pub fn available(&self) -> Window {
        Window {
            from: self.props.available_from,
            to: self.props.available_to,
        }
    }

    pub fn usable(&self) -> Window {
        Window {
            from: self.props.usable_from,
            to: self.props.usable_to,
        }
    }

    /// An item with only passive effects is a charm, and is worn like a cape.
    pub fn fits(&self, slot: Slot) -> bool {
        let Props {
            damage,
            defense,
            max_hp_bonus,
            passive_effects,
            ..
        } = &self.props;
        match slot {
            Slot::Weapon => damage.is_some(),
            Slot::Armour => defense.is_some(),
            Slot::Cape => {
                max_hp_bonus.is_some()
                    || damage.or(*defense).is_none() && !passive_effects.is_empty()
            }
        }
    }
}

impl Props {
    /// What it counts for in that slot.
    pub fn strength(&self, slot: Slot) -> Option<u32> {
        match slot {
            Slot::Weapon => self.damage,
            Slot::Armour => self.defense,
            Slot::Cape => self.max_hp_bonus,
        }
    }
}

impl MutationPolicy {
    pub fn allows(&self, key: &MutationKey) -> bool {
        !self.denied_keys.contains(key)
            && (self.allowed_keys.is_empty() || self.allowed_keys.contains(key))
    }
}
