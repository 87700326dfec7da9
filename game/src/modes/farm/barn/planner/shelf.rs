//! The keepsakes that are carried, and the shelf where the rest wait.

use bevy::prelude::*;
use weeding::garden::Keepsake;

use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::keepsake_offer::{about_keepsake, keepsake_icon};
use crate::state::{Rules, Story};
use crate::ui::Ui;

fn swap(world: &mut World, keepsake: Keepsake) {
    let rules = world.resource::<Rules>().clone();
    world
        .resource_mut::<Story>()
        .swap_keepsake(&rules, keepsake);
}

pub(super) fn draw(ui: &mut Ui) {
    let data = ui.data;
    let words = &data.words;
    let tin = &data.farm.tin;
    ui.scroll("keepsakes", false, space::M, |ui| {
        ui.title(words.get("keepsakes-title"), font::NAMEPLATE)
            .text_centred();
        for &keepsake in &tin.worn {
            card(ui, keepsake, color::PANEL_GOOD);
        }
        for _ in tin.worn.len()..data.farm.keepsake_slots(&data.rules) {
            let mut slot = ui.inset(space::NONE).as_row(space::M).rigid();
            slot.icon("icons/keepsake", size::PICTURE_XS)
                .tinted(color::TINT_SILHOUETTE);
            slot.bold(words.get("keepsakes-empty-slot"), font::DETAIL)
                .color(color::TEXT_MUTED)
                .grow();
        }
        if tin.worn.is_empty() && tin.shelf.is_empty() {
            ui.text(words.get("keepsakes-none"), font::DETAIL);
            ui.row(space::NONE)
                .centred()
                .stretching()
                .icon("icons/tin", size::PICTURE_XL);
        }
        if !tin.shelf.is_empty() {
            shelf(ui);
        }
    });
}

fn card(ui: &mut Ui, keepsake: Keepsake, fill: Color) {
    let data = ui.data;
    let mut slot = ui
        .inset(space::XXS)
        .rigid()
        .pad(space::M, space::S)
        .min_height(data.viewport.target())
        .fill(fill)
        .control(&format!("keepsake/{keepsake}"))
        .on_press(move |world| swap(world, keepsake));
    let mut heading = slot.row(space::S);
    heading.icon(&keepsake_icon(keepsake), size::PICTURE_XS);
    heading
        .title(
            data.words.get(&format!("keepsake-{keepsake}")),
            font::CAPTION,
        )
        .grow();
    slot.text(about_keepsake(data, keepsake), font::SMALL);
}

fn shelf(ui: &mut Ui) {
    let data = ui.data;
    ui.row(space::NONE)
        .centred()
        .rigid()
        .icon("garden/shelf", size::ICON_S);
    ui.bold(data.words.get("keepsakes-shelf"), font::SMALL)
        .color(color::TEXT_MUTED);
    for &keepsake in &data.farm.tin.shelf {
        card(ui, keepsake, color::INSET);
    }
}
