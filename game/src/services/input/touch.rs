//! Fingers. Each is tracked apart, and only a finger's own movement ever moves the circle.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::{Context, Device, Intent, Signal};

/// A touch this brief and this still is a tap.
const TAP_SECONDS: f32 = 0.22;
const TAP_PIXELS: f32 = 10.0;
/// In first person: how far a thumb leans for full pace, and what its travel is worth against a
/// mouse's.
const STICK_PIXELS: f32 = 48.0;
const LOOK_GAIN: f32 = 2.2;

struct Finger {
    id: u64,
    at: Vec2,
    from: Vec2,
    landed_at: f32,
    travelled: f32,
    /// No other finger has been down with it.
    alone: bool,
    /// It moves the circle. Every other finger stomps, and each keeps its job until it lifts.
    drives: bool,
}

impl Finger {
    /// The left of the screen walks, and the right looks.
    fn walks(&self, context: Context) -> bool {
        context.first_person && self.from.x < 0.45 * context.width
    }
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
            // Any finger may press a button, since others are busy walking and looking.
            (TouchPhase::Ended, Some(index)) if context.first_person => {
                let Finger {
                    from, travelled, ..
                } = self.0.remove(index);
                intent.fingers.push(from);
                if travelled < TAP_PIXELS {
                    let tap = [
                        Signal::PointerAt(from),
                        Signal::PointerDown,
                        Signal::PointerUp,
                        Signal::PointerGone,
                    ];
                    tap.into_iter()
                        .for_each(|signal| intent.signal(Device::Touch, signal));
                }
            }
            (TouchPhase::Ended | TouchPhase::Canceled, Some(index)) => {
                let finger = self.0.remove(index);
                let lifted = touch.phase == TouchPhase::Ended && finger.alone;
                intent.attack_pressed |= lifted
                    && context.now - finger.landed_at < TAP_SECONDS
                    && finger.travelled < TAP_PIXELS;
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
        let alone = self.0.is_empty();
        let drives = self.0.iter().all(|finger| !finger.drives);
        self.0.iter_mut().for_each(|finger| finger.alone = false);
        self.0.push(Finger {
            id: touch.id,
            at: touch.position,
            from: touch.position,
            landed_at: context.now,
            travelled: 0.0,
            alone,
            drives,
        });
        intent.signal(Device::Touch, Signal::PointerGone);
        if context.first_person {
            return;
        }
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
        if context.first_person {
            intent.look += if finger.walks(context) {
                Vec2::ZERO
            } else {
                (to - from) * LOOK_GAIN
            };
            return;
        }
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

    /// With y up.
    pub(super) fn walking(&self, context: Context) -> Vec2 {
        let thumb = self
            .0
            .iter()
            .find(|finger| finger.walks(context) && finger.travelled >= TAP_PIXELS);
        thumb.map_or(Vec2::ZERO, |it| {
            ((it.at - it.from) * Vec2::new(1.0, -1.0) / STICK_PIXELS).clamp_length_max(1.0)
        })
    }

    pub(super) fn landings(&self) -> Vec<Vec2> {
        self.0.iter().map(|finger| finger.from).collect()
    }

    pub(super) fn is_attacking(&self) -> bool {
        self.0.iter().any(|finger| !finger.drives)
    }
}
