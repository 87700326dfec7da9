//! Set-up, builds and checks: `cargo xtask --help`.

mod bump;
mod cross;
mod fingerprint;
mod javascript;
mod packages;
mod pipelines;
mod publish;
mod release;
mod settings;
mod version;
mod workspace;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use plumbing::say;

use crate::cross::Target;
use crate::packages::{TO_BUILD, TO_DRAW, TO_PLAY, TO_TEST};
use crate::publish::Link;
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
        after_help = "Example:\n  cargo xtask crash crash.txt dist/symbols/grandpas-farm-1.2.0-windows.txt.gz"
    )]
    Crash {
        log: OsString,
        /// Of the same version and platform
        symbols: OsString,
    },
    /// Raise the version everywhere, check its release notes, commit and tag
    #[command(after_help = "Example:\n  cargo xtask bump 1.2.0\n  cargo xtask bump 1.3.0-beta.1")]
    Bump {
        #[arg(value_parser = version::releasable)]
        version: semver::Version,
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
        publishing: settings::Publishing,
    },
    /// Copy a finished site to the server, check it there, and make it live
    #[command(
        after_help = "Example:\n  cargo xtask publish --to deploy@example.org:/srv/farm\n  cargo xtask publish --itch USER/GAME"
    )]
    Publish {
        #[command(flatten)]
        publishing: settings::Publishing,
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
        /// At the beta address, and not the usual one
        #[arg(long)]
        beta: bool,
    },
    /// List the releases on the server, and say which are live
    #[command(after_help = "Example:\n  cargo xtask releases --to deploy@example.org:/srv/farm")]
    Releases {
        #[command(flatten)]
        server: settings::Server,
        /// Print one JSON document instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Remove old releases from the server, but for the live ones and those before them
    #[command(
        after_help = "Example:\n  cargo xtask prune --keep 5 --to deploy@example.org:/srv/farm"
    )]
    Prune {
        #[command(flatten)]
        server: settings::Server,
        /// How many of the newest to keep
        #[arg(long, value_name = "N", default_value_t = 3)]
        keep: usize,
        /// Say what would go, and remove nothing
        #[arg(long)]
        dry_run: bool,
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
    let root = workspace.root();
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
            let address = site.address(settings::usual_file(&root))?;
            workspace.shell.set_var(settings::SITE, address);
            Release::new(&workspace)?.build(target)?;
        }
        Task::Crash { log, symbols } => {
            let packager = workspace.build_alone("packager")?;
            return hand_over(&packager, &["crash".into(), log, symbols]);
        }
        Task::Bump { version } => bump::bump(&workspace.shell, &version)?,
        Task::Release {
            targets,
            dry_run,
            site,
            publishing,
        } => {
            let address = site.address(publishing.server.file(&root))?;
            workspace.shell.set_var(settings::SITE, address);
            let outlets = (!dry_run).then(|| publishing.outlets(&root)).transpose()?;
            Release::new(&workspace)?.run(&targets.chosen(), outlets.as_ref())?;
        }
        Task::Publish { publishing, dist } => {
            let dist = dist.unwrap_or(root.join("dist"));
            publishing.outlets(&root)?.publish(&dist)?;
        }
        Task::Rollback {
            server,
            version,
            beta,
        } => {
            let link = if beta { Link::Beta } else { Link::Current };
            publish::rollback(&server.route(&root)?, link, version)?;
        }
        Task::Releases { server, json } => publish::list(&server.route(&root)?, json)?,
        Task::Prune {
            server,
            keep,
            dry_run,
        } => publish::prune(&server.route(&root)?, keep, dry_run)?,
    }
    Ok(ExitCode::SUCCESS)
}
