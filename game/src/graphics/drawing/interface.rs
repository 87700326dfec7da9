//! The interface's nodes, from the back. Only what the toolkit uses is drawn: one radius and one
//! border colour to a node, pictures stretched to their box, and one colour to a text.

use std::f32::consts::TAU;

use bevy::ecs::query::QueryData;
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, UiStack};
use canvas::{Area, Frame, Panel, Picture};

use super::{Textures, area, srgb};
use crate::graphics::theme::color;

/// An ink line round a text: its width in interface units.
#[derive(Component)]
pub(crate) struct TextOutline(pub(crate) f32);

#[derive(QueryData)]
pub(super) struct Shown {
    node: &'static ComputedNode,
    place: &'static UiGlobalTransform,
    visibility: &'static InheritedVisibility,
    clip: Option<&'static CalculatedClip>,
    fill: &'static BackgroundColor,
    border: &'static BorderColor,
    ring: Option<&'static Outline>,
    image: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static TextColor)>,
    text_outline: Option<&'static TextOutline>,
}

pub(super) fn add_nodes(
    InMut(frame): InMut<Frame>,
    stack: Res<UiStack>,
    nodes: Query<Shown>,
    mut textures: Textures,
) {
    for shown in nodes.iter_many(&stack.uinodes) {
        if shown.visibility.get() && !shown.node.is_empty() {
            frame.clip_to(shown.clip.map(|it| area(it.clip)));
            shown.add_panel(frame);
            shown.add_ring(frame);
            shown.add_image(frame, &mut textures);
            shown.add_text(frame, &mut textures);
        }
    }
}

impl ShownItem<'_, '_> {
    fn add_panel(&self, frame: &mut Frame) {
        let border = self.node.border();
        let has_border = border != BorderRect::ZERO && self.border.top.alpha() > 0.0;
        if has_border || self.fill.0.alpha() > 0.0 {
            frame.add_panel(&Panel {
                size: self.node.size(),
                place: self.place.into(),
                radius: self.node.border_radius().top_left,
                border: [border.min_inset, border.max_inset],
                fill: srgb(self.fill.0),
                border_color: srgb(self.border.top),
            });
        }
    }

    fn add_ring(&self, frame: &mut Frame) {
        if let Some(ring) = self.ring.filter(|it| it.color.alpha() > 0.0) {
            frame.add_panel(&Panel {
                size: self.node.outlined_node_size(),
                place: self.place.into(),
                radius: self.node.outline_radius().top_left,
                border: [Vec2::splat(self.node.outline_width()); 2],
                fill: Vec4::ZERO,
                border_color: srgb(ring.color),
            });
        }
    }

    fn add_image(&self, frame: &mut Frame, textures: &mut Textures) {
        if let Some(image) = self.image.filter(|it| it.color.alpha() > 0.0)
            && let Some(texture) = textures.get(image.image.id())
        {
            let whole = Rect::from_corners(Vec2::ZERO, texture.size());
            frame.add_picture(&Picture {
                texture,
                source: area(image.rect.unwrap_or(whole)),
                area: area(self.node.content_box()),
                place: self.place.into(),
                tint: srgb(image.color),
            });
        }
    }

    fn add_text(&self, frame: &mut Frame, textures: &mut Textures) {
        let Some((layout, ink)) = self.text else {
            return;
        };
        let corner = self.node.content_box().min;
        let mut write = |offset: Vec2, tint: Vec4| {
            for glyph in &layout.glyphs {
                let source = glyph.atlas_info.rect;
                let moved = Affine2::from_translation(corner + glyph.position + offset);
                if let Some(texture) = textures.get(glyph.atlas_info.texture) {
                    frame.add_picture(&Picture {
                        texture,
                        source: area(source),
                        area: Area::centred(source.size()),
                        place: Affine2::from(self.place) * moved,
                        tint,
                    });
                }
            }
        };
        if let Some(outline) = self.text_outline {
            let width = outline.0 / self.node.inverse_scale_factor;
            ring_of(width).for_each(|offset| write(offset, srgb(color::OUTLINE)));
        }
        write(Vec2::ZERO, srgb(ink.0));
    }
}

/// Where to repeat the letters so that they make an outline. It lies a little low, like the lip of
/// a button.
fn ring_of(width: f32) -> impl Iterator<Item = Vec2> {
    let copies = (width * 3.0).clamp(8.0, 24.0).ceil();
    (0..copies as u8)
        .map(move |step| Vec2::from_angle(f32::from(step) / copies * TAU))
        .map(move |direction| (direction + Vec2::Y * 0.25) * width)
}
