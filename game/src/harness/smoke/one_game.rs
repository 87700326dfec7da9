//! What joins the modes: the three farms, the wardrobe, Grandpa's ghost, the timeline and the keys.

use anyhow::{Result, ensure};
use bevy::prelude::*;
use bots::Player;
use save::Percent;
use weeding::day::Day;
use weeding::{Garment, Look};

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::modes::farm::day::run::Run;
use crate::state::Prefs;

pub(super) fn slots(mut game: Driver) -> Result<()> {
    game.load_farm(|farm, _| farm.days_played == 3);
    let first = game.farm().clone();
    game.world().resource_mut::<Prefs>().music_volume = Percent(10);
    game.click_through(&["open/slots", "slot/2"])?;
    ensure!(
        game.farm().days_played == 0 && game.get::<Prefs>().music_volume == Percent(10),
        "the second farm is not new, or the settings were left behind"
    );
    game.frames(20);
    game.start_a_day()?;
    game.let_a_bot_finish(Player::Expert, Screen::Summary)?;

    let mut game = game.restart(|_| Ok(()))?;
    ensure!(
        game.farm().days_played == 13,
        "the game did not come back to the second farm"
    );
    game.click_through(&["open/slots", "slot/1"])?;
    ensure!(*game.farm() == first, "the first farm has changed");
    Ok(())
}

pub(super) fn grandpa(mut game: Driver) -> Result<()> {
    let hat = |game: &Driver| game.get::<Prefs>().looks.get(&Garment::Hat).copied();
    game.click_through(&["open/wardrobe", "look/bobble_hat", "close"])?;
    ensure!(hat(&game).is_none(), "a locked hat can be worn");
    game.click_through(&["go/daily", "daily-race-grandpa"])?;
    game.let_a_bot_play(Player::Expert)?;
    let ghost = game.get::<Run>().ghost.as_ref();
    ensure!(
        ghost.is_some_and(|it| it.day.score() > 0),
        "Grandpa did not race"
    );
    game.click_through(&["go/daily", "open/wardrobe", "look/bobble_hat"])?;
    game.frames(30);
    let game = game.restart(|_| Ok(()))?;
    ensure!(
        hat(&game) == Some(Look::BobbleHat),
        "a medal's hat was not worn, or not kept"
    );
    Ok(())
}

pub(super) fn timeline(mut game: Driver) -> Result<()> {
    game.click_through(&["go/daily", "play-daily"])?;
    game.let_a_bot_play(Player::Novice)?;
    let played: Day = game.get::<Run>().day.clone();
    game.click_through(&["replay-title", "replay-watch"])?;
    game.frames(20);
    let track = game.find("timeline")?;
    for share in [0.8, 0.3] {
        game.drag(
            Vec2::new(track.min.x.lerp(track.max.x, share), track.center().y),
            Vec2::ZERO,
        );
        let shown = game.get::<Run>().day.ticks() as f32 / played.ticks() as f32;
        ensure!(
            (shown - share).abs() < 0.12,
            "a press at {share} of the timeline shows {shown}"
        );
    }
    for should_move in [false, true] {
        game.click_through(&["replay-freeze"])?;
        let before = game.get::<Run>().day.ticks();
        game.frames(10);
        ensure!(
            (game.get::<Run>().day.ticks() > before) == should_move,
            "the replay's button does not stop it and start it again"
        );
    }
    game.world().resource_mut::<Run>().skip(u16::MAX.into());
    ensure!(
        game.get::<Run>().day.state_hash() == played.state_hash(),
        "winding changed how the replay ends"
    );
    Ok(())
}

pub(super) fn movement_keys(mut game: Driver) -> Result<()> {
    use KeyCode::{ArrowUp, Escape, KeyI, KeyJ, KeyK, KeyL, KeyW, Space};
    game.start_a_day()?;
    game.press(Escape);
    game.click_through(&["pause/settings", "setting/move-keys"])?;
    game.frames(12);
    // A key that stomps, and one that is already chosen, are refused.
    [KeyI, Space, KeyI, KeyJ, KeyK, KeyL]
        .into_iter()
        .for_each(|key| game.press(key));
    game.expect(Screen::Day, Overlay::Pause)?;
    game.press(Escape);
    game.frames(12);
    let ways = [
        (KeyI, Vec2::Y),
        (KeyJ, Vec2::NEG_X),
        (KeyK, Vec2::NEG_Y),
        (KeyL, Vec2::X),
        (KeyW, Vec2::ZERO),
        (ArrowUp, Vec2::Y),
    ];
    for (key, way) in ways {
        let before = game.get::<Run>().cursor;
        for down in [true, false] {
            game.set_key(key, None, down);
            game.frames(3);
        }
        let moved = (game.get::<Run>().cursor - before).normalize_or_zero();
        ensure!(moved.abs_diff_eq(way, 1e-3), "{key:?} steers {moved}");
    }
    Ok(())
}
