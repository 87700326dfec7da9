//! What has happened in the garden in the last moments, for the pictures that play out after it.

use bevy::prelude::*;
use weeding::day::{Event, GardenEvent};

use crate::core::Screen;
use crate::modes::farm::day::{Happened, Showing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recent>();
    app.add_systems(OnEnter(Screen::Day), |mut recent: ResMut<Recent>| {
        recent.0.clear();
    });
    app.add_systems(Update, remember.in_set(Showing));
}

/// Nothing plays out for longer.
const SECONDS: f32 = 1.5;

/// Each with its age in seconds, the oldest first.
#[derive(Resource, Default)]
pub(super) struct Recent(Vec<(GardenEvent, f32)>);

impl Recent {
    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = (GardenEvent, f32)> {
        self.0.iter().copied()
    }

    /// Of the latest such event; infinite if there was none.
    pub(super) fn age_of(&self, is_it: impl Fn(GardenEvent) -> bool) -> f32 {
        let latest = self.all().rfind(|&(event, _)| is_it(event));
        latest.map_or(f32::INFINITY, |(_, age)| age)
    }
}

pub(super) fn remember(
    mut happened: MessageReader<Happened>,
    mut recent: ResMut<Recent>,
    time: Res<Time>,
) {
    recent.0.retain_mut(|(_, age)| {
        *age += time.delta_secs();
        *age < SECONDS
    });
    for &Happened(event) in happened.read() {
        if let Event::Garden(event) = event {
            recent.0.push((event, 0.0));
        }
    }
}
