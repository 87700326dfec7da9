//! Fingers. Each is tracked apart, and only a finger's own movement ever moves the circle.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::{Context, Device, Intent, Signal};

/// A touch this brief and this still is a tap.
const TAP_SECONDS: f32 = 0.22;
const TAP_PIXELS: f32 = 10.0;

struct Finger {
    id: u64,
    at: Vec2,
    landed_at: f32,
    travelled: f32,
    /// No other finger has been down with it.
    alone: bool,
    /// It moves the circle. Every other finger stomps, and each keeps its job until it lifts.
    drives: bool,
}

/// In the order that they landed.
#[derive(Default)]
pub(super) struct Fingers(Vec<Finger>);

impl Fingers {
    pub(super) fn read(&mut self, touch: &TouchInput, context: Context, intent: &mut Intent) {
        let known = self.0.iter().position(|finger| finger.id == touch.id);
        match (touch.phase, known) {
            (TouchPhase::Started, _) => self.land(touch, context, intent),
            (TouchPhase::Moved, Some(index)) => self.slide(index, touch.position, context, intent),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => {
                let finger = self.0.remove(index);
                let lifted = touch.phase == TouchPhase::Ended && finger.alone;
                intent.attack_pressed |=
                    lifted && context.now - finger.landed_at < TAP_SECONDS && finger.travelled < TAP_PIXELS;
                if lifted {
                    intent.signal(Device::Touch, Signal::PointerUp);
                }
                intent.signal(Device::Touch, Signal::PointerGone);
            }
            (_, None) => {}
        }
    }

    fn land(&mut self, touch: &TouchInput, context: Context, intent: &mut Intent) {
        // An id that lands twice lost its lift on the way.
        self.0.retain(|finger| finger.id != touch.id);
        let (alone, drives) = (self.0.is_empty(), self.0.iter().all(|finger| !finger.drives));
        self.0.iter_mut().for_each(|finger| finger.alone = false);
        self.0.push(Finger {
            id: touch.id,
            at: touch.position,
            landed_at: context.now,
            travelled: 0.0,
            alone,
            drives,
        });
        intent.signal(Device::Touch, Signal::PointerGone);
        if alone {
            intent.signal(Device::Touch, Signal::PointerAt(touch.position));
            intent.signal(Device::Touch, Signal::PointerDown);
        }
        intent.attack_pressed |= !drives;
    }

    fn slide(&mut self, index: usize, to: Vec2, context: Context, intent: &mut Intent) {
        let finger = &mut self.0[index];
        let from = std::mem::replace(&mut finger.at, to);
        finger.travelled += from.distance(to);
        if finger.drives {
            intent.nudge += to - from;
        }
        if finger.alone {
            intent.signal(Device::Touch, Signal::PointerAt(to));
        } else if let (false, [first, second, ..], 0..2) = (context.playing, &self.0[..], index) {
            let other = if index == 0 { second.at } else { first.at };
            intent.signal(Device::Touch, Signal::PointerAt(other.midpoint(to)));
            intent.signal(Device::Touch, Signal::Pan((to - from) / 2.0));
            intent.signal(
                Device::Touch,
                Signal::Zoom(other.distance(to).max(1.0) / other.distance(from).max(1.0)),
            );
        }
    }

    pub(super) fn is_attacking(&self) -> bool {
        self.0.iter().any(|finger| !finger.drives)
    }
}
