//! Bevy's clipboard reaches no other app here.

use std::io;

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::AndroidApp;
use bevy::prelude::*;
use platform::android;

use super::Given;

pub(super) fn copy(_: &mut World, text: &str) -> io::Result<()> {
    android::copy(activity(), text).map_err(|error| io::Error::other(error.to_string()))
}

pub(super) fn paste(_: &mut World, is_asked: bool) -> Option<Given> {
    is_asked.then(|| Given {
        file: None,
        text: android::paste(activity()).unwrap_or_default(),
    })
}

pub(super) fn share(_: &mut World, text: &str) -> io::Result<()> {
    android::share(activity(), text).map_err(|error| io::Error::other(error.to_string()))
}

pub(crate) fn activity() -> &'static AndroidApp {
    ANDROID_APP.get().expect("it is set before `main` runs")
}
