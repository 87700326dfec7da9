//! What the harness gives the game in place of the wall clock and of other programs.

use bevy::prelude::*;

use crate::core::Calendar;
use crate::services::system::{Given, SystemCalls};

/// A Friday.
pub(super) const TODAY: weeding::Today = weeding::Today {
    date: jiff::civil::date(2026, 12, 25),
    offset: 0,
};

#[derive(Resource, Default)]
pub(super) struct StandIns {
    pub(super) clipboard: String,
    pub(super) opened: Vec<String>,
    pub(super) shared: Vec<String>,
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Calendar>().today = TODAY;
    app.add_systems(First, keep_at_noon);
    app.init_resource::<StandIns>()
        .insert_resource(SystemCalls {
            copy: |world, text| {
                world.resource_mut::<StandIns>().clipboard = text.into();
                Ok(())
            },
            paste: |world, is_asked| {
                is_asked.then(|| Given {
                    file: None,
                    text: world.resource::<StandIns>().clipboard.clone(),
                })
            },
            open_link: |world, link| {
                world.resource_mut::<StandIns>().opened.push(link.into());
                Ok(())
            },
            share: |world, text| {
                world.resource_mut::<StandIns>().shared.push(text.into());
                Ok(())
            },
        });
}

fn keep_at_noon(mut calendar: ResMut<Calendar>) -> Result {
    calendar.now = jiff::tz::Offset::UTC.to_timestamp(calendar.today.date.at(12, 0, 0, 0))?;
    Ok(())
}
