//! How often the game draws, and how evenly.

use std::time::Duration;

use anyhow::{Result, ensure};
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy::winit::{UpdateMode, WinitSettings};
use save::FrameCap;

use crate::core::{Overlay, Screen};
use crate::harness::catalogue::entry_named;
use crate::harness::driver::Driver;
use crate::modes::farm::day::run::Run;
use crate::services::pace::{Gait, Pace};
use crate::state::{Prefs, Story};

impl Driver {
    /// The wait that the game asks for; `None` for the display's own.
    fn wait(&self) -> Option<Duration> {
        match self.get::<WinitSettings>().focused_mode {
            UpdateMode::Continuous => None,
            UpdateMode::Reactive { wait, .. } => Some(wait),
        }
    }

    /// Lets so many seconds pass in the frames that it asks for, and counts those that it draws.
    fn drawn_in(&mut self, seconds: f64) -> usize {
        let mut drawn = 0;
        let mut passed = 0.0;
        while passed < seconds {
            let frame = self.wait().map_or(0.1, |wait| wait.as_secs_f64().max(0.1));
            self.set_frame_time(frame);
            self.frames(1);
            passed += frame;
            let world = self.world();
            drawn += world
                .query::<&Camera>()
                .iter(world)
                .filter(|it| it.is_active)
                .count();
        }
        self.set_frame_time(1.0 / 30.0);
        drawn
    }
}

pub(super) fn resting(mut game: Driver) -> Result<()> {
    game.world().resource_mut::<Pace>().is_kept = true;
    for name in [
        "title",
        "barn-upgrades",
        "valley-map",
        "ranch-hall",
        "pause-status",
    ] {
        game.stage(entry_named(name)?, i18n::Language::English.into());
        let is_covered = game.place().1 != Overlay::None;
        game.drawn_in(if is_covered { 4.0 } else { 32.0 });
        ensure!(
            game.drawn_in(10.0) == 0,
            "{name} is drawn while nobody uses it"
        );
    }
    game.world().resource_mut::<Prefs>().interface_size.0 = 90;
    ensure!(game.drawn_in(5.0) > 0, "a change at rest is not drawn");
    ensure!(game.drawn_in(5.0) == 0, "it does not rest again");

    let ticks = game.get::<Run>().day.ticks();
    game.press(KeyCode::Escape);
    game.expect(Screen::Day, Overlay::None)?;
    ensure!(game.drawn_in(1.0) >= 10 && game.get::<Run>().day.ticks() > ticks);
    ensure!(game.get::<Pace>().gait == Gait::Playing && game.wait().is_none());
    game.world().resource_mut::<Prefs>().frame_cap = Some(FrameCap::new(30));
    game.frames(1);
    ensure!(
        game.wait() == Some(Duration::from_secs(1) / 30),
        "the cap is ignored"
    );

    let days = game.get::<Story>().days_played;
    let cover =
        |game: &mut Driver, occluded| game.send(|window| WindowOccluded { window, occluded });
    cover(&mut game, true);
    ensure!(game.drawn_in(60.0) == 0, "a hidden window is drawn");
    cover(&mut game, false);
    ensure!(game.drawn_in(1.0) > 0 && game.get::<Story>().days_played == days);
    game.expect(Screen::Day, Overlay::Pause)
}

pub(super) fn steering(mut game: Driver) -> Result<()> {
    game.start_a_day()?;
    for (rate, key) in [(90.0, KeyCode::ArrowRight), (144.0, KeyCode::ArrowLeft)] {
        game.set_frame_time(1.0 / rate);
        game.set_key(key, None, true);
        game.frames(6);
        let steps = [(); 20].map(|()| {
            let before = game.get::<Run>().circle();
            game.frames(1);
            game.get::<Run>().circle().distance(before)
        });
        game.set_key(key, None, false);
        ensure!(
            steps
                .iter()
                .all(|step| *step > 1.0 && (step - steps[0]).abs() < 0.1),
            "at {rate} frames a second it moves by {steps:?}"
        );
    }
    Ok(())
}
