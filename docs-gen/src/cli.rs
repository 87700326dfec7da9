//! The command line.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

use crate::locales::{self, Locales, Severity};
use crate::project::Project;
use crate::sources::Sources;
use crate::{bench, build, manual, serve};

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
    Locales(LocalesCommand),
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

#[derive(Subcommand)]
enum LocalesCommand {
    /// Find missing, unused and outdated texts, wrong variables and plurals, and letters that the
    /// fonts lack
    #[command(after_help = "Example:\n  docs-gen locales check --strict")]
    Check {
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
        /// Print the findings as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write every text, in every language, as a spreadsheet
    #[command(after_help = "Example:\n  docs-gen locales export texts.csv")]
    Export {
        #[arg(value_name = "FILE.csv")]
        file: PathBuf,
    },
    /// Take the edited cells of such a spreadsheet back into the locale files
    #[command(after_help = "Example:\n  docs-gen locales import texts.csv")]
    Import {
        #[arg(value_name = "FILE.csv")]
        file: PathBuf,
    },
    /// Note that new and edited translations follow today's English
    #[command(after_help = "Example:\n  docs-gen locales accept title-tagline")]
    Accept {
        /// Also these outdated ones, which are still right as they stand
        keys: Vec<String>,
    },
}

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let Cli { inputs, command } = Cli::parse();
    let project = Project::find(inputs)?;
    match command {
        Command::Build(request) => build::run(&project, &request)?,
        Command::Serve { port } => serve::run(&project, port)?,
        Command::Locales(command) => return run_locales(&project, command),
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

fn run_locales(project: &Project, command: LocalesCommand) -> anyhow::Result<ExitCode> {
    let locales = Locales::load(&project.locales)?;
    match command {
        LocalesCommand::Check { strict, json } => {
            let findings = locales::check(&locales, &locales::Usage::scan(project)?);
            let errors = findings
                .iter()
                .filter(|found| found.severity == Severity::Error)
                .count();
            print(&if json {
                format!("{:#}\n", serde_json::json!({ "findings": findings }))
            } else {
                findings.iter().map(|found| format!("{found}\n")).collect()
            })?;
            let texts = locales.english().len();
            let warnings = findings.len() - errors;
            eprintln!(
                "{texts} texts checked in each language. Errors: {errors}. Warnings: {warnings}."
            );
            if errors > 0 || strict && warnings > 0 {
                return Ok(ExitCode::FAILURE);
            }
        }
        LocalesCommand::Export { file } => {
            locales::export(&locales, &file)?;
            eprintln!("{}: {} texts", file.display(), locales.english().len());
        }
        LocalesCommand::Import { file } => {
            let changes = locales::import(&locales, &file)?;
            changes
                .iter()
                .for_each(|(language, key)| eprintln!("{language}: {key}"));
            eprintln!("Texts changed: {}.", changes.len());
        }
        LocalesCommand::Accept { keys } => {
            eprintln!(
                "Translations accepted: {}.",
                locales::accept(&locales, &keys)?
            );
        }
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
