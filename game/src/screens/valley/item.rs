//! What the bag, the forge and the shop all show of an item.

use bevy::prelude::*;
use valley::pack::{Amount, Price};
use valley::{CopyId, ItemKey};

use super::lore::{Lore, amount};
use super::{Browsing, Choice, choose};
use crate::action::Action;
use crate::look::palette::{DEEP_LEAF, DEEP_RED, FADED_INK, GOLD, INK, STRAW};
use crate::profile::ValleyProgress;
use crate::ui::Ui;

pub(super) const ROW_HEIGHT: f32 = 62.0;

pub(super) fn heading(ui: &mut Ui, lore: &Lore, key: &ItemKey, name: String) {
    let compact = ui.kit.viewport.is_compact();
    let mut row = ui.row(10.0).rigid();
    lore.item_icon(&mut row, key, if compact { 44.0 } else { 76.0 });
    row.title(name, if compact { 23.0 } else { 27.0 })
        .breaking_anywhere()
        .grow();
}

pub(super) fn facts(ui: &mut Ui, lore: &Lore, key: &ItemKey, copy: Option<CopyId>) {
    let (words, Some(item)) = (&lore.words, lore.catalogue.items.get(key)) else {
        return;
    };
    let (props, copy) = (
        &item.props,
        copy.and_then(|id| {
            ui.world
                .resource::<ValleyProgress>()
                .player
                .copies()
                .get(&id)
                .cloned()
        }),
    );
    if let Some(text) = Some(lore.prose(&item.description)).filter(|text| !text.is_empty()) {
        ui.text(text, 17.0).color(FADED_INK);
    }
    if let Some(tool) = props.tool {
        ui.fact(
            "icons/pickaxe",
            words.get(&format!("valley-tool-{}", tool.kind)),
            words.counted("valley-tier", tool.tier),
        );
    }
    if let Some(breakable) = props.breakable {
        let left = breakable
            .max_durability
            .saturating_sub(copy.as_ref().map_or(0, |copy| copy.wear));
        ui.fact(
            "icons/wrench",
            words.get("valley-durability"),
            words.progress("number-of", left, breakable.max_durability),
        );
    }
    bonuses(
        ui,
        [props.damage, props.defense, props.max_hp_bonus].map(|it| it.unwrap_or(0).into()),
    );
    if let Some(food) = &props.food {
        let parts = [
            (food.heal_hp > 0).then(|| words.count(food.heal_hp)),
            (food.heal_percent > 0.0).then(|| words.percent(food.heal_percent / 100.0)),
        ];
        ui.fact(
            "icons/apple",
            words.get("valley-heals"),
            parts.into_iter().flatten().collect::<Vec<_>>().join(" + "),
        );
    }
    props
        .passive_effects
        .iter()
        .take(12)
        .for_each(|effect| farm_bonus(ui, effect.stat, effect.percent));
    for key in copy.iter().flat_map(|copy| &copy.mutations) {
        ui.remark(
            "icons/potion",
            lore.named(
                lore.catalogue.mutations.get(key).map(|it| &it.name),
                key.as_str(),
            ),
        );
    }
    for reward in props.chest.iter().flat_map(|chest| &chest.rewards).take(12) {
        let mut row = ui.row(10.0);
        lore.reward_icon(&mut row, reward, 32.0);
        row.text(lore.reward(reward), 17.0).grow();
    }
    if let Some(dates) = lore.window(item.usable()) {
        ui.remark("icons/calendar", dates);
    }
}

/// Damage, defence and health, where they are not 0.
pub(super) fn bonuses(ui: &mut Ui, values: [i64; 3]) {
    let (words, names) = (
        &ui.kit.words,
        [
            ("icons/sword", "valley-damage"),
            ("icons/shield", "valley-defence"),
            ("icons/heart", "valley-health"),
        ],
    );
    for ((icon, key), value) in names.into_iter().zip(values).filter(|it| it.1 != 0) {
        ui.fact(
            icon,
            words.get(key),
            signed(value > 0, words.count(value.unsigned_abs())),
        );
    }
}

