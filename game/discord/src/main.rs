//! The Valley and a ranking of the Daily, on Discord. `docs/bot.md` is the guide for hosts.
//!
//! A transport (`discord/`, or the console in `cli/`) makes a [`request::Request`]. The `handler`
//! answers it with a [`card::Reply`] in one transaction of the `store`, and knows no transport.

mod action;
mod card;
mod cli;
mod commands;
mod discord;
mod handler;
mod ids;
mod member;
mod request;
mod roles;
mod settings;
mod store;
mod words;
mod world;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        plumbing::say!("error: {error:#}");
        ExitCode::FAILURE
    })
}
