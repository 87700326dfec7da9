//! Works every menu, and the tree, with keys or a gamepad.

use bevy::math::CompassQuadrant;
use bevy::prelude::*;

use super::controls::{Control, ControlRole, Focus, PannedElsewhere, Shortcut, Surface, bounds};
use super::press::{PauseRequested, Slide, Used};
use crate::core::{Current, InputMode, WayBack};
use crate::services::input::{Device, Intent, Signal};
use crate::services::viewport::Viewport;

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
    showing: Current,
    mut focus: ResMut<Focus>,
    controls: Query<(Entity, &Control, &ComputedNode, &UiGlobalTransform)>,
    (parents, loose): (Query<&ChildOf>, Query<(), With<PannedElsewhere>>),
    mut surfaces: Query<(Entity, &mut Surface, &ComputedNode, &UiGlobalTransform)>,
    mut used: MessageWriter<Used>,
    mut pauses: MessageWriter<PauseRequested>,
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
    let with_role = |roles: [ControlRole; 2]| {
        spots
            .iter()
            .find(|spot| roles.contains(&spot.control.role))
            .copied()
    };
    let main = with_role([ControlRole::Main, ControlRole::MainAndBack]);
    let back = with_role([ControlRole::Back, ControlRole::MainAndBack]);
    let with_shortcut = |shortcut| {
        spots
            .iter()
            .find(|spot| spot.control.shortcut == Some(shortcut))
            .copied()
    };
    let uncovered = !showing.is_covered();
    // During play, these keys steer.
    let has_focus = !uncovered || intent.mode == InputMode::Menus;
    let nearest = || {
        spots
            .iter()
            .min_by_key(|spot| spot.area.center().distance(focus.focused_at) as u32)
            .copied()
    };
    let mut current = match focus.focused {
        Some(id) => spots
            .iter()
            .find(|spot| spot.control.id == id)
            .copied()
            .or_else(nearest),
        None => main.filter(|_| intent.device == Device::Gamepad),
    }
    .filter(|_| has_focus);

    for signal in &intent.signals {
        let wants_pause = match signal {
            Signal::Back => {
                uncovered && back.is_none() && showing.screen_spec().way_back == WayBack::Pause
            }
            Signal::Pause => uncovered,
            Signal::Interrupted => {
                !has_focus || uncovered && showing.screen_spec().pauses_when_interrupted
            }
            _ => false,
        };
        let pressed = match *signal {
            _ if wants_pause => {
                pauses.write(PauseRequested);
                None
            }
            Signal::Navigate(direction)
                if let Some(nudge) = current.and_then(|spot| nudge(spot, direction)) =>
            {
                used.write(nudge);
                None
            }
            Signal::Navigate(direction) if has_focus => {
                if let Some(from) = current.or(main).or(spots.first().copied()) {
                    let to = neighbour(&spots, from, direction).unwrap_or(from);
                    current = Some(to);
                    if let Some((_, mut surface, node, transform)) =
                        to.surface.and_then(|owner| surfaces.get_mut(owner).ok())
                    {
                        let area = bounds(node, transform, &viewport);
                        surface.asked.pan +=
                            pan_to_reveal(from, to, direction, area) / viewport.ui_scale;
                    }
                }
                None
            }
            Signal::Go if let Some(spot) = with_shortcut(Shortcut::Go) => Some(spot),
            Signal::Confirm | Signal::Go if has_focus => current
                .or(main)
                .filter(|spot| spot.control.role != ControlRole::Slider),
            Signal::Back => back,
            Signal::Pause => with_shortcut(Shortcut::Pause),
            Signal::Undo => with_shortcut(Shortcut::Undo),
            Signal::Tab(_) if !has_focus => with_shortcut(Shortcut::Tab),
            Signal::Tab(step) => next_tab(&spots, step),
            _ => None,
        };
        used.write_batch(pressed.map(|spot| Used::Pressed(spot.control.id)));
    }
    focus.focused = current.map(|spot| spot.control.id);
    focus.focused_at = current.map_or(focus.focused_at, |spot| spot.area.center());
}

/// On a slider, left and right move the knob and not the focus.
fn nudge(spot: Spot, direction: CompassQuadrant) -> Option<Used> {
    let by = match direction {
        CompassQuadrant::East => 1,
        CompassQuadrant::West => -1,
        _ => return None,
    };
    (spot.control.role == ControlRole::Slider).then_some(Used::Slid(spot.control.id, Slide::By(by)))
}

/// In pixels. What is above a list's first control, or below its last, is reached by pushing on.
fn pan_to_reveal(from: Spot, to: Spot, direction: CompassQuadrant, surface: Rect) -> Vec2 {
    if from.control.id == to.control.id {
        *Dir2::from(direction) * Vec2::new(-1.0, 1.0) * PUSH
    } else {
        shift_into(to.area, surface)
    }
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
        // Or a crowded tree would catch the focus on its way past, to a button straight ahead.
        let (crossing, swerving) = if spot.surface == from.surface {
            (0.0, 2.5)
        } else {
            (CROSSING_COST, 6.0)
        };
        is_ahead.then(|| {
            crossing
                + gap.dot(along).max(0.0)
                + swerving * gap.dot(across).max(0.0)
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

fn next_tab(spots: &[Spot], step: i8) -> Option<Spot> {
    let mut tabs: Vec<&Spot> = spots
        .iter()
        .filter(|spot| matches!(spot.control.role, ControlRole::Tab { .. }))
        .collect();
    tabs.sort_by_key(|tab| tab.area.min.x as i32);
    let open = tabs
        .iter()
        .position(|tab| tab.control.role == ControlRole::Tab { open: true })?;
    Some(*tabs[(open + tabs.len()).saturating_add_signed(step.into()) % tabs.len()])
}
