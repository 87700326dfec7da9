use std::fs;

use anyhow::{Result, bail, ensure};
use bevy::prelude::*;
use weeding::Upgrade;

use crate::action::Action;
use crate::app::Host;
use crate::overlays::{Notice, Notices, Overlay, PauseTab};
use crate::profile::Store;
use crate::rehearsal::driver::Driver;
use crate::screens::Screen;

pub(super) fn trouble(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let farm = game.farm().clone();

    let mut second = Driver::open(Host::Blind, game.tuning.clone(), game.folder.clone())?;
    ensure!(second.shows("already open"), "a second copy says nothing");
    second.press(KeyCode::Escape);
    second.press(KeyCode::Enter);
    second.wait_for(Screen::Barn)?;
    second.click(Action::Upgrade(Upgrade::SharpHoe))?;
    ensure!(
        *second.farm() != farm && game.saved()?.farm == farm,
        "a second copy overwrote the first"
    );
    drop(second);

    let mut game =
        game.restart(|folder| fs::write(folder.join("save.json"), "{ \"version\": 1, \"fa"))?;
    ensure!(
        *game.farm() == farm && game.shows("Your farm is safe"),
        "a damaged save was not recovered, with a message"
    );

    let newer = r#"{ "version": 2000 }"#;
    let mut game = game.restart(|folder| fs::write(folder.join("save.json"), newer))?;
    ensure!(
        game.farm().days_played == 0 && game.shows("newer game"),
        "a newer save was not refused, with a message"
    );
    game.press(KeyCode::Escape);
    game.enter_barn_rich();
    ensure!(
        fs::read_to_string(game.folder.path().join("save.json"))? == newer,
        "a newer save was touched"
    );
    Ok(())
}

pub(super) fn transfer(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let farm = game.farm().clone();
    game.press(KeyCode::Escape);
    game.frames(10);
    game.click(Action::Pause(PauseTab::Settings))?;
    game.scroll_and_click(Action::Export)?;
    let Some(Notice::Handed { file, .. }) = game.get::<Notices>().front().cloned() else {
        bail!("the export was not announced")
    };
    game.click(Action::Close)?;
    game.scroll_and_click(Action::Open(Overlay::StartOver))?;
    game.click(Action::Confirm)?;
    ensure!(
        game.saved()?.farm.days_played == 0,
        "starting over kept the old farm"
    );

    let cut = file.with_extension("cut");
    fs::write(&cut, &fs::read(&file)?[..200])?;
    game.drop_file(&cut);
    game.expect(Screen::Title, Overlay::Notice)?;
    game.click(Action::Close)?;
    game.drop_file(&file);
    ensure!(
        game.saved()?.farm.days_played == 0,
        "an import replaced the profile without asking"
    );
    game.click(Action::Confirm)?;
    ensure!(
        game.saved()?.farm == farm,
        "the imported farm differs from the exported one"
    );
    Ok(())
}

pub(super) fn failing(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let (file, aside) = (
        game.folder.path().join("save.json"),
        game.folder.path().join("aside"),
    );
    // A folder in the file's place makes every write fail, as a full disk would.
    fs::rename(&file, &aside)?;
    fs::create_dir(&file)?;
    game.click(Action::Upgrade(Upgrade::SharpHoe))?;
    ensure!(
        game.shows("could not save") && game.shows("Not saving"),
        "a failed save was not reported"
    );
    game.click(Action::Close)?;
    game.close_window();
    ensure!(
        game.app.should_exit().is_none(),
        "the game quit with unsaved progress, without asking"
    );

    fs::remove_dir(&file)?;
    game.until("the retry", |game| game.get::<Store>().is_saving())?;
    ensure!(
        game.saved()?.farm == *game.farm(),
        "the retry did not save the purchase"
    );
    Ok(())
}

pub(super) fn replacing_mid_day(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    game.weed(3.0)?;
    game.press(KeyCode::Escape);
    game.frames(10);
    for action in [
        Action::Pause(PauseTab::Settings),
        Action::Open(Overlay::StartOver),
        Action::Confirm,
    ] {
        game.scroll_and_click(action)?;
    }
    ensure!(
        game.saved()?.farm.days_played == 0 && game.farm().days_played == 0,
        "the old farm's day was counted on the new one"
    );
    Ok(())
}
