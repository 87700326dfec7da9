//! The window's title, icon and mode.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use super::locale::Words;
use crate::core::Step;
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            follow_settings,
            set_icon.run_if(on_message::<WindowCreated>),
        )
            .in_set(Step::Show),
    );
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
