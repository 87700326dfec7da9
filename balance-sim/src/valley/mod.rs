//! `valley`: income and gear over time, what cannot be obtained, and what can be had for nothing.

mod bench;

mod loops;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;
use jiff::civil::Date;
use jiff::tz::Offset;

use serde_json::json;
use valley::{Catalogue, Severity};

use crate::charts::Words;
use crate::document::read_bytes;
use crate::lab::Lab;
use crate::output::Report;
use crate::studies::valley_life::{Life, Moment};
use crate::table::{Table, figure, percent};

/// In a finding. The JSON has them all.
const MAX_NAMED: usize = 12;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Lay this pack over the base pack; repeat it for more
    #[arg(long = "pack", value_name = "FILE")]
    packs: Vec<PathBuf>,
    /// The same, without the flag
    #[arg(value_name = "PACK")]
    more_packs: Vec<PathBuf>,
    /// How long each run lives in the Valley
    #[arg(
        long,
        value_name = "N",
        default_value_t = 4,
        value_parser = clap::value_parser!(u32).range(1..=100),
    )]
    hours: u32,
    /// The day that it starts on, which decides the events and windows
    #[arg(long, value_name = "YYYY-MM-DD", default_value = "2027-06-15")]
    date: Date,
    /// Fail if an item cannot be obtained, or a loop makes something from nothing
    #[arg(long)]
    check: bool,
    /// Instead, time the checking and editing of large packs
    #[arg(long, conflicts_with_all = ["packs", "more_packs", "check"])]
    bench: bool,
}

fn layered(request: &Request) -> anyhow::Result<Catalogue> {
    request
        .packs
        .iter()
        .chain(&request.more_packs)
        .try_fold(Catalogue::base(), |beneath, file| {
            let checked = beneath.with_pack(&read_bytes(file, valley::MAX_BYTES)?);
            let Some(catalogue) = checked.catalogue else {
                let errors = checked
                    .faults
                    .iter()
                    .filter(|fault| fault.severity == Severity::Error);
                bail!(
                    "the pack is refused{}",
                    errors
                        .map(|fault| format!("\n{}:{fault}", file.display()))
                        .collect::<String>()
                );
            };
            Ok(catalogue)
        })
}

fn some_of(keys: &[&str]) -> String {
    let more = keys.len().checked_sub(MAX_NAMED).filter(|&more| more > 0);
    keys[..keys.len().min(MAX_NAMED)].join(", ")
        + &more
            .map(|more| format!(" and {more} more"))
            .unwrap_or_default()
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<ExitCode> {
    if request.bench {
        return bench::run(lab).map(|()| ExitCode::SUCCESS);
    }
    anyhow::ensure!(
        (1970..9999).contains(&request.date.year()),
        "--date must be in the years 1970 to 9998"
    );
    let catalogue = layered(request)?;
    let start = Offset::UTC.to_timestamp(request.date.at(9, 0, 0, 0))?;
    let obtainable = catalogue.obtainable_after(start);
    let loops = loops::find(&catalogue)?;
    let unobtainable: Vec<&str> = catalogue
        .items
        .keys()
        .filter(|key| !obtainable.contains(key))
        .map(|key| key.as_str())
        .collect();
    let life = Life::of(lab, lab.usual_player()?, &catalogue, start, request.hours);

    let mut findings = vec![match &unobtainable[..] {
        [] => format!(
            "All {} items can be obtained from a new save.",
            catalogue.items.len()
        ),
        keys => format!("Cannot be obtained from a new save: {}.", some_of(keys)),
    }];
    findings.extend(
        loops
            .iter()
            .map(|found| format!("Something from nothing: {found}.")),
    );
    findings.extend(
        loops.is_empty().then(|| {
            "No loop of buying, selling, crafting, opening and delivering makes something from nothing.".into()
        }),
    );
    let goals = &life.goals;
    findings.push(format!(
        "In the median run, gear helps on the farm after {} minutes. Acorns last buy something that \
         lasts at minute {}, the longest wait for that is {} minutes, and experience ends at level {}.",
        figure(goals.first_farm_gear.p50),
        figure(goals.last_treat.p50),
        figure(goals.longest_wait.p50),
        figure(goals.level.p50),
    ));
    let unseen: Vec<&str> = obtainable
        .iter()
        .filter(|key| !life.firsts.contains_key(key.as_str()))
        .map(|key| key.as_str())
        .collect();
    findings.extend((!unseen.is_empty()).then(|| {
        format!(
            "Obtainable, but no run had them in {} hours: {}.",
            request.hours,
            some_of(&unseen)
        )
    }));

    let rows: Vec<_> = life.moments.iter().map(Moment::medians).collect();
    let shown = rows.iter().rev().step_by(rows.len().div_ceil(8)).rev();
    let cells = shown.map(|it| {
        [
            it.minute,
            it.acorns_a_minute,
            it.purse,
            it.damage,
            it.defense,
            it.max_hp,
            it.levels_finished,
        ]
        .map(figure)
    });
    let firsts = life.firsts.iter().map(|(key, it)| {
        [
            key.clone(),
            percent(it.share_of_runs),
            figure(it.median_minute),
        ]
    });
    let tables = vec![
        Table::new(
            "The median run",
            [
                "minute",
                "acorns a minute",
                "purse",
                "damage",
                "defence",
                "health",
                "levels",
            ],
            cells,
        ),
        Table::new(
            "When each item is first owned",
            ["item", "runs", "median minute"],
            firsts,
        ),
    ];
    let is_sound = unobtainable.is_empty() && loops.is_empty();
    let document = json!({
        "unobtainable": unobtainable,
        "loops": loops,
        "minutes": life.moments,
        "firsts": life.firsts,
    "goals": life.goals,
        "findings": findings,
    });
    let report = Report {
        name: "valley",
        title: "The Valley".into(),
        caveat: lab.caveat(),
        findings,
        tables,
        plots: Words::english().valley_plots(&life),
    };
    lab.output.publish(&report, &document, &rows)?;
    Ok(if is_sound || !request.check {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
