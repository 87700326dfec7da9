//! Prices, and how many to take.

use bevy::prelude::*;
use valley::pack::{Amount, Price};

use super::Browsing;
use super::labels::{PackLabels, amount};
use crate::graphics::theme::{color, font, size, space};
use crate::state::ValleyProgress;
use crate::ui::Ui;

const MAX_PARTS: usize = 30;
const STEPS: [u64; 9] = [1, 2, 3, 5, 10, 20, 50, 100, 500];

/// Each part of a price against what the player has, and where to find each that is short.
pub(crate) fn cost(ui: &mut Ui, labels: &PackLabels, coins: u64, items: &[Amount], times: u64) {
    let words = &labels.words;
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let figure = |ui: &mut Ui, text: String, is_met: bool| {
        let color = if is_met {
            color::TEXT_GOOD
        } else {
            color::TEXT_BAD
        };
        ui.bold(text, font::BODY).color(color).one_line();
    };
    let mut inset = ui.inset(space::XXS).pad(space::M, space::S);
    if coins > 0 || items.is_empty() {
        let mut row = inset.row(space::S);
        row.picture("icons/acorn", size::ICON_M);
        row.text(words.get("valley-purse"), font::DETAIL).grow();
        // The purse is at the top of the screen.
        let price = coins.saturating_mul(times);
        figure(&mut row, amount(words, price), player.coins() >= price);
    }
    for Amount { item_key, qty } in items.iter().take(MAX_PARTS) {
        let (has, needs) = (player.count(item_key), qty.saturating_mul(times));
        let mut row = inset.row(space::S);
        labels.item_icon(&mut row, item_key, size::ICON_M);
        row.text(labels.item(item_key), font::DETAIL).grow();
        let [done, total] = [has, needs].map(|count| amount(words, count));
        let counts = words.with("number-of", &[("done", &done), ("total", &total)]);
        figure(&mut row, counts, has >= needs);
        if let Some(places) = (has < needs).then(|| labels.sources(item_key)).flatten() {
            let text = words.with("valley-found-in", &[("places", &places)]);
            inset.text(text, font::SMALL).color(color::TEXT_MUTED);
        }
    }
}

/// A price in little: its acorns, or else its first item.
pub(super) fn tag(ui: &mut Ui, labels: &PackLabels, Price { coins, items }: &Price) {
    match items.first().filter(|_| *coins == 0) {
        Some(first) => {
            labels.item_icon(ui, &first.item_key, size::ICON_XS);
            ui.bold(amount(&labels.words, first.qty), font::DETAIL)
                .one_line();
        }
        None => acorns(ui, *coins),
    }
}

pub(super) fn acorns(ui: &mut Ui, coins: u64) {
    ui.picture("icons/acorn", size::ICON_XS);
    ui.bold(amount(&ui.data.words, coins), font::DETAIL)
        .one_line();
}

/// How many to buy, to sell or to make. Fewer than one is the most, and so "all".
pub(super) fn quantity(ui: &mut Ui, count: u64, most: Option<u64>) {
    let set =
        |to: u64| move |world: &mut World| world.resource_mut::<Browsing>().extra = to.max(1) - 1;
    let fewer = STEPS
        .into_iter()
        .rfind(|&it| it < count)
        .or(most)
        .unwrap_or(count);
    let more = STEPS
        .into_iter()
        .find(|&it| it > count)
        .or(most)
        .unwrap_or(count);
    let mut row = ui.row(space::NONE).rigid();
    row.icon_button("icons/minus")
        .named("fewer")
        .on_press(set(fewer));
    let text = amount(&row.data.words, count);
    row.row(space::NONE)
        .centred()
        .min_width(size::ICON_L)
        .bold(text, font::LABEL)
        .one_line();
    let more = more.min(most.unwrap_or(u64::MAX));
    row.icon_button("icons/plus")
        .named("more")
        .on_press(set(more));
}
