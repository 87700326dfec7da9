//! `arcade` and `daily`.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use bots::Hand;
use replay::Replay;
use serde::Serialize;
use serde_json::json;
use weeding::Challenge;
use weeding::day::{Day, Stars};

use crate::charts::Words;
use crate::lab::Lab;
use crate::output::{Report, write_file};
use crate::statistics::Spread;
use crate::table::{Table, figure, percent};
use crate::{flags, studies};

#[derive(clap::Args)]
pub(crate) struct Arcade {
    /// The levels to play, both ends included
    #[arg(long, value_name = "A..B", default_value = "1..100", value_parser = flags::levels)]
    levels: RangeInclusive<u32>,
    /// Write the best run of the one level played
    #[arg(long, value_name = "FILE")]
    write_replay: Option<PathBuf>,
    /// Instead, find what levels 1 to B should ask for, and print it as the tuning file's `amounts`
    #[arg(long, conflicts_with = "write_replay")]
    calibrate: bool,
}

#[derive(clap::Args)]
pub(crate) struct Daily {
    /// The calendar date
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: jiff::civil::Date,
    /// Write the best run, which `grandpas-farm verify` checks
    #[arg(long, value_name = "FILE")]
    write_replay: Option<PathBuf>,
}

fn write_replay(
    lab: &Lab,
    challenge: Challenge,
    run: u32,
    file: Option<&Path>,
) -> anyhow::Result<()> {
    let Some(file) = file else { return Ok(()) };
    let setup = challenge.setup(&lab.tuning);
    let inputs = Hand::new(lab.skill(), lab.seed_of(run)).play(&mut Day::new(setup.clone()));
    write_file(
        file,
        Replay::record(challenge, setup, inputs)
            .to_text()
            .as_bytes(),
    )
}

pub(crate) fn arcade(lab: &Lab, request: &Arcade) -> anyhow::Result<()> {
    let (first, last) = (*request.levels.start(), *request.levels.end());
    if request.calibrate {
        return crate::calibrate::run(lab, last);
    }
    ensure!(
        request.write_replay.is_none() || first == last,
        "--write-replay needs one level, as in --levels 7..7"
    );
    let played = [(
        lab.player.clone(),
        studies::arcade(lab, lab.skill(), first..=last, lab.runs),
    )];
    let rows = &played[0].1;
    write_replay(
        lab,
        Challenge::Arcade(rows[0].level),
        rows[0].best_run,
        request.write_replay.as_deref(),
    )?;

    let cells = rows.iter().map(|row| {
        let stars = "*".repeat(row.best_stars.count().into());
        let time = row.best_seconds.map(|it| format!("{it:.1} s"));
        [
            row.level.number().to_string(),
            stars,
            percent(row.win_rate),
            percent(row.three_star_rate),
            time.unwrap_or_default(),
        ]
    });
    let lost: Vec<String> = rows
        .iter()
        .filter(|row| row.win_rate == 0.0)
        .map(|row| row.level.number().to_string())
        .collect();
    let starred = rows
        .iter()
        .filter(|row| row.best_stars == Stars::ALL)
        .count();
    let mut findings = vec![format!(
        "Three stars in some run: {starred} of {} levels.",
        rows.len()
    )];
    findings.push(match lost.len() {
        0 => "No walls: every level is won in some run.".into(),
        count => {
            format!(
                "Walls, never won: {count}, starting with level {}.",
                lost[..count.min(10)].join(", ")
            )
        }
    });
    let report = Report {
        name: "arcade",
        title: format!("Arcade, levels {first} to {last}"),
        caveat: lab.caveat(),
        findings,
        tables: vec![Table::new(
            "Each level",
            ["level", "best", "wins", "three stars", "best time"],
            cells,
        )],
        plots: vec![Words::english().arcade_plot(&played)],
    };
    lab.output.publish(
        &report,
        &json!({ "player": lab.player, "runs": lab.runs, "levels": rows }),
        rows,
    )
}

#[derive(Serialize)]
struct DailyRow {
    seed: u64,
    score: u64,
}

pub(crate) fn daily(lab: &Lab, request: &Daily) -> anyhow::Result<()> {
    let date = request.date;
    let challenge = Challenge::Daily(request.date);
    let outcomes = lab.each("runs", lab.runs, |run| {
        studies::attempt(lab, lab.skill(), challenge, run)
    });
    let best = studies::best_run(&outcomes, challenge);
    write_replay(lab, challenge, best as u32, request.write_replay.as_deref())?;

    let setup = challenge.setup(&lab.tuning);
    let score = outcomes[best].score;
    let rows: Vec<_> = (0..)
        .zip(&outcomes)
        .map(|(run, it)| DailyRow {
            seed: lab.seed_of(run),
            score: it.score,
        })
        .collect();
    let boss = setup.infestation.context("the Daily has no boss")?.kind;
    let grid = setup.grid;
    let breath = setup.kit.breath;
    let scores: Vec<u64> = rows.iter().map(|row| row.score).collect();
    let Spread { p10, p50, p90 } = Spread::of(scores.iter().map(|&score| score as f64));
    let report = Report {
        name: "daily",
        title: format!("The Daily of {date}"),
        caveat: lab.caveat(),
        findings: vec![format!(
            "Daily of {date}: {grid}x{grid}, {breath} s, {boss} boss. The best score is {score}."
        )],
        tables: vec![Table::new(
            "Scores",
            ["10%", "median", "90%", "best"],
            [[p10, p50, p90, score as f64].map(figure)],
        )],
        plots: vec![Words::english().daily_plot(&scores)],
    };
    let document = json!({
        "date": date,
        "player": lab.player,
        "score": score,
        "state_hash": format!("{:016x}", outcomes[best].state_hash),
        "grid": grid, "breath": breath, "boss": boss, "scores": scores,
    });
    lab.output.publish(&report, &document, &rows)
}
