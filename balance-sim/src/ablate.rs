//! `ablate`: what switching off each upgrade and mechanic costs.

use anyhow::bail;
use plumbing::suggest;
use serde_json::json;
use weeding::Farm;

use crate::campaigns::Length;
use crate::lab::Lab;
use crate::output::Report;
use crate::studies::{Ablation, FELT, Part, ablations};
use crate::table::{Table, percent};

#[derive(clap::Args)]
pub(crate) struct Request {
    #[command(flatten)]
    length: Length,
    /// Only this upgrade or mechanic, such as hens or ants; repeat it for more [default: all]
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let parts = chosen(lab, &request.only)?;
    let summary = lab.summary(request.length.plan(&lab.tuning));
    let farms: Vec<Farm> = summary.samples.concat();
    let mut rows = ablations(lab, lab.skill(), &farms, &parts);
    rows.sort_by(|a, b| a.change.total_cmp(&b.change));

    let names = parts.iter().map(Part::to_string);
    let unmet: Vec<String> = names
        .filter(|it| rows.iter().all(|row| row.part != *it))
        .collect();
    let findings = findings(&rows, &unmet);
    let cells = rows.iter().map(|it| {
        [
            it.part.clone(),
            percent(it.change),
            format!("{} to {}", percent(it.low), percent(it.high)),
            it.harvest.number().to_string(),
            it.field.number().to_string(),
            it.pairs.to_string(),
        ]
    });
    let headings = [
        "without",
        "coins",
        "95% interval",
        "harvest",
        "field",
        "days",
    ];
    let document = json!({
        "player": lab.player,
        "seed": lab.seed,
        "runs": lab.runs,
        "findings": findings,
        "parts": rows,
        "not_met": unmet,
    });
    let report = Report {
        name: "ablate",
        title: "Switching things off".into(),
        caveat: lab.caveat(),
        findings,
        tables: vec![Table::new("Each where it matters most", headings, cells)],
        plots: Vec::new(),
    };
    lab.output.publish(&report, &document, &rows)
}

fn chosen(lab: &Lab, only: &[String]) -> anyhow::Result<Vec<Part>> {
    let mut parts = Part::all(&lab.tuning);
    let names: Vec<String> = parts.iter().map(Part::to_string).collect();
    if let Some(name) = only.iter().find(|name| !names.contains(name)) {
        let hint = suggest::nearest(name, &names).map(|it| suggest::hint(it));
        bail!(
            "--only: `{name}` is no upgrade or mechanic{}",
            hint.unwrap_or_default()
        );
    }
    parts.retain(|part| only.is_empty() || only.contains(&part.to_string()));
    Ok(parts)
}

fn findings(rows: &[Ablation], unmet: &[String]) -> Vec<String> {
    let listed = |keep: &dyn Fn(&Ablation) -> bool| {
        let names = rows.iter().filter(|it| keep(it)).map(|it| it.part.as_str());
        Some(names.collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
    };
    let felt = percent(FELT);
    let most = rows.first().filter(|it| it.high < 0.0).map(|it| {
        format!(
            "Missed most: {}, without which coins fall by {}.",
            it.part,
            percent(-it.change)
        )
    });
    let idle = match listed(&|it| it.sure_change() < FELT) {
        Some(names) => format!("Not surely over {felt}, even at their best: {names}."),
        None => format!("Everything that was tried changes coins by {felt} or more somewhere."),
    };
    let harmful =
        listed(&|it| it.low > 0.0).map(|names| format!("A day pays more without: {names}."));
    let unmet = (!unmet.is_empty()).then(|| {
        format!(
            "Not met in these campaigns: {}. `--everything` plays on.",
            unmet.join(", ")
        )
    });
    [most, Some(idle), harmful, unmet]
        .into_iter()
        .flatten()
        .collect()
}
