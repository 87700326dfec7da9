//! The one opaque picture behind everything, baked when the scene or the window changes.

use art::backdrop::Backdrop;
use bevy::prelude::*;

use super::camera::MOST_SHAKE;
use super::{Depth, image_of};
use crate::app::{Host, Step};
use crate::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Scene(Some(Backdrop::Homestead)));
    app.world_mut().spawn((
        BackdropSprite,
        Sprite::default(),
        Transform::from_translation(Depth::Backdrop.at(Vec2::ZERO)),
    ));
    app.add_systems(Update, bake.in_set(Step::Draw));
}

/// A window being dragged is baked once it has been still this long.
const SETTLE_SECONDS: f32 = 0.15;
/// The widest texture that every device takes.
const MOST_PIXELS: f32 = 4096.0;

/// `None` for a screen that covers the window by itself.
#[derive(Resource, PartialEq)]
pub(crate) struct Scene(pub(crate) Option<Backdrop>);

#[derive(Component)]
pub(crate) struct BackdropSprite;

#[derive(Default)]
struct Baked {
    /// In world units, and in texels to one.
    shape: Option<(Vec2, f32)>,
    viewport_changed_at: f32,
}

/// Texels to a world unit for a picture of this size: one to a pixel, if that fits and anybody is looking.
pub(crate) fn baking_scale(size: Vec2, viewport: &Viewport, host: Host) -> f32 {
    if host == Host::Blind {
        0.05
    } else {
        (viewport.scale * viewport.density).min(MOST_PIXELS / size.max_element())
    }
}

fn bake(
    (scene, viewport, host, time): (Res<Scene>, Res<Viewport>, Res<Host>, Res<Time<Real>>),
    mut images: ResMut<Assets<Image>>,
    shown: Single<(&mut Sprite, &mut Visibility), With<BackdropSprite>>,
    mut baked: Local<Baked>,
) -> Result {
    let (mut sprite, mut visibility) = shown.into_inner();
    visibility.set_if_neq(if scene.0.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(backdrop) = &scene.0 else { return Ok(()) };
    if viewport.is_changed() {
        baked.viewport_changed_at = time.elapsed_secs();
    }
    // A whole number of pixels all round, so that texels fall exactly on pixels.
    let sharp = viewport.scale * viewport.density;
    let size = viewport.world() + 2.0 * (MOST_SHAKE * sharp).ceil() / sharp;
    let scale = baking_scale(size, &viewport, *host);
    let settled = time.elapsed_secs() - baked.viewport_changed_at >= SETTLE_SECONDS;
    if scene.is_changed() || settled && baked.shape != Some((size, scale)) {
        sprite.image = images.add(image_of(vec![backdrop.bake(size.x, size.y, scale)?]));
        sprite.custom_size = Some(size);
        baked.shape = Some((size, scale));
    }
    Ok(())
}
