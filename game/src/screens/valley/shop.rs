//! The offers that are on today.

use bevy::prelude::*;
use synth::Effect;
use valley::OfferId;
use valley::pack::Offer;

use super::lore::Lore;
use super::visit::{attempt, celebrate};
use super::{Browsing, Choice, item, panes};
use crate::calendar::Calendar;
use crate::profile::ValleyProgress;
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let (lore, now) = (Lore::of(ui.world), ui.world.resource::<Calendar>().now());
    let is_on = |offer: &&Offer| {
        let in_season = offer
            .event_key
            .as_ref()
            .is_none_or(|key| lore.catalogue.events[key].is_on(now));
        offer.enabled
            && offer.window().holds(now)
            && in_season
            && lore.catalogue.items[&offer.item_key].available().holds(now)
    };
    let mut offers: Vec<&Offer> = lore.catalogue.offers.values().filter(is_on).collect();
    offers.sort_by_key(|offer| (offer.event_key.is_none(), offer.price.coins));
    let chosen = offers
        .iter()
        .copied()
        .find(|offer| browsing.chosen == Some(Choice::Offer(offer.id.clone())));
    let (ids, listed): (Vec<OfferId>, _) = (
        offers.iter().map(|offer| offer.id.clone()).collect(),
        lore.clone(),
    );
    let list = |ui: &mut Ui| {
        _ = ui.rows("shop", ids.len(), item::ROW_HEIGHT, move |ui, index| {
            row(ui, &listed, &listed.catalogue.offers[&ids[index]]);
        });
    };
    panes(ui, list, |ui| match chosen {
        Some(offer) => detail(ui, &lore, offer, browsing.extra + 1),
        None => _ = ui.advice(lore.words.get("valley-shop-about")),
    });
}

/// `None` where there is no limit.
fn left(world: &World, offer: &Offer) -> Option<u64> {
    let progress = world.resource::<ValleyProgress>();
    let limits = [
        (offer.stock, progress.stock.sold(&offer.id)),
        (offer.per_user_limit, progress.player.bought(&offer.id)),
    ];
    limits
        .into_iter()
        .filter_map(|(limit, used)| Some(limit?.saturating_sub(used)))
        .min()
}

fn row(ui: &mut Ui, lore: &Lore, offer: &Offer) {
    let left = left(ui.world, offer);
    let mut row = item::option(
        ui,
        &format!("offer/{}", offer.id),
        Choice::Offer(offer.id.clone()),
    )
    .grow()
    .pad(8.0, 0.0);
    lore.item_icon(&mut row, &offer.item_key, 50.0);
    row.column(0.0).grow().with(|ui| {
        ui.title(lore.item(&offer.item_key), 20.0);
        if let Some(left) = left {
            ui.bold(
                if left == 0 {
                    lore.words.get("refusal-sold-out")
                } else {
                    lore.words.counted("valley-left", left)
                },
                15.0,
            );
        }
    });
    item::tag(&mut row, lore, &offer.price);
}

fn detail(ui: &mut Ui, lore: &Lore, offer: &Offer, qty: u64) {
    let (id, bought) = (offer.id.clone(), lore.items(&offer.item_key, qty));
    item::heading(ui, lore, &offer.item_key, bought.clone());
    ui.scroll("offer", false, 4.0, |ui| {
        item::cost(ui, lore, offer.price.coins, &offer.price.items, qty);
        let owned = ui
            .world
            .resource::<ValleyProgress>()
            .player
            .count(&offer.item_key);
        ui.fact(
            "icons/bag",
            lore.words.get("valley-owned"),
            lore.words.count(owned),
        );
        item::facts(ui, lore, &offer.item_key, None);
        if let Some(dates) = lore.window(offer.window()) {
            ui.remark("icons/stall", dates);
        }
    });
    let mut foot = ui.row(8.0).rigid().align(AlignItems::End);
    item::quantity(&mut foot.row(0.0).rigid(), qty);
    let done =
        move |world: &mut World, ()| celebrate(world, Effect::Buy, "icons/bag", bought.clone());
    attempt(
        &mut foot,
        "buy",
        lore.words.get("valley-buy"),
        move |visit, stock| visit.buy(stock, &id, qty),
        done,
    )
    .grow();
}
