//! The subcommands of `locales`.

use std::path::PathBuf;
use std::process::ExitCode;

use plumbing::say;
use plumbing::text::printable;
use serde_json::json;

use super::usage::Usage;
use super::{Locales, add, check, export, import, ledger, places};
use crate::cli::print;
use crate::output;
use crate::project::Project;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find texts that are missing, unused, outdated, garbled or left in English, and wrong
    /// variables, plurals and choices; and say how far each language has got
    #[command(after_help = "Example:\n  docs-gen locales check --strict")]
    Check {
        /// Fail on warnings too
        #[arg(long)]
        strict: bool,
        /// Print the findings as JSON
        #[arg(long)]
        json: bool,
    },
    /// Start a language
    #[command(after_help = "Example:\n  docs-gen locales add fr --name Français")]
    Add {
        /// Such as fr or pt-PT
        code: String,
        /// What it calls itself, which is the text `language-name`; until then it goes by its code
        #[arg(long)]
        name: Option<String>,
    },
    /// Write the texts as a workbook or as CSV, by the file's ending
    #[command(
        after_help = "Example:\n  docs-gen locales export texts.xlsx --lang pt --only outdated"
    )]
    Export(export::Request),
    /// Take the edited cells of such a sheet back into the locale files
    #[command(after_help = "Example:\n  docs-gen locales import texts.xlsx --dry-run")]
    Import {
        #[arg(value_name = "FILE.xlsx|FILE.csv")]
        file: PathBuf,
        /// Say what would change, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Note that new and edited translations follow today's English
    #[command(after_help = "Example:\n  docs-gen locales accept title-tagline")]
    Accept {
        /// Also these, which are right as they stand though outdated, or the same as the English
        keys: Vec<String>,
        /// Only in this language [default: all]
        #[arg(long = "lang", value_name = "L")]
        languages: Vec<String>,
    },
}

impl Command {
    pub(crate) fn run(self, project: &Project) -> anyhow::Result<ExitCode> {
        let locales = Locales::load(&project.locales)?;
        match self {
            Self::Check { strict, json } => return run_check(project, &locales, strict, json),
            Self::Add { code, name } => {
                let code = add::add(&locales, &project.locales, &code, name.as_deref())?;
                let folder = project.locales.join(code.to_string());
                say!(
                    "Started {}. Next:\n  \
                     docs-gen locales export {code}.xlsx --lang {code} --only game --only missing\n  \
                     docs-gen locales import {code}.xlsx\n  \
                     grandpas-farm --locales {} --lang {code}",
                    folder.display(),
                    project.locales.display()
                );
            }
            Self::Export(request) => {
                let count = export::export(project, &locales, &request)?;
                say!("{}: {count} texts", request.file.display());
            }
            Self::Import { file, dry_run } => {
                let import =
                    import::prepare(&locales, &file, &places::load(&project.text_places())?)?;
                if !dry_run {
                    output::replace(import.files)?;
                }
                say!("{}", printable(&import.report.join("\n")));
                if dry_run {
                    say!("That was a dry run: nothing was written.");
                }
            }
            Self::Accept { keys, languages } => {
                let languages = locales.chosen(&languages)?;
                let count = ledger::accept(locales, &languages, &keys)?;
                say!("Translations accepted: {count}.");
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn run_check(
    project: &Project,
    locales: &Locales,
    strict: bool,
    json: bool,
) -> anyhow::Result<ExitCode> {
    let findings = check::check(locales, &Usage::scan(project)?);
    let statuses = locales.statuses();
    print(&if json {
        format!(
            "{:#}\n",
            json!({ "findings": findings, "languages": statuses })
        )
    } else {
        findings.iter().map(|found| format!("{found}\n")).collect()
    })?;
    statuses.iter().for_each(|status| say!("{status}"));
    let texts = locales.english().len();
    let errors = findings.iter().filter(|found| found.is_error()).count();
    let warnings = findings.len() - errors;
    say!("{texts} texts checked in each language. Errors: {errors}. Warnings: {warnings}.");
    Ok(if errors > 0 || strict && warnings > 0 {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}
