//! What a prompt offers to pick from: a few words, or a gallery of pictures.

use bevy::prelude::*;

use super::{Prompt, accept};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::ui::{Icon, Ui};

const COLUMNS: usize = 3;
const MAX_ROWS: usize = 3;
const TILE_WIDTH: f32 = 136.0;
const TILE_HEIGHT: Length = Length::new(124.0, 100.0);
const MAX_LETTERS: usize = 24;

#[derive(Clone)]
pub(crate) struct Suggestion {
    pub(crate) text: String,
    pub(crate) label: String,
    /// Otherwise picking it only begins the text.
    pub(crate) is_whole: bool,
    pub(crate) picture: Option<Icon>,
}

impl Suggestion {
    pub(crate) fn whole(text: &str, label: String) -> Self {
        Self {
            text: text.into(),
            label,
            is_whole: true,
            picture: None,
        }
    }

    fn cell<'a>(&self, ui: &'a mut Ui) -> Ui<'a> {
        let (text, is_whole) = (self.text.clone(), self.is_whole);
        let cell = ui.column(space::NONE).centred().yielding().clipping();
        let cell = cell
            .control(&format!("suggestion/{text}"))
            .fill(color::INSET)
            .round(size::CORNER_S);
        cell.on_press(move |world| {
            world.resource_mut::<Prompt>().fill_in(&text);
            if is_whole {
                accept(world);
            }
        })
    }
}

/// Why the text was refused, or else what is wanted.
fn remark(ui: &mut Ui, has_room_for_hint: bool) {
    let prompt = ui.world.resource::<Prompt>();
    match (prompt.refusal.clone(), prompt.hint.clone()) {
        (Some(refusal), _) => _ = ui.note(refusal).color(color::TEXT_BAD).rigid(),
        (None, hint) if !hint.is_empty() && has_room_for_hint => _ = ui.note(hint).rigid(),
        _ => {}
    }
}

pub(super) fn words(ui: &mut Ui, has_keys: bool) {
    let prompt = ui.world.resource::<Prompt>();
    let suggested = prompt.suggested();
    let rows = prompt
        .suggestions
        .len()
        .div_ceil(COLUMNS)
        .min(if has_keys { 1 } else { MAX_ROWS });
    remark(ui, !has_keys || rows == 0);
    let target = ui.data.viewport.target();
    // One height whatever fits, so that nothing jumps while typing.
    let pitch = target + ui.units(space::S);
    let grid = ui
        .grid(COLUMNS as u16, space::S)
        .height(rows as f32 * pitch);
    let mut grid = grid.node(|node| node.grid_auto_rows = vec![GridTrack::px(target)]);
    for suggestion in suggested.iter().take(COLUMNS * rows) {
        let label = if suggestion.label.is_empty() {
            &suggestion.text
        } else {
            &suggestion.label
        };
        let label = grid.data.words.brief(label, MAX_LETTERS);
        suggestion
            .cell(&mut grid)
            .bold(label, font::SMALL)
            .one_line();
    }
}

pub(super) fn gallery(ui: &mut Ui, width: f32) {
    let suggested = ui.world.resource::<Prompt>().suggested();
    let columns = (width / TILE_WIDTH).max(1.0) as usize;
    remark(ui, !ui.data.viewport.is_compact());
    ui.rows(
        "gallery",
        suggested.len().div_ceil(columns),
        TILE_HEIGHT,
        move |ui, row| {
            let mut line = ui.grid(columns as u16, space::S).grow();
            for suggestion in suggested.iter().skip(row * columns).take(columns) {
                let mut cell = suggestion.cell(&mut line);
                suggestion
                    .picture
                    .as_ref()
                    .inspect(|it| _ = it.draw(&mut cell, size::PICTURE_M));
                if !suggestion.label.is_empty() {
                    let label = cell.data.words.brief(&suggestion.label, MAX_LETTERS);
                    let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
                    cell.bold(label, font::SMALL).insert(layout);
                }
            }
        },
    );
}
