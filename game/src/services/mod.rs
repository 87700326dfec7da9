//! The devices and the platform, as the game needs them.

use bevy::prelude::*;

pub(crate) mod audio;
pub(crate) mod crash;
#[cfg(desktop)]
pub(crate) mod display;
pub(crate) mod engine;
pub(crate) mod input;
pub(crate) mod locale;
mod logs;
pub(crate) mod pace;
pub(crate) mod system;
pub(crate) mod viewport;
mod window;
#[cfg(desktop)]
pub(crate) mod window_size;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        system::plugin,
        locale::plugin,
        viewport::plugin,
        input::plugin,
        audio::plugin,
        window::plugin,
        pace::plugin,
        crash::plugin,
    ));
}
