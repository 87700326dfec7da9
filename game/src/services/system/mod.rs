//! The clipboard, the player's files, the browser and the share sheet.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
pub(crate) mod native;

use std::collections::VecDeque;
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
    let site = option_env!("GRANDPAS_FARM_SITE").filter(|site| !site.is_empty());
    app.insert_resource(platform)
        .insert_resource(native::CALLS)
        .insert_resource(PlayAddress(site.map(|site| format!("{site}/play/"))))
        .init_resource::<Replies>()
        .add_plugins(native::plugin);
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

/// Of the web game, if this release knows it.
#[derive(Resource)]
pub(crate) struct PlayAddress(pub(crate) Option<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Clipboard,
    /// Not on a desktop, where files are dropped on the window.
    File,
}

/// What has come of asking, perhaps many frames later.
#[cfg_attr(not(desktop), allow(dead_code, reason = "no platform gives them all"))]
pub(crate) enum Reply {
    Given {
        /// `None` for the clipboard, or a link.
        file: Option<PathBuf>,
        bytes: Vec<u8>,
    },
    NoClipboard,
    Unreadable(save::Error),
    Saved(io::Result<()>),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Replies(VecDeque<Reply>);

/// On a control, what its handler will ask for. Safari allows these only while a tap is being
/// handled, which is before the game's next frame, so the page must know beforehand.
#[derive(Component, Clone, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub(crate) enum Errand {
    Copy(String),
    Paste,
    Choose,
    Open(String),
}

/// Everything that reaches another program.
#[derive(Resource, Clone, Copy)]
pub(crate) struct SystemCalls {
    pub(crate) copy: fn(&mut World, &str) -> io::Result<()>,
    pub(crate) ask: fn(&mut World, Source),
    pub(crate) open_link: fn(&mut World, &str) -> io::Result<()>,
    pub(crate) share: fn(&mut World, &str) -> io::Result<()>,
    pub(crate) save_as: fn(&mut World, &str, &[u8]) -> io::Result<()>,
    /// Asks for the saves to be kept for good, and says whether they are so far.
    pub(crate) secure_storage: fn(&mut World) -> bool,
}

impl SystemCalls {
    /// For a platform to override what it has.
    const NONE: Self = Self {
        copy: |_, _| Err(io::ErrorKind::Unsupported.into()),
        ask: |_, _| {},
        open_link: |_, _| Err(io::ErrorKind::Unsupported.into()),
        share: |_, _| Err(io::ErrorKind::Unsupported.into()),
        save_as: |_, _, _| Err(io::ErrorKind::Unsupported.into()),
        secure_storage: |_| true,
    };
}

/// Says whether it worked.
pub(crate) fn copy(world: &mut World, text: &str) -> bool {
    let copy = world.resource::<SystemCalls>().copy;
    copy(world, text)
        .inspect_err(|error| warn!("cannot copy: {error}"))
        .is_ok()
}

/// A [`Reply`] follows, unless the player gives up.
pub(crate) fn ask(world: &mut World, source: Source) {
    let ask = world.resource::<SystemCalls>().ask;
    ask(world, source);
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

/// Only on a [`Platform::Phone`]. The player chooses where, and a [`Reply`] follows.
pub(crate) fn save_as(world: &mut World, name: &str, bytes: &[u8]) -> io::Result<()> {
    let save_as = world.resource::<SystemCalls>().save_as;
    save_as(world, name, bytes)
}

pub(crate) fn secure_storage(world: &mut World) -> bool {
    let secure_storage = world.resource::<SystemCalls>().secure_storage;
    secure_storage(world)
}
