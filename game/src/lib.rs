//! Grandpa's Farm: the Bevy app and its commands. `docs/architecture.md` is the map.
// What only the commands use has no caller on a phone or in a browser.
#![cfg_attr(not(desktop), allow(dead_code, unreachable_pub, unused_imports))]

mod action;
#[cfg(target_os = "android")]
mod android;
mod app;
mod audio;
mod calendar;
mod challenge;
#[cfg(desktop)]
mod cli;
#[cfg(desktop)]
mod display;
mod engine;
mod input;
mod locale;
mod look;
mod outside;
mod overlays;
mod profile;
mod ranking;
#[cfg(desktop)]
mod rehearsal;
mod rewind;
mod screens;
mod ui;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(desktop)]
pub use cli::run;
#[cfg(target_arch = "wasm32")]
pub use web::run;

/// Photographs and audits the game's screens, for `shots`.
#[cfg(desktop)]
pub mod studio {
    pub use crate::locale::Tongue;
    pub use crate::rehearsal::{Fault, Finding, Shot, Studio, screens};
    pub use crate::viewport::Resolution;
}
