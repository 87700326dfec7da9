//! Text that is cut, tiny or on top of other text.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::CalculatedClip;

use super::{Fault, Finding, Label, ancestors, is_in, key_within};
use crate::graphics::Layer;
use crate::services::viewport::Viewport;
use crate::ui::bounds;

/// In pixels.
pub(crate) const SMALLEST_TEXT: f32 = 12.0;
/// Line boxes are taller than their letters, and layout rounds to whole pixels.
pub(super) const SLACK: f32 = 3.0;

pub(super) fn findings(world: &World, labels: &[Label]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut seen = Vec::<(&Label, Rect)>::new();
    for label in labels {
        let pixels = pixel_size(world, label.entity);
        if pixels < SMALLEST_TEXT - 0.01 {
            findings.push(label.finding(
                Fault::SmallText,
                &format!("is {pixels:.1} px, under {SMALLEST_TEXT}"),
            ));
        }
        if spills(world, label.entity) {
            findings.push(label.finding(Fault::Cut, "spills out of its box"));
        }
        if is_outside(world, label) {
            findings.push(label.finding(Fault::Cut, "is outside its card or the window"));
        }
        if let Some(area) = fixed_area(world, label) {
            if let Some((other, _)) = seen
                .iter()
                .find(|(_, other)| other.intersect(area).size().min_element() > SLACK)
            {
                findings.push(label.finding(Fault::Overlap, &format!("overlaps “{}”", other.text)));
            }
            seen.push((label, area));
        }
    }
    findings
}

/// Cards and buttons that reach past the window, whether or not their words do.
pub(super) fn cut_boxes(world: &mut World, front: Layer, labels: &[Label]) -> Vec<Finding> {
    let viewport = *world.resource::<Viewport>();
    let window = Rect::from_corners(Vec2::ZERO, viewport.window).inflate(SLACK);
    let mut boxes =
        world.query_filtered::<(Entity, &Node, &ComputedNode, &UiGlobalTransform), Without<CalculatedClip>>();
    let framed = boxes
        .iter(world)
        .filter(|(entity, node, ..)| node.border.left != px(0) && is_in(world, *entity, front));
    let cut = framed
        .map(|(.., node, transform)| bounds(node, transform, &viewport))
        .filter(|&area| window.union(area) != window);
    let finding = |area| {
        Finding::new(
            Fault::Cut,
            key_within(area, labels),
            "its card or button passes the window's edge".into(),
            area,
        )
    };
    let mut findings: Vec<Finding> = cut.map(finding).collect();
    findings.sort_by_key(|found| found.area);
    findings
}

fn pixel_size(world: &World, text: Entity) -> f32 {
    match world.get::<TextFont>(text).map(|font| font.font_size) {
        Some(FontSize::Px(size)) => size * world.resource::<Viewport>().ui_scale,
        _ => f32::INFINITY,
    }
}

fn spills(world: &World, text: Entity) -> bool {
    let (Some(layout), Some(node)) = (
        world.get::<TextLayoutInfo>(text),
        world.get::<ComputedNode>(text),
    ) else {
        return false;
    };
    let corners = layout
        .glyphs
        .iter()
        .map(|glyph| glyph.position + glyph.atlas_info.rect.size() / 2.0);
    let reach = corners.fold(Vec2::ZERO, Vec2::max);
    node.size.min_element() == 0.0
        || reach.x > node.size.x + SLACK
        || reach.y > node.size.y + 2.0 * SLACK
}

/// What pans or scrolls may be out of sight; everything else must be inside its card.
fn is_outside(world: &World, Label { entity, area, .. }: &Label) -> bool {
    let viewport = world.resource::<Viewport>();
    let is_clipped = |entity| world.get::<CalculatedClip>(entity).is_some();
    let is_opaque = |&outer: &Entity| {
        world
            .get::<BackgroundColor>(outer)
            .is_some_and(|fill| fill.0.alpha() == 1.0)
    };
    let paper = ancestors(world, *entity).find(is_opaque);
    let frame =
        paper.and_then(|paper| Some(bounds(world.get(paper)?, world.get(paper)?, viewport)));
    let window = (!is_clipped(*entity)).then(|| Rect::from_corners(Vec2::ZERO, viewport.window));
    let moves_with_it = !is_clipped(*entity) || paper.is_some_and(is_clipped);
    frame
        .into_iter()
        .chain(window)
        .map(|limit| limit.inflate(SLACK))
        .any(|limit| {
            area.min.x < limit.min.x
                || area.max.x > limit.max.x
                || moves_with_it && limit.union(*area) != limit
        })
}

/// The part that shows, unless the text is on something that pans, which passes under other things.
pub(super) fn fixed_area(world: &World, label: &Label) -> Option<Rect> {
    let density = world.resource::<Viewport>().density;
    let area =
        world
            .get::<CalculatedClip>(label.entity)
            .map_or(label.area, |CalculatedClip { clip }| {
                label
                    .area
                    .intersect(Rect::from_corners(clip.min / density, clip.max / density))
            });
    let pans = ancestors(world, label.entity).any(|outer| {
        world
            .get::<Node>(outer)
            .is_some_and(|node| node.overflow == Overflow::clip())
    });
    (!pans && area.size().min_element() > 0.0).then_some(area)
}

/// What its letters take of its box, in pixels.
pub(super) fn ink(world: &World, label: &Label) -> Option<Rect> {
    let glyphs = &world.get::<TextLayoutInfo>(label.entity)?.glyphs;
    let to_pixels = label.area.size() / world.get::<ComputedNode>(label.entity)?.size;
    let boxes = glyphs.iter().map(|glyph| {
        let centre = label.area.min + glyph.position * to_pixels;
        Rect::from_center_size(centre, glyph.atlas_info.rect.size() * to_pixels)
    });
    boxes.reduce(|all, one| all.union(one))
}
