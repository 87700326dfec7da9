//! One pack's entries of one kind.

use bevy::prelude::*;
use valley::workshop::{Address, Editor};

use super::entries::{name_of, picture_of};
use super::tiles::{self, Tile};
use super::workbench::{Source, Workbench};
use super::{body, choice, commands, foot, icon_of, sharing, starting};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{Expected, Prompt, Question, bring_in, explain_empty_list, find_button};
use crate::modes::valley::labels::PackLabels;
use crate::services::viewport::WIDE_ROOM;
use crate::state::Packs;
use crate::ui::{Handler, Shortcut, Style, Ui, header, scroll_to_top};

pub(super) fn draw(ui: &mut Ui) {
    let labels = PackLabels::of(ui.world);
    let workbench = ui.world.resource::<Workbench>();
    let listed = workbench.listed;
    let is_starting = workbench.is_starting;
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
                let mut workbench = world.resource_mut::<Workbench>();
                workbench.listed = editor;
                workbench.search.clear();
                workbench.is_starting = false;
                scroll_to_top(world);
            });
        }
    };
    let status = match &pack {
        _ if is_starting => labels.words.get("workshop-pick-a-start"),
        Some(_) => labels.words.counted("workshop-count", entries.len() as u64),
        None => labels.words.get("workshop-base-about"),
    };
    body(ui, kinds, |ui| {
        let mut board = ui.column(space::M).grow();
        // With nothing to list, the ways to begin stand in its place.
        if is_starting || entries.is_empty() && search.is_empty() && listed != Editor::Level {
            if !is_starting {
                tools(&mut board, listed, pack);
            }
            let title = labels.words.get("workshop-start-from");
            board
                .title(title, font::HEADING)
                .outlined(color::TEXT_ON_DARK)
                .rigid();
            return starting::draw(&mut board, listed);
        }
        tools(&mut board, listed, pack);
        if entries.is_empty() {
            explain_empty_list(&mut board, &search, "workshop-empty");
        }
        tiles::draw(&mut board, entries.len(), move |index| {
            tile(&labels, &entries[index])
        });
    });
    foot(ui, status);
}

fn top(ui: &mut Ui, source: &Source) {
    let words = &ui.data.words;
    let workbench = ui.world.resource::<Workbench>();
    let room = ui.data.viewport.room().x;
    let way_out = workbench.came_from;
    let is_starting = workbench.is_starting;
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
        let back = ui.icon_button("icons/arrow_left").way_back();
        if is_starting {
            back.named("to-shelf")
                .on_press(|world| world.resource_mut::<Workbench>().is_starting = false);
        } else {
            back.leads_to(way_out);
        }
        if room >= WIDE_ROOM {
            ui.title(words.get("workshop-title"), font::TITLE)
                .outlined(color::TEXT_ON_COLOR)
                .one_line();
        }
        let button = ui.button_with("next-pack", Style::Plain, |ui| {
            let (icon, name) = if let Source::Pack(name) = source {
                let title = ui.world.resource::<Packs>().title(name);
                (
                    "icons/crate",
                    words.brief(title.as_ref().unwrap_or(name), 22),
                )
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
        ui.brief_button("workshop-command", Style::Plain, "icons/keyboard")
            .on_press(commands::open_box);
    });
}

fn new_pack(world: &mut World) {
    let accept = |world: &mut World, name: &str| {
        let file = world.resource::<Packs>().unused_name(name);
        Workbench::change(world, &file, &|shelf| {
            shelf.rewriting(&file, &|json| json["name"] = name.trim().into())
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

fn tools(ui: &mut Ui, listed: Editor, pack: Option<String>) {
    let search = ui.world.resource::<Workbench>().search.clone();
    let mut row = ui.row(space::M).rigid();
    let new = row.button("workshop-new", Style::Good, Some("icons/plus"));
    new.main()
        .on_press(move |world| starting::begin(world, listed));
    find_button(&mut row, &search, |world, text| {
        world.resource_mut::<Workbench>().search = text;
    });
    row.spacer();
    let import = row
        .brief_button("workshop-import", Style::Plain, "icons/import")
        .named("import");
    import.on_press(|world| bring_in(world, Expected::Pack));
    let Some(pack) = pack else {
        return;
    };
    let shared = pack.clone();
    let share = row
        .button("workshop-share", Style::Main, Some("icons/share"))
        .named("export-pack");
    share.on_press(move |world| sharing::share(world, &shared));
    row.icon_button("icons/trash")
        .named("remove-pack")
        .on_press(move |world| {
            let removed = pack.clone();
            Question::ask(world, "remove-pack", &pack, move |world| {
                Workbench::remove_pack(world, &removed);
            });
        });
}

fn tile(labels: &PackLabels, address: &Address) -> Tile {
    let opened = address.clone();
    let level = address
        .level
        .map(|level| format!("/{level}"))
        .unwrap_or_default();
    Tile {
        name: format!("edit/{}{level}", address.key),
        picture: picture_of(labels, address),
        label: name_of(labels, address),
        on_press: Handler::new(move |world| open(world, opened.clone())),
    }
}

/// A higher pack's entry of the same key is the one that counts, and so the one that opens.
fn open(world: &mut World, address: Address) {
    let home = world.resource::<Packs>().home_of(&address).flatten();
    let listed = Workbench::source(world);
    match home.map(String::from) {
        Some(home) if listed != Source::Base && listed != Source::Pack(home.clone()) => {
            let open = move |world: &mut World| Workbench::open(world, address.clone());
            Question::ask(world, "covered", &home, open);
        }
        _ => Workbench::open(world, address),
    }
}
