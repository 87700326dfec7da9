//! Points at the tool to go and find: over it, or from the screen's edge when it is out of sight.

use bevy::prelude::*;

use super::hud::{job, tool_icon};
use super::sight;
use crate::graphics::theme::{color, size, space};
use crate::services::viewport::Viewport;
use crate::ui::Ui;

const SIDE: f32 = 52.0;
/// How far from the middle it may go, as shares of half the screen.
const REACH: Vec2 = Vec2::new(0.8, 0.3);
/// From its middle to its arrow's.
const ARROW: f32 = 42.0;

/// From the middle of the screen, with y down, and the way that its arrow points.
fn place(world: &World) -> (Vec2, Vec2) {
    let Some(lying) = job(world).tool_to_find() else {
        return (Vec2::ZERO, Vec2::Y);
    };
    let lens = sight::lens(world);
    let viewport = world.resource::<Viewport>();
    let half = viewport.window / viewport.ui_scale / 2.0;
    let seen = lens
        .eye
        .compute_affine()
        .inverse()
        .transform_point3(lying.centre().into());
    let across = Vec2::new(seen.x, -seen.y) * half.y / (lens.angle / 2.0).tan();
    let on_screen = across / (-seen.z).max(0.01);
    if seen.z < 0.0 && on_screen.abs().cmple(0.85 * half).all() {
        return (on_screen - Vec2::Y * 2.0 * ARROW, Vec2::Y);
    }
    // Whatever is behind is to one side or the other, and not below.
    let way = if seen.z < 0.0 {
        on_screen
    } else {
        Vec2::X * seen.x.signum()
    }
    .normalize_or(Vec2::X);
    (way * REACH * half, way)
}

pub(super) fn draw(ui: &mut Ui) {
    let wanted = |world: &World| job(world).tool_to_find().map(|it| it.tool);
    ui.cover().follow(wanted, |ui, &wanted| {
        let Some(tool) = wanted else {
            return;
        };
        let pin = ui
            .row(space::NONE)
            .square(SIDE)
            .placed(Vec2::ZERO)
            .centred()
            .fill(color::REWARD);
        let mut pin = pin
            .round(size::CORNER_ROUND)
            .border(size::BORDER, color::OUTLINE)
            .moving(|world| {
                let at = place(world).0;
                UiTransform::from_xy(px(at.x), px(at.y))
            });
        pin.picture(&tool_icon(tool), size::ICON_L);
        pin.icon("icons/arrow_right", size::ICON_M)
            .placed(Vec2::ZERO)
            .moving(|world| {
                let way = place(world).1;
                UiTransform {
                    translation: Val2::px(ARROW * way.x, ARROW * way.y),
                    rotation: Rot2::radians(way.to_angle()),
                    ..default()
                }
            });
    });
}
