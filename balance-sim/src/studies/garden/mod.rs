//! Whether looking and planning pay. Each study plays the same dawns in two ways.

mod bosses;
mod choices;
mod keepsakes;
mod players;
mod sources;

pub(crate) use bosses::{BossRow, Bosses};
use bots::{Campaign, Hand, Skill};
pub(crate) use choices::{Layouts, heeding, heeding_on, layouts};
pub(crate) use keepsakes::{Dawns, overlap};
pub(crate) use players::{PlayerRow, against_casual};
pub(crate) use sources::{SourceRow, sources};
use weeding::day::{Day, Setup, Tally};
use weeding::{Farm, Field};

use crate::campaigns::MAX_DAYS_A_HARVEST;
use crate::lab::Lab;
use crate::statistics::Estimate;

/// One day of a first harvest: the farm as it began, and what it brought.
#[derive(Clone)]
pub(crate) struct Dawn {
    pub(crate) farm: Farm,
    pub(crate) tally: Tally,
}

/// First harvests, up to the King's fall, by one player.
pub(crate) struct Harvests(pub(crate) Vec<Vec<Dawn>>);

impl Harvests {
    pub(crate) fn play(lab: &Lab, skill: Skill, runs: u32) -> Self {
        Self(lab.each("first harvests", runs, |run| {
            let mut campaign = Campaign::new(&lab.tuning, skill, lab.seed_of(run));
            let mut days = Vec::new();
            while !campaign.farm.ending_due && days.len() < MAX_DAYS_A_HARVEST as usize {
                let farm = campaign.farm.clone();
                let tally = campaign.play_day().tally;
                days.push(Dawn { farm, tally });
            }
            days
        }))
    }

    pub(crate) fn days(&self) -> impl Iterator<Item = &Dawn> {
        self.0.iter().flatten()
    }

    /// The farms that had the tin, but for the King's days.
    fn gardens<'a>(&'a self, lab: &'a Lab) -> impl Iterator<Item = &'a Farm> {
        let farms = self.days().map(|day| &day.farm);
        farms.filter(|farm| !farm.king_is_due(&lab.tuning) && farm.field > Field::FIRST)
    }
}

/// From the second field to the King's.
fn garden_fields(lab: &Lab) -> impl Iterator<Item = Field> + use<> {
    (2..=lab.tuning.infestation.king.field.number().min(20)).map(Field::new)
}

fn coins(setup: Setup, skill: Skill, seed: u64) -> f64 {
    let mut day = Day::new(setup);
    Hand::new(skill, seed).finish(&mut day);
    day.tally().collected.get()
}

/// The first of each pair's sum against the second's, with the uncertainty of their differences.
pub(crate) fn ratio(pairs: &[[f64; 2]]) -> Estimate {
    let base = Estimate::of(pairs.iter().map(|pair| pair[1]))
        .mean
        .max(1e-9);
    Estimate::of(pairs.iter().map(|[a, b]| 1.0 + (a - b) / base))
}
