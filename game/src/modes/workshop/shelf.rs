//! The list of one pack's entries of one kind.

use bevy::prelude::*;
use valley::workshop::{Address, Command, Editor};

use super::workbench::{Source, Workbench};
use super::{body, choice, commands, icon_of};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{Expected, Prompt, Question, hand_out, request_paste};
use crate::modes::valley::labels::{PackLabels, area_icon};
use crate::services::viewport::WIDE_ROOM;
use crate::state::{Handed, Packs};
use crate::ui::{Shortcut, Style, Ui, header, scroll_to_top};

pub(super) fn draw(ui: &mut Ui) {
    let labels = PackLabels::of(ui.world);
    let workbench = ui.world.resource::<Workbench>();
    let listed = workbench.listed;
    let search = workbench.search.to_lowercase();
    let source = Workbench::source(ui.world);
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
            || [it.key.clone(), name_of(&labels, it)]
                .iter()
                .any(|text| text.to_lowercase().contains(&search))
    });
    top(ui, &source);
    let kinds = |ui: &mut Ui| {
        for &editor in Editor::ALL {
            let label = ui.data.words.get(&format!("workshop-all-{editor}"));
            choice(
                ui,
                &format!("list/{editor}"),
                Some(icon_of(editor)),
                label,
                editor == listed,
            )
            .on_press(move |world| {
                world.resource_mut::<Workbench>().listed = editor;
                scroll_to_top(world);
            });
        }
    };
    body(ui, kinds, |ui| {
        tools(ui, listed, entries.len(), pack.clone());
        if entries.is_empty() {
            ui.advice(labels.words.get("workshop-empty"));
        }
        ui.rows(
            "entries",
            entries.len(),
            size::LIST_ROW,
            move |ui, index| {
                row(ui, &labels, pack.as_deref(), &entries[index]);
            },
        );
    });
}

fn top(ui: &mut Ui, source: &Source) {
    let words = &ui.data.words;
    let workbench = ui.world.resource::<Workbench>();
    let room = ui.data.viewport.room().x;
    let way_out = workbench.came_from;
    let can_undo = !workbench.done.is_empty();
    let can_redo = !workbench.undone.is_empty();
    let packs = ui
        .world
        .resource::<Packs>()
        .names()
        .map(|name| Source::Pack(name.into()));
    let all: Vec<Source> = [Source::Base].into_iter().chain(packs).collect();
    let next = all[(all.iter().position(|it| it == source).unwrap_or(0) + 1) % all.len()].clone();
    header(ui, |ui| {
        ui.icon_button("icons/arrow_left")
            .leads_to(way_out)
            .way_back();
        if room >= WIDE_ROOM {
            ui.title(words.get("workshop-title"), font::TITLE)
                .outlined(color::TEXT_ON_COLOR)
                .one_line();
        }
        let button = ui.button_with("next-pack", Style::Plain, |ui| {
            let (icon, name) = if let Source::Pack(name) = source {
                ("icons/crate", words.brief(name, 22))
            } else {
                ("icons/lock", words.get("workshop-base"))
            };
            ui.icon(icon, size::ICON_M);
            ui.label(name, Style::Plain, font::LABEL).one_line();
            ui.icon("icons/chevron_right", size::ICON_XS);
        });
        button.on_press(move |world| {
            world.resource_mut::<Workbench>().source = Some(next.clone());
            scroll_to_top(world);
        });
        ui.icon_button("icons/plus")
            .named("new-pack")
            .on_press(new_pack);
        ui.spacer();
        if can_undo {
            ui.icon_button("icons/undo")
                .named("undo")
                .shortcut(Shortcut::Undo)
                .on_press(|world| Workbench::revert(world, true));
        }
        if can_redo {
            ui.icon_button("icons/arrow_right")
                .named("redo")
                .on_press(|world| Workbench::revert(world, false));
        }
        ui.button("workshop-command", Style::Plain, Some("icons/keyboard"))
            .on_press(commands::open_box);
    });
}

fn new_pack(world: &mut World) {
    let accept = |world: &mut World, name: &str| {
        let file = world.resource::<Packs>().unused_name(name);
        let json = serde_json::json!({ "format": 1, "name": name.trim() });
        Workbench::change(world, &file, &|shelf| {
            shelf.with(&file, Some(format!("{json:#}\n").into()))
        });
        Ok(())
    };
    Prompt::new(
        PackLabels::of(world).words.get("workshop-new-pack"),
        "",
        accept,
    )
    .open(world);
}

