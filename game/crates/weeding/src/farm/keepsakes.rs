//! Keepsakes: the offer of three, the slots and the shelf.

use super::{Farm, Tin};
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
        self.field_rewarded = false;
        self.king_tries = 0;
    }
}

impl Farm {
    pub fn keepsake_slots(&self, tuning: &Tuning) -> usize {
        self.garden(tuning)
            .map_or(0, |garden| garden.slots as usize)
    }

    /// Empty when none is due. It stays the same until one is taken.
    pub fn keepsake_offer(&self, tuning: &Tuning) -> Vec<Keepsake> {
        let tin = &self.tin;
        let Some(garden) = self.garden(tuning).filter(|_| tin.offers > 0) else {
            return Vec::new();
        };
        let mut pool: Vec<Keepsake> = garden.keepsakes.keys().copied().collect();
        pool.retain(|&keepsake| !tin.owns(keepsake));
        let owned = (tin.worn.len() + tin.shelf.len()) as u32;
        let draw = self.harvest.number() << 8 | owned;
        Rng::stream(self.world_seed, Stream::Keepsakes, draw).take(&mut pool, garden.offer)
    }

    /// Into a slot, as if from the shelf. Says whether it was on offer.
    pub fn take_keepsake(&mut self, tuning: &Tuning, keepsake: Keepsake) -> bool {
        let is_offered = self.keepsake_offer(tuning).contains(&keepsake);
        if is_offered {
            self.tin.offers -= 1;
            self.tin.shelf.push(keepsake);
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
