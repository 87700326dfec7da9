//! The order of a frame.

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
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

/// These run once, in this order, when there is a window and before the first screen.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Opening {
    Measure,
    Bake,
}

pub(super) fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    let opening = [Opening::Measure, Opening::Bake].map(|it| it.intern());
    order.startup_labels.splice(..0, opening);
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