fn tools(ui: &mut Ui, listed: Editor, count: usize, pack: Option<String>) {
    let words = &ui.data.words;
    let search = ui.world.resource::<Workbench>().search.clone();
    let mut row = ui.row(space::M).rigid();
    row.note(words.counted("workshop-count", count as u64))
        .grow();
    row.icon_button("icons/import")
        .named("import")
        .on_press(|world| request_paste(world, Expected::Profile));
    if let Some(pack) = pack {
        let removed = pack.clone();
        row.icon_button("icons/trash")
            .named("remove-pack")
            .on_press(move |world| {
                let pack = removed.clone();
                Question::ask(world, "remove-pack", &removed, move |world| {
                    Workbench::remove_pack(world, &pack);
                });
            });
        row.icon_button("icons/export")
            .named("export-pack")
            .on_press(move |world| export(world, &pack));
    }
    row.button(
        "valley-find",
        if search.is_empty() {
            Style::Plain
        } else {
            Style::Main
        },
        None,
    )
    .on_press(move |world| {
        let accept = |world: &mut World, text: &str| {
            world.resource_mut::<Workbench>().search = text.trim().into();
            scroll_to_top(world);
            Ok(())
        };
        Prompt::new(
            PackLabels::of(world).words.get("valley-find"),
            &search,
            accept,
        )
        .open(world);
    });
    row.button("workshop-new", Style::Good, Some("icons/plus"))
        .main()
        .on_press(move |world| _ = commands::run(world, Command::Create(listed, None)));
}

fn export(world: &mut World, pack: &str) {
    let bytes = world.resource::<Packs>().bytes(pack).unwrap_or_default();
    let text = plumbing::text::decode_lossy(bytes).into_owned();
    hand_out(
        world,
        Handed::Pack,
        pack.trim_end_matches(".json"),
        "json",
        &text,
    );
}

fn name_of(labels: &PackLabels, Address { editor, key, level }: &Address) -> String {
    let catalogue = &labels.catalogue;
    let key = key.as_str();
    let name = match editor {
        Editor::Item | Editor::Recipe => labels.item(&key.into()),
        Editor::Mob => labels.mob(&key.into()),
        Editor::Area | Editor::Level => {
            labels.named(catalogue.areas.get(&key.into()).map(|it| &it.name), key)
        }
        Editor::Offer => catalogue
            .offers
            .get(&key.into())
            .map(|offer| labels.item(&offer.item_key))
            .unwrap_or_default(),
        Editor::Mutation => {
            labels.named(catalogue.mutations.get(&key.into()).map(|it| &it.name), key)
        }
        Editor::Event => labels.named(catalogue.events.get(&key.into()).map(|it| &it.name), key),
    };
    level.map_or(name.clone(), |level| {
        labels
            .words
            .counted_with("valley-place", level, &[("area", &name)])
    })
}

fn row(ui: &mut Ui, labels: &PackLabels, pack: Option<&str>, address: &Address) {
    let key = address.key.as_str();
    let opened = address.clone();
    let name = address
        .level
        .map_or(key.into(), |level| format!("{key}/{level}"));
    let entry = ui
        .row(space::M)
        .grow()
        .fill(color::INSET)
        .round(size::CORNER_M)
        .pad(space::M, space::NONE)
        .control(&format!("edit/{name}"));
    let mut entry = entry.on_press(move |world| Workbench::open(world, opened.clone()));
    match (
        address.editor,
        labels.catalogue.areas.get(&key.into()),
        labels.catalogue.offers.get(&key.into()),
    ) {
        (Editor::Item | Editor::Recipe, ..) => {
            labels.item_icon(&mut entry, &key.into(), size::ICON_XL)
        }
        (Editor::Mob, ..) => labels.mob_icon(&mut entry, &key.into(), size::ICON_XL),
        (Editor::Area | Editor::Level, Some(area), _) => area_icon(&mut entry, area, size::ICON_XL),
        (Editor::Offer, _, Some(offer)) => {
            labels.item_icon(&mut entry, &offer.item_key, size::ICON_XL)
        }
        (editor, ..) => entry.icon(icon_of(editor), size::ICON_XL),
    };
    entry.column(space::NONE).grow().with(|ui| {
        ui.title(name_of(labels, address), font::LABEL).one_line();
        ui.note(labels.words.brief(key, 40)).one_line();
    });
    entry.icon("icons/pencil", size::ICON_M);
    if let Some(pack) = pack.map(String::from) {
        let (address, shown) = (address.clone(), name_of(labels, address));
        ui.icon_button("icons/trash")
            .named(&format!("delete/{name}"))
            .width(size::BUTTON_SQUAT)
            .on_press(move |world| {
                let pack = pack.clone();
                let address = address.clone();
                Question::ask(world, "delete", &shown, move |world| {
                    Workbench::delete(world, &pack, &address);
                });
            });
    }
}
