//! The parts of the pause menu that a mode fills in.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::core::{Screen, current_screen};
use crate::ui::Ui;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PausePage {
    Status,
    Help,
    Settings,
    /// The buttons that leave or restart what is being played.
    Exits,
}

/// With no screen, for every screen that has none of its own.
#[derive(Resource, Default)]
pub(super) struct PausePages(HashMap<(Option<Screen>, PausePage), fn(&mut Ui)>);

pub(crate) fn set_pause_page(app: &mut App, screen: Screen, page: PausePage, draw: fn(&mut Ui)) {
    app.world_mut()
        .resource_mut::<PausePages>()
        .0
        .insert((Some(screen), page), draw);
}

pub(crate) fn set_usual_pause_page(app: &mut App, page: PausePage, draw: fn(&mut Ui)) {
    app.world_mut()
        .resource_mut::<PausePages>()
        .0
        .insert((None, page), draw);
}

pub(super) fn draw(ui: &mut Ui, page: PausePage) {
    let pages = &ui.world.resource::<PausePages>().0;
    let own = pages.get(&(Some(current_screen(ui.world)), page));
    if let Some(&draw) = own.or_else(|| pages.get(&(None, page))) {
        draw(ui);
    }
}
