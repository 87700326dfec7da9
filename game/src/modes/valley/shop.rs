//! The shop: its keeper, the offers that are on today, and what he will buy.

use bevy::prelude::*;
use synth::Effect;
use valley::pack::Offer;
use valley::{CopyId, ItemKey, Visit};

use super::labels::PackLabels;
use super::room::{self, FIGURE_WIDTH, Good};
use super::visit::{self, Ledgers, attempt, celebrate};
use super::{Browsing, Choice, item, price};
use crate::graphics::theme::{font, motion, size, space};
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui, scroll_to_top};

/// Of the keeper's picture, over its width.
const KEEPER_HEIGHT: f32 = 4.0 / 3.0;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let labels = PackLabels::of(ui.world);
    let goods = visit::preview(ui.world, |visit, ledgers| {
        if browsing.is_selling {
            to_sell(visit, &labels)
        } else {
            to_buy(visit, &ledgers)
        }
    });
    let chosen = room::picked(&goods, browsing.chosen.as_ref());
    let qty = browsing.extra + 1;
    room::room(
        ui,
        |ui| keeper(ui, browsing.is_selling),
        |ui| room::shelves(ui, "shop", goods, chosen.clone(), tag),
        |ui| match &chosen {
            Some(Choice::Offer(id)) => buying(ui, &labels, &labels.catalogue.offers[id], qty),
            Some(Choice::Owned(key, copy)) => selling(ui, &labels, key.clone(), *copy, qty),
            _ => _ = ui.remark("icons/bag", labels.words.get("valley-nothing-to-sell")),
        },
    );
}

fn to_buy(visit: &Visit, ledgers: &Ledgers) -> Vec<Good> {
    let level = visit.standing().level;
    let good = |offer: &Offer| {
        let is_locked = offer.min_level.is_some_and(|min| min > level);
        let is_sold_out = visit.left_to_buy(ledgers.stock, offer) == Some(0);
        let choice = Choice::Offer(offer.id.clone());
        Good {
            is_dim: is_locked || is_sold_out,
            mark: is_locked
                .then_some("icons/lock")
                .or(is_sold_out.then_some("icons/cross")),
            ..Good::new(format!("offer/{}", offer.id), choice, &offer.item_key)
        }
    };
    visit.offers_on_sale().into_iter().map(good).collect()
}

/// What stacks comes first, so that the card does not open on somebody's sword.
fn to_sell(visit: &Visit, labels: &PackLabels) -> Vec<Good> {
    let mut items = visit.find("", "");
    items.retain(|item| item.sell_price.is_some());
    items.sort_by_key(|item| !item.stackable);
    items
        .iter()
        .flat_map(|item| Good::owned(labels, visit.player(), &item.key))
        .collect()
}

fn sell(
    visit: &mut Visit,
    key: &ItemKey,
    copy: Option<CopyId>,
    qty: u64,
) -> Result<u64, valley::Refusal> {
    match copy {
        Some(id) => visit.sell_copy(id),
        None => visit.sell(key, qty),
    }
}

fn tag(ui: &mut Ui, good: &Good) {
    let labels = PackLabels::of(ui.world);
    match &good.choice {
        Choice::Offer(id) => price::tag(ui, &labels, &labels.catalogue.offers[id].price),
        Choice::Owned(key, copy) => {
            let fetched = visit::preview(ui.world, |visit, _| sell(visit, key, *copy, 1));
            price::acorns(ui, fetched.unwrap_or(0));
        }
        _ => {}
    }
}

fn keeper(ui: &mut Ui, is_selling: bool) {
    let words = &ui.data.words;
    let compact = ui.data.viewport.is_compact();
    if !compact {
        let line = if is_selling {
            "valley-keeper-selling"
        } else {
            "valley-keeper-buying"
        };
        room::speech(ui, words.get(line));
    }
    let height = ui.units(FIGURE_WIDTH) * KEEPER_HEIGHT;
    (ui.row(space::NONE)
        .centred()
        .picture("valley/people/keeper", height))
    .pulsing(motion::PULSE_FAINT / 3.0);
    let mut counter = ui.grid(if compact { 1 } else { 2 }, space::S).rigid();
    for (key, sells) in [("valley-buying", false), ("valley-selling", true)] {
        let style = if sells == is_selling {
            Style::Main
        } else {
            Style::Plain
        };
        counter.button(key, style, None).on_press(move |world| {
            super::choose(world, None);
            world.resource_mut::<Browsing>().is_selling = sells;
            scroll_to_top(world);
        });
    }
}

fn buying(ui: &mut Ui, labels: &PackLabels, offer: &Offer, qty: u64) {
    let words = &labels.words;
    let key = &offer.item_key;
    let bought = labels.items(key, qty);
    let left = visit::preview(ui.world, |visit, ledgers| {
        visit.left_to_buy(ledgers.stock, offer)
    });
    let owned = ui.world.resource::<ValleyProgress>().player.count(key);
    item::heading(ui, &labels.item_picture(key), bought.clone());
    ui.scroll("offer", false, space::XS, |ui| {
        price::cost(ui, labels, offer.price.coins, &offer.price.items, qty);
        item::own_facts(ui, labels, key, None);
        if owned > 0 {
            ui.fact("icons/bag", words.get("valley-owned"), words.count(owned));
        }
        let left = left
            .filter(|&left| left > 0)
            .map(|left| words.counted("valley-left", left));
        for limit in left.into_iter().chain(labels.window(offer.window())) {
            ui.remark("icons/stall", limit);
        }
    });
    let mut foot = ui.row(space::M).rigid().align(AlignItems::End);
    if labels.catalogue.items[key].stackable {
        price::quantity(&mut foot, qty, None);
    }
    let id = offer.id.clone();
    let buy = move |visit: &mut Visit, ledgers: Ledgers| visit.buy(ledgers.stock, &id, qty);
    let done =
        move |world: &mut World, ()| celebrate(world, Effect::Buy, "icons/bag", bought.clone());
    attempt(&mut foot, "buy", words.get("valley-buy"), buy, done).grow();
}

fn selling(ui: &mut Ui, labels: &PackLabels, key: ItemKey, copy: Option<CopyId>, qty: u64) {
    let words = &labels.words;
    let owned = ui.world.resource::<ValleyProgress>().player.count(&key);
    let qty = qty.min(owned);
    let fetched = visit::preview(ui.world, |visit, _| sell(visit, &key, copy, qty)).unwrap_or(0);
    item::heading(ui, &labels.item_picture(&key), labels.items(&key, qty));
    ui.scroll("sale", false, space::XS, |ui| {
        let mut offer = ui
            .inset(space::NONE)
            .as_row(space::M)
            .pad(space::M, space::S);
        offer.picture("icons/acorn", size::ICON_L);
        offer
            .title(words.counted("valley-sells-for", fetched), font::PROSE)
            .grow();
        ui.fact("icons/bag", words.get("valley-owned"), words.count(owned));
        item::own_facts(ui, labels, &key, copy);
    });
    let mut foot = ui.row(space::M).rigid().align(AlignItems::End);
    if copy.is_none() {
        price::quantity(&mut foot, qty, Some(owned));
    }
    let done = |world: &mut World, coins: u64| {
        let text = PackLabels::of(world).words.counted("valley-sold", coins);
        world.resource_mut::<Browsing>().extra = 0;
        celebrate(world, Effect::Buy, "icons/acorn", text);
    };
    let operation = move |visit: &mut Visit, _: Ledgers| sell(visit, &key, copy, qty);
    attempt(&mut foot, "sell", words.get("valley-sell"), operation, done).grow();
}
