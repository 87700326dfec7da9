//! The one camera. A shake moves the world, and the interface stays readable.

use bevy::camera::{CameraUpdateSystems, RenderTargetInfo};
use bevy::prelude::*;

use crate::core::Step;
use crate::services::viewport::Viewport;
use crate::state::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shake>();
    app.world_mut()
        .spawn((Camera::default(), IsDefaultUiCamera));
    app.add_systems(Update, tremble.in_set(Step::Draw));
    app.add_systems(PostUpdate, measure.in_set(CameraUpdateSystems));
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

fn tremble(
    mut shake: ResMut<Shake>,
    (viewport, prefs, time): (Res<Viewport>, Res<Prefs>, Res<Time>),
) {
    let phase = time.elapsed_secs_wrapped();
    let offset =
        Vec2::new((phase * 61.0).sin(), (phase * 47.0).cos()) * shake.reach * prefs.shake.factor();
    let pixels = viewport.sharpness();
    shake.offset = (offset * pixels).trunc() / pixels;
    shake.reach *= (-11.0 * time.delta_secs()).exp();
}

/// The layout asks the camera how large the window is.
fn measure(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: window.physical_size(),
        scale_factor: window.scale_factor(),
    });
}
