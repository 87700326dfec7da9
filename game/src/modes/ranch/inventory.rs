//! The tools along the bottom of the screen.

use bevy::prelude::*;

use super::hud::{job, tool_icon};
use super::shift::Shift;
use crate::graphics::theme::{color, font, size, space};
use crate::ui::{Corner, Ui};

pub(super) fn draw(ui: &mut Ui) {
    let pockets = |world: &World| {
        (
            job(world)
                .level()
                .slots()
                .into_iter()
                .map(|tool| (tool, job(world).has(tool)))
                .collect::<Vec<_>>(),
            job(world).held(),
        )
    };
    ui.row(space::XS).follow(pockets, |ui, (slots, held)| {
        let side = ui.data.viewport.target().max(ui.units(size::BUTTON_ROW));
        for (index, &(tool, is_found)) in slots.iter().enumerate() {
            let color = if tool == *held {
                color::REWARD
            } else {
                color::PANEL.with_alpha(if is_found { 1.0 } else { 0.6 })
            };
            let slot = ui
                .child()
                .square(side)
                .centred()
                .round(size::CORNER_M)
                .fill(color)
                .border(
                    if tool == *held {
                        size::BORDER_THICK
                    } else {
                        size::BORDER_THIN
                    },
                    color::OUTLINE,
                );
            let mut slot = slot
                .control(&format!("slot/{tool}"))
                .on_press(move |world| {
                    world.resource_mut::<Shift>().controls.take_out = Some(tool);
                });
            slot.picture(&tool_icon(tool), size::ICON_XL)
                .tinted(if is_found {
                    color::TINT_NONE
                } else {
                    color::OUTLINE.with_alpha(0.35)
                });
            if !slot.data.viewport.touch {
                slot.bold(((index + 1) % 10).to_string(), font::SMALL)
                    .in_corner(Corner::TopLeft, space::NONE);
            }
        }
    });
}
