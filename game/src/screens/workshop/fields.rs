//! One line of a form.

use bevy::prelude::*;
use i18n::Language;
use valley::workshop::{Edit, Flaw, Input, Line, Takes};

use super::{Bench, commands};
use crate::action::Action;
use crate::locale::Words;
use crate::look::palette::{BLUSH, DEEP_RED, FADED_INK, INK, LEAF, STRAW, TAN, WHITE};
use crate::overlays::{Prompt, Suggestion};
use crate::screens::valley::lore::Lore;
use crate::ui::{Style, Ui};

fn apply(world: &mut World, pointer: &str, edit: Edit) -> Result<(), String> {
    let result = Bench::with_draft(world, |draft, shelf| draft.edit(shelf, pointer, edit));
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
    let (words, target) = (&ui.kit.words, ui.kit.viewport.target());
    let does = |edit: Edit<'static>| {
        let pointer = line.pointer.clone();
        move |world: &mut World| _ = apply(world, &pointer, edit)
    };
    let named = |verb: &str| Action::named(&format!("{verb}{}", line.pointer));
    let is_heading = matches!(line.input, Input::Part(_) | Input::List | Input::Row(_));
    let tint = if error.is_some() {
        BLUSH
    } else if is_heading {
        STRAW
    } else {
        Color::NONE
    };
    let mut block = ui
        .column(0.0)
        .fill(tint)
        .round(10.0)
        .pad(8.0, 2.0)
        .node(|node| node.margin.left = px(16 * line.depth));
    let mut row = block.row(8.0).node(|node| node.min_height = px(target));
    let name = label(words, line);
    if is_heading {
        row.title(name, 20.0)
    } else {
        row.text(name, 17.0)
    }
    .grow();
    let width = if row.kit.viewport.is_compact() {
        290.0
    } else {
        520.0
    };
    match &line.input {
        Input::Typed(text, takes) => {
            if *takes == Takes::Text {
                row.icon_button(named("translate"), "icons/globe")
                    .does(does(Edit::Translate));
            }
            typed(&mut row, line, text, takes, width);
        }
        Input::Choice(options, chosen) => {
            let mut stepper = row.row(4.0).width(width);
            let step = |by: usize| does(Edit::Set(options[(chosen + by) % options.len()]));
            stepper
                .icon_button(named("previous"), "icons/chevron_left")
                .does(step(options.len() - 1));
            stepper
                .row(0.0)
                .centred()
                .grow()
                .height(36.0)
                .round(10.0)
                .fill(STRAW)
                .bold(option(words, line.field, options[*chosen]), 17.0);
            stepper
                .icon_button(named("next"), "icons/chevron_right")
                .does(step(1));
        }
        &(Input::Flag(on) | Input::Part(on)) => {
            _ = row
                .switch(named("switch"), on)
                .does(does(Edit::Switch(!on)));
        }
        Input::List => {
            _ = row
                .button(
                    named("add"),
                    Style::Plain,
                    Some("icons/plus"),
                    "workshop-add",
                )
                .does(does(Edit::AddRow));
        }
        &Input::Row(Some(chance)) => {
            row.column(0.0)
                .width(width - 150.0)
                .bar(LEAF, 16.0, move |_| chance);
            row.row(0.0)
                .justify(JustifyContent::End)
                .width(74.0)
                .bold(words.percent(chance), 20.0)
                .one_line();
        }
        Input::Row(None) => {}
    }
    if line.row.is_some() {
        row.icon_button(named("remove"), "icons/trash")
            .does(does(Edit::RemoveRow));
    }
    if let Some(flaw) = error {
        // The checker's own words are exact and suggest a fix, but are only in English.
        let translated = (words.language() != Language::English).then(|| hint(words, line));
        for text in translated
            .into_iter()
            .chain([words.brief(&flaw.cause, 300)])
        {
            block
                .bold(text, 15.0)
                .color(DEEP_RED)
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
    let (words, target) = (&ui.kit.words, ui.kit.viewport.target());
    let field = ui
        .row(6.0)
        .width(width)
        .height(target)
        .fill(WHITE)
        .round(10.0)
        .border(2.0, TAN)
        .pad(10.0, 0.0);
    let asked = (line.clone(), text.to_owned(), takes.clone());
    let field = field
        .control(Action::named(&format!("field{}", line.pointer)))
        .node(|node| node.overflow = Overflow::clip());
    let mut field = field.does(move |world| ask(world, &asked.0, &asked.1, &asked.2));
    let lore = Lore::of(field.world);
    match takes {
        _ if text.is_empty() => {}
        Takes::KeyOf(valley::workshop::Editor::Item) => {
            _ = lore.item_icon(&mut field, &text.into(), 32.0)
        }
        Takes::KeyOf(valley::workshop::Editor::Mob) => {
            _ = lore.mob_icon(&mut field, &text.into(), 32.0)
        }
        _ if line.field == "icon" => _ = field.emblem(text, "icons/help", 32.0),
        _ => {}
    }
    let shown = if text.is_empty() {
        "—".into()
    } else {
        words.brief(text, ((width - 60.0) / 9.0) as usize)
    };
    field
        .text(shown, 17.0)
        .color(if text.is_empty() { FADED_INK } else { INK })
        .one_line();
}

fn ask(world: &mut World, line: &Line, text: &str, takes: &Takes) {
    let (lore, pointer) = (Lore::of(world), line.pointer.clone());
    let whole = |text: &str, label: String| Suggestion {
        text: text.into(),
        label,
        is_whole: true,
    };
    let suggestions = match takes {
        Takes::KeyOf(editor) => commands::keys_of(&lore, *editor),
        Takes::Stat(stats) => stats
            .iter()
            .map(|stat| whole(stat, lore.words.get(&format!("stat-{stat}"))))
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
    let prompt = Prompt::new(label(&lore.words, line), text, move |world, text| {
        apply(world, &pointer, Edit::Set(text))
    });
    let prompt = prompt
        .hinting(hint(&lore.words, line))
        .suggesting(suggestions);
    if *takes == Takes::Json {
        prompt.with_lines()
    } else {
        prompt
    }
    .open(world);
}
