//! The upgrade tree, which pans and zooms.

use bevy::prelude::*;
use bevy::ui::OverrideClip;
use weeding::{Offer, Tuning, Upgrade};

use super::{Selection, hint, node, undo_button};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::look::palette::{CREAM, ROPE, WOOD};
use crate::profile::{Rules, Story};
use crate::rewind::Lingering;
use crate::screens::parts::top_left;
use crate::ui::{Surface, Ui, revision};
use crate::viewport::{TOUCH_TARGET, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<TreeView>();
    app.add_systems(Update, look.in_set(Step::Derive));
}

const NODE: f32 = 80.0;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.4..=1.6;
const BUTTON_ZOOM: f32 = 1.25;
const WHEEL_ZOOM: f32 = 1.12;
/// Any smaller, and the tags would hide each other.
const LEAST_ZOOM_WITH_TAGS: f32 = 0.62;
const CLOSE_ZOOM: f32 = 0.72;

/// A point of the tree is drawn `(point - centre) * zoom` from the middle of its panel.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct TreeView {
    pub(crate) centre: Vec2,
    /// 0 until the panel has a size.
    pub(crate) zoom: f32,
    /// Where the buttons and the wheel are easing to.
    goal: (Vec2, f32),
    panel: Vec2,
    /// The tree grows with each harvest.
    extent: Rect,
}

impl TreeView {
    fn project(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.zoom
    }

