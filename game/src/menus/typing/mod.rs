//! Asks for a text, with suggestions to pick from.

mod buffer;
mod keys;

use std::sync::Arc;

use bevy::prelude::*;
use buffer::Buffer;

use super::dialog::dialog;
use super::question::Question;
use super::quit::{UnsavedWork, add_unsaved_work};
use super::transfer::{Expected, request_paste};
use crate::core::{InputMode, Overlay, OverlaySpec, Step, current_overlay, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::services::input::{Device, Intent, Signal, Stroke};
use crate::services::system;
use crate::services::viewport::TALL_ROOM;
use crate::ui::{Kept, Style, Ui, add_overlay, revision};

pub(super) fn plugin(app: &mut App) {
    let spec = OverlaySpec {
        input: InputMode::Typing,
        survives_interruption: true,
    };
    add_overlay(app, Overlay::Typing, spec, draw);
    let name = |world: &World| {
        let prompt = world
            .get_resource::<Prompt>()
            .filter(|_| current_overlay(world) == Overlay::Typing);
        prompt?.unsaved()
    };
    // Only an open prompt counts, and the question has closed it.
    add_unsaved_work(
        app,
        UnsavedWork {
            name,
            discard: |_| {},
        },
    );
    app.add_systems(
        Update,
        read_strokes
            .run_if(in_state(Overlay::Typing))
            .after(Step::Sense)
            .before(Step::Point),
    );
}

const LINE_HEIGHT: f32 = 24.0;
const CARET: Vec2 = Vec2::new(2.0, 22.0);
/// The buttons and the padding.
const BESIDE_TEXT: f32 = 280.0;
const LETTER_WIDTH: f32 = 9.4;

const MAX_SUGGESTED: usize = 9;

#[derive(Clone)]
pub(crate) struct Suggestion {
    pub(crate) text: String,
    pub(crate) label: String,
    /// Otherwise picking it only begins the text.
    pub(crate) is_whole: bool,
}

#[derive(Resource)]
pub(crate) struct Prompt {
    title: String,
    hint: String,
    buffer: Buffer,
    /// As it was opened.
    original: String,
    suggestions: Vec<Suggestion>,
    /// It may refuse the text, and say why.
    accept: Arc<dyn Fn(&mut World, &str) -> Result<(), String> + Send + Sync>,
    refusal: Option<String>,
    has_keys: bool,
    layer: usize,
}

impl Prompt {
    pub(crate) fn new(
        title: String,
        text: &str,
        accept: impl Fn(&mut World, &str) -> Result<(), String> + Kept,
    ) -> Self {
        let buffer = Buffer::new(text, false);
        let accept = Arc::new(accept);
        Self {
            title,
            hint: String::new(),
            buffer,
            original: text.into(),
            suggestions: Vec::new(),
            accept,
            refusal: None,
            has_keys: false,
            layer: 0,
        }
    }

    pub(crate) fn hinting(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    pub(crate) fn suggesting(self, suggestions: Vec<Suggestion>) -> Self {
        Self {
            suggestions,
            ..self
        }
    }

    pub(crate) fn with_lines(mut self) -> Self {
        self.buffer.has_lines = true;
        self
    }

    pub(crate) fn open(self, world: &mut World) {
        let has_keys = matches!(
            world.resource::<Intent>().device,
            Device::Touch | Device::Gamepad
        );
        world.insert_resource(Self { has_keys, ..self });
        set_overlay(world, Overlay::Typing);
    }

    /// The title, once a long text has been changed. A line is quicker typed again than asked
    /// about.
    fn unsaved(&self) -> Option<String> {
        (self.buffer.has_lines && self.buffer.text() != self.original).then(|| self.title.clone())
    }

    pub(crate) fn insert(&mut self, text: &str) {
        self.strike(&Stroke::Text(text.into()));
    }

    fn strike(&mut self, stroke: &Stroke) {
        self.refusal = None;
        match self
            .suggested()
            .first()
            .filter(|_| *stroke == Stroke::Complete)
        {
            Some(first) => self.fill_in(&first.text),
            None => self.buffer.apply(stroke),
        }
    }

    fn fill_in(&mut self, text: &str) {
        self.buffer.apply(&Stroke::SelectAll);
        self.insert(text);
    }

    fn suggested(&self) -> Vec<Suggestion> {
        let typed = if self.buffer.is_selected {
            String::new()
        } else {
            self.buffer.text().to_lowercase()
        };
        let fits = |it: &&Suggestion| {
            [&it.text, &it.label]
                .iter()
                .any(|text| text.to_lowercase().contains(typed.trim()))
        };
        self.suggestions
            .iter()
            .filter(fits)
            .take(MAX_SUGGESTED)
            .cloned()
            .collect()
    }
}

fn read_strokes(world: &mut World) {
    for signal in world.resource::<Intent>().signals.clone() {
        match signal {
            Signal::Typed(Stroke::Copy) => {
                let text = world.resource::<Prompt>().buffer.text();
                system::copy(world, &text);
            }
            Signal::Typed(stroke) => world.resource_mut::<Prompt>().strike(&stroke),
            Signal::Undo => world.resource_mut::<Prompt>().strike(&Stroke::Backspace),
            _ => {}
        }
    }
}

fn accept(world: &mut World) {
    let prompt = world.resource::<Prompt>();
    let accept = prompt.accept.clone();
    let text = prompt.buffer.text();
    // First, since accepting may ask something else.
    set_overlay(world, Overlay::None);
    if let Err(refusal) = accept(world, &text) {
        world.resource_mut::<NextState<Overlay>>().reset();
        world.resource_mut::<Prompt>().refusal = Some(refusal);
    }
}

fn cancel(world: &mut World) {
    match world.resource::<Prompt>().unsaved() {
        Some(title) => Question::ask(world, "discard", &title, |_| {}),
        None => set_overlay(world, Overlay::None),
    }
}

fn draw(ui: &mut Ui) {
    let room = ui.data.viewport.room();
    let width = ui.width_within_screen(size::DIALOG_XL);
    let mut prompt = ui.world.resource_mut::<Prompt>();
    prompt.buffer.columns = ((width - BESIDE_TEXT) / LETTER_WIDTH) as usize;
    let title = prompt.title.clone();
    let has_keys = prompt.has_keys;
    let has_lines = prompt.buffer.has_lines;
    let is_tight = has_keys && room.y < TALL_ROOM;
    let shown = if is_tight {
        2
    } else if has_lines {
        ((room.y - if has_keys { 480.0 } else { 230.0 }) / LINE_HEIGHT) as usize
    } else {
        3
    };
    dialog(ui, width, |ui| {
        if !is_tight {
            ui.title(title, font::HEADING).rigid();
        }
        ui.row(space::M)
            .rigid()
            .align(AlignItems::Start)
            .with(|ui| {
                let least = px(if has_lines {
                    LINE_HEIGHT * shown as f32 + 16.0
                } else {
                    48.0
                });
                let field = ui
                    .column(space::NONE)
                    .grow()
                    .fill(color::TEXT_FIELD)
                    .round(size::CORNER_S)
                    .border(size::BORDER, color::ACCENT)
                    .pad(space::M, space::XS)
                    .justify(if has_lines {
                        JustifyContent::Start
                    } else {
                        JustifyContent::Center
                    });
                field
                    .node(|node| (node.min_height, node.overflow) = (least, Overflow::clip()))
                    .follow(revision::<Prompt>, move |ui, _| lines(ui, shown));
                ui.icon_button("icons/paste")
                    .named("import")
                    .on_press(|world| request_paste(world, Expected::Profile));
                ui.icon_button("icons/cross")
                    .named("typing-cancel")
                    .way_back()
                    .on_press(cancel);
                ui.button_with("confirm", Style::Good, |ui| {
                    _ = ui.icon("icons/check", size::ICON_M);
                })
                .main()
                .on_press(accept);
            });
        ui.scroll("typing", false, space::S, |ui| {
            ui.column(space::S)
                .follow(revision::<Prompt>, move |ui, _| help(ui, has_keys));
            if has_keys {
                ui.column(space::XXS).follow(
                    |world| world.resource::<Prompt>().layer,
                    |ui, &layer| keys::draw(ui, layer),
                );
            }
        });
    });
}

fn lines(ui: &mut Ui, shown: usize) {
    let words = &ui.data.words;
    let buffer = ui.world.resource::<Prompt>().buffer.clone();
    let (lines, row) = buffer.lines();
    let first = row
        .saturating_sub(shown / 2)
        .min(lines.len().saturating_sub(shown));
    // An ordinary space at the end of a text takes no room.
    let piece = |ui: &mut Ui, range: std::ops::Range<usize>| {
        if !range.is_empty() {
            let text = ui
                .text(
                    words.verbatim(&buffer.part(range).replace(' ', "\u{a0}")),
                    font::BODY,
                )
                .one_line();
            text.fill(if buffer.is_selected {
                color::PANEL_INFO
            } else {
                Color::NONE
            });
        }
    };
    for (index, line) in lines.into_iter().enumerate().skip(first).take(shown) {
        let mut ui = ui.row(space::NONE).height(LINE_HEIGHT).rigid();
        let split = if index == row { buffer.caret } else { line.end };
        piece(&mut ui, line.start..split);
        if index == row {
            ui.child().size(CARET).fill(color::TEXT);
        }
        piece(&mut ui, split..line.end);
    }
}

fn help(ui: &mut Ui, has_keys: bool) {
    let prompt = ui.world.resource::<Prompt>();
    let refusal = prompt.refusal.clone();
    let hint = prompt.hint.clone();
    let suggested = prompt.suggested();
    let rows =
        prompt
            .suggestions
            .len()
            .div_ceil(3)
            .min(if has_keys { 1 } else { MAX_SUGGESTED / 3 });
    match refusal {
        Some(refusal) => _ = ui.note(refusal).color(color::TEXT_BAD),
        None if !hint.is_empty() && (!has_keys || rows == 0) => _ = ui.note(hint),
        None => {}
    }
    let target = ui.data.viewport.target();
    // One height whatever fits, so that nothing jumps while typing.
    let pitch = target + ui.units(space::S);
    let grid = ui.grid(3, space::S).height(rows as f32 * pitch);
    let mut grid = grid.node(|node| node.grid_auto_rows = vec![GridTrack::px(target)]);
    for Suggestion {
        text,
        label,
        is_whole,
    } in suggested.into_iter().take(3 * rows)
    {
        let cell = grid
            .row(space::NONE)
            .centred()
            .control(&format!("suggestion/{text}"))
            .fill(color::INSET)
            .round(size::CORNER_S);
        let mut cell = cell.yielding().clipping().on_press(move |world| {
            world.resource_mut::<Prompt>().fill_in(&text);
            if is_whole {
                accept(world);
            }
        });
        cell.bold(cell.data.words.brief(&label, 28), font::SMALL)
            .one_line();
    }
}
