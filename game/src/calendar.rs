//! The player's local date. Nothing else reads the wall clock.

use bevy::prelude::*;
use weeding::Today;

use crate::app::Step;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Calendar {
        today: read_clock(),
        fixed: false,
    });
    app.add_systems(Update, tick.in_set(Step::Sense));
}

#[derive(Resource)]
pub(crate) struct Calendar {
    pub(crate) today: Today,
    /// For tests and pictures, which set the date themselves.
    pub(crate) fixed: bool,
}

pub(crate) fn this_instant() -> jiff::Timestamp {
    jiff::Timestamp::now()
}

impl Calendar {
    /// On a fixed date it is always noon.
    pub(crate) fn now(&self) -> jiff::Timestamp {
        let noon = || {
            jiff::tz::Offset::UTC
                .to_timestamp(self.today.date.at(12, 0, 0, 0))
                .ok()
        };
        self.fixed.then(noon).flatten().unwrap_or_else(this_instant)
    }
}

#[cfg(not(windows))]
fn read_clock() -> Today {
    Today::from(&jiff::ZonedDateTime::now())
}

#[cfg(windows)]
fn read_clock() -> Today {
    let offset = jiff::tz::Offset::from_seconds(platform::windows::clock_offset())
        .unwrap_or(jiff::tz::Offset::UTC);
    Today {
        date: offset.to_datetime(this_instant()).date(),
        offset: offset.seconds(),
    }
}

fn tick(calendar: ResMut<Calendar>, time: Res<Time<Real>>, mut last_second: Local<u64>) {
    let second = time.elapsed().as_secs();
    if !calendar.fixed && std::mem::replace(&mut *last_second, second) != second {
        calendar
            .map_unchanged(|calendar| &mut calendar.today)
            .set_if_neq(read_clock());
    }
}
