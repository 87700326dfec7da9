//! A draft as the game will show it.

use bevy::prelude::*;
use valley::Window;
use valley::pack::{Area, Level, Mob};
use valley::workshop::{Address, Draft, Editor};

use super::entries::{name_of, picture_of};
use crate::graphics::theme::{color, font, size, space};
use crate::modes::valley::labels::{PackLabels, looks};
use crate::modes::valley::{board, forge, gear, item, price, prospects};
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui, draft: &Draft) {
    let words = &ui.data.words;
    let mut card = ui.card(space::S).yielding().pad(space::L, space::L);
    card.caption(&words.get("workshop-preview")).rigid();
    card.scroll("preview", false, space::XS, |ui| match draft.likeness() {
        Some((catalogue, key)) => {
            let labels = PackLabels::with(ui.world, catalogue.clone());
            let address = Address {
                key: key.into(),
                ..draft.address().clone()
            };
            entry(ui, &labels, &address);
        }
        None => _ = ui.remark("icons/pencil", words.get("workshop-no-preview")),
    });
}

/// The catalogue was made with this entry in it.
fn entry(ui: &mut Ui, labels: &PackLabels, address: &Address) {
    let catalogue = &labels.catalogue;
    let key = address.key.as_str();
    if !matches!(address.editor, Editor::Request | Editor::Mutation) {
        item::heading(ui, &picture_of(labels, address), name_of(labels, address));
    }
    let facts = |ui: &mut Ui, key| item::facts(ui, labels, &catalogue.items[key], None, None);
    let dates = |ui: &mut Ui, window| {
        _ = labels
            .window(window)
            .map(|it| _ = ui.remark("icons/calendar", it));
    };
    match address.editor {
        Editor::Item => facts(ui, &key.into()),
        Editor::Mob => mob(ui, labels, &catalogue.mobs[&key.into()]),
        Editor::Area | Editor::Level => {
            let area = &catalogue.areas[&key.into()];
            let is_shown = |it: &&Level| address.level.is_none_or(|number| it.level == number);
            level(ui, labels, area, area.levels.iter().find(is_shown));
        }
        Editor::Offer => {
            let offer = &catalogue.offers[&key.into()];
            price::cost(ui, labels, offer.price.coins, &offer.price.items, 1);
            dates(ui, offer.window());
            facts(ui, &offer.item_key);
        }
        Editor::Recipe => {
            let recipe = &catalogue.recipes[&key.into()];
            price::cost(ui, labels, 0, &recipe.ingredients, 1);
            facts(ui, &recipe.product_key);
        }
        Editor::Mutation => forge::mutation_facts(ui, labels, &catalogue.mutations[&key.into()]),
        Editor::Event => {
            let event = &catalogue.events[&key.into()];
            dates(
                ui,
                Window {
                    from: event.start_at,
                    to: event.end_at,
                },
            );
        }
        Editor::Request => board::note(ui, labels, &catalogue.requests[&key.into()]),
        Editor::Perk => {
            let perk = &catalogue.perks[&key.into()];
            ui.caption(
                &labels
                    .words
                    .counted("valley-at-level", catalogue.standing(perk.xp).level),
            );
            gear::gifts(ui, &perk.gifts);
        }
    }
}

fn mob(ui: &mut Ui, labels: &PackLabels, mob: &Mob) {
    let mut plate = prospects::plate(ui)
        .fill(color::STAGE)
        .align(AlignItems::Center);
    labels.mob_icon(&mut plate, &mob.key, size::PICTURE_XL);
    prospects::mob_stats(&mut plate, mob.stats);
    let drops: Vec<_> = mob.drops.odds().map(|(reward, _)| reward.clone()).collect();
    item::rewards(ui, labels, &drops);
}

fn level(ui: &mut Ui, labels: &PackLabels, area: &Area, level: Option<&Level>) {
    ui.row(space::NONE)
        .centred()
        .picture(looks(area.kind).place, size::PICTURE_L);
    let about = labels.prose(&area.config.description);
    if !about.is_empty() {
        ui.text(about, font::DETAIL).color(color::TEXT_MUTED);
    }
    let Some(level) = level else {
        ui.note(labels.words.get("valley-no-levels"));
        return;
    };
    prospects::need(ui, labels, level);
    prospects::loot(ui, labels, level, true);
    prospects::foes(ui, labels, level, true);
    prospects::notes(ui, labels, area.kind, level);
}
