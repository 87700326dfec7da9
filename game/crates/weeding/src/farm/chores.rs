//! What a mended homestead does for the player.

use super::{Boon, Dusk, Farm, Offer, Purchases};
use crate::day::Tally;
use crate::{Coins, Harvest, Situation, Stat, Tuning, Upgrade};

impl Farm {
    /// The shed's helper, in the first harvest and wherever the barn does not yet sell one.
    fn loan(&self, tuning: &Tuning) -> Option<Upgrade> {
        let loan = self.homestead_tuning(tuning)?.loan;
        let sold_from = tuning.upgrades.get(&loan)?.field;
        let is_lent = self.harvest == Harvest::FIRST || self.field < sold_from;
        (is_lent && self.homestead.gives(Boon::Loan)).then_some(loan)
    }

    pub(super) fn with_loan(&self, tuning: &Tuning, situation: Situation) -> Situation {
        match self.loan(tuning).filter(|&loan| self.levels.get(loan) == 0) {
            Some(loan) => situation.with_level(loan, 1),
            None => situation,
        }
    }

    /// The cheapest level that the last harvest had, and that this one can buy now.
    pub fn next_rebuy(&self, tuning: &Tuning) -> Option<Upgrade> {
        if !self.homestead.gives(Boon::Rebuy) {
            return None;
        }
        let lacking = (self.last_tree.iter()).filter(|&(it, level)| self.levels.get(it) < level);
        let priced = lacking.filter_map(|(upgrade, _)| match self.offer(tuning, upgrade) {
            Offer::Affordable(price) => Some((upgrade, price.amount())),
            _ => None,
        });
        priced.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// Whether the farmhand would clear this field: it has been cleared before, has no King, and
    /// its average plant is a matter of a stomp or so.
    pub fn is_outgrown(&self, tuning: &Tuning) -> bool {
        let Some(homestead) = self.homestead_tuning(tuning) else {
            return false;
        };
        let at_its_worst = self.at_progress(1.0);
        let stat = |stat| at_its_worst.stat(tuning, stat);
        let mix = self.biome(tuning).mix;
        let healths = mix
            .shares()
            .map(|(kind, share)| share * tuning.plants[&kind].health);
        self.homestead.gives(Boon::Farmhand)
            && !self.ending_due
            && self.field < self.records.furthest_field
            && self.field != tuning.infestation.king.field
            && healths.sum::<f64>() * stat(Stat::Difficulty)
                <= homestead.outgrown * stat(Stat::StompDamage)
    }

    /// He pulls all that is left of an outgrown field. Says what that paid, and what it changed.
    pub fn send_farmhand(&mut self, tuning: &Tuning) -> Option<(Coins, Dusk)> {
        let pay = self.homestead_tuning(tuning)?.farmhand_pay;
        if !self.is_outgrown(tuning) {
            return None;
        }
        let left = self.field_goal(tuning).saturating_sub(self.pulled);
        let worth = self.plan_day(tuning).garden?.plant_worth;
        let coins = worth * (left as f64 * pay);
        self.coins += coins;
        self.records.coins_earned += coins;
        let dusk = self.advance(tuning, &Tally::default(), left);
        Some((coins, dusk))
    }
}

impl Purchases {
    /// Buys as much of the last harvest's tree as the wallet allows, and says how many levels.
    pub fn rebuy(&mut self, farm: &mut Farm, tuning: &Tuning) -> u32 {
        let mut bought = 0;
        while let Some(upgrade) = farm.next_rebuy(tuning)
            && self.buy(farm, tuning, upgrade).is_ok()
        {
            bought += 1;
        }
        bought
    }
}
