//! The smoke test: scenes played through real window events, each checking what came of them.

mod barn;
mod controls;
mod files;
mod screens;
mod story;

use std::sync::Arc;

use anyhow::ensure;
use weeding::Tuning;

use super::driver::Driver;
use crate::app::Host;

type Scene = fn(Driver) -> anyhow::Result<()>;

const SCENES: &[(&str, Scene)] = &[
    ("a new player reaches day one, plays it, buys and comes back", story::first_day),
    ("leaving mid-day keeps what the day brought", story::leaving_early),
    ("the King falls, the ending shows, and replanting starts over", story::ending),
    ("the tree pans, zooms, buys and undoes", barn::tree),
    ("goals pay and the seed bank sells", barn::goals_and_bank),
    ("keys steer, stomp and work the menus", controls::keys),
    ("losing focus pauses and releases everything", controls::losing_focus),
    ("an input held at dusk presses nothing", controls::held_at_dusk),
    ("settings apply at once and are kept", controls::settings),
    ("damaged, newer and shared saves lose nothing", files::trouble),
    ("a profile goes out and comes back in", files::transfer),
    ("every screen fits in every language and shape", screens::layouts),
];

pub(crate) fn smoke(tuning: &Arc<Tuning>) -> anyhow::Result<()> {
    let mut failed = 0;
    for (name, scene) in SCENES {
        match Driver::new(Host::Blind, tuning).and_then(scene) {
            Ok(()) => eprintln!("ok      {name}"),
            Err(error) => {
                failed += 1;
                eprintln!("FAILED  {name}: {error:#}");
            }
        }
    }
    ensure!(failed == 0, "{failed} of {} smoke scenes failed", SCENES.len());
    Ok(())
}
