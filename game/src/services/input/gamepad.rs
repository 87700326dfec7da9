//! Every connected gamepad, as one.

use bevy::input::gamepad::GamepadButton::*;
use bevy::math::CompassQuadrant;
use bevy::prelude::*;

use super::{Context, Device, Intent, Signal};

const DEAD_ZONE: f32 = 0.18;
/// How far the stick must lean to move the focus.
const LEAN: f32 = 0.6;
const FIRST_REPEAT: f32 = 0.38;
const REPEAT: f32 = 0.13;
const PAN_PIXELS_A_SECOND: f32 = 700.0;
const LOOK_PIXELS_A_SECOND: f32 = 1200.0;
const ZOOM_A_SECOND: f32 = 2.5;

const ATTACKS: [GamepadButton; 3] = [South, LeftTrigger2, RightTrigger2];
const MEANINGS: [(GamepadButton, Signal); 7] = [
    (South, Signal::Confirm),
    (East, Signal::Back),
    (North, Signal::Go),
    (West, Signal::Undo),
    (Start, Signal::Pause),
    (LeftTrigger, Signal::Tab(-1)),
    (RightTrigger, Signal::Tab(1)),
];

#[derive(Default)]
pub(super) struct Pads {
    connected: usize,
    /// The way the stick leans, and when that next moves the focus.
    leaning: Option<(CompassQuadrant, f32)>,
}

impl Pads {
    pub(super) fn read<'a>(
        &mut self,
        pads: impl Iterator<Item = &'a Gamepad>,
        context: Context,
        intent: &mut Intent,
    ) {
        let mut lean = Vec2::ZERO;
        let mut connected = 0;
        for pad in pads {
            connected += 1;
            lean += live(pad.left_stick()) + pad.dpad();
            intent.attack_held |= pad.any_pressed(ATTACKS);
            intent.attack_pressed |= pad.any_just_pressed(ATTACKS);
            for (button, signal) in MEANINGS {
                if pad.just_pressed(button) && !(context.playing && button == South) {
                    intent.signal(Device::Gamepad, signal);
                }
            }
            let look = live(pad.right_stick()) * Vec2::new(-1.0, 1.0);
            if look != Vec2::ZERO && context.first_person {
                // Gentle near the middle, for aiming.
                intent.look -= look * look.length() * LOOK_PIXELS_A_SECOND * context.delta;
                intent.device = Device::Gamepad;
            } else if look != Vec2::ZERO {
                intent.signal(
                    Device::Gamepad,
                    Signal::Pan(look * PAN_PIXELS_A_SECOND * context.delta),
                );
            }
            let zoom = f32::from(pad.pressed(RightTrigger2)) - f32::from(pad.pressed(LeftTrigger2));
            if zoom != 0.0 {
                intent.signal(
                    Device::Gamepad,
                    Signal::Zoom(ZOOM_A_SECOND.powf(zoom * context.delta)),
                );
            }
        }
        if connected < std::mem::replace(&mut self.connected, connected)
            && intent.device == Device::Gamepad
        {
            intent.signal(Device::Gamepad, Signal::Interrupted);
        }
        if lean != Vec2::ZERO {
            intent.device = Device::Gamepad;
            intent.steer = (intent.steer + lean).clamp_length_max(1.0);
        }
        self.navigate(lean, context, intent);
    }

    fn navigate(&mut self, lean: Vec2, context: Context, intent: &mut Intent) {
        let direction = Dir2::new(lean)
            .ok()
            .filter(|_| lean.length() > LEAN)
            .map(CompassQuadrant::from);
        let (direction, wait) = match (direction, self.leaning) {
            (None, _) => return self.leaning = None,
            // A stick still leaning when the day ends moves nothing until it is let go.
            (Some(now), _) if context.playing => return self.leaning = Some((now, f32::INFINITY)),
            (Some(now), Some((before, due))) if now == before && context.now < due => return,
            (Some(now), Some((before, _))) if now == before => (now, REPEAT),
            (Some(now), _) => (now, FIRST_REPEAT),
        };
        self.leaning = Some((direction, context.now + wait));
        intent.signal(Device::Gamepad, Signal::Navigate(direction));
    }
}

/// Takes the dead zone out, so that speed still starts from nothing.
fn live(stick: Vec2) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
}
