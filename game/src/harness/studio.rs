//! Photographs the catalogue with the real renderer, into an image instead of a window.

use std::sync::{Arc, mpsc};

use anyhow::Context;
use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use image::RgbImage;
use weeding::Tuning;

use super::audit::Finding;
use super::capture_language::CaptureLanguage;
use super::catalogue::entries;
use super::driver::Driver;
use super::resolution::Resolution;
use crate::core::Host;
use crate::services::display;
use crate::services::viewport::SafeArea;
use crate::state::official;

/// A window less tall than this is a phone's, and is laid out for fingers.
const PHONE_HEIGHT: u32 = 480;

/// Every screen and overlay, by name.
pub fn screens() -> impl Iterator<Item = &'static str> {
    entries().map(|entry| entry.name)
}

/// The game on a throwaway profile and a fixed clock. It needs a graphics device, but no display.
pub struct Studio {
    game: Driver,
    camera: Entity,
    target: Handle<Image>,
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
        display::explain_missing_graphics("");
        Self::with(&tuning.into(), resolution, SafeArea::default())
    }

    pub(crate) fn with(
        tuning: &Arc<Tuning>,
        resolution: Resolution,
        safe_area: SafeArea,
    ) -> anyhow::Result<Self> {
        let mut game = Driver::new(Host::Offscreen, tuning)?;
        let size = resolution.pixels();
        let world = game.world();
        let target = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let target = world.resource_mut::<Assets<Image>>().add(target);
        let camera = world
            .query_filtered::<Entity, With<Camera>>()
            .single(world)?;
        world
            .entity_mut(camera)
            .insert(RenderTarget::from(target.clone()));
        world.insert_resource(safe_area);
        let mut studio = Self {
            game,
            camera,
            target,
        };
        studio.set_drawing(false);
        studio.game.resize(size);
        studio.game.set_touch(size.y < PHONE_HEIGHT);
        // Long enough for the backdrop to be baked for this shape.
        studio.game.frames(8);
        Ok(studio)
    }

    /// The same picture every time, whatever was taken before it.
    pub fn shoot(&mut self, screen: &str, language: CaptureLanguage) -> anyhow::Result<Shot> {
        let entry = entries().find(|entry| entry.name == screen);
        let entry = entry.with_context(|| format!("there is no screen `{screen}`"))?;
        self.game.rewind()?;
        self.game.stage(entry, language);

        // The clock stands still from here, however long the picture takes to come.
        self.game.set_frame_time(0.0);
        self.game.refill_font_atlases();

        let (sender, receiver) = mpsc::channel();
        // Only the frame that is kept needs drawing.
        self.set_drawing(true);
        self.game
            .world()
            .spawn(Screenshot::image(self.target.clone()))
            .observe(move |captured: On<ScreenshotCaptured>| {
                _ = sender.send(captured.image.clone());
            });
        self.game.frames(1);
        self.set_drawing(false);
        let mut image = None;
        self.game.until("the picture", |_| {
            image = receiver.try_recv().ok();
            image.is_some()
        })?;
        let picture = image
            .context("the renderer gave no picture")?
            .try_into_dynamic()?
            .into_rgb8();
        Ok(Shot {
            picture,
            findings: self.game.audit(),
        })
    }

    fn set_drawing(&mut self, on: bool) {
        if let Some(mut camera) = self.game.world().get_mut::<Camera>(self.camera) {
            camera.is_active = on;
        }
    }
}
