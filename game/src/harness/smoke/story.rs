use anyhow::{Result, ensure};
use bevy::prelude::*;
use bots::{Hand, Player};
use save::Hint;
use weeding::{Field, Upgrade};

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::modes::farm::day::BOARD_CENTRE;
use crate::modes::farm::day::run::Run;
use crate::services::viewport::Viewport;
use crate::state::{Learned, Story};

impl Driver {
    /// Holds the mouse button and chases the boss, coins and plants for this many seconds at most.
    pub(super) fn weed(&mut self, seconds: f64) -> Result<()> {
        self.set_button(MouseButton::Left, true);
        self.until("the day to end", |game| {
            let day = &game.get::<Run>().day;
            let done = day.is_over() || day.elapsed() >= seconds;
            let circle = day.circle();
            let things = day
                .board()
                .plants()
                .iter()
                .map(|plant| plant.at)
                .chain(day.coins().iter().map(|coin| coin.at));
            let nearest = things
                .min_by(|a, b| a.distance(circle).total_cmp(&b.distance(circle)))
                .filter(|_| day.boss().is_none());
            let goal = nearest.unwrap_or_default();
            game.point_at(
                game.get::<Viewport>()
                    .world_to_pixel(BOARD_CENTRE + Vec2::new(goal.x as f32, goal.y as f32)),
            );
            done
        })?;
        self.set_button(MouseButton::Left, false);
        Ok(())
    }

    pub(super) fn wait_for(&mut self, screen: Screen) -> Result<()> {
        self.until(&format!("{screen:?}"), |game| game.place().0 == screen)?;
        self.frames(14);
        Ok(())
    }

    /// Starts a day on a farm well into field 2, with the clock running.
    pub(super) fn start_a_day(&mut self) -> Result<()> {
        self.load_farm(|farm, _| farm.days_played == 12);
        self.go(Screen::Day, Overlay::None);
        self.until("dawn", |game| game.get::<Run>().day.ticks() > 0)
    }
}

pub(super) fn first_day(mut game: Driver) -> Result<()> {
    // Both in one frame: no fade or slide may swallow either.
    game.set_key(KeyCode::Enter, None, true);
    game.set_key(KeyCode::Enter, None, false);
    game.press(KeyCode::Enter);
    game.expect(Screen::Day, Overlay::None)?;
    ensure!(game.shows("Move the circle"), "the first hint is missing");

    game.weed(f64::MAX)?;
    let saved = game.saved()?.farm;
    let tally = game.get::<Run>().day.tally().clone();
    ensure!(
        game.place().0 == Screen::Day && saved.days_played == 1,
        "the day was not saved before its summary"
    );
    ensure!(
        tally.total_pulled() > 0 && saved.coins == tally.collected,
        "the day's coins are not in the wallet"
    );
    ensure!(
        [Hint::Move, Hint::Stomp, Hint::Collect]
            .iter()
            .all(|hint| game.get::<Learned>().contains(hint)),
        "a followed hint stays"
    );
    game.wait_for(Screen::Summary)?;
    game.press(KeyCode::Enter);
    game.wait_for(Screen::Barn)?;
    game.click("upgrade/sharp_hoe")?;
    let bought = game.farm().clone();
    ensure!(
        bought.levels.get(Upgrade::SharpHoe) == 1 && bought.coins < saved.coins,
        "the first day did not buy a Sharp Hoe"
    );

    let mut game = game.restart(|_| Ok(()))?;
    ensure!(*game.farm() == bought, "the progress did not come back");
    game.press(KeyCode::Enter);
    game.expect(Screen::Barn, Overlay::None)?;
    game.press(KeyCode::Space);
    game.expect(Screen::Day, Overlay::None)?;
    ensure!(!game.shows("Move the circle"), "a followed hint came back");
    Ok(())
}

pub(super) fn leaving_early(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    let before = game.farm().clone();
    game.weed(4.0)?;
    game.press(KeyCode::Escape);
    let paused = game.saved()?.farm;
    let ticks = game.get::<Run>().day.ticks();
    ensure!(
        paused.coins > before.coins && *game.farm() == before,
        "pausing did not save the day so far"
    );
    game.frames(20);
    ensure!(
        game.get::<Run>().day.ticks() == ticks,
        "the day runs on while paused"
    );

    game.press(KeyCode::KeyP);
    game.weed(7.0)?;
    game.close_window();
    ensure!(
        game.app.should_exit().is_some(),
        "closing the window does not quit"
    );
    let closed = game.saved()?.farm;
    ensure!(
        closed.coins > paused.coins && closed.days_played == before.days_played + 1,
        "closing lost the day, or counted it twice"
    );
    Ok(())
}

pub(super) fn ending(mut game: Driver) -> Result<()> {
    game.load_farm(|farm, tuning| farm.king_is_due(tuning));
    game.world()
        .resource_mut::<Story>()
        .levels
        .set(Upgrade::StrongRoots, 12);
    game.go(Screen::Day, Overlay::None);
    game.until("the King", |game| {
        game.get::<Run>().day.boss().is_some_and(|boss| boss.king)
    })?;
    game.world()
        .resource_mut::<Run>()
        .hand_over(Hand::new(Player::Expert.skill(), 1));
    for act in [
        "flag-bearers",
        "purple beds",
        "in one chain",
        "The King has fallen",
    ] {
        game.until(act, |game| game.shows(act))?;
    }
    game.wait_for(Screen::Summary)?;
    game.press(KeyCode::Enter);
    game.expect(Screen::Ending, Overlay::Letter)?;
    game.press(KeyCode::Enter);

    let mut game = game.restart(|_| Ok(()))?;
    game.press(KeyCode::Enter);
    game.wait_for(Screen::Ending)?;
    let before = game.farm().clone();
    game.click("open/replant")?;
    game.press(KeyCode::Enter);
    ensure!(*game.farm() == before, "Enter alone replanted");
    game.click("open/replant")?;
    game.click("confirm")?;
    game.expect(Screen::Barn, Overlay::Letter)?;
    let after = game.saved()?.farm;
    ensure!(
        after.field == Field::FIRST
            && after.harvest == before.harvest.next()
            && after.seeds > before.seeds,
        "replanting did not start over"
    );
    let backups = std::fs::read_dir(game.folder.path().join("backups"))?;
    ensure!(
        backups.flatten().any(|file| file
            .file_name()
            .to_string_lossy()
            .contains("before-replant")),
        "replanting left no backup"
    );
    Ok(())
}
