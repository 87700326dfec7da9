//! Set-up, builds and checks: `cargo xtask --help`.

mod cross;
mod fingerprint;
mod javascript;
mod packages;
mod pipelines;
mod publish;
mod release;
mod settings;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use plumbing::say;

use crate::cross::Target;
use crate::packages::{TO_BUILD, TO_DRAW, TO_PLAY, TO_TEST};
use crate::release::Release;
use crate::workspace::{Workspace, hand_over};

/// Builds, plays, checks and releases Grandpa's Farm.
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
    /// Check the format, lint the Rust and the JavaScript, run every test, the smoke test and the balance check, and check
    /// generated files
    #[command(after_help = "Example:\n  cargo xtask test")]
    Test,
    /// Drive the real app through every screen on a throwaway profile
    #[command(after_help = "Example:\n  cargo xtask smoke")]
    Smoke,
    /// Photograph and audit every screen into dist/shots, or run `shots` with other arguments
    #[command(
        after_help = "Example:\n  cargo xtask shots\n  cargo xtask shots diff before dist/shots"
    )]
    Shots {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Export the game's data, photograph its screens, and build the manuals and their site
    #[command(after_help = "Example:\n  cargo xtask docs")]
    Docs,
    /// Have bots play the story and write a report, or run `balance-sim` with other arguments
    #[command(
        after_help = "Example:\n  cargo xtask balance\n  cargo xtask balance sweep upgrades.basket.base_cost=10..40"
    )]
    Balance {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run `docs-gen` alone, without compiling the engine
    #[command(after_help = "Example:\n  cargo xtask docs-gen serve")]
    DocsGen {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Play the Discord bot in the terminal, or run `farm-bot` with other arguments
    #[command(
        after_help = "Example:\n  cargo xtask bot\n  cargo xtask bot serve --prefix-commands"
    )]
    Bot {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Say what each target needs, and whether it is there
    #[command(after_help = "Example:\n  cargo xtask doctor --fix")]
    Doctor {
        #[command(flatten)]
        targets: Targets,
        /// Install what is missing
        #[arg(long)]
        fix: bool,
        /// Print one JSON document instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Make and check one package, into dist/
    #[command(after_help = "Example:\n  cargo xtask build windows")]
    Build {
        target: Target,
        #[command(flatten)]
        site: settings::Site,
    },
    /// Print a player's crash log with the names of the functions in its stack
    #[command(
        after_help = "Example:\n  cargo xtask crash crash.txt dist/symbols/grandpas-farm-0.1.0-windows.txt.gz"
    )]
    Crash {
        log: OsString,
        /// Of the same version and platform
        symbols: OsString,
    },
    /// Test, make and check every package and the download site, and publish them
    #[command(
        after_help = "Example:\n  cargo xtask release --dry-run\n  cargo xtask release --to deploy@example.org:/srv/farm"
    )]
    Release {
        #[command(flatten)]
        targets: Targets,
        /// Fill dist/, and publish nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        site: settings::Site,
        #[command(flatten)]
        server: settings::Server,
    },
    /// Copy a finished site to the server, check it there, and make it live
    #[command(after_help = "Example:\n  cargo xtask publish --to deploy@example.org:/srv/farm")]
    Publish {
        #[command(flatten)]
        server: settings::Server,
        /// The site [default: dist in the checkout]
        #[arg(long, value_name = "DIR")]
        dist: Option<PathBuf>,
    },
    /// Make the release before the live one live again
    #[command(after_help = "Example:\n  cargo xtask rollback --to deploy@example.org:/srv/farm")]
    Rollback {
        #[command(flatten)]
        server: settings::Server,
        /// This release instead, whether older or newer
        #[arg(long, value_name = "VERSION", value_parser = publish::plain_version)]
        version: Option<String>,
    },
}

#[derive(clap::Args)]
struct Targets {
    /// Only these [default: all]
    #[arg(long, value_name = "TARGET", value_delimiter = ',', num_args = 1..)]
    targets: Vec<Target>,
}

impl Targets {
    fn chosen(&self) -> Vec<Target> {
        Target::ALL
            .into_iter()
            .filter(|target| self.targets.is_empty() || self.targets.contains(target))
            .collect()
    }
}

fn main() -> ExitCode {
    run(Cli::parse().task).unwrap_or_else(|error| {
        say!("error: {error:#}");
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
            packages::install_missing(&TO_TEST.concat())?;
            pipelines::test(&workspace)?;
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
        Task::Balance { mut arguments } => {
            if arguments.is_empty() {
                arguments.push("story".into());
            }
            return hand_over(&workspace.build_alone("balance-sim")?, &arguments);
        }
        Task::DocsGen { arguments } => {
            return hand_over(&workspace.build_alone("docs-gen")?, &arguments);
        }
        Task::Bot { mut arguments } => {
            if arguments.is_empty() {
                arguments.push("console".into());
            }
            return hand_over(&workspace.build_alone("farm-bot")?, &arguments);
        }
        Task::Doctor { targets, fix, json } => {
            cross::doctor::run(&workspace.shell, &targets.chosen(), fix, json)?;
        }
        Task::Build { target, site } => {
            let address = site.address(settings::usual_file(&workspace.root()))?;
            workspace.shell.set_var(settings::SITE, address);
            Release::new(&workspace)?.build(target)?;
        }
        Task::Crash { log, symbols } => {
            let packager = workspace.build_alone("packager")?;
            return hand_over(&packager, &["crash".into(), log, symbols]);
        }
        Task::Release {
            targets,
            dry_run,
            site,
            server,
        } => {
            let address = site.address(server.file(&workspace.root()))?;
            workspace.shell.set_var(settings::SITE, address);
            let route = (!dry_run)
                .then(|| server.route(&workspace.root()))
                .transpose()?;
            Release::new(&workspace)?.run(&targets.chosen(), route.as_ref())?;
        }
        Task::Publish { server, dist } => {
            publish::publish(
                &server.route(&workspace.root())?,
                &dist.unwrap_or(workspace.root().join("dist")),
            )?;
        }
        Task::Rollback { server, version } => {
            publish::rollback(&server.route(&workspace.root())?, version)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
