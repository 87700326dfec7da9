use jiff::Timestamp;
use serde::Deserialize;

use super::{Text, one, yes};
use crate::{End, EventKey, ItemKey, MutationKey, OfferId, Start, Window};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Price {
    pub coins: u64,
    pub items: Vec<Amount>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Amount {
    #[serde(alias = "itemId")]
    pub item_key: ItemKey,
    #[serde(default = "one")]
    pub qty: u64,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub id: OfferId,
    pub item_key: ItemKey,
    #[serde(default = "yes")]
    pub enabled: bool,
    pub price: Price,
    pub start_at: Option<Start>,
    pub end_at: Option<End>,
    pub event_key: Option<EventKey>,
    pub per_user_limit: Option<u64>,
    pub stock: Option<u64>,
    /// Of experience.
    pub min_level: Option<u32>,
    #[serde(default)]
    pub meta: serde_json::Value,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    pub key: EventKey,
    pub name: Text,
    pub start_at: Option<Start>,
    pub end_at: Option<End>,
    #[serde(default)]
    pub yearly: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    pub product_key: ItemKey,
    #[serde(default = "one")]
    pub qty: u64,
    pub ingredients: Vec<Amount>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mutation {
    pub key: MutationKey,
    pub name: Text,
    #[serde(default)]
    pub price: Price,
    #[serde(default)]
    pub damage_bonus: i32,
    #[serde(default)]
    pub defense_bonus: i32,
    #[serde(default)]
    pub max_hp_bonus: i32,
}

impl Offer {
    pub fn window(&self) -> Window {
        Window {
            from: self.start_at,
            to: self.end_at,
        }
    }
}

impl Event {
    pub fn is_on(&self, now: Timestamp) -> bool {
        let window = Window {
            from: self.start_at,
            to: self.end_at,
        };
        if self.yearly {
            window.holds_yearly(now)
        } else {
            window.holds(now)
        }
    }
}
