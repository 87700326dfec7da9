use std::fs;

use anyhow::{Result, bail, ensure};
use bevy::prelude::*;
use weeding::Upgrade;

use crate::action::Action;
use crate::app::Host;
use crate::overlays::{Notice, Notices, Overlay, PauseTab};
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
    ensure!(*second.farm() != farm && game.saved()?.farm == farm, "a second copy overwrote the first");
    drop(second);

    let mut game = game.restart(|folder| fs::write(folder.join("save.json"), "{ \"version\": 1, \"fa"))?;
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
    ensure!(fs::read_to_string(game.folder.path().join("save.json"))? == newer, "a newer save was touched");
    Ok(())
}

pub(super) fn transfer(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let farm = game.farm().clone();
    game.press(KeyCode::Escape);
    game.frames(10);
    game.click(Action::Pause(PauseTab::Settings))?;
    game.click(Action::Export)?;
    let Some(Notice::Exported(file)) = game.get::<Notices>().front().cloned() else {
        bail!("the export was not announced")
    };
    game.click(Action::Close)?;
    game.click(Action::Open(Overlay::StartOver))?;
    game.click(Action::Confirm)?;
    ensure!(game.saved()?.farm.days_played == 0, "starting over kept the old farm");

    let cut = file.with_extension("cut");
    fs::write(&cut, &fs::read(&file)?[..200])?;
    game.drop_file(&cut);
    game.expect(Screen::Title, Overlay::Notice)?;
    game.click(Action::Close)?;
    game.drop_file(&file);
    ensure!(game.saved()?.farm.days_played == 0, "an import replaced the profile without asking");
    game.click(Action::Confirm)?;
    ensure!(game.saved()?.farm == farm, "the imported farm differs from the exported one");
    Ok(())
}
