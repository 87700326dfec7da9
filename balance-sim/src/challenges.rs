//! `arcade` and `daily`.

use std::fmt::Write as _;

use anyhow::{Context, ensure};
use bots::Hand;
use replay::{Outcome, Replay};
use serde::Serialize;
use weeding::day::{Day, Stars, TICKS_PER_SECOND};
use weeding::{Challenge, Level, Tuning};

use crate::cli::{Arcade, Daily, Shared};
use crate::output::write_file;

fn attempt(shared: &Shared, tuning: &Tuning, challenge: Challenge, run: u32) -> Outcome {
    let mut day = Day::new(challenge.setup(tuning));
    Hand::new(shared.player.skill(), shared.seed_of(run)).play(&mut day);
    Outcome::of(&day)
}

fn best_run(outcomes: &[Outcome], challenge: Challenge) -> usize {
    (0..outcomes.len())
        .fold(0, |best, run| if outcomes[run].beats(outcomes[best], challenge) { run } else { best })
}

fn write_replay(
    shared: &Shared,
    tuning: &Tuning,
    challenge: Challenge,
    run: usize,
    file: &std::path::Path,
) -> anyhow::Result<()> {
    let setup = challenge.setup(tuning);
    let inputs =
        Hand::new(shared.player.skill(), shared.seed_of(run as u32)).play(&mut Day::new(setup.clone()));
    write_file(file, Replay::record(challenge, setup, inputs).to_text().as_bytes())
}

#[derive(Serialize)]
struct LevelRow {
    level: Level,
    best_stars: Stars,
    win_rate: f64,
    three_star_rate: f64,
    best_seconds: Option<f64>,
}

pub(crate) fn arcade(shared: &Shared, arcade: &Arcade) -> anyhow::Result<()> {
    let tuning = shared.tuning()?;
    let (first, count) = (*arcade.levels.start(), arcade.levels.end() - arcade.levels.start() + 1);
    if arcade.calibrate {
        return crate::calibrate::run(shared, &tuning, *arcade.levels.end());
    }
    ensure!(
        arcade.write_replay.is_none() || count == 1,
        "--write-replay needs one level, as in --levels 7..7"
    );
    let rows = shared.each(count, |index| {
        let (level, challenge) = (Level::new(first + index), Challenge::Arcade(Level::new(first + index)));
        let outcomes: Vec<_> = (0..shared.runs).map(|run| attempt(shared, &tuning, challenge, run)).collect();
        let rate = |least| {
            outcomes.iter().filter(|outcome| outcome.stars >= least).count() as f64 / f64::from(shared.runs)
        };
        let best = best_run(&outcomes, challenge);
        arcade
            .write_replay
            .as_deref()
            .map(|file| write_replay(shared, &tuning, challenge, best, file))
            .transpose()?;
        let Outcome { stars, ticks, .. } = outcomes[best];
        let best_seconds = (stars > Stars::NONE).then(|| f64::from(ticks) / f64::from(TICKS_PER_SECOND));
        Ok(LevelRow {
            level,
            best_stars: stars,
            win_rate: rate(Stars::new(1)),
            three_star_rate: rate(Stars::ALL),
            best_seconds,
        })
    })?;
    let rows: Vec<LevelRow> = rows.into_iter().collect::<anyhow::Result<_>>()?;

    let mut table = String::from("level  best  wins  three stars  best time\n");
    for row in &rows {
        let (stars, time) = (
            "*".repeat(row.best_stars.count().into()),
            row.best_seconds.map(|seconds| format!("{seconds:.1} s")),
        );
        let (wins, threes) = (100.0 * row.win_rate, 100.0 * row.three_star_rate);
        writeln!(
            table,
            "{:5}  {stars:4} {wins:4.0}% {threes:11.0}% {:>10}",
            row.level.number(),
            time.unwrap_or_default()
        )?;
    }
    writeln!(
        table,
        "\n{} runs a level by the {} player, a model and not a measurement of people.",
        shared.runs, shared.player
    )?;
    let report = serde_json::json!({ "player": shared.player, "runs": shared.runs, "levels": rows });
    shared.publish("arcade", &report, &rows, &table)
}

#[derive(Serialize)]
struct DailyRow {
    seed: u64,
    score: u64,
}

pub(crate) fn daily(shared: &Shared, daily: &Daily) -> anyhow::Result<()> {
    let (tuning, challenge) = (shared.tuning()?, Challenge::Daily(daily.date));
    let outcomes = shared.each(shared.runs, |run| attempt(shared, &tuning, challenge, run))?;
    let best = best_run(&outcomes, challenge);
    daily
        .write_replay
        .as_deref()
        .map(|file| write_replay(shared, &tuning, challenge, best, file))
        .transpose()?;

    let (setup, score) = (challenge.setup(&tuning), outcomes[best].score);
    let rows: Vec<_> = (0..)
        .zip(&outcomes)
        .map(|(run, outcome)| DailyRow { seed: shared.seed_of(run), score: outcome.score })
        .collect();
    let boss = setup.infestation.context("the Daily has no boss")?.kind;
    let (date, grid, breath) = (daily.date, setup.grid, setup.kit.breath);
    let table = format!(
        "Daily of {date}: {grid}x{grid}, {breath} s, {boss} boss\nBest of {} runs by the {} player: {score}\n",
        shared.runs, shared.player
    );
    let report = serde_json::json!({
        "date": date, "player": shared.player, "score": score, "state_hash": format!("{:016x}", outcomes[best].state_hash),
        "grid": grid, "breath": breath, "boss": boss, "scores": rows.iter().map(|row| row.score).collect::<Vec<_>>(),
    });
    shared.publish("daily", &report, &rows, &table)
}
