//! What an Arcade level asks for, and the stars that it gives.

use serde::{Deserialize, Serialize};

use super::Day;
use crate::Kind;

/// Meeting it ends the day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    pub objective: Objective,
    /// The shares of breath that must be left.
    pub two_stars: f64,
    pub three_stars: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objective {
    Plants(u32),
    Kind(Kind, u32),
    Coins(u32),
    Boss,
}

/// From none to three.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Stars(u8);

impl Stars {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(3);

    pub fn new(count: u8) -> Self {
        Self(count).min(Self::ALL)
    }

    pub fn count(self) -> u8 {
        self.0
    }
}

impl Mission {
    /// The seconds from dawn within which a day of this much breath gives three stars, two and one.
    pub fn deadlines(self, breath: f64) -> [f64; 3] {
        [self.three_stars, self.two_stars, 0.0].map(|left| breath * (1.0 - left))
    }
}

impl Day {
    /// How much of the mission is done, and how much it asks for. A boss counts in percent.
    pub fn mission_progress(&self) -> Option<(u32, u32)> {
        let (done, asked) = match self.setup.mission?.objective {
            Objective::Plants(asked) => (self.tally.total_pulled(), asked),
            Objective::Kind(kind, asked) => {
                (self.tally.pulled.get(&kind).copied().unwrap_or(0), asked)
            }
            Objective::Coins(asked) => (self.score().try_into().unwrap_or(u32::MAX), asked),
            Objective::Boss if self.tally.boss_beaten => (100, 100),
            Objective::Boss => (((100.0 * self.tally.boss_worn) as u32).min(99), 100),
        };
        Some((done.min(asked), asked))
    }

    pub(super) fn mission_is_met(&self) -> bool {
        self.mission_progress()
            .is_some_and(|(done, asked)| done == asked)
    }

    /// The stars that finishing now would give, and the seconds until that is one fewer.
    pub fn stars_in_reach(&self) -> Option<(Stars, f64)> {
        let deadlines = self.setup.mission?.deadlines(self.setup.kit.breath);
        let left = deadlines.map(|deadline| deadline + self.tally.breath_returned - self.elapsed());
        let missed = left[..2].iter().filter(|&&seconds| seconds < -1e-9).count();
        Some((Stars(Stars::ALL.0 - missed as u8), left[missed].max(0.0)))
    }

    /// Whole coins collected, unless a contest counts something else.
    pub fn score(&self) -> u64 {
        // Thirds of a coin must add up to a whole one.
        ((self.points() + 1e-6) as u64).min(crate::MAX_COUNTED)
    }
}
