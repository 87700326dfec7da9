//! The County Fair's contests: each a garden with a fixed kit and a twist.

use super::Medals;
use super::arcade::kitted;
use crate::day::{GardenSetup, Infestation, Setup};
use crate::garden::{Ground, Guard, ids};
use crate::rng::{Rng, Stream};
use crate::{Biome, Coins, Field, Kind, Level, Seeds, Situation, Stat, Tuning};

/// Between two guards of a boss who has all six.
const STOMPS_A_GUARD: f64 = 2.0;

ids! {
    /// In the order that they open.
    Contest {
        BigBang = 0,
        OneChain = 1,
        MoleRush = 2,
        NeighboursPlot = 3,
        Drought = 4,
        LanternNight = 5,
        HedgehogParade = 6,
        Gauntlet = 7,
    }
}

impl Contest {
    /// `None` under a tuning that lacks it.
    pub fn medals(self, tuning: &Tuning) -> Option<Medals> {
        Some(Medals(tuning.fair.get(&self)?.medals.map(u64::from)))
    }
}

pub(super) fn biome(tuning: &Tuning, contest: Contest) -> Biome {
    let entry = tuning.fair.get(&contest);
    Biome::of(tuning, 0, entry.map_or(Field::FIRST, |it| it.field))
}

/// Under a tuning that lacks it, a plain day.
pub(super) fn setup(tuning: &Tuning, contest: Contest) -> Setup {
    let entry = tuning.fair.get(&contest);
    let level = entry.map_or(Level::FIRST, |it| it.level);
    let seed = Rng::stream(0, Stream::Fair, contest as u32).seed();
    let mut setup = kitted(tuning, level, biome(tuning, contest).mix, seed);
    let (Some(entry), Some(tables)) = (entry, &tuning.garden) else {
        return setup;
    };
    setup.kit.breath = entry.breath;
    let number = |&keepsake| Some((keepsake, *tables.keepsakes.get(&keepsake)?));
    let mut garden = GardenSetup {
        lift: Some(Situation::default().stat(tuning, Stat::LiftTime)),
        ground: Ground {
            grid: setup.grid,
            features: entry.features.clone(),
        },
        plan: entry.beds.clone(),
        pests: entry.pests.keys().copied().collect(),
        keepsakes: entry.keepsakes.iter().filter_map(number).collect(),
        twists: entry.twists,
        ..GardenSetup::bare(&tables.day, &setup)
    };
    // Only its own, so that retuning the story's pests retires no record here.
    garden.rules.pests = entry.pests.clone();
    garden.rules.habits.most = entry.most_pests.max(1);
    if entry.twists.lords_in_turn {
        garden.set_lords_in_turn(garden.rules.guards.lasts);
        setup.rules.swarm.per_second = 0.0;
        setup.infestation = Some(Infestation {
            starts: tuning.infestation.earliest,
            kind: Kind::Weed,
            king: true,
            boss_health: setup.kit.stomp_damage * STOMPS_A_GUARD * Guard::LORDS.len() as f64,
            bounty: Coins::ZERO,
            seeds: Seeds::ZERO,
        });
    }
    setup.garden = Some(garden);
    setup
}
