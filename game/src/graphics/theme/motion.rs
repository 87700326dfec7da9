//! How parts of the interface arrive, and draw the eye.

use bevy::prelude::*;

/// Where something slides in from.
pub(crate) const FROM_LEFT: Vec2 = Vec2::new(-360.0, 0.0);
pub(crate) const FROM_RIGHT: Vec2 = Vec2::new(360.0, 0.0);
pub(crate) const FROM_ABOVE: Vec2 = Vec2::new(0.0, -120.0);
pub(crate) const FROM_BELOW: Vec2 = Vec2::new(0.0, 180.0);
pub(crate) const FROM_JUST_BELOW: Vec2 = Vec2::new(0.0, 70.0);

/// How much something swells as it pulses.
pub(crate) const PULSE_FAINT: f32 = 0.02;
pub(crate) const PULSE: f32 = 0.04;
pub(crate) const PULSE_STRONG: f32 = 0.06;
/// In radians a second.
pub(crate) const PULSE_PACE: f32 = 4.5;

/// In seconds.
pub(crate) const SLIDE: f32 = 0.35;
pub(crate) const POP: f32 = 0.25;
/// Before something pops up that should be noticed.
pub(crate) const BEAT: f32 = 0.2;

/// The wait for one of a row of things that pop up in turn.
pub(crate) fn in_turn(order: usize) -> f32 {
    BEAT + 0.1 * order.min(8) as f32
}
