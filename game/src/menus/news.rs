//! "What's new": the newest release's highlights. A returning player is shown them once.

use bevy::prelude::*;
use i18n::{Highlight, Language, News};
use save::Memo;

use super::dialog::dialog;
use crate::core::{Overlay, OverlaySpec, set_overlay};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::state::{ArcadeProgress, Scores, Slots, Store, Story};
use crate::ui::{Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    let spec = OverlaySpec {
        survives_interruption: true,
        ..default()
    };
    add_overlay(app, Overlay::News, spec, draw);
    app.add_systems(Startup, greet);
}

fn has_played(world: &World) -> bool {
    world.resource::<Story>().days_played > 0
        || !world.resource::<ArcadeProgress>().0.0.is_empty()
        || !world.resource::<Scores>().days.is_empty()
}

/// To a newcomer everything is new, so they are told nothing.
fn greet(world: &mut World) {
    let Some(News { version, .. }) = News::newest(Language::English) else {
        return;
    };
    let home = &world.resource::<Slots>().home;
    let is_unseen = home.recall::<String>(Memo::News).as_deref() != Some(version);
    // Where it cannot be noted, it would come at every start.
    if is_unseen
        && world.resource::<Store>().is_saving()
        && home.remember(Memo::News, version).is_ok()
        && has_played(world)
    {
        set_overlay(world, Overlay::News);
    }
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let news = News::newest(words.language());
    let version = words.with("news-version", &[("version", env!("CARGO_PKG_VERSION"))]);
    dialog(ui, size::DIALOG_L, |ui| {
        ui.row(space::L).rigid().with(|ui| {
            ui.icon("icons/sparkle", size::PICTURE_S);
            ui.title(words.get("news-title"), font::TITLE).grow();
            ui.caption(&version);
        });
        if let Some(news) = &news {
            ui.scroll("news", true, space::L, |ui| {
                ui.text(words.verbatim(&news.about), font::LABEL);
                let mut cards = ui.grid(2, space::L);
                for (order, highlight) in news.highlights.iter().enumerate() {
                    card(&mut cards, order, highlight);
                }
            });
        }
        ui.main_button("news-close")
            .closes_dialog()
            .rigid()
            .way_back();
    });
}

fn card(ui: &mut Ui, order: usize, highlight: &Highlight) {
    let text = ui.data.words.verbatim(&highlight.text);
    let card = ui
        .inset(space::NONE)
        .as_row(space::L)
        .fill(color::PANEL_GOOD);
    let mut card = card
        .pad(space::L, space::M)
        .popping_after(motion::in_turn(order + 1));
    card.emblem(&highlight.picture, "icons/star", size::PICTURE_L)
        .rigid();
    card.bold(text, font::BODY).grow();
}
