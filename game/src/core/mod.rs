//! What every other layer stands on: the frame's steps, the host, the screens and the calendar.

pub(crate) mod calendar;
mod host;
mod screens;
mod step;

use bevy::prelude::*;
pub(crate) use calendar::{Calendar, this_instant};
pub(crate) use host::Host;
pub(crate) use screens::{
    Current, InputMode, Overlay, OverlaySpec, Screen, ScreenSpec, Specs, Tune, WayBack,
    current_overlay, current_screen, go_to, set_overlay,
};
pub(crate) use step::{Opening, Step};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((step::plugin, screens::plugin, calendar::plugin));
}
