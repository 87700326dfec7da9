//! The forge: making things, improving gear, and mending tools.

use std::collections::BTreeSet;

use bevy::prelude::*;
use synth::Effect;
use valley::pack::{Category, Mutation, category_of};
use valley::{CopyId, ItemKey, Player, Visit};

use super::labels::PackLabels;
use super::room::{self, FIGURE_WIDTH, Good};
use super::visit::{self, Ledgers, attempt, celebrate};
use super::{Browsing, Choice, choose, gear, item, price};
use crate::graphics::theme::{color, font, size, space};
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui, scroll_to_top};

/// Of the anvil's picture and of what lies on it, over the anvil's width.
const ANVIL_HEIGHT: f32 = 220.0 / 260.0;
const WORK_SIDE: f32 = 0.6;
/// From the anvil's middle, in its widths.
const WORK: Vec2 = Vec2::new(0.1, -0.55);
const MAX_MUTATIONS: usize = 50;

/// What is laid out to choose from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Bench {
    #[default]
    Everything,
    Recipes(Category),
    Improving,
    Mending,
}

impl Bench {
    fn name_and_icon(self) -> (&'static str, &'static str) {
        match self {
            Self::Everything => ("everything", "icons/anvil"),
            Self::Recipes(category) => (category.name, category.icon),
            Self::Improving => ("improving", "icons/potion"),
            Self::Mending => ("mending", "icons/wrench"),
        }
    }
}

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let labels = PackLabels::of(ui.world);
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let bench = browsing.bench;
    let goods = goods(&labels, &player, bench);
    let chosen = room::picked(&goods, browsing.chosen.as_ref());
    let work = goods.iter().find(|it| Some(&it.choice) == chosen.as_ref());
    let work = work.map(|it| it.item.clone());
    let racks = |ui: &mut Ui| {
        benches(ui, &labels, bench);
        room::shelves(ui, "forge", goods, chosen.clone(), ingredients);
    };
    room::room(
        ui,
        |ui| anvil(ui, &labels, work),
        racks,
        |ui| match (&chosen, bench) {
            (Some(Choice::Recipe(key)), _) => recipe(ui, &labels, key.clone(), browsing.extra + 1),
            (Some(Choice::Owned(key, Some(copy))), Bench::Mending) => {
                mending(ui, &labels, key, *copy);
            }
            (Some(Choice::Owned(key, Some(copy))), _) => mutations(ui, &labels, key, *copy),
            (_, Bench::Mending) => {
                _ = ui.remark("icons/wrench", labels.words.get("valley-nothing-to-mend"));
            }
            _ => {
                _ = ui.remark(
                    "icons/potion",
                    labels.words.get("valley-nothing-to-improve"),
                );
            }
        },
    );
}

fn goods(labels: &PackLabels, player: &Player, bench: Bench) -> Vec<Good> {
    let catalogue = &labels.catalogue;
    let owned: BTreeSet<&ItemKey> = player.copies().values().map(|copy| &copy.item).collect();
    let owned = owned
        .into_iter()
        .flat_map(|key| Good::owned(labels, player, key));
    let mut goods: Vec<Good> = match bench {
        Bench::Improving => owned.filter(|it| catalogue.can_mutate(&it.item)).collect(),
        Bench::Mending => owned
            .filter(|it| it.wear.is_some_and(|left| left < 1.0))
            .collect(),
        Bench::Everything | Bench::Recipes(_) => {
            let is_here = |key: &ItemKey| {
                bench == Bench::Everything
                    || bench == Bench::Recipes(category_of(&catalogue.items[key]))
            };
            let mut recipes: Vec<_> = catalogue
                .recipes
                .iter()
                .filter(|it| is_here(it.0))
                .collect();
            recipes.sort_by_key(|(_, it)| it.ingredients.iter().map(|it| it.qty).sum::<u64>());
            let good = |(key, recipe): (&ItemKey, &valley::pack::Recipe)| {
                let is_ready = player.has_all(&recipe.ingredients);
                Good {
                    is_dim: !is_ready,
                    mark: is_ready.then_some("icons/check"),
                    ..Good::new(format!("recipe/{key}"), Choice::Recipe(key.clone()), key)
                }
            };
            return recipes.into_iter().map(good).collect();
        }
    };
    // What is worn comes first.
    goods.sort_by_key(|it| it.mark.is_none());
    goods
}

fn ingredients(ui: &mut Ui, good: &Good) {
    let labels = PackLabels::of(ui.world);
    if let Choice::Recipe(key) = &good.choice {
        for amount in labels.catalogue.recipes[key].ingredients.iter().take(3) {
            labels.item_icon(ui, &amount.item_key, size::ICON_S);
        }
    }
}

