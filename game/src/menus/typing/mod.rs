//! Asks for a text, with suggestions to pick from.

mod buffer;
mod find;
mod keys;
mod suggestions;

use std::sync::Arc;

use bevy::prelude::*;
use buffer::Buffer;
pub(crate) use find::{explain_empty_list, find_button};
pub(crate) use suggestions::Suggestion;

use super::dialog::dialog;
use super::question::Question;
use super::quit::{UnsavedWork, add_unsaved_work};
use crate::core::{InputMode, Overlay, OverlaySpec, Step, current_overlay, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::services::input::{Device, Intent, Signal, Stroke};
use crate::services::system::{self, Platform, Source};
use crate::services::viewport::{TALL_ROOM, WIDEST_ROOM};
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

const ASIDE_WIDTH: f32 = 340.0;
const GALLERY_HEIGHT: f32 = 460.0;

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
    /// Draws what the text would come to, as it is typed.
    aside: Option<Arc<dyn Fn(&mut Ui, &str) + Send + Sync>>,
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
            aside: None,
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

    pub(crate) fn showing(self, aside: impl Fn(&mut Ui, &str) + Kept) -> Self {
        Self {
            aside: Some(Arc::new(aside)),
            ..self
        }
    }

    /// Its suggestions are pictures, and typing only narrows them down.
    fn is_gallery(&self) -> bool {
        self.suggestions
            .first()
            .is_some_and(|it| it.picture.is_some())
    }

    pub(crate) fn with_lines(mut self) -> Self {
        self.buffer.has_lines = true;
        self
    }

    pub(crate) fn open(self, world: &mut World) {
        let has_keys = wants_keys(world) && !self.is_gallery();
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
        self.suggestions.iter().filter(fits).cloned().collect()
    }
}

fn wants_keys(world: &World) -> bool {
    matches!(
        world.resource::<Intent>().device,
        Device::Touch | Device::Gamepad
    )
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
    let typed = prompt.buffer.text();
    // In a gallery, what is typed may be part of a name.
    let is_meant = typed.is_empty() || prompt.suggestions.iter().any(|it| it.text == typed);
    let is_search = prompt.is_gallery() && !is_meant && !prompt.buffer.is_selected;
    let found = prompt.suggested().into_iter().next().filter(|_| is_search);
    let text = found.map_or(typed, |it| it.text);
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
    let has_keys = |world: &World| world.resource::<Prompt>().has_keys;
    ui.cover().follow(has_keys, |ui, &has_keys| {
        let aside = ui.world.resource::<Prompt>().aside.clone();
        let aside = aside.filter(|_| ui.data.viewport.room().x >= WIDEST_ROOM && !has_keys);
        let width = ui.width_within_screen(size::DIALOG_XL);
        let Some(aside) = aside else {
            return dialog(ui, width, |ui| form(ui, width, has_keys));
        };
        dialog(ui, size::DIALOG_XXL, |ui| {
            let mut row = ui.row(space::XL).align(AlignItems::Stretch).yielding();
            let width = row.units(size::DIALOG_XXL) - ASIDE_WIDTH;
            form(
                &mut row.column(space::XL).grow().justify(JustifyContent::Center),
                width,
                has_keys,
            );
            let text = |world: &World| world.resource::<Prompt>().buffer.text();
            row.column(space::NONE)
                .width(ASIDE_WIDTH)
                .follow(text, move |ui, text| aside(ui, text));
        });
    });
}

fn form(ui: &mut Ui, width: f32, has_keys: bool) {
    let room = ui.data.viewport.room();
    let mut prompt = ui.world.resource_mut::<Prompt>();
    prompt
        .buffer
        .set_columns(((width - BESIDE_TEXT) / LETTER_WIDTH) as usize);
    let title = prompt.title.clone();
    let has_lines = prompt.buffer.has_lines;
    let is_gallery = prompt.is_gallery();
    let is_tight = has_keys && room.y < TALL_ROOM;
    let shown = if is_tight {
        2
    } else if has_lines {
        (((room.y - if has_keys { 480.0 } else { 230.0 }) / LINE_HEIGHT) as usize).max(1)
    } else {
        3
    };
    if !is_tight {
        ui.title(title, font::HEADING).rigid();
    }
    let mut row = ui.row(space::M).rigid().align(AlignItems::Start);
    let least = px(if has_lines {
        LINE_HEIGHT * shown as f32 + 16.0
    } else {
        48.0
    });
    let field = row
        .column(space::NONE)
        .grow()
        .fill(color::TEXT_FIELD)
        .pad(space::M, space::XS);
    let field = field
        .round(size::CORNER_S)
        .border(size::BORDER, color::ACCENT);
    field
        .justify(if has_lines {
            JustifyContent::Start
        } else {
            JustifyContent::Center
        })
        .node(|node| (node.min_height, node.overflow) = (least, Overflow::clip()))
        .follow(revision::<Prompt>, move |ui, _| lines(ui, shown));
    if is_gallery && wants_keys(row.world) {
        let toggle = row.icon_button("icons/keyboard").named("typing-keys");
        toggle.on_press(|world| world.resource_mut::<Prompt>().has_keys ^= true);
    }
    if is_gallery && *row.world.resource::<Platform>() != Platform::Desktop {
        row.icon_button("icons/import").asks_for(Source::File);
    }
    row.icon_button("icons/paste").asks_for(Source::Clipboard);
    row.icon_button("icons/cross")
        .named("typing-cancel")
        .way_back()
        .on_press(cancel);
    let confirm = row.button_with("confirm", Style::Good, |ui| {
        _ = ui.icon("icons/check", size::ICON_M);
    });
    confirm.main().on_press(accept);
    if is_gallery && !has_keys {
        let gallery = ui.column(space::S).height(GALLERY_HEIGHT).yielding();
        gallery.follow(revision::<Prompt>, move |ui, _| {
            suggestions::gallery(ui, width);
        });
        return;
    }
    ui.scroll("typing", false, space::S, |ui| {
        ui.column(space::S)
            .follow(revision::<Prompt>, move |ui, _| {
                suggestions::words(ui, has_keys);
            });
        if has_keys {
            let layer = |world: &World| world.resource::<Prompt>().layer;
            ui.column(space::XXS)
                .follow(layer, |ui, &layer| keys::draw(ui, layer));
        }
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
