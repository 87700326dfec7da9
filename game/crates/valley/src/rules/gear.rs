//! What is worn: how another piece compares, and the tidying that follows every operation.

use super::Visit;
use crate::pack::Item;
use crate::{CopyId, ItemKey, Player, Refusal, Slot, Stats};

/// The player's stats as they are, and as they would be with another piece of gear on.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// What it would take the place of.
    pub worn: Option<ItemKey>,
    pub now: Stats,
    pub then: Stats,
}

impl<'a> Visit<'a> {
    /// It need not be owned. `None` for what is not gear, or is being worn.
    pub fn compare(&self, key: &ItemKey, copy: Option<CopyId>) -> Option<Comparison> {
        let item = self.item(key).ok()?;
        let slot = Slot::ALL.into_iter().find(|&slot| item.fits(slot))?;
        let piece = (key.clone(), copy);
        if self.player.equipped.values().any(|worn| *worn == piece) {
            return None;
        }
        let mut dressed = self.player.clone();
        dressed.stacks.insert(key.clone(), 1);
        dressed.equipped.insert(slot, piece);
        Some(Comparison {
            worn: self.player.equipped(slot).cloned(),
            now: self.stats(),
            then: self.catalogue.visit(&mut dressed, self.now).stats(),
        })
    }

    /// Does an operation for a player, and tidies up after it. Hosts do everything through this.
    pub fn perform<T>(
        &mut self,
        operation: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let before = self.player.clone();
        let outcome = operation(self)?;
        // Whatever was spent may have made room.
        self.unpack_crate();
        self.wear_new_gear(&before);
        self.replace_lost_gear(&before);
        Ok(outcome)
    }

    /// Only into an empty slot: a first sword that stays in the bag does no damage.
    fn wear_new_gear(&mut self, before: &Player) {
        for item in self
            .usable_items()
            .filter(|item| before.count(&item.key) == 0)
            .collect::<Vec<_>>()
        {
            let is_free = |slot: &Slot| item.fits(*slot) && self.player.equipped(*slot).is_none();
            if let Some(slot) = Slot::ALL.into_iter().find(is_free) {
                let max_hp = self.stats().max_hp;
                _ = self.equip(slot, &item.key, None);
                // Or a new cape would look like a wound.
                self.adjust_hp(self.stats().max_hp.saturating_sub(max_hp).into());
            }
        }
    }

    /// Fills each slot whose gear broke or was spent. One that the player emptied stays empty.
    pub(super) fn replace_lost_gear(&mut self, before: &Player) {
        for (&slot, (key, copy)) in &before.equipped {
            let is_lost = !self.player.owns(key, *copy) && self.player.equipped(slot).is_none();
            if is_lost && let Some(spare) = self.spare_for(slot, key) {
                _ = self.equip(slot, &spare.key, None);
            }
        }
    }

    /// Another of the same, or else the strongest that fits.
    fn spare_for(&self, slot: Slot, lost: &ItemKey) -> Option<&'a Item> {
        self.usable_items()
            .filter(|item| item.fits(slot))
            .max_by_key(|item| (item.key == *lost, item.props.strength(slot)))
    }

    /// Those that are owned, and within their dates.
    pub(super) fn usable_items(&self) -> impl Iterator<Item = &'a Item> {
        self.find("", "")
            .into_iter()
            .filter(|item| item.usable().holds(self.now))
    }
}
