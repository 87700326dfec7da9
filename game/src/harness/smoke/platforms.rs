//! What differs on a phone and in a browser, with the events that those would send.

use anyhow::{Context, Result, ensure};
use bevy::prelude::*;
use bevy::window::AppLifecycle;
use bots::Player;

use crate::core::{Overlay, Screen};
use crate::harness::catalogue::is_into;
use crate::harness::driver::Driver;
use crate::harness::stand_ins::StandIns;
use crate::modes::farm::day::run::Run;
use crate::services::system::Platform;
use crate::state::Store;

fn live_through(game: &mut Driver, change: AppLifecycle) {
    game.send(|_| change);
    game.world().write_message(change);
}

pub(super) fn phone(mut game: Driver) -> Result<()> {
    game.world().insert_resource(Platform::Phone);
    game.load_farm(is_into(2));
    let days = game.farm().days_played;
    game.go(Screen::Day, Overlay::None);
    game.frames(150);
    // Android allows one more frame, and may then end the process.
    live_through(&mut game, AppLifecycle::Suspended);
    game.frames(1);
    let saved = game
        .get::<Store>()
        .folder
        .peek()?
        .value
        .context("there is no save")?;
    ensure!(
        saved.farm.days_played == days + 1,
        "the day so far was not saved on suspending"
    );
    live_through(&mut game, AppLifecycle::Running);
    game.frames(10);
    game.expect(Screen::Day, Overlay::Pause)?;
    let ticks = game.get::<Run>().day.ticks();
    game.press(KeyCode::BrowserBack);
    game.expect(Screen::Day, Overlay::None)?;
    ensure!(
        game.get::<Run>().day.ticks() > ticks,
        "the day did not go on after resuming"
    );

    game.go(Screen::Daily, Overlay::None);
    game.frames(12);
    game.press(KeyCode::Enter);
    game.let_a_bot_play(Player::Novice)?;
    game.click("open/share")?;
    game.click("share-button")?;
    game.go(Screen::Title, Overlay::None);
    game.frames(12);
    game.click("pause/settings")?;
    game.scroll_and_click("profile-export")?;
    let shared = &game.get::<StandIns>().shared;
    ensure!(
        matches!(&shared[..], [score, profile] if score.contains("Daily") && profile.contains("grandpas-farm-profile")),
        "the score and the profile did not reach the share sheet"
    );

    game.press(KeyCode::BrowserBack);
    game.expect(Screen::Title, Overlay::None)?;
    game.set_key(KeyCode::BrowserBack, None, true);
    game.frames(1);
    ensure!(
        !game.get::<Messages<AppExit>>().is_empty(),
        "Back did not leave the title"
    );
    Ok(())
}

pub(super) fn browser(mut game: Driver) -> Result<()> {
    game.find("button-quit")?;
    game.world().insert_resource(Platform::Browser);
    game.go(Screen::Title, Overlay::None);
    game.frames(12);
    ensure!(
        game.find("button-quit").is_err(),
        "the title offers to quit"
    );
    Ok(())
}
