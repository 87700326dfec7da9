//! What follows every operation: the crate is unpacked, and empty slots are filled.

use super::Visit;
use crate::pack::Item;
use crate::{ItemKey, Player, Refusal, Slot};

impl<'a> Visit<'a> {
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
                _ = self.equip(slot, &item.key, None);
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
        let strength = |item: &Item| match slot {
            Slot::Weapon => item.props.damage,
            Slot::Armour => item.props.defense,
            Slot::Cape => item.props.max_hp_bonus,
        };
        self.usable_items()
            .filter(|item| item.fits(slot))
            .max_by_key(|item| (item.key == *lost, strength(item)))
    }

    /// Those that are owned, and within their dates.
    pub(super) fn usable_items(&self) -> impl Iterator<Item = &'a Item> {
        self.find("", "")
            .into_iter()
            .filter(|item| item.usable().holds(self.now))
    }
}
