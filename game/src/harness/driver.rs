//! Owns an app on a throwaway profile, and steps it on a fixed clock.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use bevy::app::PluginsState;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::ui::CalculatedClip;
use bevy::window::PrimaryWindow;
use i18n::Language;
use save::{Folder, Profile};
use tempfile::TempDir;
use weeding::{Farm, Tuning};

use super::capture_language::CaptureLanguage;
use super::reset::forget_earlier_screens;
use super::stand_ins;
use crate::app::{self, Launch};
use crate::core::{Host, Overlay, Screen};
use crate::services::locale::{LanguageFlag, Words};
use crate::services::viewport::Viewport;
use crate::state::{Store, Story, open_profile};
use crate::ui::{Control, ControlId, Focus, bounds};

pub(crate) struct Driver {
    pub(crate) app: App,
    pub(super) tuning: Arc<Tuning>,
    /// After the app, which must let go of its lock first.
    pub(super) folder: Arc<TempDir>,
    /// A day is staged this many ticks before its moment, so that a film can lead up to it.
    pub(super) head_start: u32,
}

impl Driver {
    /// A new player.
    pub(crate) fn new(host: Host, tuning: &Arc<Tuning>) -> anyhow::Result<Self> {
        Self::open(host, tuning.clone(), Self::new_profile()?)
    }

    fn new_profile() -> anyhow::Result<Arc<TempDir>> {
        let folder = tempfile::tempdir().context("cannot make a throwaway profile")?;
        Folder::at(folder.path()).lock()?.save(&Profile::new(1))?;
        Ok(folder.into())
    }

    pub(super) fn open(
        host: Host,
        tuning: Arc<Tuning>,
        folder: Arc<TempDir>,
    ) -> anyhow::Result<Self> {
        let language = Some(Language::English);
        let mut app = app::build(Launch {
            host,
            tuning: tuning.clone(),
            folder: Folder::at(folder.path()),
            language,
            resolution: Some(UVec2::new(1280, 720)),
            safe_area: default(),
        })?;
        app.add_plugins(stand_ins::plugin);
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        let mut driver = Self {
            app,
            tuning,
            folder,
            head_start: 0,
        };
        driver.set_frame_time(1.0 / 30.0);
        driver.frames(4);
        Ok(driver)
    }

    /// Drops the app without warning, as a crash would, does `meanwhile` to its folder, and starts
    /// again.
    pub(super) fn restart(
        self,
        meanwhile: impl FnOnce(&std::path::Path) -> std::io::Result<()>,
    ) -> anyhow::Result<Self> {
        let Self {
            app,
            tuning,
            folder,
            ..
        } = self;
        drop(app);
        meanwhile(folder.path())?;
        Self::open(Host::Headless, tuning, folder)
    }

    /// As if the app had only just opened, on a new profile.
    pub(super) fn rewind(&mut self) -> anyhow::Result<()> {
        self.set_frame_time(1.0 / 30.0);
        self.go(Screen::Title, Overlay::None);
        let folder = Self::new_profile()?;
        let world = self.app.world_mut();
        open_profile(world, Folder::at(folder.path()));
        self.folder = folder;
        world.insert_resource(Time::<()>::default());
        world.insert_resource(Time::<Real>::default());
        world.insert_resource(Time::<Virtual>::default());
        forget_earlier_screens(world);
        Ok(())
    }

    /// With texts that remember their keys, for the audit.
    pub(super) fn speak(&mut self, language: CaptureLanguage) {
        let texts = language.texts().traced();
        self.world()
            .insert_resource(LanguageFlag(Some(texts.language())));
        self.world().insert_resource(Words(texts.into()));
    }

    /// Lays the screen out for fingers, or not.
    pub(super) fn set_touch(&mut self, touch: bool) {
        if self.get::<Viewport>().touch != touch {
            self.world().resource_mut::<Viewport>().touch = touch;
            self.frames(3);
        }
    }

    pub(super) fn set_frame_time(&mut self, seconds: f64) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
                seconds,
            )));
    }

    pub(super) fn resize(&mut self, size: UVec2) {
        let window = self.window();
        if let Some(mut found) = self.world().get_mut::<Window>(window) {
            found.resolution.set_physical_resolution(size.x, size.y);
        }
        self.world().write_message(bevy::window::WindowResized {
            window,
            width: size.x as f32,
            height: size.y as f32,
        });
        self.frames(3);
    }

    pub(crate) fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Steps until something holds, for at most ten minutes of frames.
    pub(super) fn until(
        &mut self,
        what: &str,
        mut holds: impl FnMut(&mut Self) -> bool,
    ) -> anyhow::Result<()> {
        for _ in 0..20_000 {
            if holds(self) {
                return Ok(());
            }
            self.frames(1);
        }
        anyhow::bail!("waited in vain for {what}")
    }

    pub(super) fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub(crate) fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub(super) fn farm(&self) -> &Farm {
        self.get::<Story>()
    }

    pub(super) fn window(&mut self) -> Entity {
        let world = self.world();
        world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .expect("the app has one window")
    }

    pub(super) fn place(&self) -> (Screen, Overlay) {
        (
            *self.get::<State<Screen>>().get(),
            *self.get::<State<Overlay>>().get(),
        )
    }

    pub(super) fn expect(&self, screen: Screen, overlay: Overlay) -> anyhow::Result<()> {
        ensure!(
            self.place() == (screen, overlay),
            "expected {:?}, but the game is at {:?}",
            (screen, overlay),
            self.place()
        );
        Ok(())
    }

    /// What a game that was killed now would come back with.
    pub(super) fn saved(&self) -> anyhow::Result<Profile> {
        self.get::<Store>()
            .folder
            .peek()?
            .value
            .context("nothing is saved")
    }

    /// The controls that take input, and where they are in pixels.
    pub(super) fn controls(&mut self) -> Vec<(String, Rect)> {
        let layer = self.get::<Focus>().layer;
        let viewport = *self.get();
        let world = self.world();
        let mut query = world.query::<(&Control, &Name, &ComputedNode, &UiGlobalTransform)>();
        let live = query
            .iter(world)
            .filter(|(control, ..)| Some(control.layer) == layer);
        live.map(|(_, name, node, transform)| {
            (name.to_string(), bounds(node, transform, &viewport))
        })
        .collect()
    }

    pub(super) fn find(&mut self, name: &str) -> anyhow::Result<Rect> {
        let place = self.place();
        let found = self
            .controls()
            .into_iter()
            .find(|control| control.0 == name);
        Ok(found
            .with_context(|| format!("there is no control for `{name}` at {place:?}"))?
            .1)
    }

    /// The name of the control that keys or a gamepad have put the focus on.
    pub(super) fn focused(&mut self) -> Option<String> {
        let ring = self.get::<Focus>().ring();
        self.controls()
            .into_iter()
            .map(|(name, _)| name)
            .find(|name| Some(ControlId::of(name)) == ring)
    }

    /// Whether none of the control is scrolled out of sight.
    pub(super) fn is_in_view(&mut self, name: &str) -> bool {
        let area = self.find(name).unwrap_or_default();
        let world = self.app.world_mut();
        let mut clipped = world.query::<(&Control, &CalculatedClip)>();
        clipped.iter(world).all(|(control, clip)| {
            control.id != ControlId::of(name) || clip.clip.union(area) == clip.clip
        })
    }

    /// Whether any text on screen has these words in it.
    pub(super) fn shows(&mut self, words: &str) -> bool {
        let world = self.world();
        world
            .query::<&Text>()
            .iter(world)
            .any(|text| text.contains(words))
    }
}
