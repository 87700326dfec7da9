//! The flags that every command shares.

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::flags;

#[derive(Args)]
pub(crate) struct Shared {
    /// Use this tuning file: a whole one, or only what it changes in the game's own
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) tuning: Option<PathBuf>,
    /// Change one value of the tuning, such as upgrades.basket.base_cost=12; repeat it for more
    #[arg(long = "set", global = true, value_name = "KEY=VALUE", value_parser = flags::assignment)]
    pub(crate) sets: Vec<(String, String)>,
    /// Use these models of players instead of game/crates/bots/players.toml
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) players: Option<PathBuf>,
    /// Which model of a player plays: novice, casual, expert, holder, blind, or any in --players
    #[arg(long, global = true, value_name = "NAME", default_value = "casual")]
    pub(crate) player: String,
    /// The first run's world seed; each further run takes the next
    #[arg(long, global = true, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// How many runs to play
    #[arg(
        long,
        global = true,
        value_name = "N",
        default_value_t = 20,
        value_parser = value_parser!(u32).range(1..=100_000),
    )]
    pub(crate) runs: u32,
    /// How many threads play; the results do not depend on it [default: every core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// Write JSON, CSV, plots and an HTML report here [default for story without --json:
    /// dist/balance]
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) out: Option<PathBuf>,
    /// Print one JSON document instead of a table
    #[arg(long, global = true)]
    pub(crate) json: bool,
}
