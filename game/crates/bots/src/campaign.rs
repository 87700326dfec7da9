//! The story, day after day.

use weeding::day::{Day, Tally};
use weeding::{Farm, Field, Harvest, Rng, Tuning, Upgrade};

use crate::shopping::shop;
use crate::{Hand, Skill};

pub struct Campaign<'a> {
    tuning: &'a Tuning,
    skill: Skill,
    rng: Rng,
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
        Self { tuning, skill, rng: Rng::new(seed), farm: Farm::new(seed) }
    }

    /// Reads the mail, plays a day and goes shopping.
    pub fn play_day(&mut self) -> DayLog {
        while self.farm.read_letter().is_some() {}
        let (harvest, field) = (self.farm.harvest, self.farm.field);
        let mut day = Day::new(self.farm.plan_day(self.tuning));
        Hand::new(self.skill, self.rng.bits().into()).play(&mut day);
        self.farm.finish_day(self.tuning, day.tally());
        let bought = shop(&mut self.farm, self.tuning, self.skill, &mut self.rng);
        DayLog { harvest, field, tally: day.tally().clone(), bought }
    }

    /// Replants and spends the seeds, and says whether replanting was open.
    pub fn replant(&mut self) -> bool {
        let open = self.farm.replant(self.tuning).is_some();
        if open {
            shop(&mut self.farm, self.tuning, self.skill, &mut self.rng);
        }
        open
    }
}
