//! The story, day after day.

use weeding::day::{Day, Setup, Tally};
use weeding::{Challenge, Coins, Contest, Deeds, Farm, Field, Harvest, Rng, Tuning, Upgrade};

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
        let day = self.play(self.farm.plan_day(self.tuning));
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

    fn play(&mut self, setup: Setup) -> Day {
        let mut day = Day::new(setup);
        Hand::new(self.shopper.skill, self.hands.bits().into()).finish(&mut day);
        day
    }

    /// Those that are open, and in which it has no medal.
    pub fn contests_to_win(&self) -> impl Iterator<Item = Contest> {
        let Self { farm, tuning, .. } = self;
        let contests = Contest::ALL.iter().copied();
        contests.filter(|&it| farm.may_enter(tuning, it) && farm.medal(tuning, it).is_none())
    }

    pub fn enter(&mut self, contest: Contest) -> Tally {
        let day = self.play(Challenge::Contest(contest).setup(self.tuning));
        self.farm.enter_contest(self.tuning, contest, day.score());
        day.tally().clone()
    }

    /// One try at the Old Bramble, once the homestead is whole. A win goes on to the credits.
    pub fn fight_bramble(&mut self) -> Option<Tally> {
        let day = self.play(self.farm.plan_finale(self.tuning)?);
        self.farm.finish_finale(day.tally());
        self.farm.pull_last_weed();
        Some(day.tally().clone())
    }

    /// Replants and spends the seeds, and says whether replanting was open.
    pub fn replant(&mut self) -> bool {
        self.replant_for(0)
    }

    /// The same, into a hard year.
    pub fn replant_for(&mut self, hard_year: u8) -> bool {
        let open = self.farm.replant_for(self.tuning, hard_year).is_some();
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
        self.farm.homestead.unread.clear();
    }

    fn visit_barn(&mut self, takings: Coins) -> Vec<Upgrade> {
        self.read_mail();
        self.farm.pin_ribbons(self.tuning, &Deeds::new());
        let ways = self.shopper.skill.gardening;
        planning::visit(&mut self.farm, self.tuning, ways, &mut self.plans);
        self.shopper.shop(&mut self.farm, self.tuning, takings)
    }
}
