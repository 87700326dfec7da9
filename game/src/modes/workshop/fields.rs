//! One line of a form: its name, a helpful line with its default, and its control.

use bevy::prelude::*;
use valley::Severity;
use valley::workshop::{Address, Edit, Flaw, Input, Line, Takes};

use super::asking::{apply, ask};
use super::entries;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::modes::valley::labels::PackLabels;
use crate::services::locale::Words;
use crate::ui::{Style, Ui};

const CHANCE_WIDTH: f32 = 74.0;
const INPUT_WIDTH: Length = Length::new(280.0, 240.0);
const INDENT: f32 = 12.0;
/// Of a field's text, about.
const LETTER_WIDTH: f32 = 9.0;

pub(super) fn label(words: &Words, line: &Line) -> String {
    let name = || words.get(&format!("field-name-{}", line.field));
    match (line.row, line.language) {
        (Some(number), _) => words.counted("workshop-row", number as u64),
        (_, Some(code)) => format!("{} ({code})", name()),
        _ => name(),
    }
}

/// What it is when it is left alone.
fn usual(words: &Words, line: &Line) -> Option<String> {
    Some(match (line.usual, &line.input) {
        (Some("true"), _) => words.get("setting-on"),
        (Some("false"), _) | (None, Input::Part(_)) => words.get("setting-off"),
        (Some(number), _) => words.exact(number.parse().ok()?),
        _ if line.is_needed => return None,
        _ => words.get("workshop-none"),
    })
}

pub(super) fn help(words: &Words, line: &Line) -> String {
    let help = words.get(&format!("field-help-{}", line.field));
    match usual(words, line) {
        Some(value) => words.with(
            "workshop-with-default",
            &[("help", &help), ("value", &value)],
        ),
        None => help,
    }
}

/// The entry that a row is about, from the first of its own fields that names one.
fn subject(row: &Line, below: &[Line]) -> Option<Address> {
    let mut own = below.iter().take_while(|it| it.depth > row.depth);
    own.find_map(|line| match &line.input {
        Input::Typed(key, Takes::KeyOf(editor)) if !key.is_empty() => {
            Some(Address::of(*editor, key))
        }
        _ => None,
    })
}

pub(super) fn line(ui: &mut Ui, line: &Line, below: &[Line], flaw: Option<&Flaw>) {
    let words = &ui.data.words;
    let is_heading = matches!(line.input, Input::Part(_) | Input::List | Input::Row(_));
    let tint = match flaw.map(|it| it.severity) {
        Some(Severity::Error) => color::PANEL_BAD,
        Some(Severity::Warning) => color::PANEL_INFO,
        None if is_heading => color::INSET,
        None => Color::NONE,
    };
    let block = ui
        .column(space::XXS)
        .fill(tint)
        .round(size::CORNER_S)
        .pad(space::M, space::XS);
    let mut block = block.node(|node| node.margin.left = px(INDENT * line.depth as f32));
    let mut row = block.row(space::M).min_height(size::ROW);
    let mut title = label(words, line);
    if let Some(subject) = line.row.and_then(|_| subject(line, below)) {
        let labels = PackLabels::of(row.world);
        entries::picture_of(&labels, &subject).draw(&mut row, size::ICON_L);
        title = entries::name_of(&labels, &subject);
    } else if let (Input::Row(_), Some(first)) = (&line.input, below.first())
        && let Input::Choice(options, chosen) = &first.input
    {
        title = option(words, first.field, options[*chosen]);
    }
    row.column(space::NONE).grow().with(|ui| {
        ui.title(title, if is_heading { font::LABEL } else { font::BODY });
        // A list's heading has said it for its rows.
        if line.row.is_none() {
            ui.text(help(words, line), font::SMALL)
                .color(color::TEXT_MUTED);
        }
    });
    control(&mut row, line);
    if line.row.is_some() {
        let remove = row
            .icon_button("icons/trash")
            .named(&name_of("remove", line));
        remove.on_press(editing(line, Edit::RemoveRow));
    }
    if let Some(flaw) = flaw {
        complaint(&mut block, flaw);
    }
}

pub(super) fn complaint(ui: &mut Ui, flaw: &Flaw) {
    let text = flaw.fault.in_words(&ui.data.words);
    let mut row = ui.row(space::S);
    row.icon("icons/warning", size::ICON_XS);
    let color = if flaw.severity == Severity::Error {
        color::TEXT_BAD
    } else {
        color::TEXT
    };
    row.bold(text, font::SMALL)
        .color(color)
        .breaking_anywhere()
        .grow();
}

