//! Puts the app together, for a real window or for none.

use std::sync::Arc;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::audio::AudioPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::picking::PickingSettings;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::{ExitCondition, WindowResizeConstraints, WindowResolution};
use bevy::winit::WinitPlugin;
use i18n::Language;
use save::Folder;
use weeding::Tuning;

use crate::profile::Rules;
use crate::viewport::SafeArea;
use crate::{
    audio, calendar, challenge, input, locale, look, outside, overlays, profile, ranking, screens, ui,
    viewport, window,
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
    Desktop,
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

pub(crate) fn build(launch: Launch) -> Result<App, art::Error> {
    let mut app = App::new();
    app.add_plugins(engine(&launch));
    // Controls are hit-tested from the intent, which picking would bypass.
    app.insert_resource(PickingSettings { is_enabled: false, ..default() });
    app.configure_sets(
        Update,
        (Step::Sense, Step::Point, Step::Act, Step::Derive, Step::Show, Step::Draw).chain(),
    );
    app.insert_resource(launch.host).insert_resource(launch.safe_area).insert_resource(Rules(launch.tuning));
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

fn engine(launch: &Launch) -> PluginGroupBuilder {
    let resolution = match launch.resolution {
        Some(size) => WindowResolution::from(size).with_scale_factor_override(1.0),
        None => WindowResolution::from(viewport::BASE.as_uvec2()),
    };
    let smallest = viewport::SMALLEST_WINDOW.as_vec2();
    let window = Window {
        name: Some("grandpas-farm".into()),
        resolution,
        resize_constraints: WindowResizeConstraints {
            min_width: smallest.x,
            min_height: smallest.y,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins.set(WindowPlugin {
        primary_window: Some(window),
        exit_condition: ExitCondition::DontExit,
        close_when_requested: false,
        ..default()
    });
    let usual = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    let settings = if launch.host == Host::Blind { WgpuSettings { backends: None, ..usual } } else { usual };
    let synchronous_pipeline_compilation = launch.host != Host::Desktop;
    // Drawing on a thread of its own would show each input a frame later, for no gain this small a game needs.
    let plugins = plugins
        .set(RenderPlugin { render_creation: settings.into(), synchronous_pipeline_compilation, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    if launch.host == Host::Desktop {
        return plugins.set(LogPlugin { level: Level::WARN, ..default() });
    }
    plugins
        .disable::<WinitPlugin>()
        .disable::<AudioPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}
