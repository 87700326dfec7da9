//! An item's card.

use bevy::prelude::*;
use valley::pack::{Item, Reward};
use valley::{Comparison, CopyId, ItemCopy, ItemKey, Slot};

use super::labels::{PackLabels, amount};
use super::{gear, visit};
use crate::graphics::theme::{color, font, size, space};
use crate::state::ValleyProgress;
use crate::ui::{Icon, Ui};

const MAX_LISTED: usize = 12;

pub(crate) fn heading(ui: &mut Ui, icon: &Icon, name: String) {
    let mut row = ui.row(space::M).rigid();
    icon.draw(&mut row, size::PICTURE_S);
    row.title(name, font::SUBHEADING).breaking_anywhere().grow();
}

/// As the player has it, or would have it: with its wear, and against what they wear.
pub(super) fn own_facts(ui: &mut Ui, labels: &PackLabels, key: &ItemKey, id: Option<CopyId>) {
    let copies = ui.world.resource::<ValleyProgress>().player.copies();
    let copy = id.and_then(|id| copies.get(&id)).cloned();
    let comparison = visit::preview(ui.world, |visit, _| visit.compare(key, id));
    if let Some(item) = labels.catalogue.items.get(key) {
        facts(ui, labels, item, copy.as_ref(), comparison.as_ref());
    }
}

pub(crate) fn facts(
    ui: &mut Ui,
    labels: &PackLabels,
    item: &Item,
    copy: Option<&ItemCopy>,
    comparison: Option<&Comparison>,
) {
    let words = &labels.words;
    let props = &item.props;
    if let Some(comparison) = comparison.filter(|it| it.now != it.then) {
        gear::against_worn(ui, labels, comparison);
    } else {
        gear::passive_effects(ui, &props.passive_effects);
        gear::bonuses(
            ui,
            Slot::ALL.map(|slot| props.strength(slot).unwrap_or(0).into()),
        );
    }
    if let Some(tool) = props.tool {
        let kind = words.get(&format!("valley-tool-{}", tool.kind));
        ui.fact("icons/flag", kind, words.counted("valley-tier", tool.tier));
    }
    if let Some(breakable) = props.breakable {
        let left = breakable
            .max_durability
            .saturating_sub(copy.map_or(0, |copy| copy.wear));
        let left = words.progress("number-of", left, breakable.max_durability);
        ui.fact("icons/wrench", words.get("valley-durability"), left);
    }
    if let Some(food) = &props.food {
        let parts = [
            (food.heal_hp > 0).then(|| words.count(food.heal_hp)),
            (food.heal_percent > 0.0).then(|| words.percent(food.heal_percent / 100.0)),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        ui.fact("icons/apple", words.get("valley-heals"), parts.join(" + "));
    }
    for key in copy.iter().flat_map(|copy| &copy.mutations) {
        ui.remark("icons/potion", labels.mutation(key));
    }
    if let Some(chest) = &props.chest {
        rewards(ui, labels, &chest.rewards);
    }
    if let Some(price) = item.sell_price {
        ui.fact(
            "icons/acorn",
            words.get("valley-worth"),
            amount(words, price),
        );
    }
    products(ui, labels, item);
    if let Some(dates) = labels.window(item.usable()) {
        ui.remark("icons/calendar", dates);
    }
    if let Some(text) = Some(labels.prose(&item.description)).filter(|text| !text.is_empty()) {
        ui.text(text, font::DETAIL).color(color::TEXT_MUTED);
    }
}

pub(crate) fn rewards(ui: &mut Ui, labels: &PackLabels, rewards: &[Reward]) {
    for reward in rewards.iter().take(MAX_LISTED) {
        let mut row = ui.row(space::M);
        labels.reward_icon(&mut row, reward, size::ICON_M);
        row.text(labels.reward(reward), font::DETAIL).grow();
    }
}

/// What the forge makes of a material.
fn products(ui: &mut Ui, labels: &PackLabels, item: &Item) {
    let products = labels.catalogue.made_from(&item.key);
    if products.is_empty() {
        return;
    }
    let mut inset = ui.inset(space::XXS).pad(space::M, space::S);
    inset.caption(&labels.words.get("valley-makes"));
    for key in products.into_iter().take(MAX_LISTED) {
        let mut row = inset.row(space::M);
        labels.item_icon(&mut row, key, size::ICON_M);
        row.text(labels.item(key), font::DETAIL).grow();
    }
}
