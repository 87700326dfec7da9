//! The parts of Bevy that the game uses. A plugin that is named is linked even if it is then
//! disabled, so `DefaultPlugins` would make every package larger.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::image::TextureAtlasPlugin;
use bevy::prelude::*;
use bevy::window::{ExitCondition, WindowResizeConstraints, WindowResolution};

use super::viewport::{BASE, SMALLEST_WINDOW};
use crate::core::Host;

/// The resolution is in physical pixels.
pub(crate) fn add(app: &mut App, host: Host, resolution: Option<UVec2>) {
    let is_live = host == Host::Live;
    if is_live {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        platform::glibc::give_back_large_blocks();
        app.add_plugins(super::logs::plugin);
        #[cfg(desktop)]
        app.add_plugins(bevy::app::TerminalCtrlCHandlerPlugin);
    }
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        bevy::input_focus::InputFocusPlugin,
        window(resolution),
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
    ));
    if is_live {
        app.add_plugins(bevy::winit::WinitPlugin::default());
    }
    // There is no renderer: `graphics/drawing` does that job.
    app.add_plugins((
        ImagePlugin::default(),
        TextureAtlasPlugin,
        bevy::clipboard::ClipboardPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::state::app::StatesPlugin,
    ));
    // It has no backend for Android, and winit passes on no sticks there.
    if is_live && !cfg!(target_os = "android") {
        app.add_plugins(GilrsPlugin);
    }
}

fn window(resolution: Option<UVec2>) -> WindowPlugin {
    let resolution = match resolution {
        Some(size) => WindowResolution::from(size).with_scale_factor_override(1.0),
        None => WindowResolution::from(BASE.as_uvec2()),
    };
    let smallest = if cfg!(desktop) {
        SMALLEST_WINDOW.as_vec2()
    } else {
        Vec2::ONE
    };
    let window = Window {
        name: Some("grandpas-farm".into()),
        resolution,
        resize_constraints: WindowResizeConstraints {
            min_width: smallest.x,
            min_height: smallest.y,
            ..default()
        },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page stops the keys that the game uses, and leaves the browser its own.
        prevent_default_event_handling: false,
        ..default()
    };
    WindowPlugin {
        primary_window: Some(window),
        exit_condition: ExitCondition::DontExit,
        close_when_requested: false,
        ..default()
    }
}

/// No system here takes long enough to be worth waking another thread for.
pub(crate) fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
