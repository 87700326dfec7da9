//! Plays the real rules with bots, and reports on the pacing.

mod cli;
mod report;
mod story;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let Cli { shared, command } = Cli::parse();
    let result = match command {
        Command::Story(story) => story::run(&shared, &story),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
