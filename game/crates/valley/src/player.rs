//! What is kept between visits. Only the operations of a [`crate::Visit`] change it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::pack::{Amount, Food, Item};
use crate::stored::{PlayerV1, StockV1};
use crate::{AreaKey, ItemKey, MutationKey, OfferId};

/// The most of any count. JSON tools keep it exactly.
pub(crate) const MAX_COUNT: u64 = 1_000_000_000_000_000;

/// It holds keys and never entries, so the items of a pack that is removed stay, and return with
/// it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "PlayerV1", into = "PlayerV1")]
pub struct Player {
    pub(crate) coins: u64,
    pub(crate) seeds: u64,
    pub(crate) xp: u64,
    /// `None` until first hurt. The maximum is derived.
    pub(crate) hp: Option<u32>,
    pub(crate) stacks: BTreeMap<ItemKey, u64>,
    pub(crate) copies: BTreeMap<CopyId, ItemCopy>,
    pub(crate) copies_made: u64,
    pub(crate) equipped: BTreeMap<Slot, (ItemKey, Option<CopyId>)>,
    pub(crate) waiting: BTreeMap<ItemKey, u64>,
    pub(crate) titles: BTreeSet<String>,
    pub(crate) title: Option<String>,
    pub(crate) records: BTreeMap<AreaKey, u32>,
    pub(crate) bought: BTreeMap<OfferId, u64>,
    /// When each began, and for how many seconds.
    pub(crate) cooldowns: BTreeMap<Cooldown, (Timestamp, u32)>,
}

/// Unique within one player's bag, and never used again there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CopyId(pub(crate) u64);

impl CopyId {
    pub fn number(self) -> u64 {
        self.0
    }
}

/// One of an item that does not stack.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemCopy {
    pub item: ItemKey,
    /// How much of its durability is used up.
    pub wear: u64,
    pub mutations: BTreeSet<MutationKey>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Slot {
    Weapon,
    Armour,
    Cape,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Weapon, Self::Armour, Self::Cape];
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub(crate) enum Cooldown {
    Area(AreaKey),
    Chest(ItemKey),
    Food(ItemKey),
    Meal(String),
}

impl Cooldown {
    pub(crate) fn of_food(item: &Item, food: &Food) -> Self {
        let shared = food.cooldown_key.clone();
        shared.map_or_else(|| Self::Food(item.key.clone()), Self::Meal)
    }
}

/// What the shop has sold, to all its players together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "StockV1", into = "StockV1")]
pub struct Stock(pub(crate) BTreeMap<OfferId, u64>);

impl Stock {
    pub fn sold(&self, offer: &OfferId) -> u64 {
        self.0.get(offer).copied().unwrap_or(0)
    }

    /// All of the offer's `stock` is on sale again. What each player has bought still counts.
    pub fn restock(&mut self, offer: &OfferId) {
        self.0.remove(offer);
    }
}

impl Player {
    /// Whether the clock has been set back past the start of a cooldown. The next visit puts that
    /// right.
    pub fn is_ahead_of(&self, now: Timestamp) -> bool {
        self.cooldowns.values().any(|&(began, _)| began > now)
    }

    pub fn coins(&self) -> u64 {
        self.coins
    }

    pub fn xp(&self) -> u64 {
        self.xp
    }

    /// Hands over the Rare Seeds won since the last call: they belong to the farm.
    pub fn take_seeds(&mut self) -> u64 {
        std::mem::take(&mut self.seeds)
    }

    /// In the bag.
    pub fn count(&self, item: &ItemKey) -> u64 {
        self.stacks.get(item).copied().unwrap_or(0) + self.copies_of(item).count() as u64
    }

    /// That very copy, or for an item that stacks, any of it.
    pub fn owns(&self, item: &ItemKey, copy: Option<CopyId>) -> bool {
        copy.map_or_else(
            || self.stacks.contains_key(item),
            |id| self.copies.contains_key(&id),
        )
    }

    pub fn stacks(&self) -> &BTreeMap<ItemKey, u64> {
        &self.stacks
    }

    pub fn copies(&self) -> &BTreeMap<CopyId, ItemCopy> {
        &self.copies
    }

    pub fn copies_of(&self, item: &ItemKey) -> impl Iterator<Item = (CopyId, &ItemCopy)> {
        self.copies
            .iter()
            .filter(move |(_, copy)| copy.item == *item)
            .map(|(&id, copy)| (id, copy))
    }

    pub fn has_all(&self, amounts: &[Amount]) -> bool {
        amounts
            .iter()
            .all(|amount| self.count(&amount.item_key) >= amount.qty)
    }

    /// How many more of each it would take to hand these in this many times.
    pub fn lacking(&self, amounts: &[Amount], times: u64) -> Vec<Amount> {
        let short = |Amount { item_key, qty }: &Amount| Amount {
            item_key: item_key.clone(),
            qty: qty
                .saturating_mul(times)
                .saturating_sub(self.count(item_key)),
        };
        amounts.iter().map(short).filter(|it| it.qty > 0).collect()
    }

    /// Loot that did not fit in the bag.
    pub fn in_crate(&self) -> &BTreeMap<ItemKey, u64> {
        &self.waiting
    }

    pub fn equipped(&self, slot: Slot) -> Option<&ItemKey> {
        self.equipped.get(&slot).map(|(item, _)| item)
    }

    /// `None` for an empty slot, or an item that stacks.
    pub fn equipped_copy(&self, slot: Slot) -> Option<CopyId> {
        self.equipped.get(&slot)?.1
    }

    /// Whether that very piece is in the slot.
    pub fn wears(&self, slot: Slot, item: &ItemKey, copy: Option<CopyId>) -> bool {
        self.equipped(slot) == Some(item) && self.equipped_copy(slot) == copy
    }

    pub fn titles(&self) -> &BTreeSet<String> {
        &self.titles
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The highest level finished there; 0 for none.
    pub fn record(&self, area: &AreaKey) -> u32 {
        self.records.get(area).copied().unwrap_or(0)
    }

    /// In all areas together.
    pub fn levels_passed(&self) -> u64 {
        self.records.values().copied().map(u64::from).sum()
    }

    pub fn bought(&self, offer: &OfferId) -> u64 {
        self.bought.get(offer).copied().unwrap_or(0)
    }
}
