//! Which contests a farm may enter, and how it has done in them.

use super::{Farm, Site};
use crate::garden::Keepsake;
use crate::{Contest, Medal, Tuning};

/// Each of the bandstand's stages makes room for this many.
const CONTESTS_A_STAGE: u8 = 4;

impl Contest {
    /// Of the bandstand.
    pub fn stage_needed(self) -> u8 {
        self as u8 / CONTESTS_A_STAGE + 1
    }
}

impl Farm {
    pub fn may_enter(&self, tuning: &Tuning, contest: Contest) -> bool {
        let entry = tuning.fair.get(&contest);
        self.has_homestead(tuning)
            && entry.is_some_and(|it| self.has_come(tuning, it.from))
            && self.homestead.stage(Site::Bandstand) >= contest.stage_needed()
    }

    /// The best that it has won there.
    pub fn medal(&self, tuning: &Tuning, contest: Contest) -> Option<Medal> {
        contest.medals(tuning)?.won_by(*self.fair.get(&contest)?)
    }

    /// Says whether the score is the farm's best. The first medal puts the prize on the shelf.
    pub fn enter_contest(&mut self, tuning: &Tuning, contest: Contest, score: u64) -> bool {
        let seconds = tuning.fair.get(&contest).map_or(0.0, |it| it.breath);
        self.journal.seconds += seconds;
        self.lengthen_spell(tuning, seconds);
        let had_medal = self.medal(tuning, contest).is_some();
        let is_best = self.fair.get(&contest).is_none_or(|&best| score > best);
        if is_best {
            self.fair.insert(contest, score);
        }
        if !had_medal && self.medal(tuning, contest).is_some() {
            self.shelve(tuning.fair[&contest].prize);
        }
        is_best
    }

    /// Whether offers may hold it: one that is a prize must be won first.
    pub fn has_unlocked(&self, tuning: &Tuning, keepsake: Keepsake) -> bool {
        let mut contests = tuning.fair.iter().filter(|it| it.1.prize == keepsake);
        let ribbons = tuning.ribbons.iter().flat_map(|it| &it.prizes);
        let mut ribbons = ribbons.filter(|it| *it.1 == keepsake);
        contests.all(|(&contest, _)| self.medal(tuning, contest).is_some())
            && ribbons.all(|(ribbon, _)| self.ribbons.contains(ribbon))
    }
}
