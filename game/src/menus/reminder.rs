//! Asks a browser to keep the farm, and while it will not promise, reminds the player to export.

use bevy::prelude::*;
use save::Memo;

use crate::core::Screen;
use crate::services::system::{self, Platform};
use crate::state::{ArcadeProgress, Notice, Scores, Store, Story, notify};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Title, Screen::Barn, Screen::Arcade, Screen::Daily] {
        app.add_systems(OnEnter(screen), remind);
    }
}

/// In plays: before the first reminder, and between two.
const FIRST_AFTER: u64 = 10;
const AGAIN_AFTER: u64 = 40;
/// A Daily is a whole day's play, and a streak is easily missed.
const A_DAILY: u64 = 4;

fn plays(world: &World) -> u64 {
    u64::from(world.resource::<Story>().days_played)
        + world.resource::<ArcadeProgress>().0.0.len() as u64
        + A_DAILY * world.resource::<Scores>().days.len() as u64
}

fn remind(world: &mut World) {
    let plays = plays(world);
    // Some browsers put the question to the player, who should first have something to keep.
    if plays == 0 || !world.resource::<Store>().is_saving() || system::secure_storage(world) {
        return;
    }
    let last: Option<u64> = world.resource::<Store>().folder.recall(Memo::Exported);
    if last.map_or(plays >= FIRST_AFTER, |last| {
        plays.abs_diff(last) >= AGAIN_AFTER
    }) {
        put_off(world);
        notify(world, Notice::AtRisk);
    }
}

pub(super) fn put_off(world: &World) {
    let folder = &world.resource::<Store>().folder;
    if *world.resource::<Platform>() == Platform::Browser
        && let Err(error) = folder.remember(Memo::Exported, plays(world))
    {
        warn!("cannot put off the reminder: {error}");
    }
}
