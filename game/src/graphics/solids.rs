//! Three dimensions without the engine's meshes or materials: a list of coloured triangles for each
//! frame.

use std::sync::Arc;

use bevy::prelude::*;
use canvas::{Scene, Solid};
use diorama::Mesh;

use super::drawing::srgb;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solids>();
}

/// In metres.
const NEAR: f32 = 0.02;
/// Further off, an outline is under a pixel wide and only shimmers.
const OUTLINED_WITHIN: f32 = 7.5;
/// What turns ink to gold.
const GILDING: Vec3 = Vec3::new(4.3, 4.8, 2.0);

/// What is drawn in place of the backdrop.
#[derive(Resource, Default)]
pub(crate) struct Solids(pub(crate) Option<Arc<Scene>>);

#[derive(Clone, Copy)]
pub(crate) struct Lens {
    pub(crate) eye: Transform,
    /// From top to bottom, in radians.
    pub(crate) angle: f32,
    pub(crate) aspect: f32,
}

pub(crate) struct DrawList {
    sky: Color,
    may_smooth: bool,
    /// Each with its distance.
    draws: Vec<(f32, Solid)>,
}

impl DrawList {
    pub(crate) fn new(sky: Color, may_smooth: bool) -> Self {
        Self {
            sky,
            may_smooth,
            draws: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, lens: &Lens, mesh: &Arc<Mesh>, place: Transform) {
        self.add_tinted(lens, mesh, place, Vec3::ONE, false);
    }

    /// Nothing is added for what is out of view.
    pub(crate) fn add_tinted(
        &mut self,
        lens: &Lens,
        mesh: &Arc<Mesh>,
        place: Transform,
        tint: Vec3,
        is_gilded: bool,
    ) {
        let view_from_model =
            Mat4::from(lens.eye.compute_affine().inverse() * place.compute_affine());
        let centre = view_from_model.transform_point3(mesh.centre());
        let radius = mesh.radius() * place.scale.max_element();
        let slope = (lens.angle / 2.0).tan();
        let is_beyond =
            |across: f32, slope: f32| (across.abs() + slope * centre.z) / slope.hypot(1.0) > radius;
        if is_beyond(centre.y, slope) || is_beyond(centre.x, slope * lens.aspect) {
            return;
        }
        let clip_from_model =
            Mat4::perspective_infinite_reverse_rh(lens.angle, lens.aspect, NEAR) * view_from_model;
        // By its far side, so that a room comes after what stands in it.
        let distance = centre.length() + radius;
        let draw = |is_outline, tint| {
            let solid = Solid {
                mesh: mesh.clone(),
                is_outline,
                clip_from_model,
                tint,
            };
            (distance, solid)
        };
        self.draws
            .extend((!mesh.faces.is_empty()).then(|| draw(false, tint)));
        if !mesh.outlines.is_empty() && centre.length() - radius < OUTLINED_WITHIN {
            self.draws
                .push(draw(true, if is_gilded { GILDING } else { Vec3::ONE }));
        }
    }

    /// The nearest first: what they hide then costs no colouring.
    pub(crate) fn finish(mut self) -> Solids {
        self.draws.sort_by_key(|(distance, _)| distance.to_bits());
        Solids(Some(Arc::new(Scene {
            sky: srgb(self.sky).truncate(),
            may_smooth: self.may_smooth,
            solids: self.draws.into_iter().map(|(_, solid)| solid).collect(),
        })))
    }
}
