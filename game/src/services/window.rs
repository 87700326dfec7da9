//! The window's title, icon and mode.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use super::locale::Words;
use super::system::Platform;
use crate::core::Step;
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (notice_leaving_full_screen, follow_settings).chain(),
            set_icon.run_if(on_message::<WindowCreated>),
        )
            .in_set(Step::Show),
    );
}

/// Seconds that a window has to fill the screen, before it is taken to have refused.
const PATIENCE: f32 = 1.0;

/// A browser leaves it by itself on Esc, and enters it only after a gesture.
fn notice_leaving_full_screen(
    _main_thread: NonSendMarker,
    (mut prefs, platform, time): (ResMut<Prefs>, Res<Platform>, Res<Time<Real>>),
    mut patience: Local<Option<f32>>,
) {
    let is_windowed =
        WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|it| it.fullscreen().is_none()));
    if !prefs.full_screen || *platform == Platform::Phone {
        *patience = None;
    } else if !is_windowed {
        *patience = Some(0.0);
    } else {
        let left = patience.get_or_insert(PATIENCE);
        *left -= time.delta_secs().min(0.1);
        if *left <= 0.0 {
            prefs.full_screen = false;
        }
    }
}

fn follow_settings(mut window: Single<&mut Window>, words: Res<Words>, prefs: Res<Prefs>) {
    if words.is_changed() {
        window.title = words.get("game-title");
    }
    let mode = if prefs.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let picture = art::sprite("app_icon", 1.0).ok();
    let icon = picture.and_then(|icon| {
        winit::window::Icon::from_rgba(icon.pixels.into_flattened(), icon.width, icon.height).ok()
    });
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()));
    });
}
