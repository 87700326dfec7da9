//! Arcade, the Daily and the Fair: days that are the same for everybody, so that only skill counts.

mod arcade;
mod contest;
mod daily;
mod grandpa;
mod history;
mod medals;
mod stars;

pub use contest::Contest;
pub use grandpa::GrandpasRun;
pub use history::{DayRecord, History, Standing, Today};
use jiff::civil::Date;
pub use medals::{Medal, Medals};
pub use stars::{ArcadeRecord, Trophies};

use crate::day::Setup;
use crate::{Biome, Level, Tuning};

/// Challenges are built on this many designed fields, so that a new field changes none of them.
const DESIGNED_FIELDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Challenge {
    Arcade(Level),
    Daily(Date),
    Contest(Contest),
}

impl Challenge {
    /// The official set-up.
    pub fn setup(self, tuning: &Tuning) -> Setup {
        match self {
            Self::Arcade(level) => arcade::setup(tuning, level),
            Self::Daily(date) => daily::setup(tuning, date),
            Self::Contest(contest) => contest::setup(tuning, contest),
        }
    }

    pub fn biome(self, tuning: &Tuning) -> Biome {
        match self {
            Self::Arcade(level) => arcade::biome(tuning, level),
            Self::Daily(date) => daily::biome(tuning, date),
            Self::Contest(contest) => contest::biome(tuning, contest),
        }
    }
}

fn designed_fields(tuning: &Tuning) -> u32 {
    DESIGNED_FIELDS.min(tuning.biomes.len() as u32)
}
