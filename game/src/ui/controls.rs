//! Turns the intent's signals into presses, slides, pans and zooms.

use bevy::prelude::*;
use bevy::ui::{CalculatedClip, ComputedStackIndex};

use super::builder::Ui;
use super::focus;
use super::press::{self, ControlId, Slide, Used};
use crate::core::{Current, Step};
use crate::graphics::Layer;
use crate::services::input::{Device, Intent, Signal};
use crate::services::viewport::Viewport;
use crate::state::Autosave;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    app.add_systems(
        Update,
        (
            reset,
            point,
            focus::navigate,
            press::run_handlers,
            hold_saving,
        )
            .chain()
            .in_set(Step::Point),
    );
}

/// On something that pans or scrolls, a press that moves this many pixels is a drag.
const DRAG_PIXELS: f32 = 8.0;

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Control {
    pub(crate) id: ControlId,
    pub(crate) layer: Layer,
    pub(super) role: ControlRole,
    pub(super) shortcut: Option<Shortcut>,
}

impl Control {
    /// From a slider's ends to its track's, in interface units.
    pub(super) const SLIDER_INSET: f32 = 16.0;

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn is_main(&self) -> bool {
        matches!(self.role, ControlRole::Main | ControlRole::MainAndBack)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ControlRole {
    Plain,
    Main,
    Back,
    MainAndBack,
    Tab { open: bool },
    Slider,
}

/// A key or a button that presses a control wherever the focus is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Go,
    Undo,
    /// Under an overlay; on a screen it pauses.
    Pause,
    /// During play, when there are no tabs to switch.
    Tab,
}

/// Something that pans, scrolls or zooms. Its owner takes what has been asked of it.
#[derive(Component)]
pub(crate) struct Surface {
    layer: Layer,
    pub(crate) asked: Gesture,
    pub(super) is_all_in_view: bool,
}

/// In interface units, with y down.
#[derive(Default)]
pub(crate) struct Gesture {
    pub(crate) pan: Vec2,
    pub(crate) wheel: f32,
    /// The logarithm of the factor, so that no zoom is 0.
    pub(crate) zoom: f32,
    /// The pointer, from the surface's centre.
    pub(crate) about: Vec2,
}

/// Hides the controls behind it from the pointer.
#[derive(Component)]
struct Blocker(Layer);

/// See [`Ui::panned_elsewhere`].
#[derive(Component)]
pub(super) struct PannedElsewhere;

impl Ui<'_> {
    pub(crate) fn blocking(self) -> Self {
        let layer = self.origin.layer;
        self.insert(Blocker(layer))
    }

    /// Its controls belong to the screen's largest surface, though they are not inside it.
    pub(crate) fn panned_elsewhere(self) -> Self {
        self.insert(PannedElsewhere)
    }

    pub(crate) fn surface(self) -> Self {
        let layer = self.origin.layer;
        self.insert(Surface {
            layer,
            asked: default(),
            is_all_in_view: false,
        })
    }
}

#[derive(Resource, Default)]
pub(crate) struct Focus {
    /// The layer that takes input.
    pub(crate) layer: Option<Layer>,
    /// Under the mouse.
    pub(crate) hovered: Option<ControlId>,
    /// Where keys or a gamepad have put the focus.
    pub(super) focused: Option<ControlId>,
    /// Where that was, for when its control is gone.
    pub(super) focused_at: Vec2,
    /// Where the focus was on the screen that a dialog covers.
    covered: Option<ControlId>,
    pointer: Option<Vec2>,
    grab: Option<Grab>,
}

struct Grab {
    from: Vec2,
    control: Option<Control>,
    surface: Option<Entity>,
    dragging: bool,
}

impl Focus {
    pub(crate) fn ring(&self) -> Option<ControlId> {
        self.focused
    }

    pub(crate) fn move_to(&mut self, id: ControlId) {
        self.focused = Some(id);
    }

