//! Turns compiled programs into checked packages, and those into the download site. `cargo xtask`
//! runs it in the checkout's root, and `docs/release.md` is the guide.

mod android;
mod archive;
mod bot;
mod first_release;
mod icons;
mod licences;
mod linux;
mod parcel;
mod site;
mod symbols;
mod trials;
mod web;
mod weights;
mod windows;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use plumbing::say;

use crate::parcel::Job;

const NAME: &str = "grandpas-farm";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Makes and checks the packages for `cargo xtask build` and `cargo xtask release`.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  cargo xtask build linux")]
enum Command {
    /// Draw the Windows icon
    Icon { file: PathBuf },
    /// Make the tarball, and run what is in it
    Linux(Job),
    /// Make the zip, and run what is in it under Wine
    Windows(Job),
    /// Make, sign and inspect the APK
    Android(android::Request),
    /// Make the web game, and play it in Chromium
    Web(Job),
    /// Make the Discord bot's tarball, and play in its console
    Bot(Job),
    /// Put packages, their checksums and the download page in a folder
    Site(site::Request),
    /// Print a crash log with the names of the functions in its stack
    Crash(symbols::Request),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Icon { file } => icons::write_windows_icon(&file),
        Command::Linux(job) => linux::package(&job),
        Command::Windows(job) => windows::package(&job),
        Command::Android(request) => android::package(&request),
        Command::Web(job) => web::package(&job),
        Command::Bot(job) => bot::package(&job),
        Command::Site(request) => site::write_site(&request),
        Command::Crash(request) => symbols::print_log(&request),
    };
    result.map_or_else(
        |error| {
            say!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
