//! The seed bank tab: permanent upgrades, and replanting.

use bevy::prelude::*;
use weeding::{Offer, Shop, Upgrade};

use super::panel::price_icon;
use super::{Selection, node, undo_button};
use crate::action::Action;
use crate::look::palette::{CREAM, LOFT, MINT, SEED, SHELF, TAN};
use crate::overlays::Overlay;
use crate::profile::Story;
use crate::ui::{Style, Ui, revision};

const MEDAL: f32 = 76.0;

pub(super) fn draw(ui: &mut Ui) {
    let gap = if ui.kit.viewport.is_compact() {
        8.0
    } else {
        12.0
    };
    ui.cover()
        .as_column(gap)
        .pad(gap + 6.0, gap + 4.0)
        .follow(revision::<Story>, move |ui, _| {
            ui.scroll("bank", false, gap, |ui| {
                ui.row(10.0)
                    .node(|node| node.min_height = px(44))
                    .with(|ui| {
                        ui.icon("icons/seed", 34.0);
                        ui.bold(ui.kit.words.get("bank-about"), 17.0)
                            .color(TAN)
                            .grow();
                        undo_button(ui);
                    });
                let columns = if ui.kit.viewport.room().x >= 1000.0 {
                    4
                } else {
                    3
                };
                let mut shelves = ui
                    .grid(columns, gap)
                    .rigid()
                    .node(|node| node.flex_grow = 1.0);
                Shop::Bank
                    .upgrades()
                    .for_each(|upgrade| jar(&mut shelves, upgrade));
            });
            replanting(ui);
        });
}

fn jar(ui: &mut Ui, upgrade: Upgrade) {
    let (words, offer) = (&ui.kit.words, ui.kit.farm.offer(&ui.kit.rules, upgrade));
    let shelf = ui
        .column(2.0)
        .centred()
        .control(Action::Upgrade(upgrade))
        .round(16.0)
        .fill(SHELF)
        .pad(6.0, 8.0)
        .border(3.0, LOFT);
    let mut shelf = shelf.bind(
        move |world| world.resource::<Selection>().has(upgrade),
        |&selected, node| {
            node.insert(BorderColor::all(if selected { CREAM } else { Color::NONE }));
        },
    );
    let medal = shelf
        .child()
        .size(Vec2::splat(MEDAL))
        .node(|node| node.margin = UiRect::vertical(px(10)));
    let medal = medal.moving(move |world| {
        UiTransform::from_scale(Vec2::splat(1.0 + 0.25 * node::jump(world, upgrade)))
    });
    medal.with(|ui| {
        node::draw(ui, upgrade, MEDAL);
        node::tag(
            &mut ui
                .row(0.0)
                .centred()
                .size(Vec2::new(120.0, 22.0))
                .placed(Vec2::Y * MEDAL / 2.0),
            upgrade,
        );
    });
    shelf
        .title(words.upgrade(upgrade), 18.0)
        .color(CREAM)
        .text_centred();
    let mut cost = shelf.row(2.0).height(26.0);
    if let Offer::Affordable(price) | Offer::TooDear(price) = offer {
        cost.icon(price_icon(price), 24.0);
        cost.bold(words.price(price), 18.0)
            .color(if offer == Offer::Affordable(price) {
                SEED
            } else {
                TAN
            })
            .one_line();
    }
}

fn replanting(ui: &mut Ui) {
    let (words, rules, compact) = (&ui.kit.words, &ui.kit.rules, ui.kit.viewport.is_compact());
    let offer = ui.kit.farm.replant_offer(rules);
    let mut card = ui
        .card(0.0)
        .as_row(12.0)
        .rigid()
        .pad(14.0, if compact { 4.0 } else { 10.0 })
        .fill(if offer.is_some() { MINT } else { TAN });
    card.icon("icons/sprout", if compact { 36.0 } else { 54.0 });
    card.column(0.0).grow().with(|ui| {
        if !compact || offer.is_none() {
            ui.title(words.get("replant-title"), 23.0);
        }
        let text = match offer {
            Some(seeds) => words.with("replant-offer", &[("seeds", &words.seeds(seeds))]),
            None => words.counted("replant-locked", rules.replant.from_field.number()),
        };
        ui.text(text, if compact { 16.0 } else { 17.0 });
    });
    match offer {
        Some(_) => card.button(
            Action::Open(Overlay::Replant),
            Style::Good,
            None,
            "replant-button",
        ),
        None => card.icon("icons/lock", 40.0),
    };
}
