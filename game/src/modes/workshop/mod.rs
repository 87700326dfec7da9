//! The Workshop: a pack's entries, and an editor for the one that is open.

mod asking;
mod commands;
mod editor;
mod entries;
mod fields;
mod levels;
mod pictures;
mod preview;
mod rescue;
mod sharing;
mod shelf;
mod starting;
mod tiles;
pub(crate) mod workbench;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use valley::workshop::Editor;
use workbench::Workbench;

use crate::core::{Overlay, Screen, ScreenSpec, Step};
use crate::graphics::CurrentBackdrop;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::menus::{UnsavedWork, add_unsaved_work};
use crate::services::input::{Intent, Signal};
use crate::state::{Packs, Prefs};
use crate::ui::{Prepare, Style, Ui, add_screen, footer, revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workbench>()
        .add_plugins(pictures::plugin);
    for screen in [Screen::Title, Screen::Valley] {
        app.add_systems(OnEnter(screen), move |world: &mut World| {
            world.resource_mut::<Workbench>().came_from = screen;
        });
    }
    let enter = |world: &mut World| {
        Packs::refresh(world);
        rescue::reopen(world);
        world
            .resource_mut::<CurrentBackdrop>()
            .set_if_neq(CurrentBackdrop(Some(Backdrop::Painted(
                "valley/scenes/workshop",
            ))));
    };
    app.add_systems(OnEnter(Screen::Workshop), enter.in_set(Prepare));
    add_screen(
        app,
        Screen::Workshop,
        ScreenSpec {
            restores_focus: true,
            ..default()
        },
        draw,
    );
    add_unsaved_work(
        app,
        UnsavedWork {
            name: |world| world.resource::<Workbench>().unsaved(),
            discard: |world| world.insert_resource(Workbench::default()),
        },
    );
    app.add_systems(
        Update,
        rescue::keep
            .run_if(resource_changed::<Workbench>)
            .in_set(Step::Derive),
    );
    app.add_systems(
        Update,
        attend
            .run_if(in_state(Screen::Workshop).and_then(in_state(Overlay::None)))
            .in_set(Step::Act),
    );
}

const CHOICES_WIDTH: Length = Length::new(196.0, 170.0);

fn attend(world: &mut World) {
    if !world.resource::<Prefs>().creator_mode {
        world.resource_mut::<NextState<Screen>>().set(Screen::Title);
    } else if world.resource::<Intent>().signals.contains(&Signal::Slash) {
        commands::open_box(world);
    }
}

fn draw(ui: &mut Ui) {
    ui.cover().as_column(space::NONE).follow(
        |world| (revision::<Workbench>(world), revision::<Packs>(world)),
        |ui, _| match ui.world.resource::<Workbench>().draft.clone() {
            Some(draft) => editor::draw(ui, &draft),
            None => shelf::draw(ui),
        },
    );
}

fn icon_of(editor: Editor) -> &'static str {
    match editor {
        Editor::Item => "icons/bag",
        Editor::Mob => "icons/paw",
        Editor::Area => "icons/valley",
        Editor::Level => "icons/flag",
        Editor::Offer => "icons/stall",
        Editor::Recipe => "icons/anvil",
        Editor::Mutation => "icons/potion",
        Editor::Event => "icons/calendar",
        Editor::Request => "icons/letter",
        Editor::Perk => "icons/star",
    }
}

/// A column of choices on the left, and beside it the one that is open.
fn body(ui: &mut Ui, choices: impl FnOnce(&mut Ui), content: impl FnOnce(&mut Ui)) {
    let mut body = ui
        .row(space::XXL)
        .grow()
        .align(AlignItems::Stretch)
        .pad(space::XXL, space::XL);
    body.column(space::NONE)
        .width(CHOICES_WIDTH)
        .scroll("choices", false, space::S, choices);
    content(&mut body);
}

/// A line about where the player is, where toasts show too.
fn foot(ui: &mut Ui, text: String) {
    footer(ui, |ui| {
        let mut line = ui.row(space::NONE).grow().clipping();
        line.bold(text, font::DETAIL)
            .color(color::TEXT_ON_DARK)
            .one_line();
    });
}

fn choice<'a>(
    ui: &'a mut Ui,
    name: &str,
    icon: Option<&str>,
    label: String,
    is_open: bool,
) -> Ui<'a> {
    let style = if is_open { Style::Main } else { Style::Plain };
    ui.button_with(name, style, |ui| {
        icon.inspect(|icon| _ = ui.icon(icon, size::ICON_M));
        ui.label(label, style, font::BODY).grow();
    })
}
