//! Crafting, and mutating what is owned.

use bevy::prelude::*;
use synth::Effect;
use valley::pack::Price;
use valley::{CopyId, ItemKey};

use super::lore::Lore;
use super::visit::{attempt, celebrate};
use super::{Browsing, Choice, item, panes};
use crate::profile::ValleyProgress;
use crate::ui::Ui;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let (lore, player) = (
        Lore::of(ui.world),
        ui.world.resource::<ValleyProgress>().player.clone(),
    );
    let catalogue = &lore.catalogue;
    let takes_any = |key: &ItemKey| {
        let gear = catalogue
            .items
            .get(key)
            .filter(|it| valley::Slot::ALL.into_iter().any(|slot| it.fits(slot)));
        gear.is_some_and(|item| {
            catalogue
                .mutations
                .keys()
                .any(|it| item.props.mutation_policy.allows(it))
        })
    };
    let gear = player
        .copies()
        .iter()
        .filter(|it| takes_any(&it.1.item))
        .map(|(&id, copy)| (Choice::Owned(copy.item.clone(), Some(id)), false));
    let recipes = catalogue.recipes.values().map(|recipe| {
        let is_ready = recipe
            .ingredients
            .iter()
            .all(|it| player.count(&it.item_key) >= it.qty);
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
    let listed = lore.clone();
    let list = |ui: &mut Ui| {
        _ = ui.rows(
            "forge",
            entries.len(),
            item::ROW_HEIGHT,
            move |ui, index| {
                row(ui, &listed, index, &entries[index]);
            },
        );
    };
    panes(ui, list, |ui| match chosen {
        Some(Choice::Recipe(key)) => recipe(ui, &lore, key, browsing.extra + 1),
        Some(Choice::Owned(key, Some(copy))) => mutations(ui, &lore, &key, copy),
        _ => _ = ui.advice(lore.words.get("valley-forge-about")),
    });
}

fn row(ui: &mut Ui, lore: &Lore, index: usize, (choice, is_ready): &(Choice, bool)) {
    let (key, name) = match choice {
        Choice::Recipe(key) => (key, format!("recipe/{key}")),
        Choice::Owned(key, _) => (key, format!("gear/{index}")),
        _ => return,
    };
    let mut row = item::option(ui, &name, choice.clone()).grow().pad(8.0, 0.0);
    lore.item_icon(&mut row, key, 50.0);
    if let Choice::Recipe(_) = choice {
        let recipe = &lore.catalogue.recipes[key];
        row.title(lore.items(key, recipe.qty), 20.0).grow();
        item::tag(
            &mut row,
            lore,
            &Price {
                coins: 0,
                items: recipe.ingredients.iter().take(3).cloned().collect(),
            },
        );
        row.icon("icons/check", 26.0)
            .tinted(Color::WHITE.with_alpha(f32::from(*is_ready)));
    } else {
        row.title(lore.item(key), 20.0).grow();
        row.note(lore.words.get("valley-mutate")).one_line();
        row.icon("icons/potion", 30.0);
    }
}

fn recipe(ui: &mut Ui, lore: &Lore, key: ItemKey, times: u64) {
    let recipe = &lore.catalogue.recipes[&key];
    let made = lore.items(&key, recipe.qty * times);
    item::heading(ui, lore, &key, made.clone());
    ui.scroll("recipe", false, 4.0, |ui| {
        item::cost(ui, lore, 0, &recipe.ingredients, times);
        item::facts(ui, lore, &key, None);
    });
    let mut foot = ui.row(8.0).rigid().align(AlignItems::End);
    item::quantity(&mut foot.row(0.0).rigid(), times);
    let done =
        move |world: &mut World, ()| celebrate(world, Effect::Clang, "icons/anvil", made.clone());
    attempt(
        &mut foot,
        "craft",
        lore.words.get("valley-craft"),
        move |visit, _| visit.craft(&key, times),
        done,
    )
    .grow();
}

fn mutations(ui: &mut Ui, lore: &Lore, key: &ItemKey, copy: CopyId) {
    let policy = &lore.catalogue.items[key].props.mutation_policy;
    item::heading(ui, lore, key, lore.item(key));
    ui.scroll("mutations", false, 6.0, |ui| {
        for mutation in lore
            .catalogue
            .mutations
            .values()
            .filter(|it| policy.allows(&it.key))
            .take(50)
        {
            let (name, key) = (lore.name(&mutation.name), mutation.key.clone());
            ui.title(name.clone(), 23.0);
            item::bonuses(
                ui,
                [
                    mutation.damage_bonus,
                    mutation.defense_bonus,
                    mutation.max_hp_bonus,
                ]
                .map(i64::from),
            );
            item::cost(ui, lore, mutation.price.coins, &mutation.price.items, 1);
            let done = move |world: &mut World, ()| {
                celebrate(world, Effect::Sparkle, "icons/potion", name.clone())
            };
            attempt(
                ui,
                &format!("mutate/{key}"),
                lore.words.get("valley-mutate"),
                move |visit, _| visit.mutate(copy, &key),
                done,
            );
        }
    });
}
