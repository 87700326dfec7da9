//! Set-up, builds and checks: `cargo xtask --help`.

mod packages;
mod pipelines;
mod workspace;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::packages::{TO_BROWSE, TO_BUILD, TO_DRAW, TO_PLAY};
use crate::workspace::{Workspace, hand_over};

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
    /// Photograph and audit every screen into dist/shots, or run `shots` with other arguments
    #[command(after_help = "Example:\n  cargo xtask shots\n  cargo xtask shots diff before dist/shots")]
    Shots {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Export the game's data, photograph its screens, and build the manuals and their site
    #[command(after_help = "Example:\n  cargo xtask docs")]
    Docs,
    /// Run `docs-gen` alone, without compiling the engine
    #[command(after_help = "Example:\n  cargo xtask docs-gen serve")]
    DocsGen {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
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
            packages::install_missing(&[TO_BUILD, TO_DRAW, TO_PLAY].concat())?;
            return hand_over(&workspace.build("grandpas-farm")?, &arguments);
        }
        Task::Test => {
            packages::install_missing(&[TO_BUILD, TO_DRAW, TO_BROWSE].concat())?;
            workspace.check()?;
            workspace.test()?;
            workspace.smoke()?;
        }
        Task::Smoke => {
            packages::install_missing(TO_BUILD)?;
            workspace.smoke()?;
        }
        Task::Shots { arguments } => {
            packages::install_missing(&[TO_BUILD, TO_DRAW].concat())?;
            if !arguments.is_empty() {
                return hand_over(&workspace.build("shots")?, &arguments);
            }
            pipelines::shots(&workspace)?;
        }
        Task::Docs => {
            packages::install_missing(&[TO_BUILD, TO_DRAW].concat())?;
            pipelines::docs(&workspace)?;
        }
        Task::DocsGen { arguments } => return hand_over(&workspace.build_alone("docs-gen")?, &arguments),
    }
    Ok(ExitCode::SUCCESS)
}
