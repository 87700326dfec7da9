//! Bevy's clipboard reaches no other app here.

use std::io;

use bevy::clipboard::Clipboard;
use platform::android;

use super::{Given, Platform};
use crate::android::activity;

pub(super) const PLATFORM: Platform = Platform::Phone;

pub(super) fn copy(_: &mut Clipboard, text: &str) -> io::Result<()> {
    android::copy(activity(), text).map_err(|error| io::Error::other(error.to_string()))
}

pub(super) fn paste(_: &mut Clipboard, is_asked: bool) -> Option<Given> {
    is_asked.then(|| Given {
        file: None,
        text: android::paste(activity()).unwrap_or_default(),
    })
}

pub(super) fn share(text: &str) -> io::Result<()> {
    android::share(activity(), text).map_err(|error| io::Error::other(error.to_string()))
}
