//! Works every menu, and the tree, with keys or a gamepad.

use bevy::math::CompassQuadrant;
use bevy::prelude::*;

use super::controls::{Control, Focus, PannedElsewhere, Role, Surface, bounds};
use crate::action::{Action, Pressed};
use crate::input::{Device, Grip, Intent, Signal};
use crate::overlays::{Overlay, PauseTab};
use crate::screens::Screen;
use crate::viewport::Viewport;

/// A control brought into view keeps this many pixels from its surface's edge.
const REVEAL_MARGIN: f32 = 26.0;
const PUSH: f32 = 90.0;

/// In pixels: the focus would rather stay in the tree, the map or a list than leave it.
const CROSSING_COST: f32 = 120.0;

#[derive(Clone, Copy)]
struct Spot {
    control: Control,
    area: Rect,
    /// What pans or scrolls it.
    surface: Option<Entity>,
}

pub(super) fn navigate(
    (intent, viewport): (Res<Intent>, Res<Viewport>),
    (screen, overlay): (Res<State<Screen>>, Res<State<Overlay>>),
    mut focus: ResMut<Focus>,
    controls: Query<(Entity, &Control, &ComputedNode, &UiGlobalTransform)>,
    (parents, loose): (Query<&ChildOf>, Query<(), With<PannedElsewhere>>),
    mut surfaces: Query<(Entity, &mut Surface, &ComputedNode, &UiGlobalTransform)>,
    mut pressed: MessageWriter<Pressed>,
) {
    if intent.signals.is_empty() && focus.focused.is_none() && intent.device != Device::Gamepad {
        return;
    }
    let largest = surfaces
        .iter()
        .max_by_key(|(.., node, _)| node.size.element_product() as u32)
        .map(|(entity, ..)| entity);
    let surface_of = |control| {
        parents.iter_ancestors(control).find_map(|outer| {
            if loose.contains(outer) {
                largest
            } else {
                surfaces.contains(outer).then_some(outer)
            }
        })
    };
    let spots: Vec<Spot> = (controls
        .iter()
        .filter(|(_, control, ..)| Some(control.layer) == focus.layer))
    .map(|(entity, &control, node, transform)| Spot {
        control,
        area: bounds(node, transform, &viewport),
        surface: surface_of(entity),
    })
    .collect();
    let with_role = |roles: [Role; 2]| {
        spots
            .iter()
            .find(|spot| roles.contains(&spot.control.role))
            .copied()
    };
    let (main, back) = (
        with_role([Role::Main, Role::MainAndBack]),
        with_role([Role::Back, Role::MainAndBack]),
    );
    let uncovered = *overlay.get() == Overlay::None;
    // In the field, these keys steer.
    let has_focus = !(uncovered && (*screen.get() == Screen::Day || intent.grip != Grip::Menus));
    let nearest = || {
        spots
            .iter()
            .min_by_key(|spot| spot.area.center().distance(focus.focused_at) as u32)
            .copied()
    };
    let mut current = match focus.focused {
        Some(action) => spots
            .iter()
            .find(|spot| spot.control.action == action)
            .copied()
            .or_else(nearest),
        None => main.filter(|_| intent.device == Device::Gamepad),
    }
    .filter(|_| has_focus);

    let pause = Action::Pause(PauseTab::Status);
    let action_of = |spot: Spot| spot.control.action;
    for signal in &intent.signals {
        let action = match *signal {
            Signal::Navigate(direction) if has_focus => match (current, direction) {
                (
                    Some(Spot {
                        control:
                            Control {
                                action: Action::Setting(setting),
                                role: Role::Slider,
                                ..
                            },
                        ..
                    }),
                    CompassQuadrant::East | CompassQuadrant::West,
                ) => Some(Action::Step(
                    setting,
                    if direction == CompassQuadrant::East {
                        1
                    } else {
                        -1
                    },
                )),
                _ => {
                    let from = current.or(main).or(spots.first().copied());
                    current = from.map(|from| neighbour(&spots, from, direction).unwrap_or(from));
                    if let Some(spot) = current
                        && let Some((_, mut surface, node, transform)) =
                            spot.surface.and_then(|owner| surfaces.get_mut(owner).ok())
                    {
                        let shift = shift_into(spot.area, bounds(node, transform, &viewport));
                        // What is above a list's first control, or below its last, is reached by pushing on.
                        let is_stuck =
                            from.is_some_and(|from| from.control.action == spot.control.action);
                        surface.asked.pan += if is_stuck {
                            *Dir2::from(direction) * Vec2::new(-1.0, 1.0) * PUSH
                        } else {
                            shift
                        } / viewport.ui_scale;
                    }
                    None
                }
            },
            Signal::Go if uncovered && *screen.get() == Screen::Barn => main.map(action_of),
            Signal::Confirm | Signal::Go if intent.grip == Grip::Menus || !uncovered => current
                .or(main)
                .filter(|spot| spot.control.role != Role::Slider)
                .map(action_of),
            Signal::Back => back
                .map(action_of)
                .or((uncovered && *screen.get() != Screen::Title).then_some(pause)),
            Signal::Pause if uncovered => Some(pause),
            Signal::Pause => (*overlay.get() == Overlay::Pause).then_some(Action::Close),
            Signal::Interrupted => {
                (!has_focus || uncovered && *screen.get() == Screen::Expedition).then_some(pause)
            }
            Signal::Tab(_) if !has_focus => spots
                .iter()
                .map(|spot| spot.control.action)
                .find(|&action| action == Action::ReplaySpeed),
            Signal::Undo => spots
                .iter()
                .map(|spot| spot.control.action)
                .find(|&action| action == Action::Undo),
            Signal::Tab(step) => next_tab(&spots, step),
            _ => None,
        };
        pressed.write_batch(action.map(Pressed));
    }
    focus.focused = current.map(action_of);
    focus.focused_at = current.map_or(focus.focused_at, |spot| spot.area.center());
}