    /// Zooms the goal, keeping the point under `about` where it is.
    fn zoom_by(&mut self, factor: f32, about: Vec2) {
        let (centre, zoom) = self.goal;
        let next = (zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.goal = (centre + about / zoom - about / next, next);
    }
}

#[derive(Component)]
struct Panel;

fn place_of(tuning: &Tuning, upgrade: Upgrade) -> Vec2 {
    let (x, y) = tuning.upgrades[&upgrade].at;
    Vec2::new(x.into(), y.into())
}

fn look(
    panel: Single<(&mut Surface, &ComputedNode), With<Panel>>,
    mut pressed: MessageReader<Pressed>,
    mut view: ResMut<TreeView>,
    (rules, story, viewport, time): (Res<Rules>, Res<Story>, Res<Viewport>, Res<Time>),
) {
    let (mut surface, node) = panel.into_inner();
    let (asked, size) = (
        std::mem::take(&mut surface.asked),
        node.size * node.inverse_scale_factor,
    );
    if node.is_empty() {
        return;
    }
    let extent = story.tree(&rules).fold(Rect::EMPTY, |extent, upgrade| {
        extent.union_point(place_of(&rules, upgrade))
    });
    // The buttons take a strip along the bottom.
    let extent = extent.union_point(extent.max + Vec2::Y * 30.0);
    let whole = (size / (extent.size() + NODE + 44.0))
        .min_element()
        .clamp(*ZOOMS.start(), 1.2);
    if !view.panel.abs_diff_eq(size, 2.0) || view.extent != extent {
        // On a small screen, begin close enough to read and to tap.
        let tappable = if viewport.touch {
            TOUCH_TARGET / NODE / viewport.ui_scale
        } else {
            0.0
        };
        let usable = tappable.max(LEAST_ZOOM_WITH_TAGS);
        let goal = if whole >= usable {
            (extent.center(), whole)
        } else {
            (Vec2::ZERO, usable.max(CLOSE_ZOOM))
        };
        *view = TreeView {
            centre: goal.0,
            zoom: goal.1,
            goal,
            panel: size,
            extent,
        };
    }
    for &Pressed(action) in pressed.read() {
        match action {
            Action::ZoomIn => view.zoom_by(BUTTON_ZOOM, Vec2::ZERO),
            Action::ZoomOut => view.zoom_by(1.0 / BUTTON_ZOOM, Vec2::ZERO),
            Action::FitTree => view.goal = (extent.center(), whole),
            _ => {}
        }
    }
    view.zoom_by(WHEEL_ZOOM.powf(asked.wheel) * asked.zoom.exp(), asked.about);
    view.goal.0 = (view.goal.0 - asked.pan / view.goal.1).clamp(extent.min, extent.max);

    // Under a finger the tree follows exactly; otherwise it eases.
    let (centre, zoom) = view.goal;
    let arrived = view.centre.distance(centre) < 0.3 && (view.zoom - zoom).abs() < 1e-3;
    let step = if arrived || asked.pan != Vec2::ZERO || asked.zoom != 0.0 {
        1.0
    } else {
        1.0 - (-18.0 * time.delta_secs()).exp()
    };
    (view.centre, view.zoom) = (view.centre.lerp(centre, step), view.zoom.lerp(zoom, step));
}

fn view_of(world: &World) -> TreeView {
    *world.resource()
}

pub(super) fn draw(ui: &mut Ui) {
    let (rules, farm) = (&ui.kit.rules, &ui.kit.farm);
    let mut panel = ui
        .cover()
        .surface()
        .insert(Panel)
        .node(|node| (node.overflow, node.margin) = (Overflow::clip(), UiRect::all(px(4))));
    panel.cover().follow(revision::<Story>, |ui, _| {
        for upgrade in ui.kit.farm.tree(&ui.kit.rules) {
            if let Some(parent) = ui.kit.rules.upgrades[&upgrade].parent {
                let open = !matches!(ui.kit.farm.offer(&ui.kit.rules, upgrade), Offer::Locked(_));
                link(
                    ui,
                    place_of(&ui.kit.rules, parent),
                    place_of(&ui.kit.rules, upgrade),
                    open,
                );
            }
        }
    });
    for upgrade in farm.tree(rules) {
        tree_node(&mut panel, upgrade, place_of(rules, upgrade));
    }
    if ui.kit.viewport.is_compact() {
        hint(ui).width(260.0).pinned(top_left(8.0, 8.0));
    }
    undo_button(ui).pinned(UiRect {
        left: px(14),
        bottom: px(14),
        ..UiRect::AUTO
    });
    let mut buttons = ui.row(8.0).pinned(UiRect {
        right: px(14),
        bottom: px(14),
        ..UiRect::AUTO
    });
    for (action, icon) in [
        (Action::ZoomOut, "icons/minus"),
        (Action::ZoomIn, "icons/plus"),
        (Action::FitTree, "icons/fit"),
    ] {
        buttons.icon_button(action, icon);
    }
}

fn at(offset: Vec2, scale: f32) -> UiTransform {
    UiTransform {
        translation: Val2::px(offset.x, offset.y),
        scale: Vec2::splat(scale),
        ..default()
    }
}

/// A rope to a node that is open, and a trail of dots to one that is not.
fn link(ui: &mut Ui, from: Vec2, to: Vec2, open: bool) {
    if !open {
        let dots = ((from.distance(to) - NODE) / 17.0).clamp(1.0, 12.0) as u8;
        for dot in 0..dots {
            let point = from.midpoint(to)
                + (to - from).normalize_or_zero()
                    * 17.0
                    * (f32::from(dot) - f32::from(dots - 1) / 2.0);
            let dot = ui
                .icon("fx/disc", 8.0)
                .tinted(WOOD.darker(0.08))
                .placed(Vec2::ZERO);
            dot.moving(move |world| at(view_of(world).project(point), view_of(world).zoom));
        }
        return;
    }
    const LENGTH: f32 = 100.0;
    // Bevy clips only upright boxes, so the rope is cut to the panel here.
    ui.icon("fx/pill", 12.0)
        .width(LENGTH)
        .placed(Vec2::ZERO)
        .tinted(ROPE)
        .insert(OverrideClip)
        .moving(move |world| {
            let view = view_of(world);
            let Some((start, end)) =
                cut(view.project(from), view.project(to), view.panel / 2.0 - 3.0)
            else {
                return at(Vec2::ZERO, 0.0);
            };
            let scale = Vec2::new(start.distance(end) / LENGTH, view.zoom);
            UiTransform {
                rotation: Rot2::radians((to - from).to_angle()),
                scale,
                ..at(start.midpoint(end), 1.0)
            }
        });
}

/// The part of a segment inside a box round the origin.
fn cut(start: Vec2, end: Vec2, half: Vec2) -> Option<(Vec2, Vec2)> {
    let (low, high) = (
        (-half - start) / (end - start),
        (half - start) / (end - start),
    );
    let (enters, leaves) = (
        low.min(high).max_element().max(0.0),
        low.max(high).min_element().min(1.0),
    );
    (enters < leaves).then(|| (start.lerp(end, enters), start.lerp(end, leaves)))
}

fn tree_node(ui: &mut Ui, upgrade: Upgrade, place: Vec2) {
    let frame = ui
        .child()
        .size(Vec2::splat(NODE))
        .placed(Vec2::ZERO)
        .moving(move |world| {
            let (view, jump) = (view_of(world), node::jump(world, upgrade));
            at(
                view.project(place) - Vec2::Y * 14.0 * jump,
                view.zoom * (1.0 + 0.22 * jump),
            )
        });
    frame.with(|ui| {
        let selected = move |world: &World| world.resource::<Selection>().has(upgrade);
        ui.icon("fx/ring", NODE + 19.0)
            .tinted(CREAM)
            .placed(Vec2::ZERO)
            .moving(move |world| at(Vec2::ZERO, f32::from(selected(world))));
        let medal = ui
            .child()
            .size(Vec2::splat(NODE))
            .round(NODE)
            .control(Action::Upgrade(upgrade));
        medal.follow(revision::<Story>, move |ui, _| {
            node::draw(ui, upgrade, NODE)
        });
    });
    // The tag keeps its size at every zoom, so that it stays sharp and legible.
    let tag = ui
        .row(0.0)
        .centred()
        .size(Vec2::new(140.0, 22.0))
        .placed(Vec2::ZERO)
        .moving(move |world| {
            let view = view_of(world);
            at(
                (view.project(place) + Vec2::Y * (NODE / 2.0 * view.zoom + 4.0)).round(),
                f32::from(view.zoom >= LEAST_ZOOM_WITH_TAGS),
            )
        });
    tag.follow(revision::<Story>, move |ui, _| node::tag(ui, upgrade));
}

#[cfg(test)]
mod tests {
    use bevy::math::vec2;

    use super::cut;

    #[test]
    fn a_rope_is_cut_at_the_panels_edge() {
        let half = vec2(10.0, 10.0);
        assert_eq!(
            cut(vec2(0.0, 0.0), vec2(0.0, 40.0), half),
            Some((vec2(0.0, 0.0), vec2(0.0, 10.0)))
        );
        assert_eq!(
            cut(vec2(-20.0, 0.0), vec2(20.0, 4.0), half),
            Some((vec2(-10.0, 1.0), vec2(10.0, 3.0)))
        );
        assert_eq!(cut(vec2(15.0, -5.0), vec2(15.0, 5.0), half), None);
    }
}
