//! Photographs the catalogue with the real renderer, into an image instead of a window.

use std::sync::Arc;

use anyhow::anyhow;
use bevy::prelude::*;
use canvas::Canvas;
use image::RgbImage;
use weeding::Tuning;

use super::audit::Finding;
use super::capture_language::CaptureLanguage;
use super::catalogue::{entries, entry_named};
use super::driver::Driver;
use super::resolution::Resolution;
use crate::core::{Host, Screen};
use crate::graphics::Particle;
use crate::graphics::drawing::{self, Graphics};
use crate::modes::farm::day::run::Run;
use crate::services::viewport::SafeArea;
use crate::state::official;

/// A window less tall than this is a phone's, and is laid out for fingers.
const PHONE_HEIGHT: u32 = 480;
/// The best moment is looked for from this many ticks before the staged one, for this many frames.
const BEST_FROM: u32 = 30;
const BEST_AMONG: u32 = 45;

/// Every screen and overlay, by name.
pub fn screens() -> impl Iterator<Item = &'static str> {
    entries().map(|entry| entry.name)
}

/// The game on a throwaway profile and a fixed clock. It needs a graphics device, but no display.
pub struct Studio {
    pub(super) game: Driver,
}

pub struct Shot {
    pub picture: RgbImage,
    pub findings: Vec<Finding>,
}

impl Studio {
    pub fn open(resolution: Resolution) -> anyhow::Result<Self> {
        Self::with_tuning(resolution, official().clone())
    }

    pub fn with_tuning(resolution: Resolution, tuning: Tuning) -> anyhow::Result<Self> {
        Self::with(&tuning.into(), resolution, SafeArea::default())
    }

    pub(crate) fn with(
        tuning: &Arc<Tuning>,
        resolution: Resolution,
        safe_area: SafeArea,
    ) -> anyhow::Result<Self> {
        let canvas = Canvas::without_window().map_err(|error| {
            anyhow!("{error}\nOn Debian, `mesa-vulkan-drivers` has one in software.")
        })?;
        let mut game = Driver::new(Host::Offscreen, tuning)?;
        let size = resolution.pixels();
        game.world().insert_resource(Graphics(canvas));
        game.world().insert_resource(safe_area);
        let mut studio = Self { game };
        studio.game.resize(size);
        studio.game.set_touch(size.y < PHONE_HEIGHT);
        // Long enough for the backdrop to be baked for this shape.
        studio.game.frames(8);
        Ok(studio)
    }

    /// The same picture every time, whatever was taken before it.
    pub fn shoot(&mut self, screen: &str, language: CaptureLanguage) -> anyhow::Result<Shot> {
        self.game.rewind()?;
        self.game.stage(entry_named(screen)?, language);
        self.photograph()
    }

    /// As [`Studio::shoot`], but at the liveliest moment near the staged one, among those at which
    /// nothing covers a text.
    pub fn shoot_best(&mut self, screen: &str, language: CaptureLanguage) -> anyhow::Result<Shot> {
        let mut marks = Vec::new();
        self.stage_early(screen, language, BEST_FROM)?;
        for _ in 0..BEST_AMONG {
            marks.push((self.game.all_fits(), liveliness(self.game.world())));
            self.game.frames(1);
        }
        // Of several as good, the first.
        let best = (0..BEST_AMONG)
            .rev()
            .max_by_key(|&frame| marks[frame as usize]);
        self.stage_early(screen, language, BEST_FROM)?;
        self.game.frames(best.unwrap_or(0));
        self.photograph()
    }

    /// This many ticks before its moment, if the screen is a day.
    pub(super) fn stage_early(
        &mut self,
        screen: &str,
        language: CaptureLanguage,
        ticks: u32,
    ) -> anyhow::Result<()> {
        let entry = entry_named(screen)?;
        self.game.rewind()?;
        self.game.head_start = ticks;
        self.game.stage(entry, language);
        self.game.head_start = 0;
        Ok(())
    }

    fn photograph(&mut self) -> anyhow::Result<Shot> {
        self.game.set_frame_time(0.0);
        self.game.refill_font_atlases();
        Ok(Shot {
            picture: self.next_frame()?,
            findings: self.game.audit(),
        })
    }

    /// Runs a frame, and draws it. Only the frames that are kept need drawing.
    pub(super) fn next_frame(&mut self) -> anyhow::Result<RgbImage> {
        self.game.frames(1);
        drawing::photograph(self.game.world()).map_err(|error| anyhow!("{error}"))
    }
}

/// Sparks in the air and plants on the board, and above all a long chain.
fn liveliness(world: &mut World) -> usize {
    let particles = world.query::<&Particle>().iter(world).count();
    let is_a_day = *world.resource::<State<Screen>>() == Screen::Day;
    let run = world.get_resource::<Run>().filter(|_| is_a_day);
    run.map_or(particles, |run| {
        let links = run.day.garden().chains().iter().map(|chain| chain.links);
        particles
            + 2 * run.day.board().plants().len()
            + 10 * links.max().unwrap_or(0).pow(2) as usize
    })
}
