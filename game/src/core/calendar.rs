//! The player's local date. Nothing else reads the wall clock.

use bevy::prelude::*;
use weeding::Today;

use super::host::Host;
use super::step::Step;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Calendar {
        today: read_date(),
        now: this_instant(),
    });
    app.add_systems(
        Update,
        tick.run_if(resource_equals(Host::Live)).in_set(Step::Sense),
    );
}

/// Only a live game's follows the wall clock.
#[derive(Resource)]
pub(crate) struct Calendar {
    pub(crate) today: Today,
    pub(crate) now: jiff::Timestamp,
}

pub(crate) fn this_instant() -> jiff::Timestamp {
    jiff::Timestamp::now()
}

#[cfg(not(any(windows, target_arch = "wasm32")))]
pub(crate) fn read_date() -> Today {
    Today::from(&jiff::ZonedDateTime::now())
}

/// These have no time zone database to read.
#[cfg(any(windows, target_arch = "wasm32"))]
pub(crate) fn read_date() -> Today {
    let offset =
        jiff::tz::Offset::from_seconds(platform::clock_offset()).unwrap_or(jiff::tz::Offset::UTC);
    Today {
        date: offset.to_datetime(this_instant()).date(),
        offset: offset.seconds(),
    }
}

fn tick(mut calendar: ResMut<Calendar>, time: Res<Time<Real>>, mut last_second: Local<u64>) {
    calendar.now = this_instant();
    // Finding the time zone is too slow for every frame.
    let second = time.elapsed().as_secs();
    if std::mem::replace(&mut *last_second, second) != second {
        calendar.today = read_date();
    }
}
