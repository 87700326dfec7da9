//! The seed bank tab: permanent upgrades, and replanting.

use bevy::prelude::*;
use weeding::{Offer, Upgrade};

use super::panel::price_icon;
use super::shopping::Selection;
use super::{node, undo_button};
use crate::core::Overlay;
use crate::graphics::theme::{color, font, size, space};
use crate::state::Story;
use crate::ui::{Style, Ui, revision};

const FOUR_COLUMNS_FROM: f32 = 1000.0;
const TAG: Vec2 = Vec2::new(120.0, 22.0);

const MEDAL: f32 = 76.0;

pub(super) fn draw(ui: &mut Ui) {
    ui.cover()
        .as_column(space::L)
        .pad(space::XL, space::XL)
        .follow(revision::<Story>, move |ui, _| {
            ui.scroll("bank", false, space::L, |ui| {
                ui.row(space::M).min_height(size::ROW).with(|ui| {
                    ui.icon("icons/seed", size::ICON_L);
                    ui.bold(ui.data.words.get("bank-about"), font::BODY)
                        .color(color::TEXT_MUTED_ON_DARK)
                        .grow();
                    undo_button(ui);
                });
                let columns = if ui.data.viewport.room().x >= FOUR_COLUMNS_FROM {
                    4
                } else {
                    3
                };
                let mut shelves = ui.grid(columns, space::L).rigid().stretching();
                for &upgrade in shelves.data.rules.bank.keys() {
                    jar(&mut shelves, upgrade);
                }
            });
            replanting(ui);
        });
}

fn jar(ui: &mut Ui, upgrade: Upgrade) {
    let words = &ui.data.words;
    let offer = ui.data.farm.offer(&ui.data.rules, upgrade);
    let shelf = ui
        .column(space::XXS)
        .centred()
        .selling(upgrade)
        .round(size::CORNER_L)
        .fill(color::STAGE_CARD)
        .pad(space::S, space::M)
        .border(size::BORDER, color::STAGE);
    let mut shelf = shelf.bind(
        move |world| world.resource::<Selection>().has(upgrade),
        |&selected, node| {
            node.insert(BorderColor::all(if selected {
                color::STAGE_SELECTION
            } else {
                Color::NONE
            }));
        },
    );
    let medal = shelf
        .child()
        .square(MEDAL)
        .margin_top(space::L)
        .margin_bottom(space::M);
    let medal = medal.moving(move |world| {
        UiTransform::from_scale(Vec2::splat(1.0 + 0.25 * node::jump(world, upgrade)))
    });
    medal.with(|ui| {
        node::draw(ui, upgrade, MEDAL);
        node::level_tag(
            &mut ui
                .row(space::NONE)
                .centred()
                .size(TAG)
                .placed(Vec2::Y * MEDAL / 2.0),
            upgrade,
        );
    });
    shelf
        .title(words.upgrade(upgrade), font::BODY)
        .color(color::TEXT_ON_DARK)
        .text_centred();
    let mut cost = shelf.row(space::XXS).height(size::ICON_S);
    if let Offer::Affordable(price) | Offer::TooDear(price) = offer {
        cost.icon(price_icon(price), size::ICON_S);
        cost.bold(words.price(price), font::BODY)
            .color(if offer == Offer::Affordable(price) {
                color::TEXT_SEEDS
            } else {
                color::TEXT_MUTED_ON_DARK
            })
            .one_line();
    }
}

fn replanting(ui: &mut Ui) {
    let words = &ui.data.words;
    let rules = &ui.data.rules;
    let compact = ui.data.viewport.is_compact();
    let offer = ui.data.farm.replant_offer(rules);
    let mut card = ui
        .card(space::NONE)
        .as_row(space::L)
        .rigid()
        .pad(space::L, space::M_SQUEEZED)
        .fill(if offer.is_some() {
            color::PANEL_GOOD
        } else {
            color::INACTIVE
        });
    card.icon("icons/sprout", size::PICTURE_S);
    card.column(space::NONE).grow().with(|ui| {
        if !compact || offer.is_none() {
            ui.title(words.get("replant-title"), font::SUBHEADING);
        }
        let text = match offer {
            Some(seeds) => words.with("replant-offer", &[("seeds", &words.seeds(seeds))]),
            None => words.counted("replant-locked", rules.replant.from_field.number()),
        };
        ui.text(text, font::BODY);
    });
    match offer {
        Some(_) => card
            .button("replant-button", Style::Good, None)
            .opens(Overlay::Replant),
        None => card.icon("icons/lock", size::ICON_L),
    };
}