pub(super) fn farm_bonus(ui: &mut Ui, stat: weeding::Stat, percent: f64) {
    let words = &ui.kit.words;
    ui.fact(
        "icons/sprout",
        words.with("valley-on-farm", &[("stat", &words.stat_name(stat))]),
        signed(percent >= 0.0, words.percent(percent.abs() / 100.0)),
    );
}

fn signed(is_gain: bool, number: String) -> String {
    format!("{}{number}", if is_gain { '+' } else { '-' })
}

/// Each part of a price against what the player has.
pub(super) fn cost(ui: &mut Ui, lore: &Lore, coins: u64, items: &[Amount], times: u64) {
    let (words, player) = (
        &lore.words,
        ui.world.resource::<ValleyProgress>().player.clone(),
    );
    let line = |ui: &mut Ui, name: String, has: u64, needs: u64| {
        ui.text(name, 17.0).grow();
        let text = words.with(
            "number-of",
            &[
                ("done", &amount(words, has)),
                ("total", &amount(words, needs)),
            ],
        );
        ui.bold(text, 17.0)
            .color(if has >= needs { DEEP_LEAF } else { DEEP_RED })
            .one_line();
    };
    let mut inset = ui.inset(2.0).pad(10.0, 6.0);
    inset.caption(&words.get("valley-cost"));
    if coins > 0 || items.is_empty() {
        let mut row = inset.row(8.0);
        row.picture("icons/acorn", 32.0);
        line(
            &mut row,
            words.get("valley-purse"),
            player.coins(),
            coins.saturating_mul(times),
        );
    }
    for Amount { item_key, qty } in items.iter().take(30) {
        let mut row = inset.row(8.0);
        lore.item_icon(&mut row, item_key, 32.0);
        line(
            &mut row,
            lore.item(item_key),
            player.count(item_key),
            qty.saturating_mul(times),
        );
    }
}

/// A price in little: its first few parts.
pub(super) fn tag(ui: &mut Ui, lore: &Lore, Price { coins, items }: &Price) {
    if *coins > 0 || items.is_empty() {
        ui.picture("icons/acorn", 26.0);
        ui.bold(amount(&lore.words, *coins), 17.0).one_line();
    }
    for it in items.iter().take(3) {
        lore.item_icon(ui, &it.item_key, 26.0);
        ui.bold(amount(&lore.words, it.qty), 17.0).one_line();
    }
}

/// Something to choose from a list. It is tinted while it is chosen.
pub(super) fn option<'a>(ui: &'a mut Ui, name: &str, choice: Choice) -> Ui<'a> {
    let is_chosen = ui.world.resource::<Browsing>().chosen.as_ref() == Some(&choice);
    let cell = ui
        .row(6.0)
        .control(Action::named(name))
        .round(12.0)
        .fill(if is_chosen {
            GOLD.mix(&STRAW, 0.5)
        } else {
            STRAW
        });
    cell.border(2.0, if is_chosen { INK } else { Color::NONE })
        .does(move |world| choose(world, Some(choice.clone())))
}

/// How many to buy or to make.
pub(super) fn quantity(ui: &mut Ui, count: u64) {
    const STEPS: [u64; 9] = [1, 2, 3, 5, 10, 20, 50, 100, 500];
    let set = |to: Option<u64>| {
        move |world: &mut World| world.resource_mut::<Browsing>().extra = to.unwrap_or(count) - 1
    };
    ui.icon_button(Action::Named("fewer"), "icons/minus")
        .does(set(STEPS.into_iter().rfind(|&it| it < count)));
    let text = ui.kit.words.count(count);
    ui.row(0.0)
        .centred()
        .width(44.0)
        .bold(text, 20.0)
        .one_line();
    ui.icon_button(Action::Named("more"), "icons/plus")
        .does(set(STEPS.into_iter().find(|&it| it > count)));
}
