//! Asks for a text, with suggestions to pick from.

mod buffer;
mod keys;

use std::sync::Arc;

use bevy::prelude::*;
use buffer::Buffer;

use super::{Overlay, Question, add_view, dialog, on_confirm};
use crate::action::Action;
use crate::app::Step;
use crate::input::{Device, Intent, Signal, Stroke};
use crate::look::palette::{DEEP_RED, ICE, INK, SKY, STRAW, WHITE};
use crate::outside::Outside;
use crate::ui::{Kept, Style, Ui, revision};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::Typing, draw);
    on_confirm(app, Overlay::Typing, accept);
    app.add_systems(
        Update,
        read_strokes
            .run_if(in_state(Overlay::Typing))
            .after(Step::Sense)
            .before(Step::Point),
    );
}

const MOST_SUGGESTED: usize = 9;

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
        let (buffer, accept) = (Buffer::new(text, false), Arc::new(accept));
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
        world
            .resource_mut::<NextState<Overlay>>()
            .set(Overlay::Typing);
    }

    /// The title, once a long text has been changed. A line is quicker typed again than asked about.
    pub(crate) fn unsaved(&self) -> Option<String> {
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
            .take(MOST_SUGGESTED)
            .cloned()
            .collect()
    }
}

fn read_strokes(intent: Res<Intent>, mut prompt: ResMut<Prompt>, mut outside: Outside) {
    for signal in &intent.signals {
        match signal {
            Signal::Typed(Stroke::Copy) => _ = outside.copy(&prompt.buffer.text()),
            Signal::Typed(stroke) => prompt.strike(stroke),
            Signal::Undo => prompt.strike(&Stroke::Backspace),
            _ => {}
        }
    }
}

fn accept(world: &mut World) {
    let prompt = world.resource::<Prompt>();
    let (accept, text) = (prompt.accept.clone(), prompt.buffer.text());
    // First, since accepting may ask something else.
    world
        .resource_mut::<NextState<Overlay>>()
        .set(Overlay::None);
    if let Err(refusal) = accept(world, &text) {
        world.resource_mut::<NextState<Overlay>>().reset();
        world.resource_mut::<Prompt>().refusal = Some(refusal);
    }
}

fn cancel(world: &mut World) {
    match world.resource::<Prompt>().unsaved() {
        Some(title) => Question::ask(world, "discard", &title, |_| {}),
        None => world
            .resource_mut::<NextState<Overlay>>()
            .set(Overlay::None),
    }
}

fn draw(ui: &mut Ui) {
    let (room, mut prompt) = (ui.kit.viewport.room(), ui.world.resource_mut::<Prompt>());
    let width = (room.x - 24.0).min(900.0);
    prompt.buffer.columns = ((width - 280.0) / 9.4) as usize;
    let (title, has_keys, has_lines) = (
        prompt.title.clone(),
        prompt.has_keys,
        prompt.buffer.has_lines,
    );
    let is_tight = has_keys && room.y < 620.0;
    let shown = if is_tight {
        2
    } else if has_lines {
        ((room.y - if has_keys { 480.0 } else { 230.0 }) / 24.0) as usize
    } else {
        3
    };
    dialog(ui, width, |ui| {
        if !is_tight {
            ui.title(title, 27.0).rigid();
        }
        ui.row(8.0).rigid().align(AlignItems::Start).with(|ui| {
            let least = px(if has_lines {
                24.0 * shown as f32 + 16.0
            } else {
                48.0
            });
            let field = ui
                .column(0.0)
                .grow()
                .fill(WHITE)
                .round(10.0)
                .border(3.0, SKY)
                .pad(10.0, 5.0)
                .justify(if has_lines {
                    JustifyContent::Start
                } else {
                    JustifyContent::Center
                });
            field
                .node(|node| (node.min_height, node.overflow) = (least, Overflow::clip()))
                .follow(revision::<Prompt>, move |ui, _| lines(ui, shown));
            ui.icon_button(Action::Import, "icons/paste");
            ui.icon_button(Action::Named("typing-cancel"), "icons/cross")
                .way_back()
                .does(cancel);
            ui.button_with(Action::Confirm, Style::Good, |ui| {
                _ = ui.icon("icons/check", 28.0)
            })
            .main();
        });
        ui.scroll("typing", false, 6.0, |ui| {
            ui.column(6.0)
                .follow(revision::<Prompt>, move |ui, _| help(ui, has_keys));
            if has_keys {
                ui.column(3.0).follow(
                    |world| world.resource::<Prompt>().layer,
                    |ui, &layer| keys::draw(ui, layer),
                );
            }
        });
    });
}

fn lines(ui: &mut Ui, shown: usize) {
    let (words, buffer) = (&ui.kit.words, ui.world.resource::<Prompt>().buffer.clone());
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
                    17.0,
                )
                .one_line();
            text.fill(if buffer.is_selected { ICE } else { Color::NONE });
        }
    };
    for (index, line) in lines.into_iter().enumerate().skip(first).take(shown) {
        let (mut ui, split) = (
            ui.row(0.0).height(24.0).rigid(),
            if index == row { buffer.caret } else { line.end },
        );
        piece(&mut ui, line.start..split);
        if index == row {
            ui.child().size(Vec2::new(2.0, 22.0)).fill(INK);
        }
        piece(&mut ui, split..line.end);
    }
}

fn help(ui: &mut Ui, has_keys: bool) {
    let prompt = ui.world.resource::<Prompt>();
    let (refusal, hint, suggested) = (
        prompt.refusal.clone(),
        prompt.hint.clone(),
        prompt.suggested(),
    );
    let rows =
        prompt
            .suggestions
            .len()
            .div_ceil(3)
            .min(if has_keys { 1 } else { MOST_SUGGESTED / 3 });
    match refusal {
        Some(refusal) => _ = ui.note(refusal).color(DEEP_RED),
        None if !hint.is_empty() && (!has_keys || rows == 0) => _ = ui.note(hint),
        None => {}
    }
    let target = ui.kit.viewport.target();
    // One height whatever fits, so that nothing jumps while typing.
    let grid = ui.grid(3, 6.0).height(rows as f32 * (target + 6.0));
    let mut grid = grid.node(|node| node.grid_auto_rows = vec![GridTrack::px(target)]);
    for Suggestion {
        text,
        label,
        is_whole,
    } in suggested.into_iter().take(3 * rows)
    {
        let cell = grid
            .row(0.0)
            .centred()
            .control(Action::named(&format!("suggestion/{text}")))
            .fill(STRAW)
            .round(10.0);
        let mut cell = cell
            .yielding()
            .node(|node| node.overflow = Overflow::clip())
            .does(move |world| {
                world.resource_mut::<Prompt>().fill_in(&text);
                if is_whole {
                    accept(world);
                }
            });
        cell.bold(cell.kit.words.brief(&label, 28), 15.0).one_line();
    }
}
