//! Trading the farm's progress for Rare Seeds and a richer harvest.

use super::{Farm, Letter};
use crate::{Coins, Field, Harvest, Seeds, Shop, Tuning};

impl Farm {
    /// The seeds that replanting would pay now; `None` until it opens.
    pub fn replant_offer(&self, tuning: &Tuning) -> Option<Seeds> {
        (self.field >= tuning.replant.from_field)
            .then(|| self.situation(tuning).replant_seeds(tuning))
    }

    /// Starts the next harvest and says what that paid; `None`, changing nothing, until it opens.
    pub fn replant(&mut self, tuning: &Tuning) -> Option<Seeds> {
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
        self.tin.start_harvest();
        self.levels = self
            .levels
            .iter()
            .filter(|(upgrade, _)| upgrade.shop() == Shop::Bank)
            .collect();
        Some(seeds)
    }
}
