//! Grandpa's Farm: the Bevy app and its commands. `docs/architecture.md` is the map, and
//! `tests/source_checks` keeps each layer from importing one above it.

#[cfg(target_os = "android")]
mod android;
mod app;
#[cfg(desktop)]
mod cli;
mod core;
mod graphics;
#[cfg(desktop)]
mod harness;
mod menus;
mod modes;
mod services;
mod state;
mod ui;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(desktop)]
pub use cli::run;
#[cfg(target_arch = "wasm32")]
pub use web::{crash_on_purpose, rescue, run, state_hash};

/// Photographs and audits the game's screens, for `shots`.
#[cfg(desktop)]
pub mod studio {
    pub use crate::harness::audit::{Fault, Finding};
    pub use crate::harness::capture_language::CaptureLanguage;
    /// The earlier name of [`CaptureLanguage`].
    pub use crate::harness::capture_language::CaptureLanguage as Tongue;
    pub use crate::harness::film::{Scene, Take};
    pub use crate::harness::places::{Place, places};
    pub use crate::harness::resolution::Resolution;
    pub use crate::harness::studio::{Shot, Studio, screens};
}
