//! The clipboard, the browser and the share sheet.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub(crate) mod native;

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    let platform = if cfg!(target_os = "android") {
        Platform::Phone
    } else if cfg!(target_arch = "wasm32") {
        Platform::Browser
    } else {
        Platform::Desktop
    };
    app.insert_resource(platform).insert_resource(SystemCalls {
        copy: native::copy,
        paste: native::paste,
        open_link: |_, link| webbrowser::open(link),
        share: native::share,
    });
}

/// Decides which buttons make sense.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Desktop,
    /// It has a share sheet and a Back button, and no folder that a player can open.
    Phone,
    /// A page cannot close itself.
    Browser,
}

/// Text that the player has brought in.
pub(crate) struct Given {
    /// `None` for the clipboard.
    pub(crate) file: Option<PathBuf>,
    pub(crate) text: String,
}

/// Everything that reaches another program.
#[derive(Resource, Clone, Copy)]
pub(crate) struct SystemCalls {
    pub(crate) copy: fn(&mut World, &str) -> io::Result<()>,
    pub(crate) paste: fn(&mut World, bool) -> Option<Given>,
    pub(crate) open_link: fn(&mut World, &str) -> io::Result<()>,
    pub(crate) share: fn(&mut World, &str) -> io::Result<()>,
}

/// Says whether it worked.
pub(crate) fn copy(world: &mut World, text: &str) -> bool {
    let copy = world.resource::<SystemCalls>().copy;
    copy(world, text)
        .inspect_err(|error| warn!("cannot copy: {error}"))
        .is_ok()
}

/// Call it every frame: a browser answers a later one than it was asked in.
pub(crate) fn paste(world: &mut World, is_asked: bool) -> Option<Given> {
    let paste = world.resource::<SystemCalls>().paste;
    paste(world, is_asked)
}

pub(crate) fn open_link(world: &mut World, link: &str) -> io::Result<()> {
    let open_link = world.resource::<SystemCalls>().open_link;
    open_link(world, link)
}

/// Only on a [`Platform::Phone`].
pub(crate) fn share(world: &mut World, text: &str) -> io::Result<()> {
    let share = world.resource::<SystemCalls>().share;
    share(world, text)
}