/// The nearest control that way. Being off to one side counts for more than being far.
fn neighbour(spots: &[Spot], from: Spot, direction: CompassQuadrant) -> Option<Spot> {
    let forward = *Dir2::from(direction) * Vec2::new(1.0, -1.0);
    let (along, across) = (forward.abs(), forward.perp().abs());
    let cost = |spot: &Spot| {
        let offset = spot.area.center() - from.area.center();
        let gap = offset.abs() - spot.area.half_size() - from.area.half_size();
        let is_ahead = offset.dot(forward)
            > 0.5
                * spot
                    .area
                    .half_size()
                    .min(from.area.half_size())
                    .dot(along)
                    .max(2.0);
        let crossing = if spot.surface == from.surface {
            0.0
        } else {
            CROSSING_COST
        };
        is_ahead.then(|| {
            crossing
                + gap.dot(along).max(0.0)
                + 2.5 * gap.dot(across).max(0.0)
                + 0.15 * offset.length()
        })
    };
    let costed = spots.iter().filter_map(|spot| Some((cost(spot)?, *spot)));
    costed
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, spot)| spot)
}

fn shift_into(item: Rect, area: Rect) -> Vec2 {
    let room = area.inflate(-REVEAL_MARGIN);
    (room.min - item.min).max(Vec2::ZERO) + (room.max - item.max).min(Vec2::ZERO)
}

fn next_tab(spots: &[Spot], step: i8) -> Option<Action> {
    let mut tabs: Vec<&Spot> = spots
        .iter()
        .filter(|spot| matches!(spot.control.role, Role::Tab { .. }))
        .collect();
    tabs.sort_by_key(|tab| tab.area.min.x as i32);
    let open = tabs
        .iter()
        .position(|tab| tab.control.role == Role::Tab { open: true })?;
    Some(
        tabs[(open + tabs.len()).saturating_add_signed(step.into()) % tabs.len()]
            .control
            .action,
    )
}
