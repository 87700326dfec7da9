//! One line of a form.

use bevy::prelude::*;
use i18n::Language;
use valley::workshop::{Edit, Flaw, Input, Line, Takes};

use super::commands;
use super::workbench::Workbench;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::menus::{Prompt, Suggestion};
use crate::modes::valley::labels::PackLabels;
use crate::services::locale::Words;
use crate::ui::{Style, Ui};

const CHANCE_WIDTH: f32 = 74.0;

const INPUT_WIDTH: Length = Length::new(520.0, 290.0);

fn apply(world: &mut World, pointer: &str, edit: Edit) -> Result<(), String> {
    let result = Workbench::with_draft(world, |draft, shelf| draft.edit(shelf, pointer, edit));
    result
        .unwrap_or(Ok(()))
        .map_err(|error| not_json(world, &error))
}

pub(super) fn not_json(world: &World, error: &serde_json::Error) -> String {
    let words = world.resource::<Words>();
    words.with(
        "workshop-not-json",
        &[
            ("line", &words.count(error.line() as u64)),
            ("column", &words.count(error.column() as u64)),
        ],
    )
}

fn label(words: &Words, line: &Line) -> String {
    match (line.row, line.language) {
        (Some(number), _) => words.counted("workshop-row", number as u64),
        (_, Some(code)) => format!(
            "{} ({code})",
            words.get(&format!("field-name-{}", line.field))
        ),
        _ => words.get(&format!("field-name-{}", line.field)),
    }
}

/// What a field takes, which is also what is wrong with one that has an error.
fn hint(words: &Words, line: &Line) -> String {
    let between = |key, least: f64, most: f64| {
        words.with(
            key,
            &[("least", &words.exact(least)), ("most", &words.exact(most))],
        )
    };
    match &line.input {
        Input::Typed(_, Takes::Words) if line.field == "icon" => words.get("workshop-takes-icon"),
        Input::Typed(_, Takes::Words | Takes::Text) => words.get("workshop-takes-words"),
        &Input::Typed(_, Takes::Whole(least, most)) => {
            between("workshop-takes-whole", least as f64, most as f64)
        }
        &Input::Typed(_, Takes::Number(least, most)) => {
            between("workshop-takes-number", least, most)
        }
        Input::Typed(_, Takes::Date) => words.get("workshop-takes-date"),
        Input::Typed(_, Takes::NewKey) => words.get("workshop-takes-new-key"),
        Input::Typed(_, Takes::KeyOf(valley::workshop::Editor::Item)) => {
            words.get("workshop-takes-item")
        }
        Input::Typed(_, Takes::KeyOf(_) | Takes::Stat(_)) => words.get("workshop-takes-key"),
        Input::Typed(_, Takes::Json) => words.get("workshop-takes-json"),
        Input::Flag(_) if line.field == "stackable" => words.get("workshop-cannot-stack"),
        Input::List if line.field == "table" => words.get("workshop-no-weight"),
        _ => words.get("workshop-mistake"),
    }
}

