//! The upgrade tree, which pans and zooms.

use bevy::prelude::*;
use weeding::tuning::Branch;
use weeding::{Lock, Offer, Tuning, Upgrade};

use super::shopping::Selection;
use super::{chores, hint, node, undo_button};
use crate::core::Step;
use crate::graphics::theme::{color, font, size, space};
use crate::services::viewport::{TOUCH_TARGET, Viewport};
use crate::state::{Rules, Story};
use crate::ui::{Corner, Surface, Ui, revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TreeView>();
    app.add_systems(Update, pan_and_zoom.in_set(Step::Derive));
}

const DOT_PITCH: f32 = 17.0;
const DOT: f32 = 8.0;
const ROPE_WIDTH: f32 = 12.0;
const TAG: Vec2 = Vec2::new(140.0, 22.0);
const OR_SIZE: Vec2 = Vec2::new(36.0, 24.0);
const OR_ASIDE: f32 = 62.0;
const BUTTON_STRIP: f32 = 30.0;
const FIT_MARGIN: f32 = 44.0;
const MAX_FITTED_ZOOM: f32 = 1.2;

const NODE: f32 = 80.0;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.4..=1.6;
const BUTTON_ZOOM: f32 = 1.25;
const WHEEL_ZOOM: f32 = 1.12;
/// Any smaller, and the tags would hide each other.
const MIN_ZOOM_WITH_TAGS: f32 = 0.62;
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
    /// The zoom at which all of it is in view.
    whole: f32,
}

impl TreeView {
    fn project(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.zoom
    }

