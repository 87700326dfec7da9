//! The later crops, pests and contests come as the homestead is mended, or sooner in a dull spell.

use super::{Farm, Site};
use crate::Tuning;
use crate::tuning::Modest;

/// Seconds that the barn is taken to add to each day, and the Fair to each contest.
const VISIT: f64 = 20.0;

/// How long the farm has gone with nothing new.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spell {
    pub seconds: f64,
    /// How many things had been met when it began.
    pub met: u32,
    /// Whatever is due by this many stages has been sent for early.
    pub sent_for: f64,
}

impl Farm {
    /// Of something that is due once `from` stages are mended.
    pub(super) fn has_come(&self, tuning: &Tuning, from: Modest) -> bool {
        from.0 <= self.homestead.spell.sent_for || self.has_mended(tuning, from)
    }

    /// When each is due, but for contests that the bandstand is not ready for.
    fn newcomers(&self, tuning: &Tuning) -> Vec<Modest> {
        let Some(homestead) = self.homestead_tuning(tuning) else {
            return Vec::new();
        };
        let bandstand = self.homestead.stage(Site::Bandstand);
        let contests = tuning
            .fair
            .iter()
            .filter(|it| bandstand >= it.0.stage_needed());
        let living = homestead
            .crops_from
            .values()
            .chain(homestead.pests_from.values());
        living
            .copied()
            .chain(contests.map(|it| it.1.from))
            .collect()
    }

    fn things_met(&self, tuning: &Tuning) -> u32 {
        let newcomers = self.newcomers(tuning).into_iter();
        let found = newcomers
            .filter(|&from| self.has_come(tuning, from))
            .count()
            + self.journal.keepsakes_found.len()
            + self.journal.contraptions_tried.len();
        found as u32 + self.homestead.stages_mended() + self.records.furthest_field.number()
    }

    /// Before the doings of a day or a contest are taken in. The barn may have had something new.
    pub(super) fn lengthen_spell(&mut self, tuning: &Tuning, seconds: f64) {
        // One may have been bought and then lost to a replanting before any day was played.
        let owned = self
            .levels
            .iter()
            .chain(self.last_tree.iter())
            .map(|it| it.0);
        let tried = &mut self.journal.contraptions_tried;
        tried.extend(owned.filter(|it| it.gadget().is_some()));
        self.end_spell_on_news(tuning);
        self.homestead.spell.seconds += seconds + VISIT;
    }

    /// After a day's, if another as long would be too long a wait. Nothing comes early to a farm
    /// that has yet to mend anything. Says which site, if any, the neighbours have mended instead.
    pub(super) fn break_dull_spell(&mut self, tuning: &Tuning, seconds: f64) -> Option<Site> {
        self.end_spell_on_news(tuning);
        let limit = self.homestead_tuning(tuning).map(|it| it.dull_after);
        let by_then = self.homestead.spell.seconds + seconds + VISIT;
        let is_dull = limit.is_some_and(|limit| by_then > limit);
        if !is_dull || self.homestead.stages_mended() == 0 {
            return None;
        }
        let newcomers = self.newcomers(tuning).into_iter();
        let awaited = newcomers.filter(|&from| !self.has_come(tuning, from));
        let Some(next) = awaited.map(|from| from.0).reduce(f64::min) else {
            return self.accept_help(tuning);
        };
        self.homestead.spell.sent_for = next;
        None
    }

    fn end_spell_on_news(&mut self, tuning: &Tuning) {
        let met = self.things_met(tuning);
        let spell = &mut self.homestead.spell;
        if std::mem::replace(&mut spell.met, met) != met {
            spell.seconds = 0.0;
        }
    }
}
