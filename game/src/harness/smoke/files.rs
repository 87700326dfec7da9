use std::fs;

use anyhow::{Result, bail, ensure};
use bevy::prelude::*;

use crate::core::{Host, Overlay, Screen};
use crate::harness::driver::Driver;
use crate::state::{Autosave, Notice, Notices, Prefs, Store, Story, rescue};

pub(super) fn trouble(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let farm = game.farm().clone();

    let mut second = Driver::open(Host::Headless, game.tuning.clone(), game.folder.clone())?;
    ensure!(second.shows("already open"), "a second copy says nothing");
    second.press(KeyCode::Escape);
    second.press(KeyCode::Enter);
    second.wait_for(Screen::Barn)?;
    second.click("upgrade/sharp_hoe")?;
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

    let unknown_upgrade = fs::read_to_string(game.folder.path().join("save.json"))?
        .replace("\"levels\": {}", "\"levels\": { \"new_thing\": 1 }");
    for newer in [&unknown_upgrade, r#"{ "version": 2000 }"#] {
        game = game.restart(|folder| fs::write(folder.join("save.json"), newer))?;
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
    }
    Ok(())
}

pub(super) fn transfer(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let farm = game.farm().clone();
    game.press(KeyCode::Escape);
    game.frames(10);
    game.click("pause/settings")?;
    game.scroll_and_click("profile-export")?;
    let Some(Notice::Handed { file, .. }) = game.get::<Notices>().front().cloned() else {
        bail!("the export was not announced")
    };
    game.click("close")?;
    game.scroll_and_click("open/start_over")?;
    game.click("confirm")?;
    ensure!(
        game.saved()?.farm.days_played == 0,
        "starting over kept the old farm"
    );

    let cut = file.with_extension("cut");
    fs::write(&cut, &fs::read(&file)?[..200])?;
    game.drop_file(&cut);
    game.expect(Screen::Title, Overlay::Notice)?;
    game.click("close")?;
    game.drop_file(&file);
    ensure!(
        game.saved()?.farm.days_played == 0,
        "an import replaced the profile without asking"
    );
    game.click("confirm")?;
    ensure!(
        game.saved()?.farm == farm,
        "the imported farm differs from the exported one"
    );
    Ok(())
}

pub(super) fn restoring(mut game: Driver) -> Result<()> {
    game.open_settings()?;
    game.scroll_and_click("open/backups")?;
    ensure!(game.shows("No backups yet"), "an empty list says nothing");
    game.click("close")?;
    game.enter_barn_rich();
    let farm = game.farm().clone();
    let press = |game: &mut Driver, names: &[&str]| {
        game.open_settings()?;
        names
            .iter()
            .try_for_each(|name| game.scroll_and_click(name))
    };
    press(&mut game, &["open/start_over", "confirm"])?;
    let new_farm = game.farm().clone();
    game.world().resource_mut::<Prefs>().damage_numbers = false;
    press(&mut game, &["open/backups", "restore/0", "confirm"])?;
    let saved = game.saved()?;
    ensure!(saved.farm == farm, "the old farm did not come back");
    ensure!(!saved.settings.damage_numbers, "the settings went back too");
    press(&mut game, &["open/backups", "restore/0", "confirm"])?;
    ensure!(
        game.saved()?.farm == new_farm,
        "a restore cannot be taken back"
    );

    let count = |game: &Driver| {
        let backups = game.get::<Store>().folder.backups();
        backups.iter().filter(|it| it.before.is_some()).count()
    };
    let before = count(&game);
    press(&mut game, &["open/backups", "remove/0", "confirm"])?;
    ensure!(count(&game) == before - 1, "the backup was not removed");
    game.expect(Screen::Title, Overlay::Backups)
}

pub(super) fn aside(mut game: Driver) -> Result<()> {
    game.world().resource_mut::<Autosave>().writes_aside = true;
    for days in 1..=40 {
        game.world().resource_mut::<Story>().days_played = days;
        game.frames(1);
    }
    game.until("the last change to be saved", |game| {
        !game.get::<Store>().is_writing() && game.saved().is_ok_and(|it| it.farm == *game.farm())
    })?;
    game.go(Screen::Day, Overlay::None);
    game.frames(100);
    game.weed(4.0)?;
    ensure!(rescue(), "the rescue failed");
    let saved = game.saved()?.farm;
    ensure!(
        saved.days_played == 41 && saved.pulled > 0,
        "the day so far was lost"
    );
    Ok(())
}

pub(super) fn failing(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let file = game.folder.path().join("save.json");
    let aside = game.folder.path().join("aside");
    // A folder in the file's place makes every write fail, as a full disk would.
    fs::rename(&file, &aside)?;
    fs::create_dir(&file)?;
    game.click("upgrade/sharp_hoe")?;
    ensure!(
        game.shows("could not save") && game.shows("Not saving"),
        "a failed save was not reported"
    );
    game.click("close")?;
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
    for name in ["pause/settings", "open/start_over", "confirm"] {
        game.scroll_and_click(name)?;
    }
    ensure!(
        game.saved()?.farm.days_played == 0 && game.farm().days_played == 0,
        "the old farm's day was counted on the new one"
    );
    Ok(())
}

pub(super) fn day_log(mut game: Driver) -> Result<()> {
    let file = game.folder.path().join("days.jsonl");
    let play_a_little = |game: &mut Driver| {
        game.start_a_day()?;
        game.weed(2.0)?;
        game.go(Screen::Barn, Overlay::None);
        anyhow::Ok(())
    };
    play_a_little(&mut game)?;
    ensure!(!file.exists(), "a day was logged unasked");

    game.world().resource_mut::<Prefs>().day_log = true;
    play_a_little(&mut game)?;
    play_a_little(&mut game)?;
    let log = std::fs::read_to_string(&file)?;
    let days = log.lines().map(serde_json::from_str::<save::LoggedDay>);
    let days = days.collect::<Result<Vec<_>, _>>()?;
    ensure!(
        days.len() == 2 && days[1].day == game.farm().days_played,
        "{log}"
    );
    ensure!(days[1].official && days[1].pulled > 0, "{log}");
    game.until("the setting to be saved", |game| {
        game.saved().is_ok_and(|it| it.settings.day_log)
    })
}

pub(super) fn news(mut game: Driver) -> Result<()> {
    let is_told = |game: &mut Driver| game.place().1 == Overlay::News;
    ensure!(!is_told(&mut game), "a newcomer is told what is new");
    game.enter_barn_rich();
    game = game.restart(|_| Ok(()))?;
    ensure!(
        !is_told(&mut game),
        "a newcomer is told on their second visit"
    );

    game = game.restart(|folder| fs::write(folder.join("news.txt"), "0.0.1"))?;
    let news = i18n::News::newest(i18n::Language::English);
    let highlight = news.map(|mut it| it.highlights.remove(0).text);
    ensure!(
        is_told(&mut game) && highlight.is_some_and(|text| game.shows(&text)),
        "a player who comes from an earlier version is not told"
    );
    game = game.restart(|_| Ok(()))?;
    ensure!(!is_told(&mut game), "they are told twice");
    Ok(())
}
