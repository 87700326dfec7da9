//! `tune`: searches on fixed seeds, and checks the result on others.

use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::file::Target;
use super::search::search;
use super::{Request, are_met, caveat, status, table};
use crate::document::Change;
use crate::lab::Lab;
use crate::output::{Report, write_file};
use crate::table::Table;

#[derive(clap::Args)]
pub(crate) struct TuneRequest {
    #[command(flatten)]
    targets: Request,
    /// The most tunings to try on the way to the targets, and again to make the change smaller
    #[arg(
        long,
        value_name = "N",
        default_value_t = 60,
        value_parser = clap::value_parser!(u32).range(1..=100_000),
    )]
    steps: u32,
    /// Where the tuning goes [default: tuning.toml in --out, or in dist/balance]
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
}

pub(crate) fn tune(lab: &Lab, request: &TuneRequest) -> anyhow::Result<ExitCode> {
    let mut targets = request.targets.load(lab)?;
    if request.targets.only.is_empty() && targets.chosen.iter().any(Target::is_pacing) {
        targets.keep(Target::is_pacing);
    }
    let output = lab.output.or_usual_folder(request.write.is_none())?;
    let usual_file = output
        .folder
        .clone()
        .unwrap_or_default()
        .join("tuning.toml");
    let file = request.write.clone().unwrap_or(usual_file);

    let (document, steps) = search(lab, &targets, request.steps)?;
    write_file(&file, document.text().as_bytes())?;
    let changes = Change::between(&lab.document.values()?, &document.values()?);
    let mut fresh = lab.with_tuning(document.tuning()?);
    fresh.seed = lab.seed_of(lab.runs);
    let verdicts = targets.judge(&fresh)?;

    let mut findings = Vec::from_iter(changes.iter().map(ToString::to_string));
    findings.push(match steps {
        0 => "On the search's seeds the draft meets these targets, so nothing was changed.".into(),
        _ => format!("Tunings tried: {steps}. Values changed: {}.", changes.len()),
    });
    findings.push(format!("The tuning is in {}.", file.display()));
    let conclusion = targets.conclusion(&verdicts).join(" ");
    findings.push(format!(
        "On seeds that the search did not see: {conclusion}"
    ));
    if !are_met(&verdicts) {
        findings.push("More --runs make a search less a matter of luck.".into());
    } else if !targets.unchecked.is_empty() {
        findings.push("`check --tuning` on that file measures them all.".into());
    }
    let rows = changes.iter().map(Change::cells);
    let report = Report {
        name: "tune",
        title: "A search toward the targets".into(),
        caveat: caveat(&fresh),
        findings,
        tables: vec![
            table(&verdicts),
            Table::new("Changes", ["key", "from", "to"], rows),
        ],
        plots: Vec::new(),
    };
    let document = json!({
        "met": are_met(&verdicts),
        "file": file,
        "steps": steps,
        "changes": changes,
        "targets": verdicts,
        "unchecked": targets.unchecked,
    });
    output.publish(&report, &document, &changes)?;
    Ok(status(&verdicts))
}
