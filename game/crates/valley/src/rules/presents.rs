//! Handing something to another player.

use super::Visit;
use crate::player::Cooldown;
use crate::{CopyId, ItemCopy, ItemKey, Player, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub enum Present {
    Coins(u64),
    /// Of copies, those that would be missed least.
    Items(ItemKey, u64),
    Copy(CopyId),
}

impl Visit<'_> {
    /// A copy keeps its wear and its mutations. If the taker has no room for all of it, neither
    /// player changes. A chest that opens once a day stays with the giver until it would open again.
    pub fn give(&mut self, present: &Present, taker: &mut Player) -> Result<(), Refusal> {
        let mut taker = self.catalogue.visit(taker, self.now);
        let hp = taker.player.hp;
        self.all_or_nothing(|giver| {
            taker.perform(|taker| taker.all_or_nothing(|taker| giver.hand_to(taker, present)))
        })?;
        // Or passing a cape to and fro would heal.
        taker.player.hp = hp;
        Ok(())
    }

    fn hand_to(&mut self, taker: &mut Visit, present: &Present) -> Result<(), Refusal> {
        match present {
            Present::Coins(0) => Err(Refusal::Nothing),
            Present::Coins(coins) => {
                let coins = i64::try_from(*coins).unwrap_or(i64::MAX);
                self.adjust_purse(-coins)?;
                taker.adjust_purse(coins)
            }
            Present::Items(key, qty) => {
                self.cooled(&Cooldown::Chest(key.clone()))?;
                let mut copies = self.player.copies.clone();
                self.consume(key, *qty)?;
                copies.retain(|id, _| !self.player.copies.contains_key(id));
                taker.take_in(key, *qty, copies.into_values().collect())
            }
            Present::Copy(id) => {
                let copy = self.player.copies.remove(id).ok_or(Refusal::NotOwned)?;
                self.cooled(&Cooldown::Chest(copy.item.clone()))?;
                self.take_off_what_is_gone();
                taker.take_in(&copy.item.clone(), 1, vec![copy])
            }
        }
    }

    /// `copies` are part of `qty`. An item's dates do not matter, since no more of it is made.
    fn take_in(&mut self, key: &ItemKey, qty: u64, copies: Vec<ItemCopy>) -> Result<(), Refusal> {
        let item = self.item(key)?;
        let room = self.room_for(item);
        if room < qty {
            let item = key.clone();
            return Err(Refusal::NoRoom { item, room });
        }
        self.put(item, qty - copies.len() as u64);
        for copy in copies {
            let id = CopyId(self.player.copies_made);
            self.player.copies.insert(id, copy);
            self.player.copies_made += 1;
        }
        Ok(())
    }
}
