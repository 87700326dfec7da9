use std::io;

use bevy::prelude::*;
use platform::web;

use super::Given;

pub(super) fn copy(_: &mut World, text: &str) -> io::Result<()> {
    web::copy(text)
        .then_some(())
        .ok_or(io::ErrorKind::Unsupported.into())
}

/// A dropped file comes this way too.
pub(super) fn paste(_: &mut World, is_asked: bool) -> Option<Given> {
    if is_asked {
        web::ask_for_text();
    }
    let [name, text] = web::received().try_into().ok()?;
    Some(Given {
        file: (!name.is_empty()).then(|| name.into()),
        text,
    })
}

/// There is no share sheet here.
pub(super) fn share(_: &mut World, _: &str) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
