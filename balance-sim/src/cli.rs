//! The command line.

use std::path::PathBuf;

use bots::Player;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use strum::VariantNames;

use crate::{challenges, compare, flags, ranch, story, sweep, targets, valley};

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
    #[command(after_help = "Example:\n  balance-sim story --mult 3.5 --days 34")]
    Story(story::Request),
    /// Play Arcade levels, and report the stars and the win rate of each
    #[command(after_help = "Example:\n  balance-sim arcade --levels 1..100 --player expert")]
    Arcade(challenges::Arcade),
    /// Play one date's Daily, and report the best score
    #[command(
        after_help = "Example:\n  balance-sim daily --date 2026-12-25 --write-replay best.txt"
    )]
    Daily(challenges::Daily),
    /// Play two tunings on the same seeds, and say which differences are more than noise
    #[command(after_help = "Example:\n  balance-sim compare --set upgrades.basket.base_cost=10")]
    Compare(compare::Request),
    /// Play the story for each of a range of values of one key
    #[command(
        after_help = "Example:\n  balance-sim sweep upgrades.basket.base_cost=10..80 --out sweep"
    )]
    Sweep(sweep::Request),
    /// Search the tunable values toward the targets, and write the tuning with its comments kept
    #[command(
        after_help = "Example:\n  balance-sim tune --tuning draft.toml --runs 4 --write tuned.toml"
    )]
    Tune(targets::TuneRequest),
    /// Measure the pacing, and fail if a target is missed
    #[command(after_help = "Example:\n  balance-sim check --seed 5000")]
    Check(targets::Request),
    /// Live in the Valley, with any packs: income and gear, what cannot be obtained, and loops that pay for nothing
    #[command(
        after_help = "Example:\n  balance-sim valley --pack quarry.json --hours 2 --out valley"
    )]
    Valley(valley::Request),
    /// Walk Ranch Trouble's levels, with and without calming the troublemaker
    #[command(after_help = "Example:\n  balance-sim ranch --runs 100 --check")]
    Ranch(ranch::Request),
    /// Draw the technical manual's plots in each language, into --out or docs/pictures
    #[command(after_help = "Example:\n  balance-sim curves --out pictures")]
    Curves,
    /// Time the simulator
    #[command(after_help = "Example:\n  balance-sim bench --json")]
    Bench,
}

#[derive(Args)]
pub(crate) struct Shared {
    /// Use this tuning file instead of the game's own
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) tuning: Option<PathBuf>,
    /// Change one value of the tuning, such as upgrades.basket.base_cost=12; repeat it for more
    #[arg(long = "set", global = true, value_name = "KEY=VALUE", value_parser = flags::assignment)]
    pub(crate) sets: Vec<(String, String)>,
    /// Use these models of players instead of game/crates/bots/players.toml
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) players: Option<PathBuf>,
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
    /// Write JSON, CSV, plots and an HTML report here [default for story without --json: dist/balance]
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) out: Option<PathBuf>,
    /// Print one JSON document instead of a table
    #[arg(long, global = true)]
    pub(crate) json: bool,
}
