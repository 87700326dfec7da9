use std::io;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

use super::Given;

pub(super) fn copy(world: &mut World, text: &str) -> io::Result<()> {
    world
        .resource_mut::<Clipboard>()
        .set_text(text)
        .map_err(|error| io::Error::other(error.to_string()))
}

pub(super) fn paste(world: &mut World, is_asked: bool) -> Option<Given> {
    let mut text = || {
        world
            .resource_mut::<Clipboard>()
            .fetch_text()
            .poll_result()
            .and_then(Result::ok)
            .unwrap_or_default()
    };
    is_asked.then(|| Given {
        file: None,
        text: text(),
    })
}

/// There is no share sheet here.
pub(super) fn share(_: &mut World, _: &str) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
