//! `crash`: ends a day under way in each of the ways that a game can fail.

use std::time::Duration;

use anyhow::bail;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::catalogue::hand;
use crate::app::{self, Launch};
use crate::core::{Host, Overlay, Screen, current_screen, go_to};
use crate::graphics::drawing::Graphics;
use crate::modes::farm::day::run::{Pilot, Run};
use crate::services::crash;

/// Long enough to have pulled something.
const TICKS: u32 = 360;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Crash {
    /// A panic, in a window
    Panic,
    /// The graphics device is lost
    Graphics,
    /// A panic, with no window
    Headless,
}

impl Crash {
    pub(crate) fn crash(
        self,
        launch: Launch,
        open_window: impl FnOnce(Launch) -> anyhow::Result<App>,
    ) -> anyhow::Result<()> {
        let mut app = if self == Self::Headless {
            crash::report_crashes(launch.folder.clone());
            let host = Host::Headless;
            let mut app = app::build(Launch { host, ..launch })?;
            let frame = Duration::from_millis(50);
            app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
            app.add_plugins(bevy::app::ScheduleRunnerPlugin::default());
            app
        } else {
            open_window(launch)?
        };
        app.add_systems(First, move |world: &mut World| self.direct(world));
        app.run();
        bail!("the window was closed before the crash")
    }

    fn direct(self, world: &mut World) {
        if current_screen(world) != Screen::Day {
            return go_to(world, Screen::Day);
        }
        // Losing focus would pause it.
        NextState::set_if_neq(&mut world.resource_mut(), Overlay::None);
        let mut run = world.resource_mut::<Run>();
        if matches!(run.pilot, Pilot::Player) {
            run.hand_over(hand());
        }
        match self {
            _ if run.day.ticks() < TICKS => {}
            Self::Graphics => world.resource::<Graphics>().destroy_device(),
            Self::Panic | Self::Headless => crash::on_purpose(),
        }
    }
}
