//! Photographs, audits and compares the game's screens. `docs/shots.md` is the guide.

mod animation;
mod artwork;
mod capture;
mod cli;
mod diff;
mod files;
mod film;
mod gallery;
mod manual;
mod marks;
mod pages;
mod store;

use std::process::ExitCode;

/// As with `diff`, 1 is for a difference or a finding, and 2 for trouble.
fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        plumbing::say!("error: {error:#}");
        ExitCode::from(2)
    })
}
