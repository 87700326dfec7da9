//! The one opaque picture behind everything, baked when the scene or the window changes.

use art::backdrop::{Backdrop, Hour};
use bevy::prelude::*;

use super::Depth;
use super::camera::MAX_SHAKE;
use super::sprites::image_of;
use crate::core::{Host, Step};
use crate::services::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CurrentBackdrop(Some(Backdrop::Mending(
        default(),
        Hour::Morning,
    ))))
    .init_resource::<Baked>();
    app.world_mut().spawn((
        BackdropSprite::default(),
        Sprite::default(),
        Transform::from_translation(Depth::Backdrop.at(Vec2::ZERO)),
    ));
    app.add_systems(Update, (bake, show).chain().in_set(Step::Draw));
}

/// A window being dragged is baked once it has been still this long.
const SETTLE_SECONDS: f32 = 0.15;
/// The widest texture that every device takes.
const MAX_PIXELS: f32 = 4096.0;

/// `None` for a screen that covers the window by itself.
#[derive(Resource, PartialEq)]
pub(crate) struct CurrentBackdrop(pub(crate) Option<Backdrop>);

#[derive(Component, Default)]
pub(crate) struct BackdropSprite {
    /// Texel for pixel, which is much quicker to draw.
    pub(super) lies_on_pixels: bool,
}

#[derive(Resource, Default)]
struct Baked {
    /// The viewport that it was baked for, and whether it is texel for pixel there.
    fit: Option<(Viewport, bool)>,
    viewport_changed_at: f32,
}

/// Texels to a world unit for a picture of this size: one to a pixel, if that fits and anybody is
/// looking.
pub(crate) fn baking_scale(size: Vec2, viewport: &Viewport, host: Host) -> f32 {
    if host == Host::Headless {
        0.05
    } else {
        viewport.sharpness().min(MAX_PIXELS / size.max_element())
    }
}

fn bake(
    (current, viewport, host, time): (
        Res<CurrentBackdrop>,
        Res<Viewport>,
        Res<Host>,
        Res<Time<Real>>,
    ),
    (mut images, mut baked): (ResMut<Assets<Image>>, ResMut<Baked>),
    mut sprite: Single<&mut Sprite, With<BackdropSprite>>,
) -> Result {
    if viewport.is_changed() {
        baked.viewport_changed_at = time.elapsed_secs();
    }
    let settled = time.elapsed_secs() - baked.viewport_changed_at >= SETTLE_SECONDS;
    let is_due = current.is_changed()
        || settled
            && baked
                .fit
                .is_none_or(|(fit, _)| !fit.has_shape_of(&viewport));
    let Some(backdrop) = current.0.as_ref().filter(|_| is_due) else {
        return Ok(());
    };

    // A whole number of pixels all round, so that texels fall exactly on pixels.
    let sharp = viewport.sharpness();
    let margin = (MAX_SHAKE * viewport.sharpness()).ceil();
    let size = viewport.world() + 2.0 * margin / sharp;
    let is_whole = viewport.world() == viewport.window / viewport.scale;
    let scale = baking_scale(size, &viewport, *host);
    sprite.image = images.add(image_of(vec![backdrop.bake(size.x, size.y, scale)?]));
    sprite.custom_size = Some(size);
    baked.fit = Some((*viewport, scale == sharp && is_whole));
    Ok(())
}

fn show(
    (current, viewport, baked): (Res<CurrentBackdrop>, Res<Viewport>, Res<Baked>),
    shown: Single<(&mut BackdropSprite, &mut Visibility)>,
) {
    let (mut backdrop, mut visibility) = shown.into_inner();
    backdrop.lies_on_pixels = baked
        .fit
        .is_some_and(|(fit, is_exact)| is_exact && fit.has_shape_of(&viewport));
    visibility.set_if_neq(if current.0.is_some() {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}
