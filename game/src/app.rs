//! Puts the app together, for a real window or for none.

use std::sync::Arc;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;
use i18n::Language;
use save::Folder;
use weeding::Tuning;

use crate::profile::Rules;
use crate::viewport::SafeArea;
use crate::{
    audio, calendar, challenge, engine, input, locale, look, outside, overlays, profile, ranking,
    screens, ui, viewport, window,
};

/// The order of a frame. Data flows only forward through it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Devices become the [`input::Intent`].
    Sense,
    /// The intent presses controls.
    Point,
    /// Presses and ticks change the rules' state.
    Act,
    /// What follows from that state: saves, the language, the layout.
    Derive,
    /// State and events become pictures and sound.
    Show,
    /// The interface catches up with the state.
    Draw,
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Host {
    /// A real window, with sound and a clipboard.
    Live,
    /// The real renderer, drawing into an image.
    Offscreen,
    /// Everything but drawing.
    Blind,
}

pub(crate) struct Launch {
    pub(crate) host: Host,
    pub(crate) tuning: Arc<Tuning>,
    pub(crate) folder: Folder,
    pub(crate) language: Option<Language>,
    /// In physical pixels.
    pub(crate) resolution: Option<UVec2>,
    pub(crate) safe_area: SafeArea,
}

impl Launch {
    /// Where there are no flags to give.
    #[cfg(not(desktop))]
    pub(crate) fn usual(folder: Folder) -> Self {
        let tuning = profile::official().clone().into();
        Self {
            host: Host::Live,
            tuning,
            folder,
            language: None,
            resolution: None,
            safe_area: default(),
        }
    }
}

pub(crate) fn build(launch: Launch) -> Result<App, art::Error> {
    let mut app = App::new();
    engine::add(&mut app, &launch);
    app.configure_sets(
        Update,
        (
            Step::Sense,
            Step::Point,
            Step::Act,
            Step::Derive,
            Step::Show,
            Step::Draw,
        )
            .chain(),
    );
    app.insert_resource(launch.host)
        .insert_resource(launch.safe_area)
        .insert_resource(Rules(launch.tuning));
    profile::open(app.world_mut(), launch.folder);
    locale::choose(app.world_mut(), launch.language);
    look::Sprites::install(app.world_mut())?;
    app.add_plugins((
        calendar::plugin,
        outside::plugin,
        ranking::plugin,
        challenge::plugin,
        profile::plugin,
        locale::plugin,
        viewport::plugin,
        input::plugin,
        look::plugin,
        audio::plugin,
        ui::plugin,
        screens::plugin,
        overlays::plugin,
        window::plugin,
    ));
    run_on_one_thread(app.world_mut());
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        run_on_one_thread(render.world_mut());
    }
    Ok(app)
}

/// No system here takes long enough to be worth waking another thread for.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