    fn fit(&mut self) {
        self.goal = (self.extent.center(), self.whole);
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

fn pan_and_zoom(
    panel: Single<(&mut Surface, &ComputedNode), With<Panel>>,

    mut view: ResMut<TreeView>,
    (rules, story, viewport, time): (Res<Rules>, Res<Story>, Res<Viewport>, Res<Time>),
) {
    let (mut surface, node) = panel.into_inner();
    let asked = std::mem::take(&mut surface.asked);
    let size = node.size * node.inverse_scale_factor;
    if node.is_empty() {
        return;
    }
    let extent = story.tree(&rules).fold(Rect::EMPTY, |extent, upgrade| {
        extent.union_point(place_of(&rules, upgrade))
    });
    // The buttons take a strip along the bottom, and the branches' names one along the top.
    let extent = extent.union_point(extent.max + Vec2::Y * BUTTON_STRIP);
    let extent = extent.union_point(extent.min - Vec2::Y * BUTTON_STRIP);
    let whole = (size / (extent.size() + NODE + FIT_MARGIN))
        .min_element()
        .clamp(*ZOOMS.start(), MAX_FITTED_ZOOM);
    if !view.panel.abs_diff_eq(size, 2.0) || view.extent != extent {
        // On a small screen, begin close enough to read and to tap.
        let tappable = if viewport.touch {
            TOUCH_TARGET / NODE / viewport.ui_scale
        } else {
            0.0
        };
        let usable = tappable.max(MIN_ZOOM_WITH_TAGS);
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
            whole,
        };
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
    view.centre = view.centre.lerp(centre, step);
    view.zoom = view.zoom.lerp(zoom, step);
}

fn view_of(world: &World) -> TreeView {
    *world.resource()
}

pub(super) fn draw(ui: &mut Ui) {
    let rules = &ui.data.rules;
    let farm = &ui.data.farm;
    let mut panel = ui
        .cover()
        .surface()
        .insert(Panel)
        .node(|node| (node.overflow, node.margin) = (Overflow::clip(), UiRect::all(px(4))));
    panel.cover().follow(revision::<Story>, |ui, _| {
        for upgrade in ui.data.farm.tree(&ui.data.rules) {
            if let Some(parent) = ui.data.rules.upgrades[&upgrade].parent {
                let own = node::branch_color(ui.data.rules.branch_of(upgrade));
                let rope = match ui.data.farm.offer(&ui.data.rules, upgrade) {
                    Offer::Locked(_) => None,
                    Offer::Affordable(_) => Some(own),
                    Offer::TooDear(_) | Offer::Maxed => Some(node::dulled(own)),
                };
                link(
                    ui,
                    place_of(&ui.data.rules, parent),
                    place_of(&ui.data.rules, upgrade),
                    rope,
                );
            }
        }
    });
    for upgrade in farm.tree(rules) {
        tree_node(&mut panel, upgrade, place_of(rules, upgrade));
    }
    panel.cover().follow(revision::<Story>, |ui, _| choices(ui));
    if ui.data.viewport.is_compact() {
        hint(ui)
            .width(size::BUTTON_WIDE)
            .in_corner(Corner::TopLeft, space::M);
    } else {
        legend(ui);
    }
    let corner = ui.row(space::NONE).in_corner(Corner::TopRight, space::M);
    corner.follow(revision::<Story>, |ui, _| chores::forecast(ui));
    let mut helps = ui.row(space::M).in_corner(Corner::BottomLeft, space::L);
    undo_button(&mut helps);
    helps
        .row(space::M)
        .follow(revision::<Story>, |ui, _| chores::buttons(ui));
    let mut buttons = ui.row(space::M).in_corner(Corner::BottomRight, space::L);
    for (icon, factor) in [
        ("icons/minus", BUTTON_ZOOM.recip()),
        ("icons/plus", BUTTON_ZOOM),
    ] {
        buttons
            .icon_button(icon)
            .on_press(move |world| world.resource_mut::<TreeView>().zoom_by(factor, Vec2::ZERO));
    }
    buttons
        .icon_button("icons/fit")
        .on_press(|world| world.resource_mut::<TreeView>().fit());
}

/// Each branch's name, in its colour.
fn legend(ui: &mut Ui) {
    let data = ui.data;
    let mut row = ui.row(space::S).in_corner(Corner::TopLeft, space::M);
    let grows = |&branch: &Branch| {
        data.rules
            .upgrades
            .values()
            .any(|it| it.branch == Some(branch))
    };
    for branch in Branch::ALL.iter().copied().filter(grows) {
        row.row(space::NONE)
            .fill(node::branch_color(Some(branch)))
            .round(size::CORNER_ROUND)
            .pad(space::M, space::XXS)
            .bold(data.words.get(&format!("branch-{branch}")), font::SMALL)
            .one_line();
    }
}

/// "Or", between each two neighbours of which a harvest may have only one, until it has chosen.
fn choices(ui: &mut Ui) {
    let data = ui.data;
    let tree: Vec<Upgrade> = data.farm.tree(&data.rules).collect();
    for &upgrade in &tree {
        let next = data
            .rules
            .rivals(upgrade)
            .find(|it| *it > upgrade && tree.contains(it));
        let is_ruled_out = |it| {
            matches!(
                data.farm.offer(&data.rules, it),
                Offer::Locked(Lock::Rival(_))
            )
        };
        let Some(next) = next.filter(|&next| !is_ruled_out(next) && !is_ruled_out(upgrade)) else {
            continue;
        };
        let (from, to) = (place_of(&data.rules, upgrade), place_of(&data.rules, next));
        // On the outer side, clear of the tags.
        let aside = (to - from).perp().normalize_or_zero();
        let outward = aside * aside.dot(from).signum();
        // Two that stand side by side have their tags below them, so it goes between them.
        let is_level = outward.y.abs() > outward.x.abs() * 2.0;
        let place = from.midpoint(to) + outward * if is_level { 0.0 } else { OR_ASIDE };
        ui.row(space::NONE)
            .centred()
            .size(OR_SIZE)
            .placed(Vec2::ZERO)
            .fill(color::DANGER)
            .round(size::CORNER_ROUND)
            .border(size::BORDER_THIN, color::PANEL)
            .moving(move |world| at(view_of(world).project(place).round(), 1.0))
            .bold(data.words.get("barn-or"), font::SMALL)
            .color(color::TEXT_ON_COLOR)
            .one_line();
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
fn link(ui: &mut Ui, from: Vec2, to: Vec2, rope: Option<Color>) {
    let Some(rope) = rope else {
        let dots = ((from.distance(to) - NODE) / DOT_PITCH).clamp(1.0, 12.0) as u8;
        for dot in 0..dots {
            let point = from.midpoint(to)
                + (to - from).normalize_or_zero()
                    * DOT_PITCH
                    * (f32::from(dot) - f32::from(dots - 1) / 2.0);
            let dot = ui
                .icon("fx/disc", DOT)
                .tinted(color::STAGE_OUTLINE.darker(0.08))
                .placed(Vec2::ZERO);
            dot.moving(move |world| at(view_of(world).project(point), view_of(world).zoom));
        }
        return;
    };
    const LENGTH: f32 = 100.0;
    ui.icon("fx/pill", ROPE_WIDTH)
        .width(LENGTH)
        .placed(Vec2::ZERO)
        .tinted(rope)
        .moving(move |world| {
            let view = view_of(world);
            let (start, end) = (view.project(from), view.project(to));
            let scale = Vec2::new(start.distance(end) / LENGTH, view.zoom);
            UiTransform {
                rotation: Rot2::radians((to - from).to_angle()),
                scale,
                ..at(start.midpoint(end), 1.0)
            }
        });
}

fn tree_node(ui: &mut Ui, upgrade: Upgrade, place: Vec2) {
    let frame = ui
        .child()
        .square(NODE)
        .placed(Vec2::ZERO)
        .moving(move |world| {
            let view = view_of(world);
            let jump = node::jump(world, upgrade);
            at(
                view.project(place) - Vec2::Y * 14.0 * jump,
                view.zoom * (1.0 + 0.22 * jump),
            )
        });
    frame.with(|ui| {
        let selected = move |world: &World| world.resource::<Selection>().has(upgrade);
        ui.icon("fx/ring", NODE + 19.0)
            .tinted(color::STAGE_SELECTION)
            .placed(Vec2::ZERO)
            .moving(move |world| at(Vec2::ZERO, f32::from(selected(world))));
        let medal = ui
            .child()
            .square(NODE)
            .round(size::CORNER_ROUND)
            .selling(upgrade);
        medal.follow(revision::<Story>, move |ui, _| {
            node::draw(ui, upgrade, NODE);
        });
    });
    // The tag keeps its size at every zoom, so that it stays sharp and legible.
    let tag = ui
        .row(space::NONE)
        .centred()
        .size(TAG)
        .placed(Vec2::ZERO)
        .moving(move |world| {
            let view = view_of(world);
            at(
                (view.project(place) + Vec2::Y * (NODE / 2.0 * view.zoom + 4.0)).round(),
                f32::from(view.zoom >= MIN_ZOOM_WITH_TAGS),
            )
        });
    tag.follow(revision::<Story>, move |ui, _| node::price_tag(ui, upgrade));
}
