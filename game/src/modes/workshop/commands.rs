//! The command box, and asking which entry is meant.

use bevy::prelude::*;
use i18n::Language;
use valley::workshop::{Address, COMMANDS, Command, Editor};

use super::entries;
use super::workbench::Workbench;
use crate::menus::{Prompt, Suggestion};
use crate::modes::valley::labels::PackLabels;
use crate::services::locale::Words;
use crate::state::Packs;

pub(super) fn open_box(world: &mut World) {
    let words = world.resource::<Words>().clone();
    let form = |(english, spanish, ..): (&str, &str, _, _)| {
        let name = if words.language() == Language::Spanish {
            spanish
        } else {
            english
        };
        Suggestion {
            text: format!("{name} "),
            label: name.into(),
            is_whole: false,
            picture: None,
        }
    };
    let accept = |world: &mut World, text: &str| match Command::parse(text) {
        Ok(command) => run(world, command),
        Err(nearest) => Err(about(world, "workshop-no-command", nearest)),
    };
    let prompt = Prompt::new(words.get("workshop-command"), "", accept)
        .hinting(words.get("workshop-command-hint"));
    prompt.suggesting(COMMANDS.map(form).into()).open(world);
}

pub(super) fn about(world: &World, key: &str, name: &str) -> String {
    let words = world.resource::<Words>();
    words.with(key, &[("name", &words.brief(name, 64))])
}

/// The error is for the player.
pub(super) fn run(world: &mut World, command: Command) -> Result<(), String> {
    let exists = |editor, key: &str| {
        world
            .resource::<Packs>()
            .home_of(&Address::of(editor, key))
            .is_some()
    };
    let address = match command {
        Command::Create(_, None) | Command::Edit(_, None) => {
            ask_for_key(world, command);
            return Ok(());
        }
        Command::Level(Address { key, .. }) | Command::Create(Editor::Level, Some(key))
            if !exists(Editor::Area, &key) =>
        {
            return Err(about(world, "workshop-no-entry", &key));
        }
        Command::Level(address) => address,
        Command::Create(Editor::Level, Some(key)) => {
            let last = Packs::catalogue_of(world).areas[&key.as_str().into()]
                .levels
                .last()
                .map_or(0, |it| it.level);
            Address::level(&key, last + 1)
        }
        Command::Create(editor, Some(key)) if exists(editor, &key) => {
            return Err(about(world, "workshop-key-taken", &key));
        }
        Command::Edit(editor, Some(key)) if !exists(editor, &key) => {
            return Err(about(world, "workshop-no-entry", &key));
        }
        Command::Create(editor, Some(key)) | Command::Edit(editor, Some(key)) => {
            Address::of(editor, &key)
        }
    };
    Workbench::open(world, address);
    Ok(())
}

fn ask_for_key(world: &mut World, command: Command) {
    let (editor, known) = match command {
        Command::Create(editor @ Editor::Level, _) => (editor, Some(Editor::Area)),
        Command::Create(editor @ Editor::Recipe, _) => (editor, Some(Editor::Item)),
        Command::Create(editor, _) => (editor, None),
        Command::Edit(editor, _) => (editor, Some(editor)),
        Command::Level(_) => return,
    };
    let labels = PackLabels::of(world);
    let creates = matches!(command, Command::Create(..));
    let accept = move |world: &mut World, key: &str| match key.trim() {
        key if key.is_empty() || key.contains(char::is_whitespace) => {
            Err(about(world, "workshop-takes-new-key", ""))
        }
        key => run(
            world,
            if creates {
                Command::Create
            } else {
                Command::Edit
            }(editor, Some(key.into())),
        ),
    };
    let hint = labels.words.get(if known.is_some() {
        "workshop-takes-key"
    } else {
        "workshop-takes-new-key"
    });
    let prompt = Prompt::new(
        labels
            .words
            .get(&format!("workshop-one-{}", known.unwrap_or(editor))),
        "",
        accept,
    )
    .hinting(hint);
    prompt
        .suggesting(
            known
                .map(|editor| entries::all_of(&labels, editor))
                .unwrap_or_default(),
        )
        .open(world);
}