pub(super) fn line(ui: &mut Ui, line: &Line, error: Option<&Flaw>) {
    let words = &ui.data.words;
    let target = ui.data.viewport.target();
    let editing = |edit: Edit<'static>| {
        let pointer = line.pointer.clone();
        move |world: &mut World| _ = apply(world, &pointer, edit)
    };
    let name_of = |verb: &str| format!("{verb}{}", line.pointer);
    let is_heading = matches!(line.input, Input::Part(_) | Input::List | Input::Row(_));
    let tint = if error.is_some() {
        color::PANEL_BAD
    } else if is_heading {
        color::INSET
    } else {
        Color::NONE
    };
    let mut block = ui
        .column(space::NONE)
        .fill(tint)
        .round(size::CORNER_S)
        .pad(space::M, space::XXS)
        .node(|node| node.margin.left = px(16 * line.depth));
    let mut row = block
        .row(space::M)
        .node(|node| node.min_height = px(target));
    let name = label(words, line);
    if is_heading {
        row.title(name, font::LABEL)
    } else {
        row.text(name, font::BODY)
    }
    .grow();
    let width = row.units(INPUT_WIDTH);
    match &line.input {
        Input::Typed(text, takes) => {
            if *takes == Takes::Text {
                row.icon_button("icons/globe")
                    .named(&name_of("translate"))
                    .on_press(editing(Edit::Translate));
            }
            typed(&mut row, line, text, takes, width);
        }
        Input::Choice(options, chosen) => {
            let mut stepper = row.row(space::XS).width(width);
            let step = |by: usize| editing(Edit::Set(options[(chosen + by) % options.len()]));
            stepper
                .icon_button("icons/chevron_left")
                .named(&name_of("previous"))
                .on_press(step(options.len() - 1));
            stepper
                .row(space::NONE)
                .centred()
                .grow()
                .height(size::VALUE_BOX)
                .round(size::CORNER_S)
                .fill(color::INSET)
                .bold(option(words, line.field, options[*chosen]), font::BODY);
            stepper
                .icon_button("icons/chevron_right")
                .named(&name_of("next"))
                .on_press(step(1));
        }
        &(Input::Flag(on) | Input::Part(on)) => {
            _ = row
                .switch(&name_of("switch"), on)
                .on_press(editing(Edit::Switch(!on)));
        }
        Input::List => {
            _ = row
                .button("workshop-add", Style::Plain, Some("icons/plus"))
                .named(&name_of("add"))
                .on_press(editing(Edit::AddRow));
        }
        &Input::Row(Some(chance)) => {
            row.column(space::NONE)
                .width(width - 2.0 * CHANCE_WIDTH)
                .bar(color::PROGRESS, size::BAR_SLIM, move |_| chance);
            row.row(space::NONE)
                .justify(JustifyContent::End)
                .width(CHANCE_WIDTH)
                .bold(words.percent(chance), font::LABEL)
                .one_line();
        }
        Input::Row(None) => {}
    }
    if line.row.is_some() {
        row.icon_button("icons/trash")
            .named(&name_of("remove"))
            .on_press(editing(Edit::RemoveRow));
    }
    if let Some(flaw) = error {
        // The checker's own words are exact and suggest a fix, but are only in English.
        let translated = (words.language() != Language::English).then(|| hint(words, line));
        for text in translated
            .into_iter()
            .chain([words.brief(&flaw.cause, 300)])
        {
            block
                .bold(text, font::SMALL)
                .color(color::TEXT_BAD)
                .node(|node| node.align_self = AlignSelf::End);
        }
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

fn typed(ui: &mut Ui, line: &Line, text: &str, takes: &Takes, width: f32) {
    let words = &ui.data.words;
    let target = ui.data.viewport.target();
    let field = ui
        .row(space::S)
        .width(width)
        .height(target)
        .fill(color::TEXT_FIELD)
        .round(size::CORNER_S)
        .border(size::BORDER_THIN, color::INACTIVE)
        .pad(space::M, space::NONE);
    let asked = (line.clone(), text.to_owned(), takes.clone());
    let field = field.control(&format!("field{}", line.pointer)).clipping();
    let mut field = field.on_press(move |world| ask(world, &asked.0, &asked.1, &asked.2));
    let labels = PackLabels::of(field.world);
    match takes {
        _ if text.is_empty() => {}
        Takes::KeyOf(valley::workshop::Editor::Item) => {
            _ = labels.item_icon(&mut field, &text.into(), size::ICON_M);
        }
        Takes::KeyOf(valley::workshop::Editor::Mob) => {
            _ = labels.mob_icon(&mut field, &text.into(), size::ICON_M);
        }
        _ if line.field == "icon" => _ = field.emblem(text, "icons/help", size::ICON_M),
        _ => {}
    }
    let shown = if text.is_empty() {
        "—".into()
    } else {
        words.brief(text, ((width - 60.0) / 9.0) as usize)
    };
    field
        .text(shown, font::BODY)
        .color(if text.is_empty() {
            color::TEXT_MUTED
        } else {
            color::TEXT
        })
        .one_line();
}

fn ask(world: &mut World, line: &Line, text: &str, takes: &Takes) {
    let labels = PackLabels::of(world);
    let pointer = line.pointer.clone();
    let whole = |text: &str, label: String| Suggestion {
        text: text.into(),
        label,
        is_whole: true,
    };
    let suggestions = match takes {
        Takes::KeyOf(editor) => commands::keys_of(&labels, *editor),
        Takes::Stat(stats) => stats
            .iter()
            .map(|stat| whole(stat, labels.words.get(&format!("stat-{stat}"))))
            .collect(),
        _ if line.field == "icon" => {
            let names = content::art().iter().filter_map(|file| {
                file.name
                    .strip_prefix("valley/items/")
                    .or(file.name.strip_prefix("valley/areas/"))
            });
            names.map(|name| whole(name, name.into())).collect()
        }
        _ => Vec::new(),
    };
    let prompt = Prompt::new(label(&labels.words, line), text, move |world, text| {
        apply(world, &pointer, Edit::Set(text))
    });
    let prompt = prompt
        .hinting(hint(&labels.words, line))
        .suggesting(suggestions);
    if *takes == Takes::Json {
        prompt.with_lines()
    } else {
        prompt
    }
    .open(world);
}
