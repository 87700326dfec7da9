//! `story --raw`: a row for each run and day, written as the runs come.

use std::path::Path;

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;
use strum::VariantArray;

use crate::campaigns::{Daily, Plan, Run, Summary};
use crate::lab::Lab;

/// The file is replaced only once every run is in it.
pub(super) fn play_into(path: &Path, lab: &Lab, plan: Plan) -> anyhow::Result<Summary> {
    let is_csv = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    ensure!(is_csv, "--raw: {} must end in .csv", path.display());
    play(path, lab, plan).with_context(|| format!("{}: cannot be written", path.display()))
}

fn play(path: &Path, lab: &Lab, plan: Plan) -> anyhow::Result<Summary> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut csv = csv::Writer::from_writer(AtomicWriteFile::open(path)?);
    let names = Daily::VARIANTS.iter().map(ToString::to_string);
    csv.write_record(
        ["run", "seed", "day"]
            .map(String::from)
            .into_iter()
            .chain(names),
    )?;

    let mut runs = 0;
    let mut write = |run: &Run| {
        let seed = lab.seed_of(runs);
        runs += 1;
        run.days.iter().zip(1..).try_for_each(|(day, number)| {
            let place = [runs.into(), seed, number].map(|it: u64| it.to_string());
            let values = Daily::VARIANTS.iter().map(|it| it.of(day).to_string());
            csv.write_record(place.into_iter().chain(values))
        })
    };
    let mut written = Ok(());
    let summary = lab.summary_noting(plan, |run| {
        if written.is_ok() {
            written = write(run);
        }
    });
    written?;
    csv.into_inner().map_err(|it| it.into_error())?.commit()?;
    Ok(summary)
}
