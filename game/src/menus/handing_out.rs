//! Profiles, packs and replays go out to a file, and where it can be, to the clipboard.

use bevy::prelude::*;

use super::reminder;
use crate::services::system::{self, Platform};
use crate::state::{Handed, Notice, Scores, Store, current_profile, notify};

pub(super) fn export_profile(world: &mut World) {
    let export = world
        .resource::<Store>()
        .export(&current_profile(world), world.resource::<Scores>());
    let name = "grandpas-farm-profile";
    hand_out(world, Handed::Profile, name, "json", &export.text);
    reminder::put_off(world);
    if !export.left_out.is_empty() {
        notify(world, Notice::PacksLeftOut(export.left_out.join("\n")));
    }
}

/// The player is told where it went, or on a phone, chooses.
pub(crate) fn hand_out(world: &mut World, what: Handed, name: &str, extension: &str, text: &str) {
    match (*world.resource::<Platform>(), what) {
        // It is small, and meant for a chat.
        (Platform::Phone, Handed::Score) => share_text(world, text),
        (Platform::Phone, _) => save_as(world, &format!("{name}.{extension}"), text.as_bytes()),
        _ => {
            let folder = &world.resource::<Store>().folder;
            let written = folder.hand_over(name, extension, text.as_bytes());
            let copied = system::copy(world, text);
            notify(
                world,
                Notice::handed(what, written, (!copied).then(|| text.into())),
            );
        }
    }
}

/// Only on a phone.
pub(super) fn save_as(world: &mut World, name: &str, bytes: &[u8]) {
    if let Err(error) = system::save_as(world, name, bytes) {
        notify(world, Notice::ExportFailed(error.to_string()));
    }
}

/// Only on a phone, which refuses a text past about 130 kB.
pub(crate) fn share_text(world: &mut World, text: &str) {
    if let Err(error) = system::share(world, text) {
        notify(world, Notice::ExportFailed(error.to_string()));
    }
}
