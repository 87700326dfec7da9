//! The entry point on Android, and the screen's edges there.

use bevy::android::android_activity::WindowManagerFlags;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use save::Folder;

use crate::app::{self, Launch};
use crate::core::Step;
use crate::services::system::native::activity;
use crate::services::viewport::SafeArea;

#[bevy_main]
fn main() {
    let folder = activity()
        .internal_data_path()
        .expect("every app has a folder of its own");
    activity().set_window_flags(
        WindowManagerFlags::KEEP_SCREEN_ON,
        WindowManagerFlags::empty(),
    );
    platform::android::end_process_when_destroyed(activity());
    let mut app =
        app::build(Launch::usual(Folder::at(folder))).expect("the tests draw the same art");
    app.add_systems(Update, (hide_bars, measure_edges).in_set(Step::Sense))
        .run();
    platform::android::end_process();
}

fn hide_bars(mut changes: MessageReader<WindowFocused>) {
    if changes.read().filter(|change| change.focused).count() > 0 {
        platform::android::hide_system_bars(activity());
    }
}

/// Turning the phone over moves the notch, and no event says so.
fn measure_edges(
    mut safe: ResMut<SafeArea>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    mut next: Local<f32>,
) {
    if time.elapsed_secs() < *next {
        return;
    }
    *next = time.elapsed_secs() + 0.5;
    if let Ok(insets) = platform::android::insets(activity()) {
        let [left, top, right, bottom] = insets.map(|pixels| pixels as f32 / window.scale_factor());
        safe.set_if_neq(SafeArea {
            top_left: Vec2::new(left, top),
            bottom_right: Vec2::new(right, bottom),
        });
    }
}
