//! The command line.

use clap::{Parser, Subcommand};

use crate::options::Shared;
use crate::{
    ablate, challenges, compare, curves, keepsakes, people, ranch, story, sweep, targets, valley,
};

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
    /// Play two tunings, commits or players on the same seeds, and say which differences are more
    /// than noise
    #[command(
        after_help = "Example:\n  balance-sim compare --set upgrades.basket.base_cost=10\n  balance-sim compare --against HEAD"
    )]
    Compare(compare::Request),
    /// Store today's runs, for a later `compare --against FILE`
    #[command(after_help = "Example:\n  balance-sim baseline 0.1.0.json --everything")]
    Baseline(compare::baseline::Request),
    /// Lay the logs that people kept in the game over the bots' bands
    #[command(after_help = "Example:\n  balance-sim people ana.jsonl rui.jsonl --out playtest")]
    People(people::Request),
    /// Play the story for each of a range of values of one key, or of two as a heat map
    #[command(
        after_help = "Example:\n  balance-sim sweep upgrades.basket.base_cost=10..80 --out sweep"
    )]
    Sweep(sweep::Request),
    /// Switch off each upgrade and mechanic in turn, and say what that does to a day's coins
    #[command(after_help = "Example:\n  balance-sim ablate --only hens --only ants")]
    Ablate(ablate::Request),
    /// Search for the best sets of keepsakes, and say what each is worth alone
    #[command(after_help = "Example:\n  balance-sim keepsakes --runs 4 --builds 2")]
    Keepsakes(keepsakes::Request),
    /// Enter the County Fair's contests and the Daily, and report the medals won
    #[command(after_help = "Example:\n  balance-sim fair --runs 50")]
    Fair,
    /// Search the tunable values toward the targets, and write the tuning with its comments kept
    #[command(
        after_help = "Example:\n  balance-sim tune --tuning draft.toml --runs 4 --write tuned.toml"
    )]
    Tune(targets::TuneRequest),
    /// Measure the pacing, and fail if a target is missed
    #[command(after_help = "Example:\n  balance-sim check --seed 5000")]
    Check(targets::Request),
    /// Live in the Valley, with any packs: income and gear, what cannot be obtained, and loops that
    /// pay for nothing
    #[command(
        after_help = "Example:\n  balance-sim valley --pack quarry.json --hours 2 --out valley"
    )]
    Valley(valley::Request),
    /// Walk Ranch Trouble's levels, with and without calming the troublemaker
    #[command(after_help = "Example:\n  balance-sim ranch --runs 100 --check")]
    Ranch(ranch::Request),
    /// Draw the technical manual's plots in each language, into --out or docs/pictures
    #[command(after_help = "Example:\n  balance-sim curves --out pictures")]
    Curves(curves::Request),
    /// Time the simulator
    #[command(after_help = "Example:\n  balance-sim bench --json")]
    Bench,
}
