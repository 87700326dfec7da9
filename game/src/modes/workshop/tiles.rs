//! Cards pinned to the Workshop's pegboard, each a picture and a name.

use bevy::prelude::*;

use super::CHOICES_WIDTH;
use crate::graphics::theme::{Length, font, size, space};
use crate::ui::{Handler, Icon, Kept, Ui};

const MIN_WIDTH: Length = Length::new(150.0, 136.0);
const HEIGHT: Length = Length::new(156.0, 128.0);
const MAX_LETTERS: usize = 26;

#[derive(Clone)]
pub(super) struct Tile {
    pub(super) name: String,
    pub(super) picture: Icon,
    pub(super) label: String,
    pub(super) on_press: Handler,
}

/// Only the tiles near the view are asked for.
pub(super) fn draw(ui: &mut Ui, count: usize, tile: impl Fn(usize) -> Tile + Kept) {
    let width = ui.data.viewport.room().x - ui.units(CHOICES_WIDTH) - 3.0 * ui.units(space::XXL);
    let columns = (width / ui.units(MIN_WIDTH)).max(1.0) as usize;
    ui.rows(
        "entries",
        count.div_ceil(columns),
        HEIGHT,
        move |ui, row| {
            let mut line = ui.grid(columns as u16, space::S).grow();
            for tile in (row * columns..count).take(columns).map(&tile) {
                let card = line
                    .card(space::XXS)
                    .yielding()
                    .centred()
                    .pad(space::XS, space::XS);
                let mut card = card.clipping().control(&tile.name).insert(tile.on_press);
                tile.picture.draw(&mut card, size::PICTURE_M);
                let label = card.data.words.brief(&tile.label, MAX_LETTERS);
                let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
                card.title(label, font::DETAIL).insert(layout);
            }
        },
    );
}
