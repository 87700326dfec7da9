//! Grandpa's Farm: the Bevy app and its commands. `docs/architecture.md` is the map.

mod action;
mod app;
mod audio;
mod calendar;
mod challenge;
mod cli;
mod display;
mod input;
mod locale;
mod look;
mod outside;
mod overlays;
mod profile;
mod ranking;
mod rehearsal;
mod rewind;
mod screens;
mod ui;
mod viewport;
mod window;

pub use cli::run;

/// Photographs and audits the game's screens, for `shots`.
pub mod studio {
    pub use crate::locale::Tongue;
    pub use crate::rehearsal::{Fault, Finding, Shot, Studio, screens};
    pub use crate::viewport::Resolution;
}