fn benches(ui: &mut Ui, labels: &PackLabels, open: Bench) {
    let catalogue = &labels.catalogue;
    let categories = catalogue
        .recipes
        .keys()
        .map(|key| category_of(&catalogue.items[key]));
    let recipes = BTreeSet::from_iter(categories)
        .into_iter()
        .map(Bench::Recipes);
    let all = [Bench::Everything].into_iter().chain(recipes);
    let all: Vec<Bench> = all.chain([Bench::Improving, Bench::Mending]).collect();
    let turn_to = |bench: Bench| {
        move |world: &mut World| {
            choose(world, None);
            world.resource_mut::<Browsing>().bench = bench;
            scroll_to_top(world);
        }
    };
    let name = labels
        .words
        .get(&format!("valley-category-{}", open.name_and_icon().0));
    let compact = ui.data.viewport.is_compact();
    let mut row = ui.row(space::S).rigid();
    if compact {
        let index = all.iter().position(|&it| it == open).unwrap_or(0);
        let beside = |by: usize| turn_to(all[(index + by) % all.len()]);
        row.icon_button("icons/chevron_left")
            .named("bench/previous")
            .on_press(beside(all.len() - 1));
        row.title(name, font::LABEL)
            .outlined(color::TEXT_ON_DARK)
            .text_centred()
            .grow();
        row.icon_button("icons/chevron_right")
            .named("bench/next")
            .on_press(beside(1));
        return;
    }
    row = row.wrapping();
    for bench in all {
        let (key, icon) = bench.name_and_icon();
        let style = if bench == open {
            Style::Main
        } else {
            Style::Plain
        };
        (row.button_with(&format!("bench/{key}"), style, |ui| {
            _ = ui.picture(icon, size::ICON_L);
        }))
        .on_press(turn_to(bench));
    }
    ui.title(name, font::SUBHEADING)
        .outlined(color::TEXT_ON_DARK)
        .rigid();
}

fn anvil(ui: &mut Ui, labels: &PackLabels, work: Option<ItemKey>) {
    let width = ui.units(FIGURE_WIDTH);
    let mut anvil = ui.picture("valley/props/anvil", ANVIL_HEIGHT * width);
    if let Some(key) = work {
        labels
            .item_icon(&mut anvil, &key, WORK_SIDE * width)
            .placed(WORK * width)
            .popping();
    }
}

fn recipe(ui: &mut Ui, labels: &PackLabels, key: ItemKey, times: u64) {
    let recipe = &labels.catalogue.recipes[&key];
    let made = labels.items(&key, recipe.qty * times);
    item::heading(ui, &labels.item_picture(&key), made.clone());
    ui.scroll("recipe", false, space::XS, |ui| {
        price::cost(ui, labels, 0, &recipe.ingredients, times);
        item::own_facts(ui, labels, &key, None);
    });
    let mut foot = ui.row(space::M).rigid().align(AlignItems::End);
    if labels.catalogue.items[&key].stackable {
        price::quantity(&mut foot, times, None);
    }
    let craft = move |visit: &mut Visit, _: Ledgers| visit.craft(&key, times);
    let done =
        move |world: &mut World, ()| celebrate(world, Effect::Clang, "icons/anvil", made.clone());
    attempt(
        &mut foot,
        "craft",
        labels.words.get("valley-craft"),
        craft,
        done,
    )
    .grow();
}

fn mending(ui: &mut Ui, labels: &PackLabels, key: &ItemKey, copy: CopyId) {
    let name = labels.item(key);
    item::heading(ui, &labels.item_picture(key), name.clone());
    ui.scroll("mending", false, space::XS, |ui| {
        if let Ok(coins) = visit::preview(ui.world, |visit, _| visit.repair_price(copy)) {
            price::cost(ui, labels, coins, &[], 1);
        }
        item::own_facts(ui, labels, key, Some(copy));
    });
    let repair = move |visit: &mut Visit, _: Ledgers| visit.repair(copy);
    let text = labels.words.with("valley-mended", &[("item", &name)]);
    let done =
        move |world: &mut World, _| celebrate(world, Effect::Clang, "icons/wrench", text.clone());
    attempt(ui, "repair", labels.words.get("valley-mend"), repair, done);
}

pub(crate) fn mutation_facts(ui: &mut Ui, labels: &PackLabels, mutation: &Mutation) {
    ui.title(labels.name(&mutation.name), font::LABEL);
    let bonuses = [
        mutation.damage_bonus,
        mutation.defense_bonus,
        mutation.max_hp_bonus,
    ];
    gear::bonuses(ui, bonuses.map(i64::from));
    price::cost(ui, labels, mutation.price.coins, &mutation.price.items, 1);
}

fn mutations(ui: &mut Ui, labels: &PackLabels, key: &ItemKey, copy: CopyId) {
    let policy = &labels.catalogue.items[key].props.mutation_policy;
    let allowed = labels
        .catalogue
        .mutations
        .values()
        .filter(|it| policy.allows(&it.key));
    let mut allowed: Vec<_> = allowed.collect();
    allowed.sort_by_key(|it| it.price.coins);
    item::heading(ui, &labels.item_picture(key), labels.item(key));
    ui.scroll("mutations", false, space::S, |ui| {
        for mutation in allowed.into_iter().take(MAX_MUTATIONS) {
            let name = labels.name(&mutation.name);
            let key = mutation.key.clone();
            mutation_facts(ui, labels, mutation);
            let control = format!("mutate/{key}");
            let mutate = move |visit: &mut Visit, _: Ledgers| visit.mutate(copy, &key);
            let done = move |world: &mut World, ()| {
                celebrate(world, Effect::Sparkle, "icons/potion", name.clone());
            };
            attempt(
                ui,
                &control,
                labels.words.get("valley-mutate"),
                mutate,
                done,
            );
        }
    });
}
