//! What the games stand on. Places are in the backdrop's units, from its middle, with y down.

use bevy::prelude::*;
use valley::games::Beat;

use super::trip::Trip;
use crate::modes::valley::hero::{self, Face};
use crate::services::viewport::Viewport;
use crate::ui::{Kept, Ui};

const PAINTING: Vec2 = Vec2::new(1600.0, 900.0);
const MAX_STRETCH: f32 = 1.25;

/// Interface units to one of the stage's, all of whose height is always in view.
pub(super) fn unit(viewport: &Viewport) -> f32 {
    viewport.window.y / viewport.ui_scale / PAINTING.y
}

/// How much larger than the stage a wide window draws the painting, for what stands on a part of it.
pub(super) fn stretch(viewport: &Viewport) -> f32 {
    let scales = viewport.window / PAINTING;
    (scales.x / scales.y).clamp(1.0, MAX_STRETCH)
}

/// A square on the stage, with its contents centred.
pub(super) fn spot<'a>(ui: &'a mut Ui, at: Vec2, side: f32) -> Ui<'a> {
    let unit = unit(&ui.data.viewport);
    ui.child().square(side * unit).placed(at * unit).centred()
}

/// An offset on the stage, a clockwise turn and a scale.
pub(super) struct Pose(pub(super) Vec2, pub(super) f32, pub(super) Vec2);

impl Pose {
    pub(super) fn at(offset: Vec2) -> Self {
        Self(offset, 0.0, Vec2::ONE)
    }
}

pub(super) fn posed<'a>(ui: Ui<'a>, pose: impl Fn(&Trip) -> Pose + Kept) -> Ui<'a> {
    let unit = unit(&ui.data.viewport);
    ui.moving(move |world| {
        let Pose(offset, turn, scale) = pose(world.resource());
        UiTransform {
            translation: Val2::px(offset.x * unit, offset.y * unit),
            rotation: Rot2::radians(turn),
            scale,
        }
    })
}

/// In their gear, with what they brought. Their face answers each good and bad beat.
pub(super) fn hero<'a>(
    ui: &'a mut Ui,
    at: Vec2,
    height: f32,
    arm: impl Fn(&Trip) -> f32 + Kept,
) -> Ui<'a> {
    let unit = unit(&ui.data.viewport);
    let trip = ui.world.resource::<Trip>();
    let (labels, outfit) = (trip.labels.clone(), trip.outfit());
    let face = |world: &World| match world.resource::<Trip>().recent_beat() {
        Some(Beat::Good) => Face::Glad,
        Some(_) => Face::Hurt,
        None => Face::Calm,
    };
    let arm = move |world: &World| arm(world.resource());
    hero::acting(ui, &labels, &outfit, height * unit, arm, face).placed(at * unit)
}
