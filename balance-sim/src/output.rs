//! Where results go: words and a table, or JSON, on standard output; and files under `--out`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use rayon::prelude::*;
use serde::Serialize;

use crate::options::Shared;
use crate::plots::Plot;
use crate::table::Table;

#[derive(Clone)]
pub(crate) struct Output {
    pub(crate) folder: Option<PathBuf>,
    pub(crate) json: bool,
}

/// What a command has to say.
pub(crate) struct Report {
    /// Of its files.
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) caveat: String,
    pub(crate) findings: Vec<String>,
    /// The terminal shows the first.
    pub(crate) tables: Vec<Table>,
    pub(crate) plots: Vec<Plot>,
}

impl Output {
    pub(crate) fn new(shared: &Shared) -> anyhow::Result<Self> {
        Self {
            folder: shared.out.clone(),
            json: shared.json,
        }
        .prepared()
    }

    /// A folder that cannot be made should fail before the long part.
    pub(crate) fn prepared(self) -> anyhow::Result<Self> {
        if let Some(folder) = &self.folder {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("{}: cannot be made a folder", folder.display()))?;
        }
        Ok(self)
    }

    /// The folder gets `NAME.json`, the rows as `NAME.csv`, `NAME.html`, and each plot as SVG and
    /// PNG.
    pub(crate) fn publish(
        &self,
        report: &Report,
        document: &impl Serialize,
        rows: &[impl Serialize],
    ) -> anyhow::Result<()> {
        let json = serde_json::to_string_pretty(document)? + "\n";
        if let Some(folder) = &self.folder {
            let mut csv = csv::Writer::from_writer(Vec::new());
            rows.iter().try_for_each(|row| csv.serialize(row))?;
            let drawn = report
                .plots
                .par_iter()
                .map(|plot| Ok((plot.svg()?, plot.png()?)))
                .collect::<anyhow::Result<Vec<_>>>()?;
            let page = page(report, drawn.iter().map(|(svg, _)| svg))?;

            for (plot, (svg, png)) in report.plots.iter().zip(&drawn) {
                write_file(&folder.join(format!("{}.svg", plot.name)), svg.as_bytes())?;
                write_file(&folder.join(format!("{}.png", plot.name)), png)?;
            }
            let named = |extension| folder.join(format!("{}.{extension}", report.name));
            write_file(&named("json"), json.as_bytes())?;
            write_file(&named("csv"), &csv.into_inner()?)?;
            write_file(&named("html"), page.as_bytes())?;
            eprintln!("The report is at {}", named("html").display());
        }
        let table = report
            .tables
            .first()
            .map(|table| format!("{table}\n"))
            .unwrap_or_default();
        let findings: String = report
            .findings
            .iter()
            .map(|finding| format!("{finding}\n"))
            .collect();
        print(&if self.json {
            json
        } else {
            format!("{table}{findings}{}\n", report.caveat)
        })
    }
}

fn page<'a>(report: &Report, pictures: impl Iterator<Item = &'a String>) -> anyhow::Result<String> {
    let mut context = tera::Context::new();
    context.insert("title", &report.title);
    context.insert("caveat", &report.caveat);
    context.insert("findings", &report.findings);
    context.insert("tables", &report.tables);
    let figures = report
        .plots
        .iter()
        .zip(pictures)
        .map(|(plot, svg)| serde_json::json!({ "title": plot.title, "svg": svg }));
    context.insert("figures", &figures.collect::<Vec<_>>());
    Ok(tera::Tera::one_off(
        include_str!("../templates/report.html"),
        &context,
        true,
    )?)
}

pub(crate) fn print(text: &str) -> anyhow::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the report")
        }
        _ => Ok(()),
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
