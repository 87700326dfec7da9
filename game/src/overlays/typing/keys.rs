//! A keyboard on the screen, for fingers and gamepads.

use bevy::prelude::*;

use super::Prompt;
use crate::action::Action;
use crate::input::Stroke;
use crate::ui::{Style, Ui};

/// Each has four rows. The last is short, and shares with the space bar.
const LAYERS: [[&str; 4]; 3] = [
    ["1234567890-_", "qwertyuiop.:", "asdfghjklç,!", "zxcvbnm"],
    ["1234567890-_", "QWERTYUIOP.:", "ASDFGHJKLÇ,?", "ZXCVBNM"],
    ["áéíóúâêôãõàñ", "ÁÉÍÓÚÑü¿¡'/%", "{}[]()\":,+=#", "&*;<>@$"],
];

pub(super) fn draw(ui: &mut Ui, layer: usize) {
    for (index, characters) in LAYERS[layer % LAYERS.len()].into_iter().enumerate() {
        let mut row = ui.row(3.0).centred().rigid();
        let is_last = index == 3;
        if is_last {
            row.icon_button(Action::Named("key/layer"), "icons/text_size")
                .does(|world| world.resource_mut::<Prompt>().layer += 1);
        }
        for character in characters.chars().map(String::from) {
            let key = row.button_with(
                Action::named(&format!("key/{character}")),
                Style::Plain,
                |ui| {
                    ui.label(character.clone(), Style::Plain, 20.0);
                },
            );
            key.does(move |world| world.resource_mut::<Prompt>().insert(&character));
        }
        if is_last {
            let space = row
                .button_with(Action::Named("key/space"), Style::Plain, |_| {})
                .width(110.0);
            space.does(|world| world.resource_mut::<Prompt>().insert(" "));
            for (name, icon, stroke) in [
                ("key/back", "icons/chevron_left", Stroke::Move(-1, 0)),
                ("key/on", "icons/chevron_right", Stroke::Move(1, 0)),
                ("key/erase", "icons/arrow_left", Stroke::Backspace),
            ] {
                row.icon_button(Action::Named(name), icon)
                    .does(move |world| world.resource_mut::<Prompt>().strike(&stroke));
            }
        }
    }
}
