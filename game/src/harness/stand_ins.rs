//! What the harness gives the game in place of the wall clock and of other programs.

use bevy::prelude::*;

use crate::core::Calendar;
use crate::services::system::{PlayAddress, Replies, Reply, Source, SystemCalls};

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
    /// The one that was last saved, which is also the one that is chosen.
    pub(super) file: Option<(String, Vec<u8>)>,
    pub(super) refuses_clipboard: bool,
    pub(super) may_clear_storage: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Calendar>().today = TODAY;
    app.insert_resource(PlayAddress(Some("https://example.org/play/".into())));
    app.add_systems(First, keep_at_noon);
    app.init_resource::<StandIns>()
        .insert_resource(SystemCalls {
            copy: |world, text| {
                let mut stand_ins = world.resource_mut::<StandIns>();
                if stand_ins.refuses_clipboard {
                    return Err(std::io::ErrorKind::PermissionDenied.into());
                }
                stand_ins.clipboard = text.into();
                Ok(())
            },
            ask,
            save_as: |world, name, bytes| {
                world.resource_mut::<StandIns>().file = Some((name.into(), bytes.into()));
                world
                    .resource_mut::<Replies>()
                    .push_back(Reply::Saved(Ok(())));
                Ok(())
            },
            secure_storage: |world| !world.resource::<StandIns>().may_clear_storage,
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

fn ask(world: &mut World, source: Source) {
    let stand_ins = world.resource::<StandIns>();
    let reply = match source {
        Source::Clipboard if stand_ins.refuses_clipboard => Some(Reply::NoClipboard),
        Source::Clipboard => Some(Reply::Given {
            file: None,
            bytes: stand_ins.clipboard.clone().into(),
        }),
        Source::File => stand_ins.file.clone().map(|(name, bytes)| {
            let file = Some(name.into());
            Reply::Given { file, bytes }
        }),
    };
    world.resource_mut::<Replies>().extend(reply);
}

fn keep_at_noon(mut calendar: ResMut<Calendar>) -> Result {
    calendar.now = jiff::tz::Offset::UTC.to_timestamp(calendar.today.date.at(12, 0, 0, 0))?;
    Ok(())
}
