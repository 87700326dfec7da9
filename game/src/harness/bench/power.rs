//! The processor time of a day and of a pause, each at the pace that a player gets.

use std::time::Instant;

use bevy::prelude::*;
use bevy::window::PresentMode;
use weeding::day::Day;

use super::report::Report;
use crate::core::{Overlay, Screen, go_to, set_overlay};
use crate::harness::catalogue::{hand, is_into, seasoned};
use crate::harness::farms::played_until;
use crate::modes::farm::day::run::Run;
use crate::services::pace::Pace;
use crate::state::{Rules, install_profile};

/// Each is left for so many seconds, and then measured for so many more.
const SETTLE: f64 = 6.0;
const MEASURE: f64 = 10.0;

#[derive(Default)]
pub(super) struct Power {
    frames: u32,
    began: Option<Instant>,
    /// When the measuring began, and the processor's seconds until then.
    measuring: Option<(Instant, f64)>,
    /// In percent of one core.
    day: Option<f64>,
}

/// Of all the game's threads. Only on Linux: under Wine that file is another process's.
fn processor_seconds() -> Option<f64> {
    const TICKS_A_SECOND: f64 = 100.0;
    let status = std::fs::read_to_string("/proc/self/stat").ok();
    let status = status.filter(|_| cfg!(target_os = "linux"))?;
    let (_, after_name) = status.rsplit_once(')')?;
    let user_and_system = after_name.split_whitespace().skip(11).take(2);
    let ticks: Option<f64> = user_and_system.map(|it| it.parse::<f64>().ok()).sum();
    Some(ticks? / TICKS_A_SECOND)
}

impl Power {
    /// Says whether there is more to do.
    pub(super) fn step(&mut self, world: &mut World, report: &mut Report) -> bool {
        let Some(spent) = processor_seconds() else {
            return false;
        };
        self.frames += 1;
        self.stage(world);
        if self
            .began
            .get_or_insert_with(Instant::now)
            .elapsed()
            .as_secs_f64()
            < SETTLE
        {
            return true;
        }
        let &mut (since, spent_before) = self.measuring.get_or_insert((Instant::now(), spent));
        let seconds = since.elapsed().as_secs_f64();
        if seconds < MEASURE {
            return true;
        }
        let percent = (1000.0 * (spent - spent_before) / seconds).round() / 10.0;
        if let Some(day) = self.day {
            report.processor = Some([day, percent]);
            return false;
        }
        self.day = Some(percent);
        self.began = None;
        self.measuring = None;
        set_overlay(world, Overlay::Pause);
        true
    }

    fn stage(&self, world: &mut World) {
        match self.frames {
            1 => {
                let farm = played_until(world.resource::<Rules>(), is_into(3));
                install_profile(world, seasoned(farm));
                go_to(world, Screen::Day);
                world.resource_mut::<Pace>().is_kept = true;
                for mut window in world.query::<&mut Window>().iter_mut(world) {
                    window.present_mode = PresentMode::AutoVsync;
                }
            }
            2 => {
                let mut run = world.resource_mut::<Run>();
                let mut setup = run.day.setup().clone();
                setup.kit.breath = 1e5;
                run.day = Day::new(setup);
                run.hand_over(hand());
            }
            // Losing focus would pause it early.
            _ if self.day.is_none() => {
                NextState::set_if_neq(&mut world.resource_mut(), Overlay::None);
            }
            _ => {}
        }
    }
}
