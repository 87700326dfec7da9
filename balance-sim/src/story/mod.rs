//! `story`: whole campaigns.

mod findings;
mod garden;
mod raw;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub(crate) use findings::names;
use serde_json::json;
use weeding::Stat;
use weeding::tuning::Formula;

use crate::campaigns::{Length, Run, Saves};
use crate::charts::Words;
use crate::flags;
use crate::lab::Lab;
use crate::output::Report;
use crate::statistics::Spread;
use crate::studies::Studies;
use crate::table::{Table, figure, percent};

#[derive(clap::Args)]
pub(crate) struct Request {
    #[command(flatten)]
    length: Length,
    /// Multiply all income by this
    #[arg(
        long,
        value_name = "X",
        default_value = "1",
        value_parser = flags::factor,
        allow_negative_numbers = true,
    )]
    mult: f64,
    /// Leave the first run's profile in this folder, for `grandpas-farm --save-dir`
    #[arg(long, value_name = "DIR")]
    write_save: Option<PathBuf>,
    /// Write a row for each run and day here
    #[arg(long, value_name = "FILE.csv")]
    raw: Option<PathBuf>,
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let mut lab = lab.clone();
    for stat in [Stat::CoinMultiplier, Stat::GoalReward] {
        let formula = lab.tuning.stats.entry(stat).or_insert(Formula {
            base: 1.0,
            add: BTreeMap::new(),
            boost: BTreeMap::new(),
            multiply: BTreeMap::new(),
            max: None,
        });
        formula.base = (formula.base * request.mult).min(1e300);
        formula.max = formula.max.map(|max| max * request.mult);
    }
    // A person is given the report unasked; a script is not kept waiting for it.
    let output = lab.output.or_usual_folder(!lab.output.json)?;
    let plan = request.length.plan(&lab.tuning);
    if let Some(folder) = &request.write_save {
        Run::play_saving(
            &mut lab.campaign(lab.skill(), 0),
            &lab.tuning,
            plan,
            Some(Saves::open(folder)?),
        )?;
    }

    let summary = match &request.raw {
        Some(file) => raw::play_into(file, &lab, plan)?,
        None => lab.summary(plan),
    };
    let studies = output.folder.is_some().then(|| Studies::of(&lab, &summary));
    let rows = summary.rows();
    let first_harvest = output
        .folder
        .is_some()
        .then(|| garden::FirstHarvest::of(&lab));
    let mut findings = findings::of(&summary, plan, studies.as_ref().map(|it| &it.paybacks[..]));
    findings.extend(first_harvest.iter().flat_map(|it| it.findings()));
    let whole = |days: f64| days.is_finite().then_some(days as u64);
    let Spread { p10, p50, p90 } = summary.days_to_finish.spread();
    let document = json!({
        "player": lab.player,
        "seed": lab.seed,
        "runs": lab.runs,
        "mult": request.mult,
        "findings": findings,
        "days_to_finish": { "p10": whole(p10), "p50": whole(p50), "p90": whole(p90) },
        "simulated_seconds": summary.simulated_seconds, "minutes": summary.minutes.spread(),
        "days_with_a_purchase": summary.days_with_a_purchase(),
        "longest_wait_for_a_purchase": summary.longest_wait.0,
        "days": rows,
        "paybacks": studies.as_ref().map(|it| &it.paybacks),
        "replanting": studies.as_ref().map(|it| &it.replanting),
        "first_harvest": first_harvest,
    });

    let by_day = rows.iter().map(|it| {
        [
            it.day.into(),
            it.runs.into(),
            it.harvest,
            it.field,
            it.pulled,
            it.income,
            it.wallet,
            it.purchases,
        ]
        .map(figure)
    });
    let headings = [
        "day",
        "runs",
        "harvest",
        "field",
        "pulled",
        "income",
        "wallet",
        "purchases",
    ];
    let mut tables = vec![Table::new(
        "Day by day: medians of the runs still playing",
        headings,
        by_day,
    )];
    tables.extend(first_harvest.iter().flat_map(|it| it.tables()));
    tables.extend(studies.iter().flat_map(study_tables));
    let plots = studies
        .map(|studies| Words::english().story_plots(&summary, &studies))
        .unwrap_or_default();
    let title = if request.mult == 1.0 {
        "The story".into()
    } else {
        format!("The story, with income ×{}", figure(request.mult))
    };
    output.publish(
        &Report {
            name: "story",
            title,
            caveat: lab.caveat(),
            findings,
            tables,
            plots,
        },
        &document,
        &rows,
    )
}

fn study_tables(studies: &Studies) -> [Table; 2] {
    let paybacks = studies.paybacks.iter().map(|it| {
        let days = it.days.map(|days| figure(days.p50)).unwrap_or_default();
        let range = format!("{} to {}", percent(it.gain.low), percent(it.gain.high));
        [
            it.upgrade.to_string(),
            it.harvest.number().to_string(),
            it.field.number().to_string(),
            it.raises.to_string(),
            percent(it.gain.mean),
            range,
            days,
        ]
    });
    let replanting = studies.replanting.iter().map(|it| {
        [
            it.field.number().into(),
            it.seeds.p50,
            it.first_days.p50,
            it.again_days.p50,
        ]
        .map(figure)
    });
    [
        Table::new(
            "What each upgrade is worth",
            [
                "upgrade",
                "harvest",
                "field",
                "raises",
                "by",
                "95% interval",
                "payback, days",
            ],
            paybacks,
        ),
        Table::new(
            "Replanting on reaching a field",
            [
                "field",
                "seeds paid",
                "days to reach it",
                "days to reach it again",
            ],
            replanting,
        ),
    ]
}
