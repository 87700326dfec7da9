//! The list of one pack's entries of one kind.

use bevy::prelude::*;
use valley::workshop::{Address, Command, Editor};

use super::bench::Source;
use super::{Bench, body, choice, commands, icon_of};
use crate::action::Action;
use crate::look::palette::{STRAW, WHITE};
use crate::overlays::{Handed, Notice, Notices, Prompt, Question};
use crate::profile::{Packs, Store};
use crate::screens::parts::header;
use crate::screens::valley::lore::{Lore, area_icon};
use crate::ui::{Style, Ui, scroll_to_top};

pub(super) fn draw(ui: &mut Ui) {
    let (lore, bench) = (Lore::of(ui.world), ui.world.resource::<Bench>());
    let (listed, search, source) = (
        bench.listed,
        bench.search.to_lowercase(),
        Bench::source(ui.world),
    );
    let pack = if let Source::Pack(name) = &source {
        Some(name.clone())
    } else {
        None
    };
    let mut entries = ui
        .world
        .resource::<Packs>()
        .addresses(pack.as_deref(), listed);
    entries.retain(|it| {
        search.is_empty()
            || [it.key.clone(), name_of(&lore, it)]
                .iter()
                .any(|text| text.to_lowercase().contains(&search))
    });
    top(ui, &source);
    let kinds = |ui: &mut Ui| {
        for &editor in Editor::ALL {
            let label = ui.kit.words.get(&format!("workshop-all-{editor}"));
            choice(
                ui,
                &format!("list/{editor}"),
                Some(icon_of(editor)),
                label,
                editor == listed,
            )
            .does(move |world| {
                world.resource_mut::<Bench>().listed = editor;
                scroll_to_top(world);
            });
        }
    };
    body(ui, kinds, |ui| {
        tools(ui, listed, entries.len(), pack.clone());
        if entries.is_empty() {
            ui.advice(lore.words.get("workshop-empty"));
        }
        ui.rows("entries", entries.len(), 62.0, move |ui, index| {
            row(ui, &lore, pack.as_deref(), &entries[index]);
        });
    });
}

fn top(ui: &mut Ui, source: &Source) {
    let (words, bench, room) = (
        &ui.kit.words,
        ui.world.resource::<Bench>(),
        ui.kit.viewport.room().x,
    );
    let (way_out, can_undo, can_redo) = (
        bench.came_from,
        !bench.done.is_empty(),
        !bench.undone.is_empty(),
    );
    let packs = ui
        .world
        .resource::<Packs>()
        .names()
        .map(|name| Source::Pack(name.into()));
    let all: Vec<Source> = [Source::Base].into_iter().chain(packs).collect();
    let next = all[(all.iter().position(|it| it == source).unwrap_or(0) + 1) % all.len()].clone();
    header(ui, |ui| {
        ui.icon_button(Action::Go(way_out), "icons/arrow_left")
            .way_back();
        if room >= 1100.0 {
            ui.title(words.get("workshop-title"), 34.0)
                .outlined(WHITE, 3.0)
                .one_line();
        }
        let button = ui.button_with(Action::Named("next-pack"), Style::Plain, |ui| {
            let (icon, name) = if let Source::Pack(name) = source {
                ("icons/crate", words.brief(name, 22))
            } else {
                ("icons/lock", words.get("workshop-base"))
            };
            ui.icon(icon, 28.0);
            ui.label(name, Style::Plain, 20.0).one_line();
            ui.icon("icons/chevron_right", 20.0);
        });
        button.does(move |world| {
            world.resource_mut::<Bench>().source = Some(next.clone());
            scroll_to_top(world);
        });
        ui.icon_button(Action::Named("new-pack"), "icons/plus")
            .does(new_pack);
        ui.spacer();
        if can_undo {
            ui.icon_button(Action::Undo, "icons/undo")
                .does(|world| Bench::revert(world, true));
        }
        if can_redo {
            ui.icon_button(Action::Named("redo"), "icons/arrow_right")
                .does(|world| Bench::revert(world, false));
        }
        ui.key_button("workshop-command", Style::Plain, Some("icons/keyboard"))
            .does(commands::open_box);
    });
}

fn new_pack(world: &mut World) {
    let accept = |world: &mut World, name: &str| {
        let (file, json) = (
            world.resource::<Packs>().unused_name(name),
            serde_json::json!({ "format": 1, "name": name.trim() }),
        );
        Bench::change(world, &file, &|shelf| {
            shelf.with(&file, Some(format!("{json:#}\n").into()))
        });
        Ok(())
    };
    Prompt::new(Lore::of(world).words.get("workshop-new-pack"), "", accept).open(world);
}

