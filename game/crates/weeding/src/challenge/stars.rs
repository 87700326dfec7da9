//! The player's best on each Arcade level.

use std::collections::BTreeMap;

use crate::Level;
use crate::day::{Stars, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArcadeRecord {
    pub stars: Stars,
    pub ticks: u32,
}

impl ArcadeRecord {
    pub fn seconds(self) -> f64 {
        f64::from(self.ticks) / f64::from(TICKS_PER_SECOND)
    }

    /// More stars, or as many sooner.
    pub fn beats(self, other: Self) -> bool {
        (self.stars, other.ticks) > (other.stars, self.ticks)
    }
}

/// The levels that have been won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trophies(pub BTreeMap<Level, ArcadeRecord>);

impl Trophies {
    /// The furthest level that can be played.
    pub fn frontier(&self) -> Level {
        self.0
            .keys()
            .next_back()
            .map_or(Level::FIRST, |won| won.next())
    }

    pub fn total_stars(&self) -> u64 {
        self.0
            .values()
            .map(|record| u64::from(record.stars.count()))
            .sum()
    }

    /// Keeps a run if it is a win and the level's best, and says whether it was.
    pub fn enter(&mut self, level: Level, run: ArcadeRecord) -> bool {
        let is_best =
            run.stars > Stars::NONE && self.0.get(&level).is_none_or(|&best| run.beats(best));
        if is_best {
            self.0.insert(level, run);
        }
        is_best
    }
}
