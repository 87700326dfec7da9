//! Keepsakes: the offer of three, the slots and the shelf.

use super::{Boon, Farm, Hardship, Site, Tin};
use crate::Tuning;
use crate::garden::Keepsake;
use crate::rng::{Rng, Stream};

impl Tin {
    fn owns(&self, keepsake: Keepsake) -> bool {
        self.worn.contains(&keepsake) || self.shelf.contains(&keepsake)
    }

    /// Replanting keeps the plans and all that was learnt.
    pub(super) fn start_harvest(&mut self) {
        self.worn.clear();
        self.shelf.clear();
        self.offers = 0;
        self.redrawn = false;
        self.field_rewarded = false;
        self.king_tries = 0;
    }
}

impl Farm {
    pub fn keepsake_slots(&self, tuning: &Tuning) -> usize {
        self.garden(tuning).map_or(0, |garden| {
            let porch = usize::from(self.homestead.stage(Site::Porch));
            garden.slots as usize + porch - usize::from(self.finale.has(Hardship::SlotFewer))
        })
    }

    /// Empty when none is due. It stays the same until one is taken. It leads with one that the
    /// farm has never had, so that no keepsake is left to luck.
    pub fn keepsake_offer(&self, tuning: &Tuning) -> Vec<Keepsake> {
        let tin = &self.tin;
        let Some(garden) = self.garden(tuning).filter(|_| tin.offers > 0) else {
            return Vec::new();
        };
        let mut pool: Vec<Keepsake> = garden.keepsakes.keys().copied().collect();
        pool.retain(|&keepsake| !tin.owns(keepsake) && self.has_unlocked(tuning, keepsake));
        let owned = (tin.worn.len() + tin.shelf.len()) as u32;
        let draw = self.harvest.number() << 8 | owned;
        let mut rng = Rng::stream(self.world_seed, Stream::Keepsakes, draw);
        let mut order = rng.take(&mut pool, u32::MAX);
        let is_new = |it: &Keepsake| !self.journal.keepsakes_found.contains(it);
        if let Some(new) = order.iter().position(is_new) {
            order[..=new].rotate_right(1);
        }
        let count = (garden.offer as usize).min(order.len());
        if tin.redrawn {
            order.rotate_left(count);
        }
        order.truncate(count);
        order
    }

    /// The greenhouse allows it once for each offer.
    pub fn can_redraw(&self, tuning: &Tuning) -> bool {
        self.homestead.gives(Boon::Redraw)
            && !self.tin.redrawn
            && !self.keepsake_offer(tuning).is_empty()
    }

    pub fn redraw(&mut self, tuning: &Tuning) {
        self.tin.redrawn |= self.can_redraw(tuning);
    }

    pub(super) fn shelve(&mut self, keepsake: Keepsake) {
        self.journal.keepsakes_found.insert(keepsake);
        if !self.tin.owns(keepsake) {
            self.tin.shelf.push(keepsake);
        }
    }

    /// Into a slot, as if from the shelf. Says whether it was on offer.
    pub fn take_keepsake(&mut self, tuning: &Tuning, keepsake: Keepsake) -> bool {
        let is_offered = self.keepsake_offer(tuning).contains(&keepsake);
        if is_offered {
            self.tin.offers -= 1;
            self.tin.redrawn = false;
            self.shelve(keepsake);
            self.swap_keepsake(tuning, keepsake);
        }
        is_offered
    }

    /// From its slot to the shelf, or from the shelf to a slot. Where the slots are full, the one
    /// that has been worn longest makes room.
    pub fn swap_keepsake(&mut self, tuning: &Tuning, keepsake: Keepsake) {
        let slots = self.keepsake_slots(tuning);
        let Tin { worn, shelf, .. } = &mut self.tin;
        if let Some(slot) = worn.iter().position(|&it| it == keepsake) {
            shelf.push(worn.remove(slot));
        } else if let Some(place) = shelf.iter().position(|&it| it == keepsake) {
            worn.push(shelf.remove(place));
            shelf.extend(worn.drain(..worn.len().saturating_sub(slots)));
        }
    }
}
