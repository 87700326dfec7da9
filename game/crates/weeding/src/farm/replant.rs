//! Trading the farm's progress for Rare Seeds and a richer harvest.

use super::{Boon, Farm, Letter};
use crate::garden::Keepsake;
use crate::{Coins, Field, Harvest, Seeds, Shop, Tuning};

impl Farm {
    /// The seeds that replanting would pay now; `None` until it opens.
    pub fn replant_offer(&self, tuning: &Tuning) -> Option<Seeds> {
        let bonus = tuning.finale.as_ref().map_or(0.0, |it| it.hard_bonus);
        let usual = self.situation(tuning).replant_seeds(tuning).get() as f64;
        let seeds = usual * (1.0 + bonus * f64::from(self.finale.hard_year));
        (self.field >= tuning.replant.from_field).then(|| Seeds::new(seeds as u64))
    }

    /// The keepsake that the greenhouse would keep through a replanting: the one put on last.
    pub fn heirloom(&self) -> Option<Keepsake> {
        let kept = self.tin.worn.last().copied();
        kept.filter(|_| self.homestead.gives(Boon::Heirloom))
    }

    /// Starts the next harvest and says what that paid; `None`, changing nothing, until it opens.
    pub fn replant(&mut self, tuning: &Tuning) -> Option<Seeds> {
        self.replant_for(tuning, 0)
    }

    /// Like [`Farm::replant`], into that hard year, or the hardest that is open.
    pub fn replant_for(&mut self, tuning: &Tuning, hard_year: u8) -> Option<Seeds> {
        let seeds = self.replant_offer(tuning)?;
        if self.harvest == Harvest::FIRST {
            self.mail.push(Letter::SecondHarvest);
        }
        self.seeds += seeds;
        self.harvest = self.harvest.next();
        self.field = Field::FIRST;
        self.pulled = 0;
        self.coins = Coins::ZERO;
        self.ending_due = false;
        self.finale.hard_year = hard_year.min(self.finale.hardest_open());
        self.journal.harvest_began = Some(self.days_played);
        let heirloom = self.heirloom();
        self.tin.start_harvest();
        self.tin.worn.extend(heirloom);
        let levels = std::mem::take(&mut self.levels);
        let of = |shop| {
            levels
                .iter()
                .filter(move |(upgrade, _)| upgrade.shop() == shop)
        };
        self.levels = of(Shop::Bank).collect();
        self.last_tree = of(Shop::Tree).collect();
        Some(seeds)
    }
}
