//! How often the game thinks and draws, so that it takes little power when nobody is playing.
//!
//! All that moves by itself goes by the game's clock. To rest, that clock stops: the picture is then
//! still, and need not be drawn again until something is done to it.

use std::time::Duration;

use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use super::input::Intent;
use crate::core::{Current, Host, InputMode, Step};
use crate::state::Prefs;

pub(super) fn plugin(app: &mut App) {
    let is_live = *app.world().resource::<Host>() == Host::Live;
    app.insert_resource(Pace {
        is_kept: is_live,
        ..default()
    });
    let is_kept = |pace: Res<Pace>| pace.is_kept;
    let systems = (choose, apply).chain().run_if(is_kept);
    app.add_systems(Update, systems.after(Step::Draw));
}

/// Seconds after the last input: of answering at once, and of a menu's life going on.
const ALERT_FOR: f32 = 1.0;
const LIVELY_FOR: f32 = 30.0;
/// Seconds for whatever has begun to move, such as a toast, to finish.
const LINGER_FOR: f32 = 3.0;
/// Frames for the layout to catch up with the stopped clock.
const SETTLING: u32 = 3;

/// Frames a second.
const IDLE_RATE: u32 = 30;
const RESTING_RATE: u32 = 3;
/// A gamepad wakes nothing, and must be asked.
const RESTING_RATE_WITH_PAD: u32 = 15;
const HIDDEN_RATE: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gait {
    Playing,
    /// A menu is being used.
    #[default]
    Alert,
    Idle,
    Resting,
    Hidden,
}

#[derive(Resource, Default)]
pub(crate) struct Pace {
    /// Otherwise every frame is played and drawn, as fast as they are asked for.
    pub(crate) is_kept: bool,
    pub(crate) gait: Gait,
    /// A screen of menus whose clock is running says so each frame.
    pub(crate) is_timed: bool,
    is_covered_up: bool,
    is_suspended: bool,
    /// Seconds since the last input, and since that or any other news.
    unused_for: f32,
    unchanged_for: f32,
    frames_at_rest: u32,
}

impl Pace {
    /// Something has appeared that needs time to be seen.
    pub(crate) fn wake(&mut self) {
        self.unchanged_for = 0.0;
    }

    /// Something looks different. That is only news once the clock cannot be its cause.
    pub(crate) fn note_change(&mut self) {
        if self.frames_at_rest > SETTLING {
            self.wake();
        }
    }
}

fn choose(
    mut pace: ResMut<Pace>,
    mut events: MessageReader<WindowEvent>,
    (intent, current, time): (Res<Intent>, Current, Res<Time<Real>>),
    window: Single<&Window>,
) {
    let mut is_used = current.has_changed() || intent.is_active();
    for event in events.read() {
        match event {
            // It is reported wherever the mouse is.
            WindowEvent::MouseMotion(_) => continue,
            WindowEvent::WindowOccluded(change) => pace.is_covered_up = change.occluded,
            WindowEvent::AppLifecycle(state) => {
                pace.is_suspended = *state == AppLifecycle::Suspended;
            }
            _ => {}
        }
        is_used = true;
    }
    // A slow frame counts for little, so that a slow device finishes drawing before it rests.
    let seconds = time.delta_secs().min(0.1);
    pace.unused_for = if is_used {
        0.0
    } else {
        pace.unused_for + seconds
    };
    pace.unchanged_for = pace.unused_for.min(pace.unchanged_for + seconds);

    let is_minimised = window.size().min_element() < 1.0;
    let is_timed = std::mem::take(&mut pace.is_timed) || intent.mode != InputMode::Menus;
    let is_lively = window.focused && !current.is_covered() && pace.unused_for < LIVELY_FOR;
    pace.gait = if pace.is_covered_up || pace.is_suspended || is_minimised {
        Gait::Hidden
    } else if is_timed && !current.is_covered() {
        Gait::Playing
    } else if pace.unused_for < ALERT_FOR {
        Gait::Alert
    } else if is_lively || pace.unchanged_for < LINGER_FOR {
        Gait::Idle
    } else {
        Gait::Resting
    };
    pace.frames_at_rest = match pace.gait {
        Gait::Resting => pace.frames_at_rest.saturating_add(1),
        _ => 0,
    };
}

fn apply(
    mut commands: Commands,
    (pace, prefs, time): (Res<Pace>, Res<Prefs>, Res<Time<Real>>),
    (window, pads): (Single<&Window>, Query<(), With<Gamepad>>),
    (mut camera, mut clock): (Single<&mut Camera>, ResMut<Time<Virtual>>),
    mut messages: ResMut<MessageRegistry>,
) {
    let cap = prefs.frame_cap.map(|cap| cap.get());
    let is_still = pace.frames_at_rest > SETTLING;
    let rate = match pace.gait {
        Gait::Playing | Gait::Alert if window.focused => cap,
        Gait::Resting if is_still && pads.is_empty() => Some(RESTING_RATE),
        Gait::Resting if is_still => Some(RESTING_RATE_WITH_PAD),
        Gait::Hidden => Some(HIDDEN_RATE),
        _ => Some(IDLE_RATE),
    };
    let wait = rate.map(|rate| Duration::from_secs(1) / rate);
    let mode = wait.map_or(UpdateMode::Continuous, |wait| UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        react_to_user_events: true,
        // A cap must hold while the mouse moves.
        react_to_window_events: !matches!(pace.gait, Gait::Playing | Gait::Alert),
    });
    commands.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    });

    // A frame that comes early, with no input, is the system asking for the picture again.
    let is_asked_for = wait.is_some_and(|wait| time.delta() < wait / 2);
    camera.is_active = pace.gait != Gait::Hidden && (!is_still || is_asked_for);
    match pace.gait {
        Gait::Resting | Gait::Hidden => {
            clock.pause();
            // The engine clears old ones by that clock, and they would pile up.
            messages.should_update = ShouldUpdateMessages::Ready;
        }
        _ => clock.unpause(),
    }
}
