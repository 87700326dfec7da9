//! Bevy's clipboard reaches no other app here, and files come and go through the system's picker.

use std::io;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy::window::WindowFocused;
use platform::android::{self, documents};
pub(crate) use sys_locale::get_locales as languages;

use super::{Replies, Reply, Source, SystemCalls};
use crate::core::Step;
use crate::state::{Notice, Notices};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Picking>();
    let own_up = own_up.run_if(on_message::<WindowFocused>);
    app.add_systems(Update, (own_up, collect).chain().in_set(Step::Sense));
}

pub(super) const CALLS: SystemCalls = SystemCalls {
    copy: |_, text| android::copy(activity(), text).map_err(as_io),
    ask,
    open_link: |_, link| webbrowser::open(link),
    share: |_, text| android::share(activity(), text).map_err(as_io),
    save_as,
    ..SystemCalls::NONE
};

#[derive(Resource, Default)]
enum Picking {
    #[default]
    Nothing,
    ToRead,
    ToWrite(Vec<u8>),
    /// The file may be on a server.
    Copying(Task<Reply>),
}

fn as_io(error: impl ToString) -> io::Error {
    io::Error::other(error.to_string())
}

fn unreadable(error: impl ToString) -> Reply {
    Reply::Unreadable(save::Error::Io {
        file: "file".into(),
        cause: as_io(error),
    })
}

fn ask(world: &mut World, source: Source) {
    let reply = match source {
        Source::Clipboard => Reply::Given {
            file: None,
            bytes: android::paste(activity()).unwrap_or_default().into_bytes(),
        },
        Source::File => match documents::pick_to_read(activity()) {
            Ok(()) => return world.insert_resource(Picking::ToRead),
            Err(error) => unreadable(error),
        },
    };
    world.resource_mut::<Replies>().push_back(reply);
}

fn save_as(world: &mut World, name: &str, bytes: &[u8]) -> io::Result<()> {
    documents::pick_to_write(activity(), name).map_err(as_io)?;
    world.insert_resource(Picking::ToWrite(bytes.into()));
    Ok(())
}

/// An answer that nobody waits for was asked for by a process that the system has since ended.
fn own_up(picking: Res<Picking>, mut notices: ResMut<Notices>) {
    if matches!(*picking, Picking::Nothing)
        && documents::is_picked(activity()).unwrap_or(false)
        && documents::forget(activity()).is_ok()
    {
        notices.push_back(Notice::PickingInterrupted);
    }
}

fn collect(mut picking: ResMut<Picking>, mut replies: ResMut<Replies>) {
    let is_picked = || documents::is_picked(activity()).unwrap_or(false);
    let pool = IoTaskPool::get();
    *picking = match std::mem::take(&mut *picking) {
        Picking::ToRead if is_picked() => Picking::Copying(pool.spawn(async { read() })),
        Picking::ToWrite(bytes) if is_picked() => Picking::Copying(pool.spawn(async move {
            Reply::Saved(documents::write(activity(), &bytes).map_err(as_io))
        })),
        Picking::Copying(mut task) => match check_ready(&mut task) {
            Some(reply) => {
                let _ = documents::forget(activity());
                replies.push_back(reply);
                Picking::Nothing
            }
            None => Picking::Copying(task),
        },
        waiting => waiting,
    };
}

fn read() -> Reply {
    let read = documents::read(activity(), save::MAX_BYTES as usize);
    read.map_or_else(unreadable, |bytes| Reply::Given {
        file: Some(documents::name(activity()).unwrap_or_default().into()),
        bytes,
    })
}

pub(crate) fn activity() -> &'static AndroidApp {
    ANDROID_APP.get().expect("it is set before `main` runs")
}
