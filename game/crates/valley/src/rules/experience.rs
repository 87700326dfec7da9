//! Levels of experience. Each of the catalogue's perks is one, in the order of their `xp`.

use super::Visit;
use crate::Catalogue;
use crate::pack::{Gifts, Perk};
use crate::player::MAX_COUNT;

#[derive(Clone, Debug)]
pub struct Standing<'a> {
    /// From 1.
    pub level: u32,
    pub earned: Vec<&'a Perk>,
    /// `None` at the top.
    pub next: Option<&'a Perk>,
    /// The experience since this level was reached, and all that it takes to leave it.
    pub progress: (u64, u64),
}

impl Catalogue {
    pub fn standing(&self, xp: u64) -> Standing<'_> {
        let mut earned: Vec<&Perk> = self.perks.values().collect();
        earned.sort_by_key(|perk| perk.xp);
        let reached = earned.partition_point(|perk| perk.xp <= xp);
        let next = earned.get(reached).copied();
        earned.truncate(reached);
        let floor = earned.last().map_or(0, |perk| perk.xp);
        Standing {
            level: reached as u32 + 1,
            progress: (xp - floor, next.map_or(xp, |perk| perk.xp) - floor),
            earned,
            next,
        }
    }

    /// Those that going from one amount of experience to a greater one brings, in order.
    pub fn perks_between(&self, before: u64, after: u64) -> Vec<&Perk> {
        let mut earned = self.standing(after).earned;
        earned.retain(|perk| perk.xp > before);
        earned
    }

    /// All that the perks give by this much experience.
    pub fn gifts(&self, xp: u64) -> Gifts {
        let earned = self.perks.values().filter(|perk| perk.xp <= xp);
        earned.fold(Gifts::default(), |all, perk| all.with(&perk.gifts))
    }
}

impl<'a> Visit<'a> {
    pub fn standing(&self) -> Standing<'a> {
        self.catalogue.standing(self.player.xp)
    }

    pub fn gifts(&self) -> Gifts {
        self.catalogue.gifts(self.player.xp)
    }

    pub(super) fn gain_xp(&mut self, xp: u64) {
        self.player.xp = self.player.xp.saturating_add(xp).min(MAX_COUNT);
    }
}
