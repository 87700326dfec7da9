//! The Valley's pages in the pause menu.

use bevy::prelude::*;
use valley::pack::AreaType;

use super::expedition::trip::Trip;
use super::labels::{PackLabels, looks};
use super::traveller;
use crate::core::Screen;
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{PausePage, set_pause_page};
use crate::services::input::Intent;
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui};

const MAX_PERKS: usize = 40;
const KINDS: [AreaType; 4] = [
    AreaType::Mine,
    AreaType::Lagoon,
    AreaType::Fight,
    AreaType::Farm,
];

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Valley, Screen::Expedition] {
        set_pause_page(app, screen, PausePage::Status, status);
        set_pause_page(app, screen, PausePage::Help, help);
    }
    set_pause_page(app, Screen::Expedition, PausePage::Exits, |ui| {
        let home = ui.world.resource::<Trip>().home();
        let key = if home == Screen::Valley {
            "valley-back"
        } else {
            "workshop-title"
        };
        ui.button(key, Style::Plain, Some("icons/door"))
            .leads_to(home);
    });
}

fn status(ui: &mut Ui) {
    let labels = PackLabels::of(ui.world);
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let standing = labels.catalogue.standing(player.xp());
    ui.scroll("valley-status", false, space::NONE, |ui| {
        let mut halves = ui.grid(2, space::XXL);
        let mut you = halves.column(space::XS).yielding();
        you.title(
            labels.words.counted("valley-level", standing.level),
            font::HEADING,
        );
        traveller::stats(&mut you);
        traveller::next_perk(&mut you, &labels, &player);
        let mut perks = halves.column(space::XS).yielding();
        perks.title(labels.words.get("valley-perks"), font::HEADING);
        if standing.earned.is_empty() {
            perks.advice(labels.words.get("valley-no-perks"));
        }
        for perk in standing.earned.iter().rev().take(MAX_PERKS) {
            traveller::perk(
                &mut perks.inset(space::XXS).pad(space::M, space::S),
                &labels,
                perk,
            );
        }
    });
}

fn help(ui: &mut Ui) {
    let words = &ui.data.words;
    let device = ui.world.resource::<Intent>().device.to_string();
    let games = KINDS.map(|kind| {
        let text = words.with(
            &format!("valley-game-{}", looks(kind).game),
            &[("device", &device)],
        );
        (kind.usual_icon(), text)
    });
    let topics = [
        ("icons/star", "valley-help-trips"),
        ("feather_cape", "valley-help-gear"),
        ("valley/places/board", "valley-help-board"),
        ("valley/places/shop", "valley-help-village"),
        ("garden_box", "valley-help-boxes"),
        ("icons/wrench", "help-workshop"),
    ];
    let topics = topics.map(|(icon, key)| (icon, words.get(key)));
    ui.scroll("valley-help", true, space::NONE, |ui| {
        let mut cards = ui.grid(2, space::L).stretching();
        for (icon, text) in topics.into_iter().chain(games) {
            let mut card = cards.inset(space::NONE).as_row(space::L);
            card.emblem(icon, "", size::ICON_XXXL);
            card.text(text, font::BODY).color(color::TEXT).grow();
        }
    });
}
