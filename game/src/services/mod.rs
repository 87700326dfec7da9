//! The devices and the platform, as the game needs them.

use bevy::prelude::*;

pub(crate) mod audio;
#[cfg(desktop)]
pub(crate) mod display;
pub(crate) mod engine;
pub(crate) mod input;
pub(crate) mod locale;
mod pipeline;
pub(crate) mod system;
pub(crate) mod viewport;
mod window;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        system::plugin,
        locale::plugin,
        viewport::plugin,
        input::plugin,
        audio::plugin,
        window::plugin,
    ));
}
