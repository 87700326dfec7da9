use std::collections::BTreeMap;

use weeding::Seeds;

use crate::{LevelNumber, Outcome, SavedJob};

/// What is kept between jobs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub stars: BTreeMap<LevelNumber, u8>,
    pub unfinished: Option<SavedJob>,
}

impl Progress {
    /// The first level teaches, until it has been won.
    pub fn is_learning(&self, level: LevelNumber) -> bool {
        level == LevelNumber::FIRST && self.stars_of(level) == 0
    }

    pub fn stars_of(&self, level: LevelNumber) -> u8 {
        self.stars.get(&level).copied().unwrap_or(0)
    }

    /// Gives a Rare Seed for each star that the level had not paid before. Practice changes
    /// nothing.
    pub fn finish(&mut self, level: LevelNumber, outcome: Outcome) -> Seeds {
        if outcome == (Outcome::Won { stars: 0 }) {
            return Seeds::ZERO;
        }
        self.unfinished = None;
        let (before, Outcome::Won { stars }) = (self.stars_of(level), outcome) else {
            return Seeds::ZERO;
        };
        self.stars.insert(level, before.max(stars));
        Seeds::new(stars.saturating_sub(before).into())
    }
}
