//! The hero's hands, and what they hold.

use std::f32::consts::PI;

use bevy::prelude::*;
use ranch::Tool;

use super::cast::CAST;
use super::reactions::STRIDE;
use super::shift::Shift;
use crate::graphics::{DrawList, Lens};

const RIGHT_HAND_AT_REST: Vec3 = Vec3::new(0.4, -0.31, -0.76);
const LENS_ANGLE: f32 = 1.05;

/// Shrunk toward the eye they look the same, and are nearer than any wall can come.
const SHRUNK: f32 = 0.18;

pub(super) fn draw(shot: &mut DrawList, aspect: f32, shift: &Shift, sways: bool) {
    // A lens of their own, so that the field of view does not move them.
    let lens = Lens {
        eye: Transform::IDENTITY,
        angle: LENS_ANGLE,
        aspect,
    };
    let reactions = &shift.reactions;
    let hero = shift.job.level().layout.hero;
    let held = shift.job.held();
    let clock = reactions.clock;
    let effort = reactions.effort;
    let step = PI * reactions.walked / STRIDE;
    let sway = f32::from(sways)
        * reactions.pace
        * Vec3::new(0.016 * step.cos(), -0.014 * step.sin().abs(), 0.0);
    let lowered = Vec3::NEG_Y * 0.3 * (1.0 - (clock - reactions.held.1) / 0.22).max(0.0);
    let refusal = Vec3::X
        * 0.02
        * (1.0 - (clock - reactions.refused_at) / 0.4).max(0.0)
        * (clock * 40.0).sin();
    let fast = (clock * 21.0).sin();
    let slow = (clock * 11.0).sin();
    // Where the work takes the hand, and how it turns it about x, y and z.
    let (reach, twist) = match held {
        Tool::Hammer => (
            Vec3::new(0.0, 0.04 * fast, 0.0),
            Vec3::new(-0.45 + 0.55 * fast, 0.0, 0.1),
        ),
        Tool::Screwdriver => (
            Vec3::ZERO,
            Vec3::new(-1.1, 0.0, 0.0) + Vec3::Y * 0.35 * fast,
        ),
        Tool::Needle | Tool::Glue | Tool::Tape => (
            Vec3::new(0.04 * slow, 0.02 * fast, 0.0),
            Vec3::new(-0.6, 0.0, 0.5),
        ),
        Tool::Rag | Tool::Broom => (
            Vec3::new(0.09 * slow, 0.03 * (clock * 11.0).cos(), 0.0),
            Vec3::new(-0.7, 0.0, 0.3 * slow),
        ),
        Tool::Paint => (
            Vec3::Y * 0.07 * slow,
            Vec3::new(-0.4 + 0.3 * slow, 0.0, 0.2),
        ),
        Tool::Bucket => (Vec3::Y * 0.04, Vec3::new(-0.6 + 0.25 * slow, 0.0, 0.3)),
        Tool::SprayBottle => (Vec3::new(0.06, 0.0, 0.01 * fast), Vec3::X * 0.05 * fast),
        Tool::Rattle => (Vec3::Y * 0.03, Vec3::Z * 0.5 * (clock * 30.0).sin()),
        Tool::Hands => (
            Vec3::new(0.0, 0.04 * slow, 0.04 * slow),
            Vec3::X * 0.25 * slow,
        ),
    };
    let mut add = |name: &str, at: Vec3, turn: Vec3| {
        let rotation = Quat::from_euler(EulerRot::YXZ, turn.y, turn.x, turn.z);
        shot.add(
            &lens,
            CAST.mesh(name),
            Transform {
                translation: (at + sway + refusal) * SHRUNK,
                rotation,
                scale: Vec3::splat(SHRUNK),
            },
        );
    };
    let right = RIGHT_HAND_AT_REST + lowered + effort * (Vec3::new(-0.16, 0.04, -0.04) + reach);
    if held == Tool::Hands {
        add(
            &format!("{hero}_hand_open"),
            right,
            Vec3::new(0.45, 0.15, -0.2) + effort * twist,
        );
    } else {
        add(
            &format!("{hero}_hand"),
            right,
            effort * twist * Vec3::new(0.35, 1.0, 1.0),
        );
        add(&held.to_string(), right, effort * twist);
    }
    let helping = effort * f32::from(held == Tool::Hands);
    let left = Vec3::new(-0.4, if held == Tool::Hands { -0.31 } else { -0.38 }, -0.76)
        + helping * (Vec3::new(0.16, 0.04, -0.04) - reach);
    add(
        &format!("{hero}_hand_open_left"),
        left,
        Vec3::new(0.45, -0.15, 0.2) - helping * twist,
    );
}
