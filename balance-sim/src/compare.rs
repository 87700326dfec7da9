//! `compare`: two tunings on the same seeds, so that luck cancels out.

use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;
use weeding::{Field, Harvest, Tuning};

use crate::campaigns::{Length, Plan, Run, Summary};
use crate::charts::Words;
use crate::document::Document;
use crate::lab::{Lab, edited};
use crate::output::Report;
use crate::statistics::Estimate;
use crate::table::{Table, figure};

pub(crate) const ONE_RUN: &str = "One run cannot tell a difference from noise: use --runs 20.";

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Two tunings; or one, against the game's own; or none, for the game's own against it with
    /// --set
    #[arg(value_name = "TUNING.toml", num_args = 0..=2)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    length: Length,
}

#[derive(Serialize)]
struct Difference {
    measure: String,
    /// Seeds on which both tunings gave a value.
    pairs: usize,
    a: f64,
    b: f64,
    /// The mean of B less A, and its 95% interval.
    difference: f64,
    low: f64,
    high: f64,
    noise: bool,
}

/// By name. One that a run never came to is infinite.
fn measures(run: &Run, plan: Plan, tuning: &Tuning) -> Vec<(String, f64)> {
    let mean = |value: fn(&crate::campaigns::DayRecord) -> f64| {
        run.days
            .iter()
            .map(|day| value(day) / run.days.len() as f64)
            .sum()
    };
    let fields = (1..=tuning.infestation.king.field.number().min(10)).map(|number| {
        let met = run.goals_met.get(&(Harvest::FIRST, Field::new(number)));
        (
            format!("days_to_goal_of_field_{number}"),
            met.copied().unwrap_or(f64::INFINITY),
        )
    });
    let others = [
        ("minutes_played", run.minutes),
        ("income_a_day", mean(|day| day.income)),
        ("pulled_a_day", mean(|day| day.pulled.into())),
        ("purchases_a_day", mean(|day| day.purchases.into())),
        ("longest_wait", run.longest_wait().0.into()),
    ];
    let finish = [("days_to_finish".into(), run.length(plan))];
    finish
        .into_iter()
        .chain(fields)
        .chain(others.map(|(name, value)| (name.into(), value)))
        .collect()
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let open = |path: &PathBuf| edited(Document::open(Some(path))?, &lab.sets);
    let [a, b] = match &request.files[..] {
        [a, b] => [open(a)?, open(b)?],
        [b] => [lab.document.clone(), open(b)?],
        _ => {
            anyhow::ensure!(
                !lab.sets.is_empty(),
                "there is nothing to compare: name a tuning file or two, or use --set"
            );
            let mut changed = lab.document.clone();
            changed.name = lab
                .sets
                .iter()
                .map(|(key, value)| format!("{key}={value}"))
                .collect::<Vec<_>>()
                .join(", ");
            [lab.original.clone(), changed]
        }
    };
    let sides = [lab.with_tuning(a.tuning()?), lab.with_tuning(b.tuning()?)];
    let plan: Plan = request.length.plan(&sides[1].tuning);
    let mut summaries = [Summary::default(), Summary::default()];
    let mut pairs = Vec::new();
    let play = |run| {
        sides
            .each_ref()
            .map(|side| Run::play(&mut side.campaign(lab.skill(), run), &side.tuning, plan))
    };
    let mut names = Vec::new();
    lab.stream("pairs of campaigns", lab.runs, play, |runs| {
        let [a, b] = runs
            .each_ref()
            .map(|run| measures(run, plan, &sides[0].tuning));
        pairs.push(
            a.iter()
                .zip(&b)
                .map(|(a, b)| (a.1, b.1))
                .collect::<Vec<_>>(),
        );
        names = a.into_iter().map(|(name, _)| name).collect();
        runs.into_iter()
            .zip(&mut summaries)
            .zip(&sides)
            .for_each(|((run, summary), side)| summary.add(run, &side.tuning));
    });

    let difference = |(index, measure): (usize, String)| {
        let both: Vec<(f64, f64)> = pairs
            .iter()
            .map(|it| it[index])
            .filter(|(a, b)| a.is_finite() && b.is_finite())
            .collect();
        let [a, b, gap] = [
            |it: &(f64, f64)| it.0,
            |it: &(f64, f64)| it.1,
            |it: &(f64, f64)| it.1 - it.0,
        ]
        .map(|of| Estimate::of(both.iter().map(of)));
        let pairs = both.len();
        let noise = gap.is_noise();
        (pairs > 0).then_some(Difference {
            measure,
            pairs,
            a: a.mean,
            b: b.mean,
            difference: gap.mean,
            low: gap.low,
            high: gap.high,
            noise,
        })
    };
    let rows: Vec<Difference> = names
        .into_iter()
        .enumerate()
        .filter_map(difference)
        .collect();
    let finished = [0, 1].map(|side| {
        pairs
            .iter()
            .filter(|it| [it[0].0, it[0].1][side].is_finite())
            .count()
    });
    let findings = findings(&rows, finished, lab.runs);

    let interval = |it: &Difference| {
        if it.pairs > 1 {
            format!("{} to {}", figure(it.low), figure(it.high))
        } else {
            String::new()
        }
    };
    let verdict = |it: &Difference| {
        if it.noise {
            "noise"
        } else if it.difference > 0.0 {
            "more in B"
        } else {
            "less in B"
        }
    };
    let cells = rows.iter().map(|it| {
        [
            it.measure.clone(),
            figure(it.a),
            figure(it.b),
            figure(it.difference),
            interval(it),
            verdict(it).into(),
        ]
    });
    let tables = vec![Table::new(
        "Means",
        ["measure", "A", "B", "B - A", "95% interval", ""],
        cells,
    )];
    let document = json!({
        "a": a.name, "b": b.name, "player": lab.player, "seed": lab.seed, "runs": lab.runs,
        "finished": finished, "findings": findings, "differences": rows,
    });
    let title = format!("A, {}, against B, {}", a.name, b.name);
    let plots = Words::english().comparison_plots(&summaries);
    lab.output.publish(
        &Report {
            name: "compare",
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

fn findings(rows: &[Difference], finished: [usize; 2], runs: u32) -> Vec<String> {
    let mut findings = Vec::new();
    if finished != [runs as usize; 2] {
        let [a, b] = finished;
        findings.push(format!(
            "Of {runs} runs, {a} finish the story in A and {b} in B. \
             Each mean is over the seeds that both got to."
        ));
    }
    if finished[0] == finished[1]
        && rows
            .iter()
            .all(|it| it.difference == 0.0 && (runs == 1 || it.high == 0.0))
    {
        let advice = "There is no difference, not even noise: the runs are identical. \
                      If the change is for a later harvest, add --everything.";
        return vec![advice.into()];
    }
    if runs == 1 {
        return [findings, vec![ONE_RUN.into()]].concat();
    }
    if let Some(days) = rows
        .first()
        .filter(|it| it.measure == "days_to_finish" && it.pairs > 1)
    {
        let size = figure(days.difference.abs());
        let margin = figure(days.high - days.difference);
        findings.push(match days.noise {
            true => {
                format!("The difference in the story's length, {size} ± {margin} days, is noise.")
            }
            false => format!(
                "B's story is {size} ± {margin} days {}.",
                if days.difference > 0.0 {
                    "longer"
                } else {
                    "shorter"
                }
            ),
        });
    }
    findings.push(match rows.iter().filter(|it| !it.noise).count() {
        0 => "Every difference is noise, as far as these runs can tell.".into(),
        clear => format!(
            "{clear} of {} measures differ by more than noise. By chance alone, one in twenty would.",
            rows.len()
        ),
    });
    findings
}
