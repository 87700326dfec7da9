//! Each date's medal scores. They are never stored: any device finds the same from the date.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::civil::Date;
use weeding::{History, Medal, Medals};

use crate::core::{Current, InputMode, Step};
use crate::state::{Scores, official};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DailyMedals>();
    let is_at_rest = |current: Current| current.screen_spec().input == InputMode::Menus;
    app.add_systems(
        Update,
        find_one_more.run_if(is_at_rest).in_set(Step::Derive),
    );
}

#[derive(Resource, Default)]
pub(crate) struct DailyMedals(BTreeMap<Date, Option<Medals>>);

impl DailyMedals {
    /// For one of the dates found so far.
    pub(crate) fn won_on(&self, scores: &History, date: Date) -> Option<Medal> {
        (*self.0.get(&date)?)?.won_by(scores.days.get(&date)?.best)
    }

    pub(crate) fn won(&self, scores: &History) -> Vec<Medal> {
        scores
            .days
            .keys()
            .filter_map(|&date| self.won_on(scores, date))
            .collect()
    }

    /// The latest that has been played and is yet to be found.
    fn missing(&self, scores: &History) -> Option<Date> {
        scores
            .days
            .keys()
            .copied()
            .rfind(|date| !self.0.contains_key(date))
    }
}

pub(crate) fn medals_of(world: &mut World, date: Date) -> Option<Medals> {
    if let Some(&known) = world.resource::<DailyMedals>().0.get(&date) {
        return known;
    }
    let found = Medals::of_daily(official(), date);
    world.resource_mut::<DailyMedals>().0.insert(date, found);
    found
}

/// Says whether there was one. Each takes some milliseconds, so years of them are spread over frames.
pub(crate) fn find_next(world: &mut World) -> bool {
    let missing = world
        .resource::<DailyMedals>()
        .missing(world.resource::<Scores>());
    missing.map(|date| medals_of(world, date)).is_some()
}

fn find_one_more(world: &mut World) {
    find_next(world);
}
