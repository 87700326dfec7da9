use std::io;

use bevy::clipboard::Clipboard;

use super::{Given, Platform};

pub(super) const PLATFORM: Platform = Platform::Desktop;

pub(super) fn copy(clipboard: &mut Clipboard, text: &str) -> io::Result<()> {
    clipboard
        .set_text(text)
        .map_err(|error| io::Error::other(error.to_string()))
}

pub(super) fn paste(clipboard: &mut Clipboard, is_asked: bool) -> Option<Given> {
    let mut text = || {
        clipboard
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
