//! Where results go: words and a table, or JSON, on standard output; and files under `--out`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;
use plumbing::say;
use plumbing::text::printable;
use rayon::prelude::*;
use serde::Serialize;

use crate::options::Shared;
use crate::plots::Plot;
use crate::provenance::Provenance;
use crate::table::Table;

#[derive(Clone)]
pub(crate) struct Output {
    pub(crate) folder: Option<PathBuf>,
    pub(crate) json: bool,
    pub(crate) made_from: Provenance,
}

/// What a command has to say.
pub(crate) struct Report {
    /// Of its files.
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) caveat: String,
    pub(crate) findings: Vec<String>,
    /// The terminal shows the first, and any that is prominent.
    pub(crate) tables: Vec<Table>,
    pub(crate) plots: Vec<Plot>,
}

impl Output {
    pub(crate) fn new(shared: &Shared, made_from: Provenance) -> anyhow::Result<Self> {
        Self {
            folder: shared.out.clone(),
            json: shared.json,
            made_from,
        }
        .prepared()
    }

    /// With the usual folder, if it has none and `is_wanted`.
    pub(crate) fn or_usual_folder(&self, is_wanted: bool) -> anyhow::Result<Self> {
        let usual = is_wanted.then(|| "dist/balance".into());
        Self {
            folder: self.folder.clone().or(usual),
            ..self.clone()
        }
        .prepared()
    }

    /// With what it was made from.
    pub(crate) fn json_of(&self, document: &impl Serialize) -> anyhow::Result<String> {
        #[derive(Serialize)]
        struct Traced<'a, T> {
            #[serde(flatten)]
            document: T,
            made_from: &'a Provenance,
        }
        let traced = Traced {
            document,
            made_from: &self.made_from,
        };
        Ok(serde_json::to_string_pretty(&traced)? + "\n")
    }

    /// A folder that cannot be made should fail before the long part.
    fn prepared(self) -> anyhow::Result<Self> {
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
        let json = self.json_of(document)?;
        if let Some(folder) = &self.folder {
            let mut csv = csv::Writer::from_writer(Vec::new());
            rows.iter().try_for_each(|row| csv.serialize(row))?;
            let drawn = report
                .plots
                .par_iter()
                .map(|plot| Ok((plot.svg_with_values()?, plot.png()?)))
                .collect::<anyhow::Result<Vec<_>>>()?;
            let page = page(report, &self.made_from, drawn.iter().map(|(svg, _)| svg))?;

            for (plot, (svg, png)) in report.plots.iter().zip(&drawn) {
                write_file(&folder.join(format!("{}.svg", plot.name)), svg.as_bytes())?;
                write_file(&folder.join(format!("{}.png", plot.name)), png)?;
            }
            let named = |extension| folder.join(format!("{}.{extension}", report.name));
            write_file(&named("json"), json.as_bytes())?;
            write_file(&named("csv"), &csv.into_inner()?)?;
            write_file(&named("html"), page.as_bytes())?;
            say!("The report is at {}", named("html").display());
        }
        let shown = report.tables.iter().enumerate();
        let shown = shown.filter(|(index, table)| *index == 0 || table.is_prominent);
        let table: String = shown.map(|(_, table)| format!("{table}\n")).collect();
        let lines = self.made_from.lines();
        let made_from = lines
            .map(|(heading, words)| format!("{heading}: {words}\n"))
            .concat();
        let findings: String = report
            .findings
            .iter()
            .map(|finding| format!("{finding}\n"))
            .collect();
        print(&if self.json {
            json
        } else {
            printable(&format!("{table}{findings}{}\n{made_from}", report.caveat))
        })
    }
}

fn page<'a>(
    report: &Report,
    made_from: &Provenance,
    pictures: impl Iterator<Item = &'a String>,
) -> anyhow::Result<String> {
    let mut context = tera::Context::new();
    context.insert("title", &report.title);
    context.insert("caveat", &report.caveat);
    context.insert("made_from", &made_from.lines());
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
