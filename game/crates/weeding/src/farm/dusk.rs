//! Takes a day's tally into the farm.

use super::{Boon, Farm, Letter, Offer, Site};
use crate::day::Tally;
use crate::units::add_counts;
use crate::{Coins, Field, Kind, Tuning};

/// What a day changed, for its summary.
#[derive(Clone, Debug, PartialEq)]
pub struct Dusk {
    /// The field that was worked.
    pub field: Field,
    pub field_goal: u64,
    /// Toward that field's goal, at dawn and now.
    pub pulled_before: u64,
    pub pulled_after: u64,
    pub cleared: bool,
    /// Kinds whose goal reached a new step.
    pub goals_met: Vec<Kind>,
    /// No earlier day paid as much. Never true of the first.
    pub best_day: bool,
    /// What Grandpa added, so that the barn has something to sell.
    pub pocket_money: Coins,
    /// A keepsake waits to be chosen.
    pub keepsake: bool,
    /// The site that the produce went to, if that finished a stage.
    pub mended: Option<Site>,
    /// The neighbours brought the rest of its basket.
    pub was_helped: bool,
    /// The rewards of goals that claimed themselves.
    pub claimed: Coins,
}

impl Farm {
    pub fn finish_day(&mut self, tuning: &Tuning, tally: &Tally) -> Dusk {
        let best_day = self.days_played > 0 && tally.collected > self.records.best_day;
        let goals_met = self.count_toward_goals(tuning, tally);
        self.days_played = self.days_played.saturating_add(1);
        self.coins += tally.collected;
        self.seeds += tally.seeds;
        self.lengthen_spell(tuning, tally.seconds);
        self.keep_records(tally);
        self.write_journal(tuning, tally);
        let mended = self.fill_basket(tuning, tally);
        let claimed = if self.homestead.gives(Boon::GoalsClaimed) {
            Kind::ALL.iter().map(|&kind| self.claim(kind)).sum()
        } else {
            Coins::ZERO
        };
        let dusk = self.advance(tuning, tally, tally.total_pulled().into());
        let helped = self.break_dull_spell(tuning, tally.seconds);
        Dusk {
            goals_met,
            best_day,
            pocket_money: self.take_pocket_money(tuning),
            mended: mended.or(helped),
            was_helped: helped.is_some(),
            claimed,
            ..dusk
        }
    }

    /// Counts plants toward the field's goal, and leaves the field if that clears it.
    pub(super) fn advance(&mut self, tuning: &Tuning, tally: &Tally, pulled: u64) -> Dusk {
        let field = self.field;
        let field_goal = self.field_goal(tuning);
        let pulled_before = self.pulled;
        let king_was_due = self.king_is_due(tuning);
        self.pulled = add_counts(self.pulled, pulled);

        let pulled_after = self.pulled;
        let cleared = tally.king_beaten
            || field != tuning.infestation.king.field && pulled_after >= field_goal;
        let keepsake = self.keep_garden(tuning, tally, cleared, king_was_due);
        if tally.king_beaten {
            self.ending_due = true;
            self.finale.hard_years_won = self.finale.hard_years_won.max(self.finale.hard_year);
            if self.records.kings_beaten == 1 {
                self.mail.push(Letter::Farewell);
            }
        }
        if cleared {
            self.pulled = self.pulled.saturating_sub(field_goal);
            self.enter_next_field(tuning);
        }
        if self.king_is_due(tuning) && !self.records.king_announced {
            self.records.king_announced = true;
            self.mail.push(Letter::KingComing);
        }
        Dusk {
            field,
            field_goal,
            pulled_before,
            pulled_after,
            cleared,
            goals_met: Vec::new(),
            best_day: false,
            pocket_money: Coins::ZERO,
            keepsake,
            mended: None,
            was_helped: false,
            claimed: Coins::ZERO,
        }
    }

    /// On a farm's first days, he makes the wallet up to the cheapest price in the tree.
    fn take_pocket_money(&mut self, tuning: &Tuning) -> Coins {
        let helped_days = tuning.opening.as_ref().map_or(0, |it| it.helped_days);
        if self.days_played > helped_days {
            return Coins::ZERO;
        }
        let prices = self
            .tree(tuning)
            .filter_map(|it| match self.offer(tuning, it) {
                Offer::Affordable(price) | Offer::TooDear(price) => Some(price.amount()),
                Offer::Locked(_) | Offer::Maxed => None,
            });
        let cheapest = Coins::new(prices.reduce(f64::min).unwrap_or(0.0));
        let gift = cheapest - self.coins;
        if gift > Coins::ZERO {
            self.coins = cheapest;
        }
        gift
    }

    fn keep_records(&mut self, tally: &Tally) {
        let records = &mut self.records;
        records.coins_earned += tally.collected;
        if tally.collected > records.best_day {
            records.best_day = tally.collected;
        }
        records.bosses_beaten = records
            .bosses_beaten
            .saturating_add(tally.boss_beaten.into());
        records.kings_beaten = records
            .kings_beaten
            .saturating_add(tally.king_beaten.into());
    }

    fn enter_next_field(&mut self, tuning: &Tuning) {
        self.field = self.field.next();
        if self.field > self.records.furthest_field {
            self.records.furthest_field = self.field;
            self.mail.push(Letter::NewField(self.field));
            if self.field == tuning.replant.from_field {
                self.mail.push(Letter::Replanting);
            }
        }
    }
}
