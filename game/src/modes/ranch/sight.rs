//! The room, as the player sees it.

use std::f32::consts::PI;

use bevy::prelude::*;
use ranch::{Mood, Target};

use super::cast::CAST;
use super::reactions::{SPARK_SECONDS, STRIDE};
use super::shift::{JobPhase, Shift};
use super::{figures, hands};
use crate::graphics::theme::material;
use crate::graphics::{DrawList, Lens, arch};
use crate::services::viewport::Viewport;
use crate::state::Prefs;

/// The last few things to put right are pointed out.
const FLAGGED: usize = 3;

/// The player's eye.
pub(super) fn lens(world: &World) -> Lens {
    let shift = world.resource::<Shift>();
    let prefs = world.resource::<Prefs>();
    let window = world.resource::<Viewport>().window;
    let (job, reactions) = (&shift.job, &shift.reactions);
    let [feet, _] = shift.places();
    let bob = f32::from(prefs.comfort.head_bob)
        * reactions.pace
        * 0.035
        * (PI * reactions.walked / STRIDE).sin().abs();
    let head = Quat::from_euler(
        EulerRot::YXZ,
        shift.controls.facing,
        shift.controls.pitch,
        0.0,
    );
    Lens {
        eye: Transform::from_translation(feet.with_y(job.eye()[1] + bob)).with_rotation(head),
        angle: 2.0
            * (((prefs.comfort.field_of_view.0 as f32).to_radians() / 2.0).tan() * 9.0 / 16.0)
                .atan(),
        aspect: window.x / window.y,
    }
}

pub(super) fn shot(world: &World) -> Option<DrawList> {
    let shift = world.resource::<Shift>();
    let prefs = world.resource::<Prefs>();
    let set = shift
        .set
        .as_ref()
        .filter(|_| !matches!(shift.phase, JobPhase::Loading | JobPhase::Comic(_)))?;
    let job = &shift.job;
    let reactions = &shift.reactions;
    let [_, trouble] = shift.places();
    let lens = lens(world);
    let head = lens.eye.rotation;
    let mut shot = DrawList::new(material::OPEN_SKY.lighter(0.15), !prefs.reduced_effects);
    set.shells
        .iter()
        .chain(&set.furniture)
        .for_each(|mesh| shot.add(&lens, mesh, Transform::IDENTITY));
    repairs(&mut shot, &lens, shift, set);
    for lying in job
        .level()
        .layout
        .tools
        .iter()
        .filter(|it| !job.has(it.tool))
    {
        let mesh = CAST.mesh(&lying.tool.to_string());
        let at = Vec3::from(lying.centre());
        let turn = Quat::from_rotation_y(1.6 * reactions.clock + at.x) * Quat::from_rotation_z(0.3);
        let phase = 2.5 * reactions.clock + at.z;
        let place =
            Transform::from_translation(at + Vec3::Y * 0.025 * phase.sin() - turn * mesh.centre())
                .with_rotation(turn);
        shot.add_tinted(
            &lens,
            mesh,
            place,
            Vec3::splat(if job.target() == Some(Target::Tool(lying.tool)) {
                1.2
            } else {
                1.05
            }),
            true,
        );
        let twinkle = Transform::from_translation(at + Vec3::Y * 0.27)
            .with_rotation(head)
            .with_scale(Vec3::splat(1.0 + 0.5 * (2.0 * phase).sin()));
        shot.add(&lens, CAST.mesh("sparkle"), twinkle);
    }
    figures::troublemaker(&mut shot, &lens, shift, trouble);
    for spark in &reactions.sparks {
        let scale = Vec3::splat(1.3 * arch(0.1 + 0.9 * spark.age / SPARK_SECONDS));
        let place = Transform {
            translation: spark.at,
            rotation: head * Quat::from_rotation_z(4.0 * spark.age),
            scale,
        };
        shot.add_tinted(&lens, CAST.mesh(spark.model), place, spark.tint, false);
    }
    if shift.phase != JobPhase::Verdict {
        hands::draw(&mut shot, lens.aspect, shift, prefs.comfort.head_bob);
    }
    Some(shot)
}

fn repairs(shot: &mut DrawList, lens: &Lens, shift: &Shift, set: &diorama::Set) {
    let job = &shift.job;
    let clock = shift.reactions.clock;
    let target = shift.job.target();
    let is_nearly_done = job.broken().count() <= FLAGGED;
    for (id, repair) in job.level().repairs() {
        let is_worked = job.work().is_some_and(|work| work.0 == id);
        let is_threatened = job.trouble().mood == Mood::Warning(id) && job.outcome().is_none();
        let since = shift
            .reactions
            .changed
            .filter(|it| it.0 == id)
            .map_or(9.0, |it| clock - it.1);
        let squash = 0.14 * (1.0 - since / 0.5).max(0.0) * (since * 24.0).sin()
            + if is_worked || is_threatened {
                0.015 * (clock * 30.0).sin()
            } else {
                0.0
            };
        // It is built where it stands, so it is squashed about its own foot.
        let scale = Vec3::new(1.0 - squash / 2.0, 1.0 + squash, 1.0 - squash / 2.0);
        let foot = Vec3::from(repair.at);
        let place = Transform::from_translation(foot - scale * foot).with_scale(scale);
        let is_target = target == Some(Target::Repair(id));
        let tint = if is_threatened {
            Vec3::ONE + Vec3::new(0.2, -0.2, -0.2) * (clock * 9.0).sin().abs()
        } else {
            Vec3::splat(if is_target { 1.1 } else { 1.0 })
        };
        shot.add_tinted(
            lens,
            &set.repairs[id.0][job.steps_done(id)],
            place,
            tint,
            is_target,
        );
        if is_nearly_done && !is_target && job.next_step(id).is_some() {
            let at = Vec3::from(repair.centre());
            let above = (at.y + repair.radius * 0.7).min(2.1) + 0.05 * (clock * 5.0).sin();
            let nearer = (lens.eye.translation - at).with_y(0.0).normalize_or_zero() * 0.2;
            shot.add(
                lens,
                CAST.mesh("alarm"),
                Transform::from_translation(at.with_y(above) + nearer)
                    .with_rotation(Quat::from_rotation_y(shift.controls.facing))
                    .with_scale(Vec3::splat(0.7)),
            );
        }
    }
}
