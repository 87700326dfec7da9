//! What the player owns and wears.

use bevy::prelude::*;
use synth::Effect;
use valley::{CopyId, ItemKey, Player, Slot};

use super::lore::{Lore, amount};
use super::visit::{self, attempt, celebrate};
use super::{Browsing, Choice, choose, item, panes, side_width};
use crate::action::Action;
use crate::look::palette::{LEAF, RED, TAN};
use crate::overlays::Prompt;
use crate::profile::ValleyProgress;
use crate::ui::{Style, Ui};

const TILE: f32 = 80.0;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let (lore, player) = (
        Lore::of(ui.world),
        ui.world.resource::<ValleyProgress>().player.clone(),
    );
    let tiles = visit::rehearse(ui.world, |visit, _| {
        let mut items = visit.find(&browsing.search, lore.words.language().into());
        items.sort_by_key(|it| (it.props.chest.is_none(), it.stackable, it.category.clone()));
        let of = |key: &ItemKey| {
            let copies = player.copies_of(key).map(|(id, _)| Some(id));
            player
                .stacks()
                .get(key)
                .map(|_| None)
                .into_iter()
                .chain(copies)
                .map(|copy| (key.clone(), copy))
                .collect::<Vec<_>>()
        };
        items
            .into_iter()
            .flat_map(|item| of(&item.key))
            .collect::<Vec<_>>()
    });
    let chosen = match &browsing.chosen {
        Some(Choice::Owned(key, copy)) => tiles
            .iter()
            .find(|it| it.0 == *key && it.1 == *copy)
            .cloned(),
        _ => None,
    };
    let columns = ((ui.kit.viewport.room().x
        - side_width(ui)
        - if ui.kit.viewport.is_compact() {
            52.0
        } else {
            92.0
        })
        / (TILE + 6.0))
        .max(1.0) as usize;
    let list = |ui: &mut Ui| {
        worn(ui, &lore, &player, &browsing.search);
        if tiles.is_empty() {
            ui.advice(lore.words.get("valley-bag-empty"));
        }
        let (lore, player) = (lore.clone(), player.clone());
        ui.rows(
            "bag",
            tiles.len().div_ceil(columns),
            TILE,
            move |ui, row| {
                tiles
                    .iter()
                    .skip(row * columns)
                    .take(columns)
                    .for_each(|(key, copy)| tile(ui, &lore, &player, key, *copy));
            },
        );
    };
    panes(ui, list, |ui| match chosen {
        Some((key, copy)) => owned(ui, &lore, &player, key, copy),
        None => traveller(ui, &lore, &player),
    });
}

fn worn(ui: &mut Ui, lore: &Lore, player: &Player, search: &str) {
    let (mut row, side) = (
        ui.row(6.0).rigid().align(AlignItems::Stretch),
        Vec2::splat(64.0),
    );
    for (slot, empty) in Slot::ALL
        .into_iter()
        .zip(["icons/sword", "icons/shield", "icons/cape"])
    {
        match player.equipped(slot) {
            Some(key) => {
                let mut cell = item::option(
                    &mut row,
                    &format!("slot/{slot}"),
                    Choice::Owned(key.clone(), player.equipped_copy(slot)),
                );
                cell = cell.size(side).centred();
                lore.item_icon(&mut cell, key, 52.0);
            }
            None => {
                _ = row
                    .child()
                    .size(side)
                    .centred()
                    .round(12.0)
                    .border(2.0, TAN)
                    .icon(empty, 40.0)
                    .tinted(Color::WHITE.with_alpha(0.3));
            }
        }
    }
    row.spacer();
    row.icon_button(Action::Named("you"), "icons/status")
        .does(|world| choose(world, None));
    let (style, search) = (
        if search.is_empty() {
            Style::Plain
        } else {
            Style::Main
        },
        search.to_owned(),
    );
    row.key_button("valley-find", style, None)
        .does(move |world| {
            let accept = |world: &mut World, text: &str| {
                world.resource_mut::<Browsing>().search = text.trim().into();
                Ok(())
            };
            Prompt::new(Lore::of(world).words.get("valley-find"), &search, accept).open(world);
        });
}

fn is_worn(player: &Player, slot: Slot, key: &ItemKey, copy: Option<CopyId>) -> bool {
    player.equipped(slot) == Some(key) && player.equipped_copy(slot) == copy
}

