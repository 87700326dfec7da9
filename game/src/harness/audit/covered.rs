//! Text that a picture or a panel is drawn over. The world is always behind the interface, so only
//! the interface's own nodes can be.

use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use super::layout::{SLACK, fixed_area, ink};
use super::{Fault, Finding, Label};
use crate::services::viewport::Viewport;
use crate::ui::bounds;
use crate::ui::scroll::BLEED;

/// A text can be read through anything fainter.
const MIN_ALPHA: f32 = 0.5;

pub(super) fn findings(world: &World, labels: &[Label]) -> Vec<Finding> {
    // From back to front.
    let stack = &world.resource::<UiStack>().uinodes;
    let areas = Vec::from_iter(stack.iter().map(|&node| opaque_area(world, node)));
    let covered = |label: &Label| {
        // The rim of an area that scrolls lies under its neighbours by design.
        let rim = BLEED * world.resource::<Viewport>().ui_scale;
        let letters = ink(world, label)?.intersect(fixed_area(world, label)?);
        let letters = within_clip(world, label.entity, letters, rim);
        let place = stack.iter().position(|&node| node == label.entity)?;
        let hides = |area: &&Rect| area.intersect(letters).size().min_element() > SLACK;
        let cover = areas[place + 1..].iter().flatten().find(hides)?;
        let [width, height] = cover.size().round().to_array();
        let what = format!("is under something {width} by {height} px");
        Some(label.finding(Fault::Covered, &what))
    };
    labels.iter().filter_map(covered).collect()
}

fn opaque_area(world: &World, node: Entity) -> Option<Rect> {
    let fill = world.get::<BackgroundColor>(node).map(|it| it.0);
    let tint = world.get::<ImageNode>(node).map(|it| it.color);
    let is_opaque = fill
        .into_iter()
        .chain(tint)
        .any(|it| it.alpha() >= MIN_ALPHA);
    let is_shown = world.get::<InheritedVisibility>(node)?.get();
    let viewport = world.resource::<Viewport>();
    let area = bounds(world.get(node)?, world.get(node)?, viewport);
    (is_opaque && is_shown).then(|| within_clip(world, node, area, 0.0))
}

fn within_clip(world: &World, node: Entity, area: Rect, rim: f32) -> Rect {
    let density = world.resource::<Viewport>().density;
    world.get(node).map_or(area, |CalculatedClip { clip }| {
        let clip = Rect::from_corners(clip.min / density, clip.max / density);
        area.intersect(clip.inflate(-rim))
    })
}
