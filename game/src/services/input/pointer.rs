//! The system's pointer. Screens ask for it through the intent, so that no two fight over it.

use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};

use super::Intent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pointer {
    #[default]
    Shown,
    /// The game draws its own.
    Hidden,
    /// Hidden and kept in place, to look around with.
    Held,
}

pub(super) fn apply(
    intent: Res<Intent>,
    mut cursor: Single<&mut CursorOptions>,
    mut applied: Local<Pointer>,
) {
    if std::mem::replace(&mut *applied, intent.pointer) == intent.pointer {
        return;
    }
    let is_held = intent.pointer == Pointer::Held;
    cursor.visible = intent.pointer == Pointer::Shown;
    cursor.grab_mode = if is_held && cfg!(desktop) {
        CursorGrabMode::Locked
    } else {
        CursorGrabMode::None
    };
    // The page locks it, since it can also tell when the browser takes it back.
    #[cfg(target_arch = "wasm32")]
    platform::web::want_pointer(is_held);
}
