//! What the almanac shows: all that has been met, and the farm's statistics.

use std::collections::{BTreeMap, BTreeSet};

use super::{Farm, Letter};
use crate::day::{Source, Tally};
use crate::garden::{Crop, Feature, Keepsake, Pest, Plan};
use crate::{Coins, Field, Harvest, Kind, Tuning, Upgrade};

/// It outlasts replanting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    /// Spent in the fields.
    pub seconds: f64,
    /// The day on which this harvest began. `None` for one that began before there was a journal.
    pub harvest_began: Option<u32>,
    /// The fewest days from a harvest's first to the King's fall.
    pub fastest_harvest: Option<u32>,
    /// The takings of the latest [`Journal::DAYS_KEPT`] days, oldest first.
    pub takings: Vec<Coins>,
    /// Dropped, whether or not they were gathered.
    pub coins_by_source: BTreeMap<Source, Coins>,
    pub crops_burst: BTreeMap<Crop, u32>,
    pub pests_beaten: BTreeMap<Pest, u32>,
    pub lords_beaten: BTreeSet<Kind>,
    pub keepsakes_found: BTreeSet<Keepsake>,
    pub contraptions_tried: BTreeSet<Upgrade>,
    pub crowns: u32,
    pub leaps: u32,
    /// Where the longest chain went off, and in which beds.
    pub best_garden: Option<(Field, Plan)>,
}

impl Journal {
    pub const DAYS_KEPT: usize = 40;
}

fn add_to<K: Ord + Copy>(totals: &mut BTreeMap<K, u32>, today: &BTreeMap<K, u32>) {
    for (&key, &count) in today {
        let total = totals.entry(key).or_default();
        *total = total.saturating_add(count);
    }
}

impl Farm {
    /// Once the day is counted, and before the tin takes its best chain.
    pub(super) fn write_journal(&mut self, tuning: &Tuning, tally: &Tally) {
        let garden = &tally.garden;
        if garden.best_chain > 0 && garden.best_chain >= self.tin.best_chain {
            self.journal.best_garden = Some((self.field, self.plan(tuning)));
        }
        let journal = &mut self.journal;
        journal.seconds += tally.seconds;
        journal.takings.push(tally.collected);
        let surplus = journal.takings.len().saturating_sub(Journal::DAYS_KEPT);
        journal.takings.drain(..surplus);
        for &source in Source::ALL {
            *journal.coins_by_source.entry(source).or_default() += tally.by_source[source].coins;
        }
        add_to(&mut journal.crops_burst, &garden.crops);
        add_to(&mut journal.pests_beaten, &garden.beaten);
        journal.crowns = journal.crowns.saturating_add(garden.guards_broken);
        journal.leaps = journal.leaps.saturating_add(garden.leaps);
        if tally.boss_beaten && !tally.king_beaten {
            journal.lords_beaten.extend(tally.boss_kind);
        }
        if let Some(began) = journal.harvest_began.filter(|_| tally.king_beaten) {
            let days = self.days_played.saturating_sub(began);
            journal.fastest_harvest = Some(journal.fastest_harvest.unwrap_or(days).min(days));
        }
    }

    /// For a farm from before there was a journal: writes in what its records prove.
    pub fn start_journal(&mut self) {
        let is_first = self.harvest == Harvest::FIRST;
        self.journal = Journal {
            harvest_began: is_first.then_some(0),
            fastest_harvest: (is_first && self.ending_due).then_some(self.days_played),
            keepsakes_found: self
                .tin
                .worn
                .iter()
                .chain(&self.tin.shelf)
                .copied()
                .collect(),
            ..Journal::default()
        };
    }

    /// Those of the fields that it has been to with the tin, or could go to again.
    pub fn features_met(&self, tuning: &Tuning) -> BTreeSet<Feature> {
        /// By then the generated fields have had every kind.
        const FIELDS_LOOKED_AT: u32 = 30;
        let mut farm = self.clone();
        let mut met = BTreeSet::new();
        for field in 1..=self.records.furthest_field.number().min(FIELDS_LOOKED_AT) {
            farm.field = Field::new(field);
            let grounds = farm.allotment(tuning).map(|it| it.ground.features);
            met.extend(grounds.into_iter().flatten().map(|it| it.0));
        }
        met
    }

    /// Grandpa's letters that have been read, as the records prove. Of the generated fields, only
    /// the first few are listed: their letters go round in turn.
    pub fn letters_read(&self, tuning: &Tuning, wild_ones: u32) -> Vec<Letter> {
        let furthest = self.records.furthest_field.number();
        let fields = (2..=furthest.min(tuning.biomes.len() as u32 + wild_ones)).map(Field::new);
        let others = [
            (furthest >= tuning.replant.from_field.number()).then_some(Letter::Replanting),
            self.records.king_announced.then_some(Letter::KingComing),
            (self.records.kings_beaten > 0).then_some(Letter::Farewell),
            (self.harvest > Harvest::FIRST).then_some(Letter::SecondHarvest),
        ];
        std::iter::once(Letter::Welcome)
            .chain(fields.map(Letter::NewField))
            .chain(others.into_iter().flatten())
            .filter(|letter| !self.mail.contains(letter))
            .collect()
    }
}
