//! Set-up, builds and checks: `cargo xtask --help`.

mod packages;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::workspace::Workspace;

/// Builds, plays and checks Grandpa's Farm.
#[derive(Parser)]
#[command(bin_name = "cargo xtask", after_help = "Example:\n  cargo xtask play")]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Install missing system packages, build the game and start it
    #[command(after_help = "Example:\n  cargo xtask play -- --lang pt")]
    Play {
        /// Passed to the game
        #[arg(last = true)]
        arguments: Vec<OsString>,
    },
    /// Check the format, run clippy, every test and the smoke test, and check generated files
    #[command(after_help = "Example:\n  cargo xtask test")]
    Test,
    /// Drive the real app through every screen on a throwaway profile
    #[command(after_help = "Example:\n  cargo xtask smoke")]
    Smoke,
}

fn main() -> ExitCode {
    run(Cli::parse().task).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(task: Task) -> anyhow::Result<ExitCode> {
    let workspace = Workspace::new()?;
    match task {
        Task::Play { arguments } => {
            packages::install_missing(&[packages::TO_BUILD, packages::TO_PLAY].concat())?;
            return workspace.play(&arguments);
        }
        Task::Test => {
            packages::install_missing(packages::TO_BUILD)?;
            workspace.check()?;
            workspace.test()?;
            workspace.smoke()?;
        }
        Task::Smoke => {
            packages::install_missing(packages::TO_BUILD)?;
            workspace.smoke()?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
