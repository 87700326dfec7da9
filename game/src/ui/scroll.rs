//! An area whose text wraps, then shrinks by a size, and only then scrolls with a thin bar.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::binding::Kept;
use super::builder::Ui;
use super::controls::Surface;
use crate::core::{Overlay, Screen, Step};
use crate::graphics::Layer;
use crate::graphics::theme::{Length, TYPE_SCALE, color, size, space};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Memory>();
    app.add_systems(Update, (forget, shrink, scroll).chain().in_set(Step::Show));
}

const BAR_WIDTH: f32 = 5.0;

const MIN_SHRINK: f32 = 0.8;
const WHEEL_UNITS: f32 = 56.0;
/// Leaves room inside the clipped area for focus rings, and for the bar.
pub(crate) const BLEED: f32 = 8.0;

#[derive(Component)]
struct Area {
    name: (Layer, &'static str),
    may_shrink: bool,
    thumb: Entity,
}

/// How far each area is scrolled, by name, so that a redraw keeps the place.
#[derive(Resource, Default)]
struct Memory(BTreeMap<(Layer, &'static str), f32>);

/// For a screen that is about to show something else in the same areas.
pub(crate) fn scroll_to_top(world: &mut World) {
    world.resource_mut::<Memory>().0.clear();
    // Those that are still there would be remembered again before they are redrawn.
    world
        .query::<&mut ScrollPosition>()
        .iter_mut(world)
        .for_each(|mut position| position.y = 0.0);
}

impl Ui<'_> {
    /// A column that takes what room there is. `shrinks` is for prose: a list of controls only
    /// scrolls.
    pub(crate) fn scroll(
        &mut self,
        name: &'static str,
        shrinks: bool,
        gap: impl Into<Length>,
        content: impl FnOnce(&mut Ui),
    ) -> Ui<'_> {
        let name = (self.origin.layer, name);
        let offset = self
            .world
            .resource::<Memory>()
            .0
            .get(&name)
            .copied()
            .unwrap_or(0.0);
        let frame = self
            .column(space::NONE)
            .yielding()
            .node(|node| (node.flex_grow, node.margin) = (1.0, UiRect::all(px(-BLEED))));
        frame.with(|ui| {
            let bar = UiRect {
                right: px(0),
                top: px(0),
                ..UiRect::AUTO
            };
            let thumb = ui
                .child()
                .pinned(bar)
                .width(BAR_WIDTH)
                .round(size::CORNER_ROUND)
                .fill(color::SCROLLBAR)
                .insert(Visibility::Hidden)
                .entity;
            let area = Area {
                name,
                may_shrink: shrinks,
                thumb,
            };
            let window = ui
                .column(space::NONE)
                .yielding()
                .surface()
                .insert((area, ScrollPosition(Vec2::Y * offset)));
            let mut window =
                window.node(|node| (node.overflow, node.flex_grow) = (Overflow::scroll_y(), 1.0));
            window
                .column(gap)
                .pad(BLEED, BLEED)
                .rigid()
                .stretching()
                .with(content);
        })
    }

    /// A list of any length, with rows of one height. Only those near the view are drawn.
    pub(crate) fn rows(
        &mut self,
        name: &'static str,
        count: usize,
        height: impl Into<Length>,
        draw: impl Fn(&mut Ui, usize) + Kept,
    ) -> Ui<'_> {
        /// So that keys can move the focus past the edge.
        const SPARE: usize = 2;
        let key = (self.origin.layer, name);
        let height = self.units(height);
        let pitch = height + self.units(space::S);
        let in_view = (self.data.viewport.room().y / pitch) as usize;
        let top = move |world: &World| {
            (world.resource::<Memory>().0.get(&key).unwrap_or(&0.0) / pitch) as usize
        };
        self.scroll(name, false, space::NONE, |ui| {
            ui.child()
                .height(count as f32 * pitch)
                .rigid()
                .follow(top, move |ui, &top| {
                    for index in top.saturating_sub(SPARE)..count.min(top + in_view + SPARE) {
                        draw(
                            &mut ui
                                .row(space::S)
                                .align(AlignItems::Stretch)
                                .along_top(index as f32 * pitch)
                                .height(height),
                            index,
                        );
                    }
                });
        })
    }
}

fn forget(mut memory: ResMut<Memory>, screen: Res<State<Screen>>, overlay: Res<State<Overlay>>) {
    if screen.is_changed() || overlay.is_changed() && *overlay.get() == Overlay::None {
        memory
            .0
            .retain(|&(layer, _), _| layer == Layer::Screen && !screen.is_changed());
    }
}

/// How much taller the content is than the area, in interface units.
fn excess(node: &ComputedNode) -> f32 {
    let units = (node.content_size.y - node.size.y) * node.inverse_scale_factor;
    if units > 1.5 { units } else { 0.0 }
}

fn shrink(
    mut areas: Query<(Entity, &mut Area, &ComputedNode)>,
    children: Query<&Children>,
    mut texts: Query<&mut TextFont>,
) {
    for (entity, mut area, _) in areas
        .iter_mut()
        .filter(|(_, area, node)| area.may_shrink && excess(node) > 0.0)
    {
        area.may_shrink = false;
        for inner in children.iter_descendants(entity) {
            if let Ok(mut font) = texts.get_mut(inner)
                && let FontSize::Px(size) = font.font_size
                && let Some(smaller) = TYPE_SCALE
                    .into_iter()
                    .find(|&smaller| smaller >= size * MIN_SHRINK)
            {
                font.font_size = FontSize::Px(smaller);
            }
        }
    }
}

fn scroll(
    mut areas: Query<(&Area, &mut Surface, &mut ScrollPosition, &ComputedNode)>,
    mut thumbs: Query<(&mut Node, &mut Visibility)>,
    mut memory: ResMut<Memory>,
) {
    for (area, mut surface, mut position, node) in
        areas.iter_mut().filter(|(.., node)| !node.is_empty())
    {
        let asked = std::mem::take(&mut surface.asked);
        let excess = excess(node);
        surface.is_all_in_view = excess == 0.0;
        let offset = (position.y - asked.pan.y - asked.wheel * WHEEL_UNITS).clamp(0.0, excess);
        if position.y != offset {
            position.y = offset;
        }
        memory.0.insert(area.name, offset);
        if let Ok((thumb, mut visibility)) = thumbs.get_mut(area.thumb) {
            let height = node.size.y * node.inverse_scale_factor;
            let scale = (height - 2.0 * BLEED) / (height + excess);
            let wanted = Node {
                top: px(BLEED + offset * scale),
                height: px(height * scale),
                ..thumb.clone()
            };
            { thumb }.set_if_neq(wanted);
            visibility.set_if_neq(if excess > 0.0 {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        }
    }
}
