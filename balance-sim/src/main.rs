//! Plays the real rules with bots, and reports on the pacing. `docs/balance.md` is the guide.

mod ablate;
mod bench;
mod calibrate;
mod campaigns;
mod challenges;
mod charts;
mod checkout;
mod cli;
mod compare;
mod curves;
mod document;
mod fair;
mod flags;
mod keepsakes;
mod lab;
mod options;
mod output;
mod people;
mod plots;
mod provenance;
mod ranch;
mod statistics;
mod story;
mod studies;
mod sweep;
mod table;
mod targets;
mod valley;

use std::process::ExitCode;

use clap::Parser;
use plumbing::say;
use plumbing::text::printable;

use crate::cli::{Cli, Command};
use crate::lab::Lab;

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        say!("error: {}", printable(&format!("{error:#}")));
        ExitCode::FAILURE
    })
}

fn run(Cli { shared, command }: Cli) -> anyhow::Result<ExitCode> {
    let lab = Lab::new(&shared)?;
    match command {
        Command::Story(request) => story::run(&lab, &request)?,
        Command::Arcade(request) => challenges::arcade(&lab, &request)?,
        Command::Daily(request) => challenges::daily(&lab, &request)?,
        Command::Compare(request) => compare::run(&lab, &request)?,
        Command::Baseline(request) => compare::baseline::write(&lab, &request)?,
        Command::People(request) => people::run(&lab, &request)?,
        Command::Sweep(request) => sweep::run(&lab, &request)?,
        Command::Keepsakes(request) => keepsakes::run(&lab, &request)?,
        Command::Fair => fair::run(&lab)?,
        Command::Ablate(request) => ablate::run(&lab, &request)?,
        Command::Check(request) => return targets::check(&lab, &request),
        Command::Tune(request) => return targets::tune(&lab, &request),
        Command::Valley(request) => return valley::run(&lab, &request),
        Command::Ranch(request) => return ranch::run(&lab, &request),
        Command::Curves(request) => curves::run(&lab, &request)?,
        Command::Bench => bench::run(&lab)?,
    }
    Ok(ExitCode::SUCCESS)
}
