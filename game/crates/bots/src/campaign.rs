//! The story, day after day.

use weeding::day::{Day, Tally};
use weeding::{Coins, Farm, Field, Harvest, Rng, Tuning, Upgrade};

use crate::shopping::Shopper;
use crate::{Hand, Skill, planning};

#[derive(Clone)]
pub struct Campaign<'a> {
    tuning: &'a Tuning,
    shopper: Shopper,
    /// Apart from the shopper's, so that two tunings get the same hands whatever is bought.
    hands: Rng,
    plans: Rng,
    pub farm: Farm,
}

/// One day and the visit to the barn after it.
#[derive(Clone, Debug, PartialEq)]
pub struct DayLog {
    pub harvest: Harvest,
    pub field: Field,
    pub tally: Tally,
    pub bought: Vec<Upgrade>,
}

impl<'a> Campaign<'a> {
    pub fn new(tuning: &'a Tuning, skill: Skill, seed: u64) -> Self {
        Self {
            tuning,
            shopper: Shopper::new(skill, seed),
            hands: Rng::new(seed),
            plans: Rng::new(seed.rotate_left(32)),
            farm: Farm::new(seed),
        }
    }

    /// The same farm, played on in another way.
    pub fn with_skill(mut self, skill: Skill) -> Self {
        self.shopper.skill = skill;
        self
    }

    /// Plays a day and visits the barn. After the King's fall, the ending comes first: see
    /// [`Campaign::replant`] and [`Campaign::keep_going`].
    pub fn play_day(&mut self) -> DayLog {
        self.read_mail();
        let harvest = self.farm.harvest;
        let field = self.farm.field;
        let mut day = Day::new(self.farm.plan_day(self.tuning));
        Hand::new(self.shopper.skill, self.hands.bits().into()).finish(&mut day);
        self.farm.finish_day(self.tuning, day.tally());
        let bought = if self.farm.ending_due {
            Vec::new()
        } else {
            self.visit_barn(day.tally().collected)
        };
        DayLog {
            harvest,
            field,
            tally: day.tally().clone(),
            bought,
        }
    }

    /// Replants and spends the seeds, and says whether replanting was open.
    pub fn replant(&mut self) -> bool {
        let open = self.farm.replant(self.tuning).is_some();
        if open {
            self.shopper.start_harvest();
            self.visit_barn(Coins::ZERO);
        }
        open
    }

    /// Leaves the ending for the next field.
    pub fn keep_going(&mut self) {
        self.farm.keep_going();
        self.visit_barn(Coins::ZERO);
    }

    pub fn read_mail(&mut self) {
        while self.farm.read_letter().is_some() {}
        while self.farm.read_note(self.tuning).is_some() {}
    }

    fn visit_barn(&mut self, takings: Coins) -> Vec<Upgrade> {
        self.read_mail();
        let ways = self.shopper.skill.gardening;
        planning::visit(&mut self.farm, self.tuning, ways, &mut self.plans);
        self.shopper.shop(&mut self.farm, self.tuning, takings)
    }
}
