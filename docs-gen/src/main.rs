//! The game's data, its texts and the templates become the manuals. `docs/manuals.md` is the guide.

mod bench;
mod build;
mod cli;
mod contents;
mod locales;
mod manual;
mod output;
mod project;
mod serve;
mod site;
mod sources;
mod text_file;

use std::process::ExitCode;

use plumbing::say;
use plumbing::text::printable;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        say!("error: {}", printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}
