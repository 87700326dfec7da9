//! `ranch`: bots walk the real levels.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use bots::{Handyman, Player};
use ranch::{Job, Level, LevelNumber, Outcome};
use serde::Serialize;
use serde_json::json;

use crate::charts::Words;
use crate::document::read_bytes;
use crate::lab::Lab;
use crate::output::Report;
use crate::statistics::{Estimate, Spread};
use crate::table::{Table, figure, percent};

/// The targets: the casual player's win rate, the expert's best time as a share of the clock, and
/// the share of the time that calming must save, beyond doubt.
const MIN_WIN_RATE: f64 = 0.6;
const MIN_SHARE_OF_CLOCK: f64 = 0.35;
const MIN_SAVED: f64 = 0.05;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Check and play this level file instead of the game's own; repeat it for more
    #[arg(long = "level", value_name = "FILE")]
    levels: Vec<PathBuf>,
    /// Fail if a target is missed
    #[arg(long)]
    check: bool,
}

#[derive(Serialize)]
struct Row {
    level: usize,
    limit_s: u32,
    /// The fastest win.
    best_s: Option<f64>,
    win_rate: f64,
    median_s: f64,
    mean_stars: f64,
    win_rate_without_calming: f64,
    /// With its 95% interval, on paired seeds. A loss counts as the whole clock.
    calming_saves_s: f64,
    calming_saves_low_s: f64,
    calming_saves_high_s: f64,
}

/// Each run's seconds and stars.
fn play(lab: &Lab, level: &Arc<Level>, player: Player, calms: bool) -> Vec<(f64, u8)> {
    lab.each("jobs", lab.runs, |run| {
        let mut job = Job::new(level.clone(), lab.seed_of(run));
        let handyman = Handyman::new(player, lab.seed_of(run));
        let outcome = if calms {
            handyman
        } else {
            handyman.never_calming()
        }
        .play(&mut job);
        (
            (f64::from(job.seconds()) * 100.0).round() / 100.0,
            if let Outcome::Won { stars } = outcome {
                stars
            } else {
                0
            },
        )
    })
}

fn study(lab: &Lab, number: usize, level: &Arc<Level>, player: Player) -> (Row, [Spread; 2]) {
    let [with, without] = [true, false].map(|calms| play(lab, level, player, calms));
    let mean = |runs: &[(f64, u8)], of: fn(u8) -> f64| {
        runs.iter().map(|run| of(run.1)).sum::<f64>() / runs.len() as f64
    };
    let wins = |stars| f64::from(stars > 0);
    let times = [&with, &without].map(|runs| Spread::of(runs.iter().map(|run| run.0)));
    let saved = Estimate::of(
        with.iter()
            .zip(&without)
            .map(|(with, without)| without.0 - with.0),
    );
    let row = Row {
        level: number,
        limit_s: level.layout.clock,
        best_s: with
            .iter()
            .chain(&without)
            .filter(|run| run.1 > 0)
            .map(|run| run.0)
            .reduce(f64::min),
        win_rate: mean(&with, wins),
        median_s: times[0].p50,
        mean_stars: mean(&with, f64::from),
        win_rate_without_calming: mean(&without, wins),
        calming_saves_s: saved.mean,
        calming_saves_low_s: saved.low,
        calming_saves_high_s: saved.high,
    };
    (row, times)
}

fn misses(lab: &Lab, number: usize, level: &Arc<Level>) -> Vec<String> {
    let [casual, expert] =
        [Player::Casual, Player::Expert].map(|player| study(lab, number, level, player).0);
    let limit = f64::from(casual.limit_s);
    let best = expert
        .best_s
        .into_iter()
        .chain(casual.best_s)
        .fold(f64::INFINITY, f64::min);
    let all = [
        (
            casual.win_rate < MIN_WIN_RATE,
            format!(
                "the casual player wins {}, under {}",
                percent(casual.win_rate),
                percent(MIN_WIN_RATE)
            ),
        ),
        (
            best < MIN_SHARE_OF_CLOCK * limit,
            format!(
                "it is won in {} of the clock, under {}",
                percent(best / limit),
                percent(MIN_SHARE_OF_CLOCK)
            ),
        ),
        (
            casual.calming_saves_low_s.is_nan()
                || casual.calming_saves_low_s < MIN_SAVED * casual.median_s,
            format!(
                "calming saves the casual player {} s, which is not clearly {} of the time",
                figure(casual.calming_saves_s),
                percent(MIN_SAVED)
            ),
        ),
    ];
    all.into_iter()
        .filter(|it| it.0)
        .map(|it| format!("Level {number}: {}.", it.1))
        .collect()
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<ExitCode> {
    let read = |file: &PathBuf| {
        Ok(Level::parse(
            &file.display().to_string(),
            &read_bytes(file, ranch::MAX_BYTES)?,
        )?
        .into())
    };
    let given: Vec<Arc<Level>> = request
        .levels
        .iter()
        .map(read)
        .collect::<anyhow::Result<_>>()?;
    let levels = if given.is_empty() {
        LevelNumber::ALL.map(Level::built_in).into()
    } else {
        given
    };
    let player = lab.usual_player()?;
    let (rows, times): (Vec<Row>, Vec<_>) = (1..)
        .zip(&levels)
        .map(|(number, level)| study(lab, number, level, player))
        .unzip();
    let mut findings: Vec<String> = (1..)
        .zip(&levels)
        .flat_map(|(number, level)| misses(lab, number, level))
        .collect();
    let is_met = findings.is_empty();
    findings.extend(is_met.then(|| "Every level meets its targets.".into()));

    let cells = rows.iter().map(|it| {
        let saved = format!(
            "{} ({} to {})",
            figure(it.calming_saves_s),
            figure(it.calming_saves_low_s),
            figure(it.calming_saves_high_s)
        );
        // One run has no interval.
        let saved = if it.calming_saves_low_s.is_finite() {
            saved
        } else {
            figure(it.calming_saves_s)
        };
        let best = figure(it.best_s.unwrap_or(f64::INFINITY));
        [
            it.level.to_string(),
            it.limit_s.to_string(),
            best,
            figure(it.median_s),
            percent(it.win_rate),
            figure(it.mean_stars),
            percent(it.win_rate_without_calming),
            saved,
        ]
    });
    let headings = [
        "level",
        "clock s",
        "best s",
        "median s",
        "wins",
        "stars",
        "wins, never calming",
        "calming saves, s",
    ];
    let shares = rows
        .iter()
        .zip(times)
        .map(|(row, times)| times.map(|it| it.map(|seconds| seconds / f64::from(row.limit_s))));
    let tables = vec![Table::new("Levels", headings, cells)];
    let plots = vec![Words::english().ranch_plot(shares.collect())];
    let document = json!({
        "player": lab.player,
        "levels": rows,
        "targets_met": is_met,
        "findings": findings,
    });
    let report = Report {
        name: "ranch",
        title: "Ranch Trouble".into(),
        caveat: lab.caveat(),
        findings,
        tables,
        plots,
    };
    lab.output.publish(&report, &document, &rows)?;
    Ok(if is_met || !request.check {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
