//! Every device becomes one [`Intent`]. Nothing else in the game reads a device.

mod gamepad;
mod keyboard;
mod layout;
mod mouse;
mod pointer;
mod touch;
mod typing;

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::input::ButtonState::Pressed;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::MouseButtonInput;
use bevy::math::CompassQuadrant;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
pub(crate) use keyboard::{KeyLabels, can_move, is_reserved};
pub(crate) use pointer::Pointer;
use save::Binding;
pub(crate) use typing::Stroke;

use super::system::Platform;
use super::viewport::Viewport;
use crate::core::{Current, Host, InputMode, Step};
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Intent>().init_resource::<Devices>();
    let is_live = *app.world().resource::<Host>() == Host::Live;
    app.insert_resource(KeyLabels::new(
        is_live
            .then(layout::printed_keys)
            .flatten()
            .unwrap_or_default(),
    ));
    app.add_systems(
        Update,
        (read_devices, hand_out_signals).chain().in_set(Step::Sense),
    );
    app.add_systems(Update, pointer::apply.in_set(Step::Draw));
}

/// Taps closer together than this are one flurry of stomps.
const FLURRY_GAP: f32 = 0.45;
/// In pixels, for one notch of a wheel.
const BROWSERS_NOTCH: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Device {
    #[default]
    Mouse,
    Keys,
    Touch,
    Gamepad,
}

/// What the player wants this frame. Places are window pixels, with y down.
#[derive(Resource, Default)]
pub(crate) struct Intent {
    /// The one used last.
    pub(crate) device: Device,
    /// Where the mouse rests, unless something else has steered since it moved.
    pub(crate) mouse_at: Option<Vec2>,
    /// Put the circle here.
    pub(crate) point_at: Option<Vec2>,
    /// Move the circle by this much.
    pub(crate) nudge: Vec2,
    /// Move the circle this way, at up to full speed; y is up.
    pub(crate) steer: Vec2,
    pub(crate) attack_held: bool,
    /// An attack input went down, even if it is already up again.
    pub(crate) attack_pressed: bool,
    /// Turn the head by this much, in pixels of a mouse's travel.
    pub(crate) look: Vec2,
    /// Where each finger landed that is down, or was in this frame.
    pub(crate) fingers: Vec<Vec2>,
    /// The screen's own. An overlay's wins over it.
    pub(crate) mode: InputMode,
    /// A screen that wants it otherwise than shown says so each frame.
    pub(crate) pointer: Pointer,
    /// For menus, in the order that they were given.
    pub(crate) signals: Vec<Signal>,
    /// Signals that wait their turn.
    queue: VecDeque<Signal>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Signal {
    /// The mouse or the first finger.
    PointerAt(Vec2),
    PointerDown,
    PointerUp,
    PointerGone,
    /// Notches of a wheel, away from the player.
    Wheel(f32),
    /// Moves what is being looked at, in pixels.
    Pan(Vec2),
    Zoom(f32),
    Navigate(CompassQuadrant),
    /// Presses the focused control.
    Confirm,
    /// Presses the control that has this shortcut, wherever the focus is; with none, it confirms.
    Go,
    Back,
    Pause,
    /// To the previous or next tab.
    Tab(i8),
    Undo,
    Paste,
    Typed(Stroke),
    /// A number key, from 0 for `1` to 9 for `0`.
    Slot(usize),
    /// Opens a command box.
    Slash,
    Dropped(PathBuf),
    /// A key or button, while one is being chosen.
    Chosen(Binding),
    /// The window lost focus or was hidden, a phone was turned upright, or the app is being
    /// suspended.
    Interrupted,
}

impl Signal {
    /// Whether what is on screen may be different after it.
    fn is_decisive(&self) -> bool {
        !matches!(
            self,
            Self::PointerAt(_)
                | Self::PointerDown
                | Self::PointerGone
                | Self::Wheel(_)
                | Self::Pan(_)
                | Self::Zoom(_)
                | Self::Typed(_)
        )
    }
}

impl Intent {
    /// Whether anything is being pressed, held or moved.
    pub(crate) fn is_active(&self) -> bool {
        !(self.signals.is_empty() && self.queue.is_empty() && self.fingers.is_empty())
            || self.attack_held
            || self.steer != Vec2::ZERO
    }

    fn signal(&mut self, device: Device, signal: Signal) {
        self.device = device;
        self.queue.push_back(signal);
    }
}

#[derive(Resource, Default)]
struct Devices {
    keyboard: keyboard::Keyboard,
    mouse: mouse::Mouse,
    touch: touch::Fingers,
    pads: gamepad::Pads,
    unfocused: bool,
    /// Until then, an attack input is still part of the day's stomping.
    stomping_until: f32,
}

/// What devices need to know of the game.
#[derive(Clone, Copy)]
struct Context<'a> {
    attack_inputs: &'a [Binding; 2],
    move_keys: &'a [Binding; 4],
    /// The circle is live: fingers and sticks drive it, not menus.
    playing: bool,
    first_person: bool,
    typing: bool,
    choosing_binding: bool,
    /// Of the window, in pixels.
    width: f32,
    /// What one report of the mouse's own movement is worth.
    motion_gain: f32,
    /// In a browser, which gives a wheel's turn in pixels, how many make a notch.
    notch: Option<f32>,
    now: f32,
    delta: f32,
}