fn tools(ui: &mut Ui, listed: Editor, count: usize, pack: Option<String>) {
    let (words, search) = (&ui.kit.words, ui.world.resource::<Bench>().search.clone());
    let mut row = ui.row(8.0).rigid();
    row.note(words.counted("workshop-count", count as u64))
        .grow();
    row.icon_button(Action::Import, "icons/import");
    if let Some(pack) = pack {
        let removed = pack.clone();
        row.icon_button(Action::Named("remove-pack"), "icons/trash")
            .does(move |world| {
                let pack = removed.clone();
                Question::ask(world, "remove-pack", &removed, move |world| {
                    Bench::remove_pack(world, &pack)
                });
            });
        row.icon_button(Action::Named("export-pack"), "icons/export")
            .does(move |world| export(world, &pack));
    }
    row.key_button(
        "valley-find",
        if search.is_empty() {
            Style::Plain
        } else {
            Style::Main
        },
        None,
    )
    .does(move |world| {
        let accept = |world: &mut World, text: &str| {
            world.resource_mut::<Bench>().search = text.trim().into();
            scroll_to_top(world);
            Ok(())
        };
        Prompt::new(Lore::of(world).words.get("valley-find"), &search, accept).open(world);
    });
    row.key_button("workshop-new", Style::Good, Some("icons/plus"))
        .main()
        .does(move |world| _ = commands::run(world, Command::Create(listed, None)));
}

fn export(world: &mut World, pack: &str) {
    let bytes = world
        .resource::<Packs>()
        .bytes(pack)
        .unwrap_or_default()
        .to_vec();
    let written =
        world
            .resource::<Store>()
            .folder
            .hand_over(pack.trim_end_matches(".json"), "json", &bytes);
    let copied = crate::outside::hand_out(world, String::from_utf8_lossy(&bytes).into());
    world
        .resource_mut::<Notices>()
        .extend(copied.map(|copied| Notice::handed(Handed::Pack, written, copied)));
}

fn name_of(lore: &Lore, Address { editor, key, level }: &Address) -> String {
    let (catalogue, key) = (&lore.catalogue, key.as_str());
    let name = match editor {
        Editor::Item | Editor::Recipe => lore.item(&key.into()),
        Editor::Mob => lore.mob(&key.into()),
        Editor::Area | Editor::Level => {
            lore.named(catalogue.areas.get(&key.into()).map(|it| &it.name), key)
        }
        Editor::Offer => catalogue
            .offers
            .get(&key.into())
            .map(|offer| lore.item(&offer.item_key))
            .unwrap_or_default(),
        Editor::Mutation => {
            lore.named(catalogue.mutations.get(&key.into()).map(|it| &it.name), key)
        }
        Editor::Event => lore.named(catalogue.events.get(&key.into()).map(|it| &it.name), key),
    };
    level.map_or(name.clone(), |level| {
        lore.words
            .counted_with("valley-place", level, &[("area", &name)])
    })
}

fn row(ui: &mut Ui, lore: &Lore, pack: Option<&str>, address: &Address) {
    let (key, opened) = (address.key.as_str(), address.clone());
    let name = address
        .level
        .map_or(key.into(), |level| format!("{key}/{level}"));
    let entry = ui
        .row(10.0)
        .grow()
        .fill(STRAW)
        .round(12.0)
        .pad(8.0, 0.0)
        .control(Action::named(&format!("edit/{name}")));
    let mut entry = entry.does(move |world| Bench::open(world, opened.clone()));
    match (
        address.editor,
        lore.catalogue.areas.get(&key.into()),
        lore.catalogue.offers.get(&key.into()),
    ) {
        (Editor::Item | Editor::Recipe, ..) => lore.item_icon(&mut entry, &key.into(), 48.0),
        (Editor::Mob, ..) => lore.mob_icon(&mut entry, &key.into(), 48.0),
        (Editor::Area | Editor::Level, Some(area), _) => area_icon(&mut entry, area, 48.0),
        (Editor::Offer, _, Some(offer)) => lore.item_icon(&mut entry, &offer.item_key, 48.0),
        (editor, ..) => entry.icon(icon_of(editor), 48.0),
    };
    entry.column(0.0).grow().with(|ui| {
        ui.title(name_of(lore, address), 20.0).one_line();
        ui.note(lore.words.brief(key, 40)).one_line();
    });
    entry.icon("icons/pencil", 28.0);
    if let Some(pack) = pack.map(String::from) {
        let (address, shown) = (address.clone(), name_of(lore, address));
        ui.icon_button(Action::named(&format!("delete/{name}")), "icons/trash")
            .width(62.0)
            .does(move |world| {
                let (pack, address) = (pack.clone(), address.clone());
                Question::ask(world, "delete", &shown, move |world| {
                    Bench::delete(world, &pack, &address)
                });
            });
    }
}
