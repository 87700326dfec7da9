//! Items, the purse and the crate.

use super::Visit;
use crate::pack::{Item, Reward};
use crate::player::MAX_COUNT;
use crate::{CopyId, ItemCopy, ItemKey, Refusal};

/// Each is a record of its own, so "no limit" ends here.
const MAX_COPIES: u64 = 1000;

impl<'a> Visit<'a> {
    /// The owned items whose key, tag, category or name in this language holds the text, in any
    /// case.
    pub fn find(&self, text: &str, language: &str) -> Vec<&'a Item> {
        let text = text.to_lowercase();
        let matches = |item: &&Item| {
            let words = item.tags.iter().chain(&item.category).map(String::as_str);
            words
                .chain([item.key.as_str(), item.name.in_language(language)])
                .any(|word| word.to_lowercase().contains(&text))
        };
        let owned: std::collections::BTreeSet<_> = self
            .player
            .stacks
            .keys()
            .chain(self.player.copies.values().map(|copy| &copy.item))
            .collect();
        owned
            .into_iter()
            .filter_map(|key| self.catalogue.items.get(key))
            .filter(matches)
            .collect()
    }

    /// The currencies of the events that are on, with how many the player has.
    pub fn event_purses(&self) -> Vec<(&'a Item, u64)> {
        let is_on = |item: &&Item| {
            let event = item
                .props
                .event_currency
                .as_ref()
                .and_then(|it| self.catalogue.events.get(&it.event_key));
            event.is_some_and(|event| event.is_on(self.now))
        };
        self.catalogue
            .items
            .values()
            .filter(is_on)
            .map(|item| (item, self.player.count(&item.key)))
            .collect()
    }

    pub fn adjust_purse(&mut self, by: i64) -> Result<(), Refusal> {
        let coins = self.player.coins;
        let after = coins
            .checked_add_signed(by)
            .ok_or_else(|| Refusal::TooPoor {
                short: by.unsigned_abs() - coins,
            })?;
        self.player.coins = Some(after)
            .filter(|&after| after <= MAX_COUNT)
            .ok_or(Refusal::PurseFull)?;
        Ok(())
    }

    pub fn add(&mut self, key: &ItemKey, qty: u64) -> Result<(), Refusal> {
        let item = self.item(key)?;
        self.within(item.available())?;
        match self.room_for(item) {
            _ if qty == 0 => Err(Refusal::Nothing),
            room if room < qty => Err(Refusal::NoRoom {
                item: key.clone(),
                room,
            }),
            _ => {
                self.put(item, qty);
                Ok(())
            }
        }
    }

    /// Of copies, it takes those that would be missed least: not worn as gear, unmutated, and most
    /// used.
    pub fn consume(&mut self, key: &ItemKey, qty: u64) -> Result<(), Refusal> {
        self.item(key)?;
        let player = &mut *self.player;
        match player.count(key) {
            _ if qty == 0 => return Err(Refusal::Nothing),
            owned if owned < qty => {
                return Err(Refusal::Missing {
                    item: key.clone(),
                    short: qty - owned,
                });
            }
            _ => {}
        }
        let stacked = player.stacks.remove(key).unwrap_or(0);
        player
            .stacks
            .extend((stacked > qty).then(|| (key.clone(), stacked - qty)));
        let is_equipped = |id| {
            player
                .equipped
                .values()
                .any(|(_, equipped)| *equipped == Some(id))
        };
        let rank = |(id, copy): (CopyId, &ItemCopy)| {
            (
                is_equipped(id),
                copy.mutations.len(),
                std::cmp::Reverse(copy.wear),
                id,
            )
        };
        let ranked: std::collections::BTreeSet<_> = player.copies_of(key).map(rank).collect();
        for (.., id) in ranked
            .into_iter()
            .take(qty.saturating_sub(stacked) as usize)
        {
            player.copies.remove(&id);
        }
        self.take_off_what_is_gone();
        Ok(())
    }

    /// Loot is never refused: what does not fit in the bag waits in the crate.
    pub fn grant(&mut self, reward: &Reward) {
        let raise = |count: &mut u64, by: u64| *count = count.saturating_add(by).min(MAX_COUNT);
        match reward {
            Reward::Coins { amount } => raise(&mut self.player.coins, *amount),
            Reward::Seeds { amount } => raise(&mut self.player.seeds, *amount),
            Reward::Role { role_id } => drop(self.player.titles.insert(role_id.clone())),
            Reward::Item { item_key, qty } => {
                let fitting = self.item(item_key).map_or(0, |item| {
                    let fitting = self.room_for(item).min(*qty);
                    self.put(item, fitting);
                    fitting
                });
                if fitting < *qty {
                    raise(
                        self.player.waiting.entry(item_key.clone()).or_default(),
                        qty - fitting,
                    );
                }
            }
        }
    }

    /// Moves into the bag whatever now fits.
    pub fn unpack_crate(&mut self) {
        for (item_key, qty) in std::mem::take(&mut self.player.waiting) {
            self.grant(&Reward::Item { item_key, qty });
        }
    }

    /// `None` takes it off.
    pub fn wear_title(&mut self, title: Option<&str>) -> Result<(), Refusal> {
        let owned = |title: &str| {
            self.player
                .titles
                .get(title)
                .cloned()
                .ok_or_else(|| Refusal::unknown("title", &title))
        };
        self.player.title = title.map(owned).transpose()?;
        Ok(())
    }

    pub(super) fn is_in_season(&self, reward: &Reward) -> bool {
        crate::catalogue::item_of(reward).is_none_or(|key| {
            self.item(key)
                .is_ok_and(|item| item.available().holds(self.now))
        })
    }

    pub(super) fn take_off_what_is_gone(&mut self) {
        let mut equipped = std::mem::take(&mut self.player.equipped);
        equipped.retain(|_, (item, copy)| self.player.owns(item, *copy));
        self.player.equipped = equipped;
    }

    pub(super) fn room_for(&self, item: &Item) -> u64 {
        let most = item
            .max_per_inventory
            .unwrap_or(MAX_COUNT)
            .min(if item.stackable {
                MAX_COUNT
            } else {
                MAX_COPIES
            });
        most.saturating_sub(self.player.count(&item.key))
    }

    pub(super) fn put(&mut self, item: &Item, qty: u64) {
        let player = &mut *self.player;
        if !item.stackable {
            let copy = ItemCopy {
                item: item.key.clone(),
                wear: 0,
                mutations: Default::default(),
            };
            player
                .copies
                .extend((0..qty).map(|index| (CopyId(player.copies_made + index), copy.clone())));
            player.copies_made += qty;
        } else if qty > 0 {
            *player.stacks.entry(item.key.clone()).or_default() += qty;
        }
    }
}
