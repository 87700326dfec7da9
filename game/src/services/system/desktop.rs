use std::io;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
pub(crate) use sys_locale::get_locales as languages;

use super::{Replies, Reply, Source, SystemCalls};

/// Every reply here comes at once.
pub(super) fn plugin(_: &mut App) {}

pub(super) const CALLS: SystemCalls = SystemCalls {
    copy,
    ask: paste,
    open_link: |_, link| webbrowser::open(link),
    ..SystemCalls::NONE
};

fn copy(world: &mut World, text: &str) -> io::Result<()> {
    world
        .resource_mut::<Clipboard>()
        .set_text(text)
        .map_err(|error| io::Error::other(error.to_string()))
}

fn paste(world: &mut World, _: Source) {
    let text = world.resource_mut::<Clipboard>().fetch_text().poll_result();
    let bytes = text.and_then(Result::ok).unwrap_or_default().into_bytes();
    let given = Reply::Given { file: None, bytes };
    world.resource_mut::<Replies>().push_back(given);
}
