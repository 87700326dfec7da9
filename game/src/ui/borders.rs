//! Bevy shades a node's whole area to draw its border. For a large node this draws four strips
//! instead: the same picture, for half the pixels of a card.

use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::sync_world::TemporaryRenderEntity;
use bevy::ui_render::{
    ExtractedUiItem, ExtractedUiNode, ExtractedUiNodes, NodeType, RenderUiSystems,
};

pub(super) fn plugin(app: &mut App) {
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(
            ExtractSchedule,
            hollow.after(RenderUiSystems::ExtractBorders),
        );
    }
}

/// A smaller hole, in square pixels, is not worth three more quads.
const MIN_HOLE: f32 = 3000.0;

/// The parts of `outer` round `hole`: above, below, left and right.
fn strips(outer: Rect, hole: Rect) -> [Rect; 4] {
    [
        Rect::new(outer.min.x, outer.min.y, outer.max.x, hole.min.y),
        Rect::new(outer.min.x, hole.max.y, outer.max.x, outer.max.y),
        Rect::new(outer.min.x, hole.min.y, hole.min.x, hole.max.y),
        Rect::new(hole.max.x, hole.min.y, outer.max.x, hole.max.y),
    ]
}

fn hollow(mut commands: Commands, mut extracted: ResMut<ExtractedUiNodes>) {
    let mut more = Vec::new();
    for node in &mut extracted.uinodes {
        let ExtractedUiItem::Node {
            color,
            rect,
            border_radius,
            border,
            node_type: node_type @ NodeType::Border(_),
            ..
        } = node.item
        else {
            continue;
        };
        let outer = Rect::from_center_size(node.transform.translation, rect.size());
        // A round corner cuts in by under a third of its radius, and smoothing by a pixel more.
        let inset = border.min_inset.max(border.max_inset).max_element()
            + <[f32; 4]>::from(border_radius)
                .into_iter()
                .fold(0.0, f32::max)
                / 3.0
            + 2.0;
        let hole = Rect {
            min: (outer.min + inset).ceil(),
            max: (outer.max - inset).floor(),
        };
        // Bevy clips only what is neither turned nor scaled.
        if node.transform.matrix2 != Mat2::IDENTITY
            || hole.size().max(Vec2::ZERO).element_product() < MIN_HOLE
        {
            continue;
        }
        let [first, others @ ..] = strips(outer, hole)
            .map(|strip| Some(node.clip.map_or(strip, |clip| clip.intersect(strip))));
        node.clip = first;
        more.extend(others.map(|clip| ExtractedUiNode {
            clip,
            item: ExtractedUiItem::Node {
                color,
                rect,
                atlas_scaling: None,
                flip_x: false,
                flip_y: false,
                border_radius,
                border,
                node_type,
            },
            render_entity: commands.spawn(TemporaryRenderEntity).id(),
            ..*node
        }));
    }
    extracted.uinodes.append(&mut more);
}
