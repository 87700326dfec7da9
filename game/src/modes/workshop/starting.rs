//! Beginning a new entry, from a template or a copy.

use bevy::prelude::*;
use serde_json::Value;
use valley::workshop::{Address, Command, Draft, Editor, templates};

use super::tiles::{self, Tile};
use super::workbench::Workbench;
use super::{commands, entries, preview};
use crate::menus::Prompt;
use crate::modes::valley::labels::PackLabels;
use crate::state::Packs;
use crate::ui::{Handler, Icon, Ui};

/// A level has no templates: it begins as the one below it.
pub(super) fn begin(world: &mut World, editor: Editor) {
    // A search would hide the new entry once it is saved.
    world.resource_mut::<Workbench>().search.clear();
    if editor == Editor::Level {
        commands::run(world, Command::Create(editor, None)).ok();
    } else {
        world.resource_mut::<Workbench>().is_starting = true;
    }
}

pub(super) fn draw(ui: &mut Ui, editor: Editor) {
    let words = &ui.data.words;
    let from_template = templates(editor).map(|template| Tile {
        name: format!("template/{}", template.id),
        picture: Icon::new(Some(&template.icon), "icons/help"),
        label: words.get(&format!("workshop-template-{}", template.id)),
        on_press: Handler::new(move |world| ask_for_name(world, editor, template.entry.clone())),
    });
    let copy = Tile {
        name: "template/copy".into(),
        picture: Icon::new(None, "icons/copy"),
        label: words.get("workshop-copy-of"),
        on_press: Handler::new(move |world| ask_for_original(world, editor)),
    };
    let all: Vec<Tile> = from_template.chain([copy]).collect();
    tiles::draw(ui, all.len(), move |index| all[index].clone());
}

fn ask_for_original(world: &mut World, editor: Editor) {
    let labels = PackLabels::of(world);
    let accept = move |world: &mut World, key: &str| {
        let original = world
            .resource::<Packs>()
            .entry(&Address::of(editor, key))
            .cloned();
        let original = original.ok_or_else(|| commands::about(world, "workshop-no-entry", key))?;
        ask_for_name(world, editor, original);
        Ok(())
    };
    let prompt = Prompt::new(labels.words.get("workshop-copy-of"), "", accept);
    prompt
        .suggesting(entries::all_of(&labels, editor))
        .open(world);
}

/// An offer and a recipe are named by their item.
fn ask_for_name(world: &mut World, editor: Editor, model: Value) {
    let labels = PackLabels::of(world);
    let is_of_an_item = editor.naming_field() != Some("name");
    let drafted = move |world: &World, name: &str| {
        Draft::modelled(
            world.resource::<Packs>(),
            editor,
            &model,
            name,
            &Workbench::usual_pack(world),
        )
    };
    let sketched = drafted.clone();
    let accept = move |world: &mut World, name: &str| {
        let exists = |editor| {
            world
                .resource::<Packs>()
                .home_of(&Address::of(editor, name))
                .is_some()
        };
        let refusal = match editor {
            _ if name.trim().is_empty() => Some("workshop-needs-name"),
            _ if is_of_an_item && !exists(Editor::Item) => Some("workshop-no-entry"),
            Editor::Recipe if exists(editor) => Some("workshop-key-taken"),
            _ => None,
        };
        if let Some(key) = refusal {
            return Err(commands::about(world, key, name));
        }
        Workbench::take_up(world, drafted(world, name));
        Ok(())
    };
    if is_of_an_item {
        let prompt = Prompt::new(labels.words.get("workshop-which-item"), "", accept);
        prompt.suggesting(entries::all_of(&labels, Editor::Item))
    } else {
        let prompt = Prompt::new(labels.words.get("workshop-name-it"), "", accept);
        prompt.showing(move |ui, name| preview::draw(ui, &sketched(ui.world, name)))
    }
    .open(world);
}
