//! A keyboard on the screen, for fingers and gamepads.

use bevy::prelude::*;

use super::Prompt;
use crate::graphics::theme::{font, space};
use crate::services::input::Stroke;
use crate::ui::{Style, Ui};

const SPACE_BAR_WIDTH: f32 = 110.0;

/// Each has four rows. The last is short, and shares with the space bar.
const LAYERS: [[&str; 4]; 3] = [
    ["1234567890-_", "qwertyuiop.:", "asdfghjklç,!", "zxcvbnm"],
    ["1234567890-_", "QWERTYUIOP.:", "ASDFGHJKLÇ,?", "ZXCVBNM"],
    ["áéíóúâêôãõàñ", "ÁÉÍÓÚÑü¿¡'/%", "{}[]()\":,+=#", "&*;<>@$"],
];

pub(super) fn draw(ui: &mut Ui, layer: usize) {
    for (index, characters) in LAYERS[layer % LAYERS.len()].into_iter().enumerate() {
        let mut row = ui.row(space::XXS).centred().rigid();
        let is_last = index == 3;
        if is_last {
            row.icon_button("icons/text_size")
                .named("key/layer")
                .on_press(|world| world.resource_mut::<Prompt>().layer += 1);
        }
        for character in characters.chars().map(String::from) {
            let key = row.button_with(&format!("key/{character}"), Style::Plain, |ui| {
                ui.label(character.clone(), Style::Plain, font::LABEL);
            });
            key.on_press(move |world| world.resource_mut::<Prompt>().insert(&character));
        }
        if is_last {
            let space_bar = row
                .button_with("key/space", Style::Plain, |_| {})
                .width(SPACE_BAR_WIDTH);
            space_bar.on_press(|world| world.resource_mut::<Prompt>().insert(" "));
            for (name, icon, stroke) in [
                ("key/back", "icons/chevron_left", Stroke::Move(-1, 0)),
                ("key/on", "icons/chevron_right", Stroke::Move(1, 0)),
                ("key/erase", "icons/arrow_left", Stroke::Backspace),
            ] {
                row.icon_button(icon)
                    .named(name)
                    .on_press(move |world| world.resource_mut::<Prompt>().strike(&stroke));
            }
        }
    }
}
