//! The backdrop and the sprites, from the back.

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use canvas::{Area, Frame, Picture};

use super::{Textures, area, srgb};
use crate::graphics::{BackdropSprite, Shake};
use crate::services::viewport::Viewport;

const FLIP_Y: Vec2 = Vec2::new(1.0, -1.0);

pub(super) fn add_sprites(
    InMut(frame): InMut<Frame>,
    sprites: Query<(
        (&Sprite, &Anchor, &GlobalTransform),
        (&InheritedVisibility, Option<&BackdropSprite>),
    )>,
    (viewport, shake): (Res<Viewport>, Res<Shake>),
    mut textures: Textures,
) {
    let pixel_from_world = Affine2::from_translation(frame.size().as_vec2() / 2.0)
        * Affine2::from_scale(FLIP_Y * viewport.sharpness())
        * Affine2::from_translation(-shake.offset());
    let mut shown: Vec<_> = sprites
        .iter()
        .filter(|((sprite, ..), (visibility, _))| visibility.get() && sprite.color.alpha() > 0.0)
        .collect();
    let depth = |place: &GlobalTransform| place.translation().z;
    shown.sort_by(|((.., a), _), ((.., b), _)| depth(a).total_cmp(&depth(b)));

    for ((sprite, anchor, place), (_, backdrop)) in shown {
        let Some(texture) = textures.get(sprite.image.id()) else {
            continue;
        };
        let whole = Rect::from_corners(Vec2::ZERO, texture.size());
        let source = sprite.rect.unwrap_or(whole);
        let size = sprite.custom_size.unwrap_or(source.size());
        let own = Affine2::from_translation(-anchor.0 * size) * Affine2::from_scale(FLIP_Y);
        let picture = Picture {
            texture,
            source: area(source),
            area: Area::centred(size),
            place: pixel_from_world * flattened(place) * own,
            tint: srgb(sprite.color),
        };
        if backdrop.is_some_and(|it| it.lies_on_pixels) {
            frame.add_backdrop(&picture);
        } else {
            frame.add_picture(&picture);
        }
    }
}

fn flattened(place: &GlobalTransform) -> Affine2 {
    let place = place.affine();
    Affine2::from_cols(place.x_axis.xy(), place.y_axis.xy(), place.translation.xy())
}
