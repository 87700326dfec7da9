//! Where results go: a table or JSON on standard output, and files under `--out`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use crate::cli::Shared;

impl Shared {
    /// Does `count` jobs on the threads asked for, and gives their results in order.
    pub(crate) fn each<T: Send>(&self, count: u32, job: impl Fn(u32) -> T + Sync) -> anyhow::Result<Vec<T>> {
        // A folder that cannot be made should fail before the long part.
        if let Some(folder) = &self.out {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("{}: cannot be made a folder", folder.display()))?;
        }
        let (progress, pool) = (
            ProgressBar::new(count.into()),
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build()?,
        );
        let results =
            pool.install(|| (0..count).into_par_iter().map(&job).inspect(|_| progress.inc(1)).collect());
        progress.finish_and_clear();
        Ok(results)
    }

    pub(crate) fn seed_of(&self, run: u32) -> u64 {
        self.seed.wrapping_add(run.into())
    }

    /// `--out` gets `NAME.json`, and the rows as `NAME.csv`.
    pub(crate) fn publish(
        &self,
        name: &str,
        report: &impl Serialize,
        rows: &[impl Serialize],
        table: &str,
    ) -> anyhow::Result<()> {
        let json = serde_json::to_string_pretty(report)? + "\n";
        if let Some(folder) = &self.out {
            let mut csv = csv::Writer::from_writer(Vec::new());
            rows.iter().try_for_each(|row| csv.serialize(row))?;
            write_file(&folder.join(format!("{name}.json")), json.as_bytes())?;
            write_file(&folder.join(format!("{name}.csv")), &csv.into_inner()?)?;
        }
        match io::stdout().write_all(if self.json { &json } else { table }.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).context("cannot write the report")
            }
            _ => Ok(()),
        }
    }
}

pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = |mut file: AtomicWriteFile| file.write_all(bytes).and_then(|()| file.commit());
    let written = path
        .parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .and_then(|()| AtomicWriteFile::open(path))
        .and_then(write);
    written.with_context(|| format!("{}: cannot be written", path.display()))
}