fn tile(ui: &mut Ui, lore: &Lore, player: &Player, key: &ItemKey, copy: Option<CopyId>) {
    let order = copy
        .and_then(|copy| player.copies_of(key).position(|it| it.0 == copy))
        .map_or(String::new(), |it| format!("/{it}"));
    let mut tile = item::option(
        ui,
        &format!("owned/{key}{order}"),
        Choice::Owned(key.clone(), copy),
    )
    .width(TILE)
    .centred();
    lore.item_icon(&mut tile, key, 60.0);
    let wear = copy.and_then(|id| {
        Some((
            player.copies().get(&id)?.wear,
            lore.catalogue.items.get(key)?.props.breakable?,
        ))
    });
    if let Some((wear, breakable)) = wear {
        let left = 1.0 - wear as f64 / breakable.max_durability as f64;
        tile.bar(if left > 0.25 { LEAF } else { RED }, 11.0, move |_| left)
            .pinned(UiRect {
                top: Val::Auto,
                ..UiRect::all(px(4))
            });
    } else if copy.is_none() {
        tile.bold(amount(&lore.words, player.stacks()[key]), 17.0)
            .one_line()
            .pinned(UiRect {
                right: px(4),
                bottom: px(0),
                ..UiRect::AUTO
            });
    }
    if Slot::ALL
        .into_iter()
        .any(|slot| is_worn(player, slot, key, copy))
    {
        tile.icon("icons/check", 22.0).pinned(UiRect {
            left: px(1),
            top: px(1),
            ..UiRect::AUTO
        });
    }
}

fn owned(ui: &mut Ui, lore: &Lore, player: &Player, key: ItemKey, copy: Option<CopyId>) {
    let (words, found) = (&lore.words, &lore.catalogue.items[&key]);
    item::heading(ui, lore, &key, lore.item(&key));
    ui.scroll("owned", false, 4.0, |ui| item::facts(ui, lore, &key, copy));
    for slot in Slot::ALL.into_iter().filter(|&slot| found.fits(slot)) {
        let (key, is_worn) = (key.clone(), is_worn(player, slot, &key, copy));
        let change = move |visit: &mut valley::Visit, _: &mut _| {
            if !is_worn {
                return visit.equip(slot, &key, copy);
            }
            visit.unequip(slot);
            Ok(())
        };
        let label = if is_worn {
            words.get("valley-take-off")
        } else {
            words.get(&format!("valley-equip-{slot}"))
        };
        attempt(ui, &format!("equip/{slot}"), label, change, |world, ()| {
            _ = world.write_message(crate::audio::Sound::of(Effect::Clang));
        });
    }
    if found.props.food.is_some() {
        let key = key.clone();
        attempt(
            ui,
            "eat",
            words.get("valley-eat"),
            move |visit, _| visit.eat(&key),
            |world, healed| {
                celebrate(
                    world,
                    Effect::Munch,
                    "icons/heart",
                    Lore::of(world).words.counted("valley-healed", healed),
                );
            },
        );
    }
    if found.props.chest.is_some() {
        attempt(
            ui,
            "open",
            words.get("valley-open"),
            move |visit, _| visit.open_chest(&key),
            |world, rewards| {
                let lore = Lore::of(world);
                let names: Vec<String> = rewards
                    .iter()
                    .take(4)
                    .map(|reward| lore.reward(reward))
                    .collect();
                celebrate(world, Effect::Star, "icons/chest", names.join(", "));
            },
        );
    }
}

fn traveller(ui: &mut Ui, lore: &Lore, player: &Player) {
    let (words, stats) = (
        &lore.words,
        visit::rehearse(ui.world, |visit, _| visit.stats()),
    );
    ui.title(
        player
            .title()
            .map_or_else(|| words.get("valley-you"), |title| lore.title(title)),
        27.0,
    )
    .rigid();
    ui.scroll("traveller", false, 4.0, |ui| {
        ui.fact(
            "icons/heart",
            words.get("valley-health"),
            words.progress("number-of", stats.hp.into(), stats.max_hp.into()),
        );
        ui.fact(
            "icons/sword",
            words.get("valley-damage"),
            words.count(stats.damage),
        );
        ui.fact(
            "icons/shield",
            words.get("valley-defence"),
            words.count(stats.defense),
        );
        ui.fact(
            "icons/star",
            words.get("valley-experience"),
            amount(words, player.xp()),
        );
        stats
            .story
            .iter()
            .for_each(|(&stat, &percent)| item::farm_bonus(ui, stat, percent));
        if !player.in_crate().is_empty() {
            let mut inset = ui.inset(2.0);
            inset.remark("icons/crate", words.get("valley-crate"));
            player
                .in_crate()
                .iter()
                .take(40)
                .for_each(|(key, &qty)| _ = inset.note(lore.items(key, qty)));
        }
        if !player.titles().is_empty() {
            ui.caption(&words.get("valley-titles"));
        }
        for title in player.titles().iter().take(40) {
            let wanted = Some(title.clone()).filter(|title| player.title() != Some(title));
            let style = if wanted.is_some() {
                Style::Plain
            } else {
                Style::Good
            };
            let button = ui.button_with(Action::named(&format!("title/{title}")), style, |ui| {
                ui.icon("icons/ribbon", 28.0);
                ui.label(lore.title(title), style, 20.0);
            });
            button.does(move |world| {
                _ = visit::perform(world, |visit, _| visit.wear_title(wanted.as_deref()))
            });
        }
    });
}
