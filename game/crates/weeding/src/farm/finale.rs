//! The Old Bramble, the garden that plays under the credits, and the hard years that follow.

use std::collections::BTreeSet;

use super::{Boon, Farm};
use crate::day::{GardenSetup, Infestation, Setup, TICK, Tally};
use crate::garden::ids;
use crate::rng::{Rng, Stream};
use crate::units::saturate;
use crate::{Coins, Kind, Seeds, Tuning};

/// Leaving the fight sooner than this many seconds does not tire the Bramble.
const MIN_TRY: f64 = 30.0;

ids! {
    /// Each hard year has its own hardship, and those of the years before it.
    Hardship {
        TwoPasses = 1,
        TwicePests = 2,
        MoreBoulders = 3,
        LastingGuards = 4,
        SlotFewer = 5,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Finale {
    /// Days that the Old Bramble has outlasted.
    pub tries: u32,
    pub won: bool,
    /// It has fallen, and the last weed is yet to be pulled.
    pub last_weed_due: bool,
    /// This harvest's, and the hardest in which the King has fallen. 0 is an ordinary year.
    pub hard_year: u8,
    pub hard_years_won: u8,
}

impl Finale {
    pub fn has(self, hardship: Hardship) -> bool {
        self.hard_year >= hardship as u8
    }

    /// The hardest year that the next harvest may be.
    pub fn hardest_open(self) -> u8 {
        let next = self.hard_years_won.saturating_add(self.won.into());
        next.min(Hardship::ALL.len() as u8)
    }
}

impl Farm {
    /// `None` until the homestead is whole. It is played with the farm's own kit and garden.
    pub fn plan_finale(&self, tuning: &Tuning) -> Option<Setup> {
        let finale = tuning.finale.as_ref()?;
        if !self.homestead.gives(Boon::Finale) {
            return None;
        }
        let mut setup = self.plan_weeding(tuning);
        let vigour = libm::pow(finale.tires, self.finale.tries.into());
        setup.seed = Rng::stream(self.world_seed, Stream::Finale, self.finale.tries).seed();
        setup.grid = finale.grid;
        setup.kit.breath = finale.breath;
        setup.kit.coffee_limit = 0.0;
        let kind = Kind::Weed;
        setup.infestation = Some(Infestation {
            starts: tuning.infestation.earliest,
            kind,
            king: true,
            // In stomps, so that it is as hard in any field of any harvest.
            boss_health: saturate(setup.kit.stomp_damage * finale.stomps * vigour).max(1e-9),
            bounty: Coins::ZERO,
            seeds: Seeds::new(if self.finale.won {
                0
            } else {
                finale.seeds.into()
            }),
        });
        let mut garden = self.garden_for(tuning, &setup)?;
        garden.pests = BTreeSet::new();
        garden.set_lords_in_turn((finale.guard_lasts * vigour).max(TICK));
        garden.twists.lasting_guards = false;
        setup.garden = Some(garden);
        Some(setup)
    }

    /// The fight is no day of the harvest, and its plants clear no field.
    pub fn finish_finale(&mut self, tally: &Tally) {
        self.journal.seconds += tally.seconds;
        self.seeds += tally.seeds;
        let finale = &mut self.finale;
        if tally.boss_beaten {
            finale.won = true;
            finale.last_weed_due = true;
            finale.tries = 0;
        } else if tally.boss_came && tally.seconds >= MIN_TRY {
            finale.tries = finale.tries.saturating_add(1);
        }
    }

    pub fn pull_last_weed(&mut self) {
        self.finale.last_weed_due = false;
    }

    /// The farm as it stood for its longest chain: that field, and that plan.
    pub fn at_its_best(&self) -> Self {
        let mut farm = self.clone();
        if let Some((field, plan)) = self.journal.best_garden.clone() {
            farm.field = field;
            farm.pulled = 0;
            farm.set_plan(plan);
        }
        farm
    }

    /// A quiet day in this garden, with plants that any burst pulls.
    pub fn plan_encore(&self, tuning: &Tuning) -> Setup {
        let mut setup = self.plan_weeding(tuning);
        setup.grid = tuning.day.board.grid;
        setup.infestation = None;
        setup.outfit = None;
        setup.kit.breath = crate::day::MAX_BREATH;
        for plant in setup.plants.values_mut() {
            plant.health = plant.health.min(setup.kit.stomp_damage);
        }
        setup.garden = self.garden_for(tuning, &setup).map(|mut garden| {
            garden.pests.clear();
            garden.twists.only_bursts_hurt = true;
            garden
        });
        setup
    }
}

impl GardenSetup {
    /// A King's rules, but with the lords' own tricks and no shadow over the crops.
    pub(crate) fn set_lords_in_turn(&mut self, each_lasts: f64) {
        self.twists.lords_in_turn = true;
        self.rules.king.lasts = each_lasts;
        self.rules.king.bearer_stomps = self.rules.guards.bearer_stomps;
        self.rules.king.gloom = 1.0;
    }
}