    /// For a screen that changes all its controls, so that the focus goes to the main one.
    pub(crate) fn forget(&mut self) {
        self.focused = None;
    }

    pub(crate) fn held(&self) -> Option<ControlId> {
        self.grab
            .as_ref()
            .filter(|grab| !grab.dragging)?
            .control
            .map(|control| control.id)
    }

    fn is_sliding(&self) -> bool {
        self.grab
            .as_ref()
            .and_then(|grab| grab.control)
            .is_some_and(|control| control.role == ControlRole::Slider)
    }
}

/// A node's box in window pixels.
pub(crate) fn bounds(
    node: &ComputedNode,
    transform: &UiGlobalTransform,
    viewport: &Viewport,
) -> Rect {
    let (scale, _, centre) = transform.to_scale_angle_translation();
    Rect::from_center_size(
        centre / viewport.density,
        node.size * scale.abs() / viewport.density,
    )
}

/// A new screen starts with nothing focused and nothing held.
fn reset(mut focus: ResMut<Focus>, controls: Query<&Control>, current: Current) {
    if current.has_changed() {
        let on_screen = if focus.layer == Some(Layer::Screen) {
            focus.focused
        } else {
            focus.covered
        };
        let kept = on_screen
            .filter(|_| !current.screen.is_changed() && current.screen_spec().restores_focus);
        let (focused, covered) = if current.is_covered() {
            (None, kept)
        } else {
            (kept, None)
        };
        *focus = Focus {
            pointer: focus.pointer,
            focused,
            covered,
            ..default()
        };
    }
    focus.layer = controls.iter().map(|control| control.layer).max();
}

