//! Crafting, and mutating what is owned.

use bevy::prelude::*;
use synth::Effect;
use valley::pack::Price;
use valley::{CopyId, ItemKey};

use super::labels::PackLabels;
use super::visit::{attempt, celebrate};
use super::{Browsing, Choice, item, panes};
use crate::graphics::theme::{font, size, space};
use crate::state::ValleyProgress;
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let labels = PackLabels::of(ui.world);
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let catalogue = &labels.catalogue;

    let gear = player
        .copies()
        .iter()
        .filter(|it| catalogue.can_mutate(&it.1.item))
        .map(|(&id, copy)| (Choice::Owned(copy.item.clone(), Some(id)), false));
    let recipes = catalogue.recipes.values().map(|recipe| {
        let is_ready = player.has_all(&recipe.ingredients);
        (Choice::Recipe(recipe.product_key.clone()), is_ready)
    });
    let is_worn = |(choice, _): &(Choice, bool)| {
        valley::Slot::ALL.into_iter().any(
            |slot| matches!(choice, Choice::Owned(_, copy) if *copy == player.equipped_copy(slot)),
        )
    };
    let (worn, spare): (Vec<_>, Vec<_>) = gear.partition(is_worn);
    let entries: Vec<(Choice, bool)> = worn.into_iter().chain(recipes).chain(spare).collect();
    let chosen = entries
        .iter()
        .map(|it| &it.0)
        .find(|&it| Some(it) == browsing.chosen.as_ref())
        .cloned();
    let listed = labels.clone();
    let list = |ui: &mut Ui| {
        _ = ui.rows("forge", entries.len(), size::LIST_ROW, move |ui, index| {
            row(ui, &listed, index, &entries[index]);
        });
    };
    panes(ui, list, |ui| match chosen {
        Some(Choice::Recipe(key)) => recipe(ui, &labels, key, browsing.extra + 1),
        Some(Choice::Owned(key, Some(copy))) => mutations(ui, &labels, &key, copy),
        _ => _ = ui.advice(labels.words.get("valley-forge-about")),
    });
}

fn row(ui: &mut Ui, labels: &PackLabels, index: usize, (choice, is_ready): &(Choice, bool)) {
    let (key, name) = match choice {
        Choice::Recipe(key) => (key, format!("recipe/{key}")),
        Choice::Owned(key, _) => (key, format!("gear/{index}")),
        _ => return,
    };
    let mut row = item::option(ui, &name, choice.clone())
        .grow()
        .pad(space::M, space::NONE);
    labels.item_icon(&mut row, key, size::ICON_XXL);
    if let Choice::Recipe(_) = choice {
        let recipe = &labels.catalogue.recipes[key];
        row.title(labels.items(key, recipe.qty), font::LABEL).grow();
        item::tag(
            &mut row,
            labels,
            &Price {
                coins: 0,
                items: recipe.ingredients.iter().take(3).cloned().collect(),
            },
        );
        row.icon("icons/check", size::ICON_S)
            .tinted(Color::WHITE.with_alpha(f32::from(*is_ready)));
    } else {
        row.title(labels.item(key), font::LABEL).grow();
        row.note(labels.words.get("valley-mutate")).one_line();
        row.icon("icons/potion", size::ICON_M);
    }
}

fn recipe(ui: &mut Ui, labels: &PackLabels, key: ItemKey, times: u64) {
    let recipe = &labels.catalogue.recipes[&key];
    let made = labels.items(&key, recipe.qty * times);
    item::heading(ui, labels, &key, made.clone());
    ui.scroll("recipe", false, space::XS, |ui| {
        item::cost(ui, labels, 0, &recipe.ingredients, times);
        item::facts(ui, labels, &key, None);
    });
    let mut foot = ui.row(space::M).rigid().align(AlignItems::End);
    item::quantity(&mut foot.row(space::NONE).rigid(), times);
    let done =
        move |world: &mut World, ()| celebrate(world, Effect::Clang, "icons/anvil", made.clone());
    attempt(
        &mut foot,
        "craft",
        labels.words.get("valley-craft"),
        move |visit, _| visit.craft(&key, times),
        done,
    )
    .grow();
}

fn mutations(ui: &mut Ui, labels: &PackLabels, key: &ItemKey, copy: CopyId) {
    let policy = &labels.catalogue.items[key].props.mutation_policy;
    item::heading(ui, labels, key, labels.item(key));
    ui.scroll("mutations", false, space::S, |ui| {
        for mutation in labels
            .catalogue
            .mutations
            .values()
            .filter(|it| policy.allows(&it.key))
            .take(50)
        {
            let name = labels.name(&mutation.name);
            let key = mutation.key.clone();
            ui.title(name.clone(), font::SUBHEADING);
            item::bonuses(
                ui,
                [
                    mutation.damage_bonus,
                    mutation.defense_bonus,
                    mutation.max_hp_bonus,
                ]
                .map(i64::from),
            );
            item::cost(ui, labels, mutation.price.coins, &mutation.price.items, 1);
            let done = move |world: &mut World, ()| {
                celebrate(world, Effect::Sparkle, "icons/potion", name.clone());
            };
            attempt(
                ui,
                &format!("mutate/{key}"),
                labels.words.get("valley-mutate"),
                move |visit, _| visit.mutate(copy, &key),
                done,
            );
        }
    });
}
