//! `bench`: speed against real time, the gain from threads, and time and memory against the runs.

use std::time::Instant;

use serde::Serialize;

use crate::campaigns::Plan;
use crate::lab::Lab;
use crate::output::Report;
use crate::table::{Table, figure};

#[derive(Serialize)]
struct Row {
    campaigns: &'static str,
    threads: usize,
    runs: u32,
    seconds: f64,
    times_real_time: f64,
    /// Of the whole process so far, and only on Linux.
    peak_memory_mb: Option<f64>,
}

pub(crate) fn run(lab: &Lab) -> anyhow::Result<()> {
    let story = ("story", Plan::STORY);
    let everything = ("everything", Plan::everything(&lab.tuning));
    // The largest come last, since a peak never falls.
    let cases = [
        (story, 1, 5),
        (story, lab.threads(), 5),
        (story, lab.threads(), 50),
        (everything, 1, 1),
    ];
    let mut rows = Vec::new();
    for ((campaigns, plan), threads, multiple) in cases {
        let mut lab = lab.with_threads(threads)?;
        lab.runs *= multiple;
        let started = Instant::now();
        let simulated = lab.summary(plan).simulated_seconds;
        let seconds = started.elapsed().as_secs_f64();
        rows.push(Row {
            campaigns,
            threads,
            runs: lab.runs,
            seconds,
            times_real_time: simulated / seconds,
            peak_memory_mb: peak_memory(),
        });
    }
    let cells = rows.iter().map(|it| {
        let memory = it.peak_memory_mb.map(figure).unwrap_or_default();
        [
            it.campaigns.into(),
            it.threads.to_string(),
            it.runs.to_string(),
            figure(it.seconds),
            figure(it.times_real_time),
            memory,
        ]
    });
    let tables = vec![Table::new(
        "Timings",
        [
            "campaigns",
            "threads",
            "runs",
            "seconds",
            "× real time",
            "peak MB",
        ],
        cells,
    )];
    let findings = vec![
        format!(
            "{} threads are {} times as fast as one.",
            lab.threads(),
            figure(rows[0].seconds / rows[1].seconds)
        ),
        format!(
            "Ten times the runs take {} times as long.",
            figure(rows[2].seconds / rows[1].seconds)
        ),
    ];
    let caveat = format!("Played by the {} player.", lab.player);
    let report = Report {
        name: "bench",
        title: "The simulator's speed".into(),
        caveat,
        findings,
        tables,
        plots: Vec::new(),
    };
    lab.output
        .publish(&report, &serde_json::json!({ "cases": rows }), &rows)
}

fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