fn name_of(verb: &str, line: &Line) -> String {
    format!("{verb}{}", line.pointer)
}

fn editing(line: &Line, edit: Edit<'static>) -> impl Fn(&mut World) + use<> {
    let pointer = line.pointer.clone();
    move |world| _ = apply(world, &pointer, edit)
}

fn control(row: &mut Ui, line: &Line) {
    let words = &row.data.words;
    match &line.input {
        Input::Typed(text, takes) => {
            if *takes == Takes::Text {
                let translate = row
                    .icon_button("icons/globe")
                    .named(&name_of("translate", line));
                translate.on_press(editing(line, Edit::Translate));
            }
            typed(row, line, text, takes);
        }
        Input::Choice(options, chosen) => {
            let mut stepper = row.row(space::XS).width(INPUT_WIDTH);
            let step = |by: usize| editing(line, Edit::Set(options[(chosen + by) % options.len()]));
            let previous = stepper
                .icon_button("icons/chevron_left")
                .named(&name_of("previous", line));
            previous.on_press(step(options.len() - 1));
            let value = stepper
                .row(space::NONE)
                .centred()
                .grow()
                .min_height(size::VALUE_BOX);
            let mut value = value.round(size::CORNER_S).fill(color::INSET);
            value
                .bold(option(words, line.field, options[*chosen]), font::DETAIL)
                .text_centred();
            stepper
                .icon_button("icons/chevron_right")
                .named(&name_of("next", line))
                .on_press(step(1));
        }
        &(Input::Flag(on) | Input::Part(on)) => {
            row.switch(&name_of("switch", line), on)
                .on_press(editing(line, Edit::Switch(!on)));
        }
        Input::List => {
            let add = row.button("workshop-add", Style::Plain, Some("icons/plus"));
            add.named(&name_of("add", line))
                .on_press(editing(line, Edit::AddRow));
        }
        &Input::Row(Some(chance)) => {
            let width = row.units(INPUT_WIDTH) - 2.0 * CHANCE_WIDTH;
            row.column(space::NONE)
                .width(width)
                .bar(color::PROGRESS, size::BAR_SLIM, move |_| chance);
            let mut column = row
                .row(space::NONE)
                .justify(JustifyContent::End)
                .width(CHANCE_WIDTH);
            column.bold(words.percent(chance), font::LABEL).one_line();
        }
        Input::Row(None) => {}
    }
}

fn option(words: &Words, field: &str, option: &str) -> String {
    match option {
        "" => words.get("valley-tool-any"),
        "coins" | "item" | "seeds" | "role" | "MINE" | "LAGOON" | "FIGHT" | "FARM"
            if field == "type" =>
        {
            words.get(&format!("workshop-option-{option}"))
        }
        tool => words.get(&format!("valley-tool-{tool}")),
    }
}

/// Another entry is shown by its picture and its name, and never by its key.
fn typed(ui: &mut Ui, line: &Line, text: &str, takes: &Takes) {
    let labels = PackLabels::of(ui.world);
    let words = &labels.words;
    let target = ui.data.viewport.target();
    let width = ui.units(INPUT_WIDTH);
    let field = ui
        .row(space::S)
        .width(width)
        .height(target)
        .pad(space::M, space::NONE);
    let field = field
        .fill(color::TEXT_FIELD)
        .round(size::CORNER_S)
        .border(size::BORDER_THIN, color::INACTIVE);
    let asked = (line.clone(), text.to_owned(), takes.clone());
    let field = field.control(&name_of("field", line)).clipping();
    let mut field = field.on_press(move |world| ask(world, &asked.0, &asked.1, &asked.2));
    let shown = match takes {
        _ if text.is_empty() => usual(words, line).unwrap_or_else(|| words.get("workshop-choose")),
        Takes::KeyOf(editor) => {
            let address = Address::of(*editor, text);
            entries::picture_of(&labels, &address).draw(&mut field, size::ICON_L);
            entries::name_of(&labels, &address)
        }
        Takes::Icon => {
            field.emblem(text, "icons/help", size::ICON_L);
            words.get("workshop-change")
        }
        Takes::Stat(stats) if stats.iter().any(|it| it == text) => {
            words.get(&format!("stat-{text}"))
        }
        _ => text.into(),
    };
    let shown = words.brief(
        &shown,
        ((width - field.units(size::ICON_XXL)) / LETTER_WIDTH) as usize,
    );
    let color = if text.is_empty() {
        color::TEXT_MUTED
    } else {
        color::TEXT
    };
    field.text(shown, font::BODY).color(color).one_line();
}
