use anyhow::{Context, Result, ensure};
use bevy::prelude::*;
use save::{Binding, MouseBinding, Percent, StompMode};
use weeding::Upgrade;

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::modes::farm::day::run::Run;
use crate::state::Prefs;

impl Driver {
    /// How many stomps the next second has.
    pub(super) fn stomps_in_a_second(&mut self) -> u32 {
        let before = self.get::<Run>().day.tally().stomps;
        self.frames(30);
        self.get::<Run>().day.tally().stomps - before
    }

    /// Walks the focus to a control, one `step` at a time, as a person who can see it would.
    pub(super) fn walk_to(&mut self, name: &str, step: fn(&mut Self, Dir2)) -> Result<()> {
        let mut tried = Vec::new();
        while tried.len() < 60 {
            let here = self.focused();
            if here.as_deref() == Some(name) {
                return Ok(());
            }
            let from = here.as_deref().map_or(Ok(Vec2::ZERO), |here| {
                self.find(here).map(|area| area.center())
            })?;
            let way = (self.find(name)?.center() - from) * Vec2::new(1.0, -1.0);
            let untried = [Dir2::X, Dir2::NEG_X, Dir2::Y, Dir2::NEG_Y]
                .into_iter()
                .filter(|&direction| !tried.contains(&(here.clone(), direction)));
            let Some(direction) = untried.max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))) else {
                break;
            };
            tried.push((here, direction));
            step(self, direction);
        }
        let way: Vec<_> = tried.into_iter().filter_map(|it| it.0).collect();
        anyhow::bail!("the focus cannot reach `{name}`, by way of {way:?}")
    }
}

fn arrow(game: &mut Driver, direction: Dir2) {
    let keys = [
        (Dir2::X, KeyCode::ArrowRight),
        (Dir2::NEG_X, KeyCode::ArrowLeft),
        (Dir2::Y, KeyCode::ArrowUp),
        (Dir2::NEG_Y, KeyCode::ArrowDown),
    ];
    keys.into_iter()
        .filter(|key| key.0 == direction)
        .for_each(|(_, key)| game.press(key));
}

pub(super) fn keys(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    game.set_key(KeyCode::KeyD, Some("d"), true);
    game.set_key(KeyCode::ArrowUp, None, true);
    game.set_key(KeyCode::KeyX, Some("x"), true);
    ensure!(
        game.stomps_in_a_second() >= 2,
        "holding X does not keep stomping"
    );
    let circle = game.get::<Run>().day.circle();
    ensure!(
        circle.x > 100.0 && circle.y > 100.0,
        "D and Up did not steer up and right"
    );
    [KeyCode::KeyD, KeyCode::ArrowUp, KeyCode::KeyX]
        .into_iter()
        .for_each(|key| game.set_key(key, None, false));

    game.enter_barn_rich();
    game.walk_to("upgrade/sharp_hoe", arrow)?;
    game.press(KeyCode::Enter);
    ensure!(
        game.farm().levels.get(Upgrade::SharpHoe) == 1,
        "Enter on a focused node does not buy"
    );
    // The buttons for many levels come and go with the node that has the focus.
    let lasting = |it: &(String, Rect)| !it.0.starts_with("buy/");
    for (name, _) in game.controls().into_iter().filter(lasting) {
        game.walk_to(&name, arrow)?;
    }
    game.press(KeyCode::Space);
    game.expect(Screen::Day, Overlay::None)
}

pub(super) fn losing_focus(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    game.set_key(KeyCode::Space, None, true);
    game.set_key(KeyCode::KeyA, Some("a"), true);
    game.set_button(MouseButton::Left, true);
    game.frames(3);
    game.set_focus(false);
    game.expect(Screen::Day, Overlay::Pause)?;
    game.set_focus(true);
    game.press(KeyCode::Enter);
    game.expect(Screen::Day, Overlay::None)?;
    let circle = game.get::<Run>().day.circle();
    ensure!(
        game.stomps_in_a_second() == 0 && game.get::<Run>().day.circle() == circle,
        "something is still held"
    );
    Ok(())
}

pub(super) fn held_at_dusk(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    game.set_key(KeyCode::Space, None, true);
    game.set_button(MouseButton::Left, true);
    game.frames(3);
    game.world().resource_mut::<Run>().day.end();
    game.wait_for(Screen::Summary)?;
    let button = game.find("continue")?.center();
    game.point_at(button);
    // The system repeats a held key.
    game.set_key(KeyCode::Space, None, true);
    game.set_key(KeyCode::Space, None, false);
    game.set_button(MouseButton::Left, false);
    game.frames(6);
    game.expect(Screen::Summary, Overlay::None)?;

    game.start_a_day()?;
    game.world().resource_mut::<Run>().day.end();
    (0..20).for_each(|_| game.press(KeyCode::Space));
    game.expect(Screen::Summary, Overlay::None)
        .context("tapping to stomp ran through the summary")?;
    game.frames(15);
    game.press(KeyCode::Space);
    ensure!(
        game.place().0 == Screen::Barn,
        "Space no longer works once the tapping has stopped"
    );
    Ok(())
}

pub(super) fn settings(mut game: Driver) -> Result<()> {
    game.frames(12);
    game.click("pause/settings")?;
    game.click("setting/language/next")?;
    let window = game.window();
    ensure!(
        game.world()
            .get::<Window>(window)
            .is_some_and(|window| window.title == "Fazenda do Vovô"),
        "the window's title did not follow the language"
    );
    ensure!(
        game.shows("Português"),
        "the language did not change at once"
    );

    let slider = game.find("setting/music-volume")?;
    game.drag(slider.center(), Vec2::new(-400.0, 0.0));
    game.click("setting/stomp-mode/next")?;
    game.click("setting/story-speed/next")?;
    game.click("setting/second-attack")?;
    game.press(KeyCode::KeyW);
    game.expect(Screen::Title, Overlay::Rebind)?;
    game.set_button(MouseButton::Right, true);
    game.set_button(MouseButton::Right, false);
    game.frames(5);

    let mut game = game.restart(|_| Ok(()))?;
    let prefs = &game.get::<Prefs>().0;
    let kept = (
        prefs.language.as_deref(),
        prefs.music_volume,
        prefs.stomp_mode,
        &prefs.attack_inputs[1],
    );
    ensure!(
        kept == (
            Some("pt"),
            Percent(0),
            StompMode::Toggle,
            &Binding::Mouse(MouseBinding::Right)
        ),
        "the settings came back as {kept:?}"
    );
    game.start_a_day()?;
    let ticks = game.get::<Run>().day.ticks();
    for (expected, what) in [(3..=5, "start"), (0..=1, "stop")] {
        game.set_button(MouseButton::Right, true);
        game.set_button(MouseButton::Right, false);
        ensure!(
            expected.contains(&game.stomps_in_a_second()),
            "a right click does not {what} the stomping"
        );
    }
    let played = game.get::<Run>().day.ticks() - ticks;
    ensure!(
        played.abs_diff(150) <= 1,
        "two seconds at 125% played {played} ticks"
    );
    Ok(())
}
