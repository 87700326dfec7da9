//! What differs on a phone and in a browser, with the events that those would send.

use anyhow::{Context, Result, ensure};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowResized};
use bots::Player;

use crate::core::{Overlay, Screen};
use crate::harness::catalogue::is_into;
use crate::harness::driver::Driver;
use crate::harness::stand_ins::StandIns;
use crate::modes::farm::day::run::Run;
use crate::services::system::Platform;
use crate::state::{Notice, Store, Story};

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
    game.click("pause/help")?;
    ensure!(
        game.shows("Gamepads do not work"),
        "the help promises gamepads"
    );
    let shared = &game.get::<StandIns>().shared;
    ensure!(
        matches!(&shared[..], [score] if score.contains("Daily") && score.contains("#daily=")),
        "the score and its link did not reach the share sheet"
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

pub(super) fn phone_files(mut game: Driver) -> Result<()> {
    game.world().insert_resource(Platform::Phone);
    game.load_farm(is_into(2));
    let farm = game.farm().clone();
    game.open_settings()?;
    game.scroll_and_click("profile-export")?;
    let stand_ins = game.get::<StandIns>();
    ensure!(
        stand_ins.shared.is_empty()
            && stand_ins
                .file
                .as_ref()
                .is_some_and(|it| it.0.ends_with(".json")),
        "the profile did not go to a file"
    );
    game.load(save::Profile::new(9));
    for name in ["import", "choose-file", "confirm"] {
        game.scroll_and_click(name)?;
    }
    ensure!(
        game.saved()?.farm == farm,
        "the chosen file was not imported"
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

    game.enter_barn_rich();
    let node = game.find("upgrade/sharp_hoe")?;
    game.point_at(node.center());
    game.send(|window| MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 0.0,
        y: 200.0,
        window,
        phase: TouchPhase::Moved,
    });
    game.frames(20);
    let zoomed = game.find("upgrade/sharp_hoe")?.width() / node.width();
    ensure!(zoomed > 1.15, "two notches zoom by {zoomed}");

    game.go(Screen::Day, Overlay::None);
    game.frames(60);
    game.send(|window| WindowResized {
        window,
        width: 640.0,
        height: 1385.0,
    });
    game.frames(3);
    game.expect(Screen::Day, Overlay::Pause)
}

pub(super) fn browser_files(mut game: Driver) -> Result<()> {
    game.world().insert_resource(Platform::Browser);
    game.world().resource_mut::<StandIns>().clipboard = "a shopping list".into();
    game.open_settings()?;
    game.scroll_and_click("import")?;
    game.click("paste")?;
    ensure!(
        game.shows("not a profile"),
        "other text is not called what it is not"
    );
    game.click("close")?;
    game.world().resource_mut::<StandIns>().refuses_clipboard = true;
    game.click("paste")?;
    ensure!(game.notice()? == Notice::NoClipboard);
    game.click("close")?;
    game.find("choose-file")?;

    game.world().resource_mut::<StandIns>().may_clear_storage = true;
    for (days, is_due) in [(9, false), (10, true), (49, false), (50, true)] {
        game.world().resource_mut::<Story>().days_played = days;
        game.go(Screen::Title, Overlay::None);
        game.frames(12);
        ensure!(
            (game.place().1 == Overlay::Notice) == is_due,
            "on day {days}"
        );
        if is_due {
            game.click("profile-export")?;
            game.frames(12);
            ensure!(
                game.shows("clipboard could not be used"),
                "it claims to have copied"
            );
            game.click("share-copy")?;
            ensure!(
                game.shows("will not copy"),
                "a second try claims to have copied"
            );
            game.click("close")?;
        }
    }
    Ok(())
}

impl Driver {
    pub(super) fn open_settings(&mut self) -> Result<()> {
        self.go(Screen::Title, Overlay::None);
        self.frames(12);
        self.click("pause/settings")
    }
}
