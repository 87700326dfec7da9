//! Plays the real rules with bots, and reports on the pacing.

mod calibrate;
mod challenges;
mod cli;
mod output;
mod report;
mod story;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let Cli { shared, command } = Cli::parse();
    let result = match command {
        Command::Story(story) => story::run(&shared, &story),
        Command::Arcade(arcade) => challenges::arcade(&shared, &arcade),
        Command::Daily(daily) => challenges::daily(&shared, &daily),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
