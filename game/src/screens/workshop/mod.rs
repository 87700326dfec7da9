//! The Workshop: a pack's entries, and an editor for the one that is open.

mod bench;
mod commands;
mod editor;
mod fields;
mod rescue;
mod shelf;

use art::backdrop::Backdrop;
pub(crate) use bench::Bench;
use bevy::prelude::*;
use valley::workshop::Editor;

use super::{Prepare, Screen, add_view};
use crate::action::Action;
use crate::app::Step;
use crate::input::{Intent, Signal};
use crate::look::Scene;
use crate::overlays::Overlay;
use crate::profile::{Packs, Prefs};
use crate::rewind::Lingering;
use crate::ui::{Style, Ui, revision};

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<Bench>();
    for screen in [Screen::Title, Screen::Valley] {
        app.add_systems(OnEnter(screen), move |world: &mut World| {
            world.resource_mut::<Bench>().came_from = screen;
        });
    }
    let enter = |world: &mut World| {
        Packs::refresh(world);
        rescue::reopen(world);
        world
            .resource_mut::<Scene>()
            .set_if_neq(Scene(Some(Backdrop::BarnWall)));
    };
    app.add_systems(OnEnter(Screen::Workshop), enter.in_set(Prepare));
    add_view(app, Screen::Workshop, draw);
    app.add_systems(
        Update,
        rescue::keep
            .run_if(resource_changed::<Bench>)
            .in_set(Step::Derive),
    );
    app.add_systems(
        Update,
        attend
            .run_if(in_state(Screen::Workshop).and_then(in_state(Overlay::None)))
            .in_set(Step::Act),
    );
}

fn attend(world: &mut World) {
    if !world.resource::<Prefs>().creator_mode {
        world.resource_mut::<NextState<Screen>>().set(Screen::Title);
    } else if world.resource::<Intent>().signals.contains(&Signal::Slash) {
        commands::open_box(world);
    }
}

fn draw(ui: &mut Ui) {
    ui.cover().as_column(0.0).follow(
        |world| (revision::<Bench>(world), revision::<Packs>(world)),
        |ui, _| match ui.world.resource::<Bench>().draft.clone() {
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
    }
}

/// A column of choices on the left, and a card for the one that is open.
fn body(ui: &mut Ui, choices: impl FnOnce(&mut Ui), content: impl FnOnce(&mut Ui)) {
    let (gap, width) = if ui.kit.viewport.is_compact() {
        (8.0, 196.0)
    } else {
        (16.0, 224.0)
    };
    let mut body = ui
        .row(gap + 4.0)
        .grow()
        .align(AlignItems::Stretch)
        .pad(gap + 4.0, gap);
    body.column(0.0)
        .width(width)
        .scroll("choices", false, 6.0, choices);
    body.card(gap).grow().pad(gap + 2.0, gap).with(content);
}

fn choice<'a>(
    ui: &'a mut Ui,
    name: &str,
    icon: Option<&str>,
    label: String,
    is_open: bool,
) -> Ui<'a> {
    let style = if is_open { Style::Main } else { Style::Plain };
    ui.button_with(Action::named(name), style, |ui| {
        icon.inspect(|icon| _ = ui.icon(icon, 28.0));
        ui.label(label, style, 17.0).grow();
    })
}
