//! `keepsakes`: a search for the best sets of keepsakes that have little in common.

use anyhow::Context;
use clap::value_parser;
use serde::Serialize;
use serde_json::json;
use weeding::garden::Keepsake;

use crate::lab::Lab;
use crate::output::Report;
use crate::studies::garden::Dawns;
use crate::table::{Table, percent};
use crate::targets::to_the_finale;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// How many sets to find; no two share more than one keepsake
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u32).range(0..=8))]
    builds: u32,
    /// The days on which each set is tried
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = value_parser!(u32).range(1..=2000))]
    days: u32,
}

#[derive(Serialize)]
struct Row {
    keepsakes: String,
    gain: f64,
}

fn row(set: &[Keepsake], gain: f64) -> Row {
    let names: Vec<String> = set.iter().map(Keepsake::to_string).collect();
    let keepsakes = names.join(", ");
    Row { keepsakes, gain }
}

fn table(title: &str, rows: &[Row]) -> Table {
    let cells = rows
        .iter()
        .map(|it| [it.keepsakes.clone(), percent(it.gain)]);
    Table::new(title, ["keepsakes", "coins"], cells)
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let dawns = Dawns::of(lab, &to_the_finale(lab), request.days)
        .context("the tuning has no `[garden]`, and so no keepsakes")?;
    let mut sets: Vec<Vec<Keepsake>> = Vec::new();
    for _ in 0..request.builds {
        sets.push(dawns.search(&sets));
    }
    let found: Vec<Row> = sets
        .iter()
        .map(|set| row(set, dawns.merit(set) - 1.0))
        .collect();
    let bare = dawns.merit(&[]).max(1e-9);
    let pool = lab.tuning.garden.iter().flat_map(|it| it.keepsakes.keys());
    let mut alone: Vec<Row> = pool
        .map(|&it| row(&[it], dawns.merit(&[it]) / bare - 1.0))
        .collect();
    alone.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    let report = Report {
        name: "keepsakes",
        title: "Keepsakes".into(),
        caveat: lab.caveat(),
        findings: vec![
            "A set is judged on the days that it was chosen on, which flatters it: list it under \
             `[keepsakes]` in the players' file, and `check` with another seed."
                .into(),
        ],
        tables: vec![
            table("Sets, against ones drawn at random", &found),
            table("Each alone, against none", &alone),
        ],
        plots: Vec::new(),
    };
    let document = json!({ "seed": lab.seed, "runs": lab.runs, "sets": found, "alone": alone });
    lab.output.publish(&report, &document, &found)
}
