//! Poses the troublemaker.

use std::f32::consts::TAU;

use bevy::prelude::*;
use ranch::{Mood, Target, Troublemaker};

use super::cast::CAST;
use super::reactions::Turn;
use super::shift::Shift;
use crate::graphics::{DrawList, Lens};

/// What ends the name of the head that it wears.
fn expression(shift: &Shift) -> &'static str {
    let job = &shift.job;
    let calmed_by = job.level().layout.troublemaker.who.habits().calmed_by;
    let is_aimed_at = job.target() == Some(Target::Troublemaker) && job.held() == calmed_by;
    match (job.trouble().mood, shift.reactions.recently()) {
        (Mood::Stunned, _) => "_dazed",
        (Mood::Sulking, _) => "_cross",
        _ if is_aimed_at => "_scared",
        (Mood::Warning(_), _) => "_naughty",
        (_, Some(Turn::Broken)) => "_smug",
        (_, Some(Turn::Mended)) => "_cross",
        (Mood::Heading(_), None) => "_naughty",
        (Mood::Resting, None) => "",
    }
}

pub(super) fn troublemaker(shot: &mut DrawList, lens: &Lens, shift: &Shift, feet: Vec3) {
    let who = shift.job.level().layout.troublemaker.who;
    let mood = shift.job.trouble().mood;
    let clock = shift.reactions.clock;
    let height = who.habits().height;
    let face = expression(shift);
    let is_dancing = who == Troublemaker::Guest && mood == Mood::Resting;
    // How fast and how far it swings, how high it hops, and how far it rocks.
    let (pace, swing, hop, rock) = match mood {
        Mood::Heading(_) => (6.0 / height.sqrt() + 2.0, 0.6, 0.03, 0.06),
        Mood::Warning(_) => (16.0, 0.5, 0.12, 0.1),
        Mood::Stunned => (3.5, 0.08, 0.0, 0.22),
        _ if face == "_smug" => (9.0, 0.5, 0.16, 0.14),
        _ if face == "_scared" => (30.0, 0.1, 0.0, 0.04),
        _ if is_dancing => (7.0, 0.35, 0.04, 0.12),
        Mood::Resting | Mood::Sulking => (1.8, 0.04, 0.0, 0.02),
    };
    let beat = (clock * pace).sin();
    let turn = Quat::from_rotation_y(shift.reactions.trouble_turn.unwrap_or(0.0))
        * Quat::from_rotation_z(rock * beat);
    let body = Transform::from_translation(feet + Vec3::Y * hop * height.sqrt() * beat.abs())
        .with_rotation(turn);
    let are_arms_up = who != Troublemaker::Cat && (is_dancing || matches!(mood, Mood::Warning(_)));
    for (part, joint) in CAST.parts(&who.to_string()) {
        let side = if part.contains("_left_") { 1.0 } else { -1.0 };
        let (rotation, variant) = match (part.rsplit('_').next(), mood) {
            (Some("leg"), _) => (Quat::from_rotation_x(side * swing * beat), ""),
            (Some("arm"), _) if are_arms_up => (
                Quat::from_rotation_z(side * (2.3 + side * swing * beat)),
                "",
            ),
            (Some("arm"), _) => (Quat::from_rotation_x(-side * swing * beat), ""),
            (Some("tail"), _) => (
                Quat::from_rotation_z(0.4 * (clock * (2.0 + pace / 3.0)).sin()),
                "",
            ),
            (Some("head"), Mood::Stunned) => {
                (Quat::from_rotation_z(0.25 * (clock * 5.0).cos()), face)
            }
            (Some("head"), _) => {
                // The small ones look up at the player.
                let lift = -0.3 * f32::from(height < 1.0);
                (
                    Quat::from_euler(EulerRot::YXZ, 0.2 * (clock * 0.9).sin(), lift, 0.0),
                    face,
                )
            }
            _ => (Quat::IDENTITY, ""),
        };
        let place = body * Transform::from_translation(joint).with_rotation(rotation);
        shot.add_tinted(
            lens,
            CAST.mesh(&(part + variant)),
            place,
            Vec3::ONE,
            shift.job.target() == Some(Target::Troublemaker),
        );
    }
    let crown = feet + Vec3::Y * (height + 0.12);
    let facing = Quat::from_rotation_y(shift.controls.facing);
    match mood {
        Mood::Warning(_) if shift.job.outcome().is_none() => {
            let scale = Vec3::splat(1.1 + 0.2 * (clock * 12.0).sin());
            shot.add(
                lens,
                CAST.mesh("alarm"),
                Transform {
                    translation: crown + Vec3::Y * 0.1,
                    rotation: facing,
                    scale,
                },
            );
        }
        Mood::Stunned => {
            for star in [0.0, 0.25, 0.5, 0.75] {
                let orbit = Quat::from_rotation_y(TAU * star + 4.0 * clock) * Vec3::X * 0.24;
                shot.add(
                    lens,
                    CAST.mesh("star"),
                    Transform::from_translation(crown + orbit).with_rotation(facing),
                );
            }
        }
        _ => {}
    }
}
