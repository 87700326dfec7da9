//! The three farms, side by side.

use bevy::prelude::*;
use save::Slot;
use weeding::{Farm, Site};

use super::dialog::{dialog, dialog_heading};
use super::title::progress_line;
use crate::core::{Overlay, Screen, go_to};
use crate::graphics::theme::{color, font, size, space};
use crate::state::{Slots, switch_slot};
use crate::ui::{Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Slots, default(), draw);
}

fn open(world: &mut World, slot: Slot) {
    if world.resource::<Slots>().current != slot {
        switch_slot(world, slot);
    }
    go_to(world, Screen::Title);
}

fn draw(ui: &mut Ui) {
    let Slots { home, current } = ui.world.resource::<Slots>().clone();
    let data = ui.data;
    dialog(ui, size::DIALOG_XL, |ui| {
        dialog_heading(ui, "icons/slots", data.words.get("slots-title"));
        let mut cards = ui.row(space::L).align(AlignItems::Stretch).yielding();
        for slot in Slot::ALL {
            let farm = match slot == current {
                true => Ok(Some(data.farm.clone())),
                false => home.slot(slot).peek().map(|it| it.value.map(|it| it.farm)),
            };
            card(&mut cards, slot, farm.map_err(drop), slot == current);
        }
        ui.button("button-back", Style::Plain, None)
            .closes_dialog()
            .main()
            .way_back();
    });
}

/// `farm` is an error for one that cannot be read, which opening it will explain.
fn card(ui: &mut Ui, slot: Slot, farm: Result<Option<Farm>, ()>, is_current: bool) {
    let words = &ui.data.words;
    let fill = if is_current {
        color::PANEL_GOOD
    } else {
        color::INSET
    };
    let mut card = ui.inset(space::XS).grow().fill(fill);
    card.title(words.counted("slot-name", slot.number()), font::SUBHEADING)
        .text_centred();
    let played = farm.as_ref().ok().and_then(Option::as_ref);
    let stage = played.map_or(0, |farm| farm.homestead.stage(Site::Porch));
    let mut frame = card.row(space::NONE).centred();
    let house = frame.picture(&format!("homestead/porch_{stage}"), size::PICTURE_XL);
    if played.is_none() {
        house.tinted(color::TINT_SILHOUETTE);
    }
    let (text, button) = match &farm {
        Ok(Some(farm)) if farm.days_played > 0 => (progress_line(words, farm), "slot-open"),
        Ok(_) => (words.get("slot-empty"), "slot-begin"),
        Err(()) => (words.get("slot-unreadable"), "slot-open"),
    };
    card.text(text, font::DETAIL).text_centred();
    card.spacer();
    let (button, style) = if is_current {
        ("slot-current", Style::Plain)
    } else {
        (button, Style::Good)
    };
    card.button(button, style, None)
        .named(&format!("slot/{}", slot.number()))
        .on_press(move |world| open(world, slot));
}
