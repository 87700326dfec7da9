//! Asks for a field's value: by typing, beside the preview, or from pictures.

use bevy::prelude::*;
use valley::workshop::{Address, Edit, Line, Takes};

use super::workbench::Workbench;
use super::{entries, fields, preview};
use crate::menus::{Prompt, Suggestion};
use crate::modes::valley::labels::PackLabels;
use crate::services::locale::Words;
use crate::state::Packs;
use crate::ui::Ui;

pub(super) fn apply(world: &mut World, pointer: &str, edit: Edit) -> Result<(), String> {
    let result = Workbench::with_draft(world, |draft, shelf| draft.edit(shelf, pointer, edit));
    result
        .unwrap_or(Ok(()))
        .map_err(|error| not_json(world, &error))
}

pub(super) fn not_json(world: &World, error: &serde_json::Error) -> String {
    let words = world.resource::<Words>();
    let [line, column] = [error.line(), error.column()].map(|it| words.count(it as u64));
    words.with("workshop-not-json", &[("line", &line), ("column", &column)])
}

/// What may be typed, where the field's own line does not say.
fn limits(words: &Words, takes: &Takes) -> Option<String> {
    let between = |key, least: f64, most: f64| {
        words.with(
            key,
            &[("least", &words.exact(least)), ("most", &words.exact(most))],
        )
    };
    Some(match *takes {
        Takes::Whole(least, most) => between("workshop-takes-whole", least as f64, most as f64),
        Takes::Number(least, most) => between("workshop-takes-number", least, most),
        Takes::Date => words.get("workshop-takes-date"),
        Takes::NewKey => words.get("workshop-takes-new-key"),
        Takes::Json => words.get("workshop-takes-json"),
        Takes::Words | Takes::Text | Takes::Icon | Takes::KeyOf(_) | Takes::Stat(_) => return None,
    })
}

pub(super) fn ask(world: &mut World, line: &Line, text: &str, takes: &Takes) {
    let labels = PackLabels::of(world);
    let words = &labels.words;
    let pointer = line.pointer.clone();
    // An entry is shown by its name, which stands for its key for as long as it is left alone.
    let shown = match takes {
        Takes::KeyOf(editor) if !text.is_empty() => {
            entries::name_of(&labels, &Address::of(*editor, text))
        }
        _ => text.into(),
    };
    let (untouched, held) = (shown.clone(), text.to_owned());
    let accept = move |world: &mut World, typed: &str| {
        let text = if typed == untouched { &held } else { typed };
        apply(world, &pointer, Edit::Set(text))
    };
    let hint = limits(words, takes).unwrap_or_else(|| fields::help(words, line));
    let prompt = Prompt::new(fields::label(words, line), &shown, accept).hinting(hint);
    let pointer = line.pointer.clone();
    let as_typed = move |ui: &mut Ui, text: &str| {
        if let Some(mut draft) = ui.world.resource::<Workbench>().draft.clone() {
            draft
                .edit(ui.world.resource::<Packs>(), &pointer, Edit::Set(text))
                .ok();
            preview::draw(ui, &draft);
        }
    };
    let stat = |stat: &String| Suggestion::whole(stat, words.get(&format!("stat-{stat}")));
    match takes {
        Takes::KeyOf(editor) => prompt.suggesting(entries::all_of(&labels, *editor)),
        Takes::Icon => prompt.suggesting(entries::icons(&labels)),
        Takes::Stat(stats) => prompt.suggesting(stats.iter().map(stat).collect()),
        Takes::Json => prompt.with_lines(),
        _ => prompt.showing(as_typed),
    }
    .open(world);
}
