//! The offers that are on today.

use bevy::prelude::*;
use synth::Effect;
use valley::OfferId;
use valley::pack::Offer;

use super::labels::PackLabels;
use super::visit::{self, attempt, celebrate};
use super::{Browsing, Choice, item, panes};
use crate::graphics::theme::{font, size, space};
use crate::state::ValleyProgress;
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let labels = PackLabels::of(ui.world);
    let ids: Vec<OfferId> = visit::preview(ui.world, |visit, _| {
        visit
            .offers_on_sale()
            .iter()
            .map(|offer| offer.id.clone())
            .collect()
    });
    let chosen = match &browsing.chosen {
        Some(Choice::Offer(id)) if ids.contains(id) => Some(&labels.catalogue.offers[id]),
        _ => None,
    };
    let listed = labels.clone();
    let list = |ui: &mut Ui| {
        _ = ui.rows("shop", ids.len(), size::LIST_ROW, move |ui, index| {
            row(ui, &listed, &listed.catalogue.offers[&ids[index]]);
        });
    };
    panes(ui, list, |ui| match chosen {
        Some(offer) => detail(ui, &labels, offer, browsing.extra + 1),
        None => _ = ui.advice(labels.words.get("valley-shop-about")),
    });
}

fn row(ui: &mut Ui, labels: &PackLabels, offer: &Offer) {
    let left = visit::preview(ui.world, |visit, stock| visit.left_to_buy(stock, offer));
    let mut row = item::option(
        ui,
        &format!("offer/{}", offer.id),
        Choice::Offer(offer.id.clone()),
    )
    .grow()
    .pad(space::M, space::NONE);
    labels.item_icon(&mut row, &offer.item_key, size::ICON_XXL);
    row.column(space::NONE).grow().with(|ui| {
        ui.title(labels.item(&offer.item_key), font::LABEL);
        if let Some(left) = left {
            ui.bold(
                if left == 0 {
                    labels.words.get("refusal-sold-out")
                } else {
                    labels.words.counted("valley-left", left)
                },
                font::SMALL,
            );
        }
    });
    item::tag(&mut row, labels, &offer.price);
}

fn detail(ui: &mut Ui, labels: &PackLabels, offer: &Offer, qty: u64) {
    let id = offer.id.clone();
    let bought = labels.items(&offer.item_key, qty);
    item::heading(ui, labels, &offer.item_key, bought.clone());
    ui.scroll("offer", false, space::XS, |ui| {
        item::cost(ui, labels, offer.price.coins, &offer.price.items, qty);
        let owned = ui
            .world
            .resource::<ValleyProgress>()
            .player
            .count(&offer.item_key);
        ui.fact(
            "icons/bag",
            labels.words.get("valley-owned"),
            labels.words.count(owned),
        );
        item::facts(ui, labels, &offer.item_key, None);
        if let Some(dates) = labels.window(offer.window()) {
            ui.remark("icons/stall", dates);
        }
    });
    let mut foot = ui.row(space::M).rigid().align(AlignItems::End);
    item::quantity(&mut foot.row(space::NONE).rigid(), qty);
    let done =
        move |world: &mut World, ()| celebrate(world, Effect::Buy, "icons/bag", bought.clone());
    attempt(
        &mut foot,
        "buy",
        labels.words.get("valley-buy"),
        move |visit, stock| visit.buy(stock, &id, qty),
        done,
    )
    .grow();
}