fn point(
    (intent, viewport): (Res<Intent>, Res<Viewport>),
    mut focus: ResMut<Focus>,
    controls: Query<(
        &Control,
        &ComputedNode,
        &UiGlobalTransform,
        &ComputedStackIndex,
        Option<&CalculatedClip>,
    )>,
    blockers: Query<(
        &Blocker,
        &ComputedNode,
        &UiGlobalTransform,
        &ComputedStackIndex,
    )>,
    mut surfaces: Query<(Entity, &mut Surface, &ComputedNode, &UiGlobalTransform)>,
    mut used: MessageWriter<Used>,
) {
    let layer = focus.layer;
    let focus = &mut *focus;
    let live = || {
        controls
            .iter()
            .filter(|(control, ..)| Some(control.layer) == layer)
    };
    let control_at = |at: Vec2| {
        let under = live().filter(|(_, node, transform, _, clip)| {
            bounds(node, transform, &viewport).contains(at)
                && clip.is_none_or(|clip| clip.clip.contains(at * viewport.density))
        });
        let over = blockers.iter().filter(|(blocker, node, transform, _)| {
            Some(blocker.0) == layer && bounds(node, transform, &viewport).contains(at)
        });
        let floor = over.map(|(.., index)| index.0).max();
        under
            .max_by_key(|(.., index, _)| index.0)
            .filter(|(.., index, _)| Some(index.0) > floor)
            .map(|(control, ..)| *control)
    };
    let areas: Vec<(Entity, Rect)> = (surfaces
        .iter()
        .filter(|(_, surface, ..)| Some(surface.layer) == layer))
    .map(|(entity, _, node, transform)| (entity, bounds(node, transform, &viewport)))
    .collect();
    let area_at = |at: Vec2| {
        areas
            .iter()
            .find(|(_, area)| area.contains(at))
            .map(|&(entity, _)| entity)
    };
    let mut ask =
        |surface: Option<Entity>, pointer: Option<Vec2>, change: &dyn Fn(&mut Gesture)| {
            // With no pointer on one, keys and sticks mean the largest that has anything out of
            // sight.
            let rank = |&&(entity, area): &&(Entity, Rect)| {
                (
                    surfaces
                        .get(entity)
                        .is_ok_and(|found| !found.1.is_all_in_view),
                    area.size().element_product() as u32,
                )
            };
            let largest = areas.iter().max_by_key(rank).map(|&(entity, _)| entity);
            if let Some((_, mut found, node, transform)) = surface
                .or(largest)
                .and_then(|entity| surfaces.get_mut(entity).ok())
            {
                let centre = bounds(node, transform, &viewport).center();
                found.asked.about = surface
                    .and(pointer)
                    .map_or(Vec2::ZERO, |at| (at - centre) / viewport.ui_scale);
                change(&mut found.asked);
            }
        };

    for signal in &intent.signals {
        let pointer = focus
            .pointer
            .filter(|_| matches!(intent.device, Device::Mouse | Device::Touch));
        match (signal, &mut focus.grab) {
            (&Signal::PointerAt(at), grab) => {
                let before = focus.pointer.replace(at).unwrap_or(at);
                focus.focused = None;
                if let Some(grab) = grab.as_mut().filter(|grab| grab.surface.is_some())
                    && (grab.dragging || at.distance(grab.from) >= DRAG_PIXELS)
                {
                    let from = if std::mem::replace(&mut grab.dragging, true) {
                        before
                    } else {
                        grab.from
                    };
                    ask(grab.surface, Some(at), &|gesture| {
                        gesture.pan += (at - from) / viewport.ui_scale;
                    });
                }
            }
            (Signal::PointerDown, grab) => {
                *grab = focus.pointer.map(|from| {
                    let control = control_at(from);
                    let slides = control.is_some_and(|control| control.role == ControlRole::Slider);
                    Grab {
                        from,
                        control,
                        surface: area_at(from).filter(|_| !slides),
                        dragging: false,
                    }
                });
            }
            (
                Signal::PointerUp,
                Some(Grab {
                    control: Some(control),
                    dragging: false,
                    from,
                    ..
                }),
            ) if control.role != ControlRole::Slider => {
                let at = focus.pointer.unwrap_or(*from);
                if at.distance(*from) < DRAG_PIXELS
                    || control_at(at).is_some_and(|under| under.id == control.id)
                {
                    used.write(Used::Pressed(control.id));
                }
            }
            (&Signal::Wheel(notches), _) => {
                ask(pointer.and_then(area_at), pointer, &|gesture| {
                    gesture.wheel += notches;
                });
            }
            (&Signal::Pan(by), _) => {
                ask(pointer.and_then(area_at), pointer, &|gesture| {
                    gesture.pan += by / viewport.ui_scale;
                });
            }
            (&Signal::Zoom(factor), _) => {
                ask(pointer.and_then(area_at), pointer, &|gesture| {
                    gesture.zoom += factor.ln();
                });
            }
            _ => {}
        }
        if let (Some(id), Some(at)) = (focus.held().filter(|_| focus.is_sliding()), focus.pointer)
            && let Some((_, node, transform, ..)) = live().find(|(control, ..)| control.id == id)
        {
            let area = bounds(node, transform, &viewport);
            let inset = Control::SLIDER_INSET * viewport.ui_scale;
            let share = (at.x - area.min.x - inset) / (area.width() - 2.0 * inset);
            used.write(Used::Slid(id, Slide::To(share.clamp(0.0, 1.0))));
        }
        match signal {
            Signal::PointerUp => focus.grab = None,
            Signal::PointerGone => (focus.grab, focus.pointer) = (None, None),
            _ => {}
        }
    }
    let hovering =
        intent.device == Device::Mouse && focus.grab.as_ref().is_none_or(|grab| !grab.dragging);
    focus.hovered = focus
        .pointer
        .filter(|_| hovering)
        .and_then(control_at)
        .map(|control| control.id);
}

/// A slider changes the settings all through its drag.
fn hold_saving(focus: Res<Focus>, mut autosave: ResMut<Autosave>) {
    autosave.is_on_hold = focus.is_sliding();
}
