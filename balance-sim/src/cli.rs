use std::fs::File;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Context;
use bots::Player;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use strum::VariantNames;
use weeding::Tuning;

/// Plays Grandpa's Farm with bots, tick by tick, and reports on its pacing.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  balance-sim story --runs 50")]
pub(crate) struct Cli {
    #[command(flatten)]
    pub(crate) shared: Shared,
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play campaigns, to the ending or for a number of days
    #[command(after_help = "Example:\n  balance-sim story --days 12 --runs 1 --write-save /tmp/day-12")]
    Story(Story),
    /// Play Arcade levels, and report the stars and the win rate of each
    #[command(after_help = "Example:\n  balance-sim arcade --levels 1..100 --player expert")]
    Arcade(Arcade),
    /// Play one date's Daily, and report the best score
    #[command(after_help = "Example:\n  balance-sim daily --date 2026-12-25 --write-replay best.txt")]
    Daily(Daily),
}

#[derive(Args)]
pub(crate) struct Shared {
    /// Use this tuning file instead of the game's own
    #[arg(long, global = true, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// Which model of a player plays
    #[arg(long, global = true, default_value = "casual")]
    #[arg(value_parser = PossibleValuesParser::new(Player::VARIANTS).try_map(|name| name.parse::<Player>()))]
    pub(crate) player: Player,
    /// The first run's world seed; each further run takes the next
    #[arg(long, global = true, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// How many runs to play
    #[arg(long, global = true, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=100_000))]
    pub(crate) runs: u32,
    /// How many threads play; the results do not depend on it [default: every core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// Write the results into this folder too
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) out: Option<PathBuf>,
    /// Print one JSON document instead of a table
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Story {
    /// Play exactly this many days, going on past the ending [default: stop at the ending]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000))]
    pub(crate) days: Option<u32>,
    /// Replant at each ending until this many harvests are played
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=100))]
    pub(crate) harvests: u32,
    /// Leave the first run's profile in this folder, for `grandpas-farm --save-dir`
    #[arg(long, value_name = "DIR")]
    pub(crate) write_save: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Arcade {
    /// The levels to play, both ends included
    #[arg(long, value_name = "A..B", default_value = "1..100", value_parser = levels)]
    pub(crate) levels: RangeInclusive<u32>,
    /// Write the best run of the one level played
    #[arg(long, value_name = "FILE")]
    pub(crate) write_replay: Option<PathBuf>,
    /// Instead, find what levels 1 to B should ask for, and print it as the tuning file's `amounts`
    #[arg(long, conflicts_with = "write_replay")]
    pub(crate) calibrate: bool,
}

#[derive(Args)]
pub(crate) struct Daily {
    /// The calendar date
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub(crate) date: jiff::civil::Date,
    /// Write the best run, which `grandpas-farm verify` checks
    #[arg(long, value_name = "FILE")]
    pub(crate) write_replay: Option<PathBuf>,
}

fn levels(text: &str) -> Result<RangeInclusive<u32>, String> {
    const MOST: u32 = 10_000;
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.trim().parse::<u32>(), last.trim().parse::<u32>()) {
        (Ok(first @ 1..), Ok(last)) if first > last => {
            Err(format!("the range is reversed; did you mean {last}..{first}?"))
        }
        (Ok(first @ 1..), Ok(last)) if last - first >= MOST => {
            Err(format!("that is more than {MOST} levels"))
        }
        (Ok(first @ 1..), Ok(last)) => Ok(first..=last),
        _ => Err("write the first and last level, from 1, as in 1..100".into()),
    }
}

impl Shared {
    pub(crate) fn tuning(&self) -> anyhow::Result<Tuning> {
        let Some(path) = &self.tuning else { return Ok(Tuning::parse("tuning.toml", content::TUNING)?) };
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("{name}: cannot be read"))?;
        Ok(Tuning::read(&name, file)?)
    }
}
