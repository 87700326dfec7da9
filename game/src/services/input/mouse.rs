//! The mouse, and a touchpad's gestures.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use save::{Binding, MouseBinding};

use super::{Context, Device, Intent, Signal};

/// In seconds.
const SWIPE_GAP: f32 = 0.3;

#[derive(Default)]
pub(super) struct Mouse {
    held: Vec<MouseBinding>,
    /// A swipe on a touchpad stays one through its moments of going straight up or down.
    swiping_until: f32,
}

impl Mouse {
    pub(super) fn read(&mut self, event: &WindowEvent, context: Context, intent: &mut Intent) {
        let signal = match event {
            WindowEvent::MouseMotion(motion) if context.first_person => {
                // A browser reports a finger's drag as motion too.
                if intent.device != Device::Touch {
                    intent.look += motion.delta * context.motion_gain;
                    intent.device = Device::Mouse;
                }
                return;
            }
            WindowEvent::CursorMoved(_) if context.first_person => return,
            WindowEvent::CursorMoved(moved) => {
                intent.point_at = Some(moved.position);
                intent.mouse_at = Some(moved.position);
                Signal::PointerAt(moved.position)
            }
            WindowEvent::MouseButtonInput(click) => {
                return self.click(click.button, click.state.is_pressed(), context, intent);
            }
            WindowEvent::MouseWheel(wheel)
                if wheel.unit == MouseScrollUnit::Line && wheel.x == 0.0 =>
            {
                Signal::Wheel(wheel.y)
            }
            WindowEvent::MouseWheel(wheel) if wheel.unit == MouseScrollUnit::Line => {
                Signal::Pan(Vec2::new(wheel.x, wheel.y) * 40.0)
            }
            WindowEvent::MouseWheel(wheel) => match context.notch {
                Some(notch) if wheel.x == 0.0 && context.now >= self.swiping_until => {
                    Signal::Wheel(wheel.y / notch)
                }
                _ => {
                    self.swiping_until = context.now + SWIPE_GAP;
                    Signal::Pan(Vec2::new(wheel.x, wheel.y))
                }
            },
            WindowEvent::PanGesture(pan) => Signal::Pan(pan.0),
            WindowEvent::PinchGesture(pinch) if pinch.0.is_finite() => Signal::Zoom(pinch.0.exp()),
            _ => return,
        };
        intent.signal(Device::Mouse, signal);
    }

    fn click(&mut self, button: MouseButton, down: bool, context: Context, intent: &mut Intent) {
        let button = match button {
            MouseButton::Left => MouseBinding::Left,
            MouseButton::Right => MouseBinding::Right,
            MouseButton::Middle => MouseBinding::Middle,
            MouseButton::Back => MouseBinding::Back,
            MouseButton::Forward => MouseBinding::Forward,
            MouseButton::Other(_) => return,
        };
        self.held.retain(|&held| held != button);
        if down {
            self.held.push(button);
            intent.attack_pressed |= is_attack(button, context);
            // The mouse may have moved while a menu was open.
            intent.point_at = intent.point_at.or(intent.mouse_at);
        }
        if context.first_person {
            intent.device = Device::Mouse;
        } else if button == MouseBinding::Left {
            intent.signal(
                Device::Mouse,
                if down {
                    Signal::PointerDown
                } else {
                    Signal::PointerUp
                },
            );
        } else if down && context.choosing_binding {
            intent.signal(Device::Mouse, Signal::Chosen(Binding::Mouse(button)));
        }
    }

    pub(super) fn is_attacking(&self, context: Context) -> bool {
        self.held.iter().any(|&button| is_attack(button, context))
    }
}

fn is_attack(button: MouseBinding, context: Context) -> bool {
    button == MouseBinding::Left || context.attack_inputs.contains(&Binding::Mouse(button))
}
