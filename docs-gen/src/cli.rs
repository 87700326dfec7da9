//! The command line.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

use crate::project::Project;
use crate::sources::Sources;
use crate::{bench, build, locales, manual, serve};

/// Builds the manuals of Grandpa's Farm from the game's data and text, and checks the translations.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  docs-gen build --out site")]
struct Cli {
    #[command(flatten)]
    inputs: crate::project::Inputs,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write the manuals as Markdown and as a static site
    #[command(after_help = "Example:\n  docs-gen build --data what-if.json --out /tmp/site")]
    Build(build::Request),
    /// Serve the site on this computer only, and reload it whenever a source changes
    #[command(after_help = "Example:\n  docs-gen serve --port 4000")]
    Serve {
        /// 0 takes any free port
        #[arg(long, default_value_t = 3000)]
        port: u16,
    },
    /// Check the translations, and exchange them with translators
    #[command(subcommand, after_help = "Example:\n  docs-gen locales check")]
    Locales(locales::Command),
    /// List the screens that the manuals show
    #[command(after_help = "Example:\n  docs-gen captures")]
    Captures {
        /// Instead, note that the pictures show today's text and numbers
        #[arg(long)]
        record: bool,
    },
    /// Time a whole build, and one of ten times the content
    #[command(after_help = "Example:\n  docs-gen bench --json")]
    Bench {
        /// Print JSON instead of a table
        #[arg(long)]
        json: bool,
    },
}

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let Cli { inputs, command } = Cli::parse();
    let project = Project::find(inputs)?;
    match command {
        Command::Build(request) => build::run(&project, &request)?,
        Command::Serve { port } => serve::run(&project, port)?,
        Command::Locales(command) => return command.run(&project),
        Command::Captures { record: true } => {
            manual::record_captures(&project, &Sources::load(&project)?)?;
        }
        Command::Captures { record: false } => {
            let manual = manual::render(&Sources::load(&project)?, i18n::Language::English)?;
            print(
                &manual
                    .captures
                    .iter()
                    .map(|name| format!("{name}\n"))
                    .collect::<String>(),
            )?;
        }
        Command::Bench { json } => print(&bench::run(&project, json)?)?,
    }
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn print(text: &str) -> anyhow::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write to standard output")
        }
        _ => Ok(()),
    }
}
