//! The order of a frame.

use bevy::prelude::*;

/// Data flows only forward through these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Devices become the intent.
    Sense,
    /// The intent presses controls, and their handlers run.
    Point,
    /// Ticks and requests change the rules' state.
    Act,
    /// What follows from that state: saves, the language, the layout.
    Derive,
    /// State and events become pictures and sound.
    Show,
    /// The interface catches up with the state.
    Draw,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Step::Sense,
            Step::Point,
            Step::Act,
            Step::Derive,
            Step::Show,
            Step::Draw,
        )
            .chain(),
    );
}
