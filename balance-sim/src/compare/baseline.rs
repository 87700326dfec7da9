//! `baseline`: runs that are stored, so that a later build can be compared with this one's rules
//! and bots.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use plumbing::{files, say};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Side, measures};
use crate::campaigns::{Length, RunMeasure};
use crate::lab::Lab;
use crate::output::{print, write_file};

const VERSION: u32 = 1;
const MAX_MEBIBYTES: u64 = 256;

#[derive(clap::Args)]
pub(crate) struct Request {
    #[arg(value_name = "FILE.json")]
    file: PathBuf,
    #[command(flatten)]
    length: Length,
    /// Store this measure too; repeat it for more
    #[arg(long = "measure", value_name = "NAME")]
    measures: Vec<RunMeasure>,
}

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    baseline_version: u32,
    side: T,
}

pub(crate) fn write(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let file = &request.file;
    // What an earlier build played cannot be played again.
    ensure!(
        !file.exists(),
        "{}: is there already; the baseline needs a new file, and --tuning names a draft",
        file.display()
    );
    let measures = measures(&lab.tuning, &request.measures);
    let stored = Stored {
        baseline_version: VERSION,
        side: Side::play(lab, lab.document.name.clone(), request.length, &measures)?,
    };
    write_file(file, (serde_json::to_string(&stored)? + "\n").as_bytes())?;
    say!(
        "{}: {} runs of the {} player",
        file.display(),
        lab.runs,
        lab.player
    );
    if lab.output.json {
        print(&lab.output.json_of(&json!({ "file": file }))?)?;
    }
    Ok(())
}

pub(super) fn read(path: &Path) -> anyhow::Result<Side> {
    let name = path.display();
    let text = files::read_text(path, MAX_MEBIBYTES)?;
    let fault = |error: serde_json::Error| {
        let line = error.line();
        anyhow!("{name}:{line}: this is not what `balance-sim baseline` writes: {error}")
    };
    let stored: Stored<serde::de::IgnoredAny> = serde_json::from_str(&text).map_err(fault)?;
    ensure!(
        stored.baseline_version <= VERSION,
        "{name}: this baseline is from a newer balance-sim"
    );
    let Stored::<Side> { mut side, .. } = serde_json::from_str(&text).map_err(fault)?;
    let has_every_run = |readings: &Vec<_>| readings.len() == side.runs as usize;
    ensure!(
        side.runs > 0 && !side.readings.is_empty() && side.readings.values().all(has_every_run),
        "{name}: it does not hold each measure of all its {} runs",
        side.runs
    );
    ensure!(
        side.length.is_within_limits(),
        "{name}: its days or harvests are past the limits"
    );
    side.name = name.to_string();
    Ok(side)
}
