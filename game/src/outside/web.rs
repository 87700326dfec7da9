use std::io;

use bevy::clipboard::Clipboard;
use platform::web;

use super::{Given, Platform};

pub(super) const PLATFORM: Platform = Platform::Browser;

pub(super) fn copy(_: &mut Clipboard, text: &str) -> io::Result<()> {
    web::copy(text)
        .then_some(())
        .ok_or(io::ErrorKind::Unsupported.into())
}

/// A dropped file comes this way too.
pub(super) fn paste(_: &mut Clipboard, is_asked: bool) -> Option<Given> {
    if is_asked {
        web::ask_for_text();
    }
    let [name, text] = web::received().try_into().ok()?;
    Some(Given {
        file: (!name.is_empty()).then(|| name.into()),
        text,
    })
}
