//! What the bag, the forge and the shop all show of an item.

use bevy::prelude::*;
use valley::pack::{Amount, Price};
use valley::{CopyId, ItemKey};

use super::labels::{PackLabels, amount};
use super::{Browsing, Choice, choose};
use crate::graphics::theme::{color, font, size, space};
use crate::state::ValleyProgress;
use crate::ui::Ui;

pub(super) fn heading(ui: &mut Ui, labels: &PackLabels, key: &ItemKey, name: String) {
    let mut row = ui.row(space::M).rigid();
    labels.item_icon(&mut row, key, size::PICTURE_M);
    row.title(name, font::HEADING).breaking_anywhere().grow();
}

pub(super) fn facts(ui: &mut Ui, labels: &PackLabels, key: &ItemKey, copy: Option<CopyId>) {
    let (words, Some(item)) = (&labels.words, labels.catalogue.items.get(key)) else {
        return;
    };
    let props = &item.props;
    let copy = copy.and_then(|id| {
        ui.world
            .resource::<ValleyProgress>()
            .player
            .copies()
            .get(&id)
            .cloned()
    });
    if let Some(text) = Some(labels.prose(&item.description)).filter(|text| !text.is_empty()) {
        ui.text(text, font::BODY).color(color::TEXT_MUTED);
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
            labels.named(
                labels.catalogue.mutations.get(key).map(|it| &it.name),
                key.as_str(),
            ),
        );
    }
    for reward in props.chest.iter().flat_map(|chest| &chest.rewards).take(12) {
        let mut row = ui.row(space::M);
        labels.reward_icon(&mut row, reward, size::ICON_M);
        row.text(labels.reward(reward), font::BODY).grow();
    }
    if let Some(dates) = labels.window(item.usable()) {
        ui.remark("icons/calendar", dates);
    }
}

/// Damage, defence and health, where they are not 0.
pub(super) fn bonuses(ui: &mut Ui, values: [i64; 3]) {
    let words = &ui.data.words;
    let names = [
        ("icons/sword", "valley-damage"),
        ("icons/shield", "valley-defence"),
        ("icons/heart", "valley-health"),
    ];
    for ((icon, key), value) in names.into_iter().zip(values).filter(|it| it.1 != 0) {
        ui.fact(
            icon,
            words.get(key),
            signed(value > 0, words.count(value.unsigned_abs())),
        );
    }
}

pub(super) fn farm_bonus(ui: &mut Ui, stat: weeding::Stat, percent: f64) {
    let words = &ui.data.words;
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
pub(super) fn cost(ui: &mut Ui, labels: &PackLabels, coins: u64, items: &[Amount], times: u64) {
    let words = &labels.words;
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let line = |ui: &mut Ui, name: String, has: u64, needs: u64| {
        ui.text(name, font::BODY).grow();
        let text = words.with(
            "number-of",
            &[
                ("done", &amount(words, has)),
                ("total", &amount(words, needs)),
            ],
        );
        ui.bold(text, font::BODY)
            .color(if has >= needs {
                color::TEXT_GOOD
            } else {
                color::TEXT_BAD
            })
            .one_line();
    };
    let mut inset = ui.inset(space::XXS).pad(space::M, space::S);
    inset.caption(&words.get("valley-cost"));
    if coins > 0 || items.is_empty() {
        let mut row = inset.row(space::M);
        row.picture("icons/acorn", size::ICON_M);
        line(
            &mut row,
            words.get("valley-purse"),
            player.coins(),
            coins.saturating_mul(times),
        );
    }
    for Amount { item_key, qty } in items.iter().take(30) {
        let mut row = inset.row(space::M);
        labels.item_icon(&mut row, item_key, size::ICON_M);
        line(
            &mut row,
            labels.item(item_key),
            player.count(item_key),
            qty.saturating_mul(times),
        );
    }
}

/// A price in little: its first few parts.
pub(super) fn tag(ui: &mut Ui, labels: &PackLabels, Price { coins, items }: &Price) {
    if *coins > 0 || items.is_empty() {
        ui.picture("icons/acorn", size::ICON_S);
        ui.bold(amount(&labels.words, *coins), font::BODY)
            .one_line();
    }
    for it in items.iter().take(3) {
        labels.item_icon(ui, &it.item_key, size::ICON_S);
        ui.bold(amount(&labels.words, it.qty), font::BODY)
            .one_line();
    }
}

/// Something to choose from a list. It is tinted while it is chosen.
pub(super) fn option<'a>(ui: &'a mut Ui, name: &str, choice: Choice) -> Ui<'a> {
    let is_chosen = ui.world.resource::<Browsing>().chosen.as_ref() == Some(&choice);
    let cell = ui
        .row(space::S)
        .control(name)
        .round(size::CORNER_M)
        .fill(if is_chosen {
            color::REWARD.mix(&color::INSET, 0.5)
        } else {
            color::INSET
        });
    cell.border(
        size::BORDER_THIN,
        if is_chosen {
            color::OUTLINE
        } else {
            Color::NONE
        },
    )
    .on_press(move |world| choose(world, Some(choice.clone())))
}

/// How many to buy or to make.
pub(super) fn quantity(ui: &mut Ui, count: u64) {
    const STEPS: [u64; 9] = [1, 2, 3, 5, 10, 20, 50, 100, 500];
    let set = |to: Option<u64>| {
        move |world: &mut World| world.resource_mut::<Browsing>().extra = to.unwrap_or(count) - 1
    };
    ui.icon_button("icons/minus")
        .named("fewer")
        .on_press(set(STEPS.into_iter().rfind(|&it| it < count)));
    let text = ui.data.words.count(count);
    ui.row(space::NONE)
        .centred()
        .width(size::COUNT_COLUMN)
        .bold(text, font::LABEL)
        .one_line();
    ui.icon_button("icons/plus")
        .named("more")
        .on_press(set(STEPS.into_iter().find(|&it| it > count)));
}
