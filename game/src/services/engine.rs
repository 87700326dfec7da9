//! The parts of Bevy that the game uses. A plugin that is named is linked even if it is then
//! disabled, so `DefaultPlugins` would make every package larger.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport};
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin, RenderStartup, init_gpu_resource};
use bevy::window::{ExitCondition, WindowResizeConstraints, WindowResolution};

use super::viewport::{BASE, SMALLEST_WINDOW};
use crate::core::Host;

/// The resolution is in physical pixels.
pub(crate) fn add(app: &mut App, host: Host, resolution: Option<UVec2>) {
    let is_live = host == Host::Live;
    if is_live {
        // The usual filter asks for debug lines, and so warns at start-up where they are compiled
        // out.
        let filter = "wgpu=error,calloop::loop_logic=error".into();
        app.add_plugins(LogPlugin {
            level: Level::WARN,
            filter,
            ..default()
        });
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
    // There is no pipelined rendering: it would show each input a frame later, for no gain this
    // small a game needs.
    app.add_plugins((
        renderer(host),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        super::pipeline::plugin,
        bevy::sprite::SpritePlugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::clipboard::ClipboardPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::ui_render::UiRenderPlugin,
        bevy::state::app::StatesPlugin,
    ));
    // It has no backend for Android, and winit passes on no sticks there.
    if is_live && !cfg!(target_os = "android") {
        app.add_plugins(GilrsPlugin);
    }
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        prepare_for_no_meshes(render);
    }
}

/// The game draws none of the engine's meshes, so their pools and culling shaders would only take
/// memory. Keep it even so: compiling those shaders crashes some phones at start-up (Bevy #25788).
fn prepare_for_no_meshes(render: &mut SubApp) {
    // The engine makes one quad of its own, which is enough to open the pools.
    render
        .world_mut()
        .resource_mut::<MeshAllocatorSettings>()
        .large_threshold = 0;
    let cull_nothing = |mut support: ResMut<GpuPreprocessingSupport>| {
        support.max_supported_mode = GpuPreprocessingMode::None;
    };
    render.add_systems(
        RenderStartup,
        cull_nothing.after(init_gpu_resource::<GpuPreprocessingSupport>),
    );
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

fn renderer(host: Host) -> RenderPlugin {
    let usual = WgpuSettings {
        memory_hints: MemoryHints::MemoryUsage,
        ..default()
    };
    let settings = if host == Host::Headless {
        WgpuSettings {
            backends: None,
            ..usual
        }
    } else {
        usual
    };
    RenderPlugin {
        render_creation: settings.into(),
        synchronous_pipeline_compilation: host != Host::Live,
        ..default()
    }
}

/// No system here takes long enough to be worth waking another thread for.
pub(crate) fn run_on_one_thread(app: &mut App) {
    let simplify = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    simplify(app.world_mut());
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        simplify(render.world_mut());
    }
}