fn read_devices(
    mut events: MessageReader<WindowEvent>,
    pads: Query<&Gamepad>,
    (mut devices, mut intent, mut labels): (ResMut<Devices>, ResMut<Intent>, ResMut<KeyLabels>),
    current: Current,
    (prefs, time, viewport, host): (Res<Prefs>, Res<Time<Real>>, Res<Viewport>, Res<Host>),
    platform: Res<Platform>,
) {
    let screen_mode = if current.screen.is_changed() {
        current.screen_spec().input
    } else {
        intent.mode
    };
    let mode = current
        .overlay_spec()
        .map_or(screen_mode, |overlay| overlay.input);
    let first_person = mode == InputMode::FirstPerson;
    let is_browser = *platform == Platform::Browser;
    let context = Context {
        attack_inputs: &prefs.attack_inputs,
        move_keys: &prefs.move_keys,
        playing: first_person || mode == InputMode::Steering,
        first_person,
        typing: mode == InputMode::Typing,
        width: viewport.window.x,
        // X11 reports each movement twice to the window that holds the pointer.
        motion_gain: if cfg!(target_os = "linux") && *host == Host::Live {
            0.5
        } else {
            1.0
        },
        choosing_binding: mode == InputMode::ChoosingKey,
        notch: is_browser.then_some(BROWSERS_NOTCH * viewport.density),
        now: time.elapsed_secs(),
        delta: time.delta_secs(),
    };
    let devices = &mut *devices;
    let intent = &mut *intent;
    let waiting = intent.queue.len();
    *intent = Intent {
        device: intent.device,
        mouse_at: intent.mouse_at,
        mode: screen_mode,
        queue: std::mem::take(&mut intent.queue),
        ..default()
    };
    for event in events.read() {
        // With no window manager, nothing else says that the focus is back.
        devices.unfocused &= !matches!(
            event,
            WindowEvent::MouseButtonInput(MouseButtonInput { state: Pressed, .. })
                | WindowEvent::KeyboardInput(KeyboardInput { state: Pressed, .. })
                | WindowEvent::TouchInput(_)
        );
        match event {
            WindowEvent::KeyboardInput(key) => {
                labels.learn(key);
                devices.keyboard.read(key, context, intent);
            }
            WindowEvent::TouchInput(touch) => devices.touch.read(touch, context, intent),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                intent.queue.push_back(Signal::Dropped(path_buf.clone()));
            }
            WindowEvent::WindowOccluded(change) if change.occluded => {
                intent.queue.push_back(Signal::Interrupted);
            }
            // The page then asks for it to be turned back.
            WindowEvent::WindowResized(new) if is_browser && new.height > new.width => {
                let was_sideways = viewport.window.x >= viewport.window.y;
                intent
                    .queue
                    .extend(was_sideways.then_some(Signal::Interrupted));
            }
            WindowEvent::WindowFocused(change) if change.focused => devices.unfocused = false,
            WindowEvent::AppLifecycle(AppLifecycle::Running) => devices.unfocused = false,
            WindowEvent::WindowFocused(_)
            | WindowEvent::AppLifecycle(AppLifecycle::WillSuspend | AppLifecycle::Suspended) => {
                // The releases will go to some other window.
                *devices = Devices {
                    unfocused: true,
                    ..default()
                };
                intent.attack_pressed = false;
                intent
                    .queue
                    .extend([Signal::PointerGone, Signal::Interrupted]);
            }
            other => devices.mouse.read(other, context, intent),
        }
    }
    intent.steer = devices.keyboard.steering(context) + devices.touch.walking(context);
    intent.fingers.extend(devices.touch.landings());
    // The focus was lost before play began.
    if first_person && devices.unfocused {
        intent.queue.push_back(Signal::Interrupted);
    }
    intent.attack_held = devices.keyboard.is_attacking(context)
        || devices.mouse.is_attacking(context)
        || devices.touch.is_attacking() && !first_person;
    // A gamepad reports to every window, focused or not.
    if !devices.unfocused {
        devices.pads.read(pads.iter(), context, intent);
    }
    if context.playing && (intent.steer != Vec2::ZERO || intent.nudge != Vec2::ZERO) {
        intent.mouse_at = None;
    }
    // Somebody still tapping away when the day ends must not tap through what follows it.
    let spills_over = current.screen_spec().follows_play && context.now < devices.stomping_until;
    if intent.attack_pressed && (context.playing || spills_over) {
        devices.stomping_until = context.now + FLURRY_GAP;
    }
    if intent.attack_pressed && spills_over {
        let fresh = intent.queue.split_off(waiting);
        intent.queue.extend(
            fresh
                .into_iter()
                .filter(|signal| !signal.is_decisive() && *signal != Signal::PointerDown),
        );
    }
}

/// One decisive signal a frame, and none while the screen is changing: however fast they come, each
/// reaches the screen that the one before it opened.
fn hand_out_signals(mut intent: ResMut<Intent>, current: Current) {
    if current.has_changed() {
        return;
    }
    let count = intent
        .queue
        .iter()
        .position(Signal::is_decisive)
        .map_or(intent.queue.len(), |index| index + 1);
    intent.signals = intent.queue.drain(..count).collect();
}
