//! The one camera. A shake moves it, so the world trembles and the interface stays readable.

use bevy::camera::CameraMainTextureUsages;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;

use super::theme::color;
use crate::core::Step;
use crate::services::viewport::Viewport;
use crate::state::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shake>()
        .insert_resource(ClearColor(color::DARKNESS));
    app.world_mut().spawn((
        Camera2d,
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
        IsDefaultUiCamera,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
    app.add_systems(Update, frame.in_set(Step::Draw));
}

/// In world units. The backdrop reaches this far past the window.
pub(super) const MAX_SHAKE: f32 = 12.0;

#[derive(Resource, Default)]
pub(crate) struct Shake {
    reach: f32,
    offset: Vec2,
}

impl Shake {
    pub(crate) fn at_least(&mut self, reach: f32) {
        self.reach = self.reach.max(reach).min(MAX_SHAKE);
    }

    pub(crate) fn offset(&self) -> Vec2 {
        self.offset
    }
}

pub(super) fn frame(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    mut shake: ResMut<Shake>,
    (viewport, prefs, time): (Res<Viewport>, Res<Prefs>, Res<Time>),
) {
    let (mut transform, mut projection) = camera.into_inner();
    if viewport.is_changed() {
        *projection = OrthographicProjection {
            scale: 1.0 / viewport.scale,
            ..OrthographicProjection::default_2d()
        }
        .into();
    }
    let phase = time.elapsed_secs_wrapped();
    let offset =
        Vec2::new((phase * 61.0).sin(), (phase * 47.0).cos()) * shake.reach * prefs.shake.factor();
    let pixels = viewport.sharpness();
    shake.offset = (offset * pixels).trunc() / pixels;
    shake.reach *= (-11.0 * time.delta_secs()).exp();
    transform.set_if_neq(Transform::from_translation(shake.offset.extend(0.0)));
}
