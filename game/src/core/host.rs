//! What the game is running in.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Host {
    /// A real window, with sound and a clipboard.
    Live,
    /// The real renderer, drawing into an image.
    #[cfg(desktop)]
    Offscreen,
    /// Everything but drawing.
    Headless,
}
