//! What can be played. No mode imports another, but the Workshop may use the Valley's views.

use bevy::prelude::*;

pub(crate) mod farm;
pub(crate) mod ranch;
pub(crate) mod valley;
pub(crate) mod workshop;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        farm::plugin,
        valley::plugin,
        workshop::plugin,
        ranch::plugin,
    ));
}
