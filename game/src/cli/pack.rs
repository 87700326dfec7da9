//! `pack`: for people who write packs for the Valley.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use plumbing::say;
use serde_json::json;
use valley::{Catalogue, Severity};

use super::print_json;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// List everything that is wrong with a pack, laid over the built-in one
    #[command(after_help = "Example:\n  grandpas-farm pack check quarry.json")]
    Check {
        file: PathBuf,
        /// Print the faults as one JSON document
        #[arg(long)]
        json: bool,
    },
    /// Print the format as a JSON Schema, for editors
    #[command(after_help = "Example:\n  grandpas-farm pack schema > pack.schema.json")]
    Schema,
}

impl Command {
    pub(super) fn perform(self) -> anyhow::Result<()> {
        match self {
            Self::Check { file, json } => check(&file, json),
            Self::Schema => print_json(&valley::schema()),
        }
    }
}

fn check(file: &Path, as_json: bool) -> anyhow::Result<()> {
    let name = file.display();
    let bytes = File::open(file)
        .and_then(|opened| plumbing::files::read_past_limit(opened, valley::MAX_BYTES as u64))
        .with_context(|| format!("{name}: cannot be read"))?;
    let faults = Catalogue::base().with_pack(&bytes).faults;
    let errors = faults
        .iter()
        .filter(|fault| fault.severity == Severity::Error)
        .count();
    if as_json {
        print_json(&json!({ "valid": errors == 0, "faults": faults }))?;
    } else {
        faults.iter().for_each(|fault| say!("{name}:{fault}"));
    }
    ensure!(
        errors == 0,
        "{name}: the pack is refused. Errors: {errors}."
    );
    say!("{name}: the pack is valid. Warnings: {}.", faults.len());
    Ok(())
}
