//! The entry point on Android, and the screen's edges there.

use bevy::android::android_activity::WindowManagerFlags;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use save::Folder;

use crate::app::{self, Launch};
use crate::core::Step;
use crate::services::crash;
use crate::services::pace::{Gait, Pace};
use crate::services::system::native::activity;
use crate::services::viewport::{self, SafeArea};

#[bevy_main]
fn main() {
    let folder = activity()
        .internal_data_path()
        .expect("every app has a folder of its own");
    let folder = Folder::at(folder);
    crash::report_crashes(folder.clone());
    platform::android::end_process_when_destroyed(activity());
    let mut app = app::build(Launch::usual(folder)).expect("the tests draw the same art");
    foresee_screen(app.world_mut());
    app.add_systems(Update, (hide_bars, measure_edges).in_set(Step::Sense));
    app.add_systems(Last, keep_screen_on);
    app.run();
    platform::android::end_process();
}

/// There is no window yet.
fn foresee_screen(world: &mut World) {
    const USUAL_DOTS_AN_INCH: f32 = 160.0;
    let config = activity().config();
    if let (Some(width), Some(height), Some(dots)) = (
        config.screen_width_dp(),
        config.screen_height_dp(),
        config.density(),
    ) {
        let sideways = IVec2::new(width.max(height), width.min(height));
        viewport::foresee(world, sideways.as_vec2(), dots as f32 / USUAL_DOTS_AN_INCH);
    }
}

fn keep_screen_on(pace: Res<Pace>, mut is_kept_on: Local<bool>) {
    let is_playing = pace.gait == Gait::Playing;
    if std::mem::replace(&mut *is_kept_on, is_playing) != is_playing {
        let (on, none) = (
            WindowManagerFlags::KEEP_SCREEN_ON,
            WindowManagerFlags::empty(),
        );
        match is_playing {
            true => activity().set_window_flags(on, none),
            false => activity().set_window_flags(none, on),
        }
    }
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
