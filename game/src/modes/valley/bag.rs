//! What the player owns and wears.

use bevy::prelude::*;
use synth::Effect;
use valley::{CopyId, ItemKey, Player, Slot};

use super::labels::{PackLabels, amount};
use super::visit::{self, attempt, celebrate};
use super::{Browsing, Choice, DETAIL_WIDTH, choose, item, panes};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::menus::Prompt;
use crate::services::audio::Sound;
use crate::state::ValleyProgress;
use crate::ui::{Corner, Style, Ui};

const WORN_OUT: f64 = 0.25;

/// All the padding and the gaps across the screen, outside the list of tiles.
const MARGINS: Length = Length::new(92.0, 62.0);

const TILE: f32 = 80.0;

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let labels = PackLabels::of(ui.world);
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let tiles = visit::preview(ui.world, |visit, _| {
        let mut items = visit.find(&browsing.search, labels.words.language().into());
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
    let list_width = ui.data.viewport.room().x - ui.units(DETAIL_WIDTH) - ui.units(MARGINS);
    let columns = (list_width / (TILE + ui.units(space::S))).max(1.0) as usize;
    let list = |ui: &mut Ui| {
        worn(ui, &labels, &player, &browsing.search);
        if tiles.is_empty() {
            ui.advice(labels.words.get("valley-bag-empty"));
        }
        let labels = labels.clone();
        let player = player.clone();
        ui.rows(
            "bag",
            tiles.len().div_ceil(columns),
            TILE,
            move |ui, row| {
                tiles
                    .iter()
                    .skip(row * columns)
                    .take(columns)
                    .for_each(|(key, copy)| tile(ui, &labels, &player, key, *copy));
            },
        );
    };
    panes(ui, list, |ui| match chosen {
        Some((key, copy)) => owned(ui, &labels, &player, key, copy),
        None => traveller(ui, &labels, &player),
    });
}

fn worn(ui: &mut Ui, labels: &PackLabels, player: &Player, search: &str) {
    let mut row = ui.row(space::S).rigid().align(AlignItems::Stretch);
    let side = size::ICON_XXXL;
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
                cell = cell.square(side).centred();
                labels.item_icon(&mut cell, key, size::ICON_XXL);
            }
            None => {
                _ = row
                    .child()
                    .square(side)
                    .centred()
                    .round(size::CORNER_M)
                    .border(size::BORDER_THIN, color::INACTIVE)
                    .icon(empty, size::ICON_L)
                    .tinted(color::TINT_FAINT);
            }
        }
    }
    row.spacer();
    row.icon_button("icons/status")
        .named("you")
        .on_press(|world| choose(world, None));
    let style = if search.is_empty() {
        Style::Plain
    } else {
        Style::Main
    };
    let search = search.to_owned();
    row.button("valley-find", style, None)
        .on_press(move |world| {
            let accept = |world: &mut World, text: &str| {
                world.resource_mut::<Browsing>().search = text.trim().into();
                Ok(())
            };
            Prompt::new(
                PackLabels::of(world).words.get("valley-find"),
                &search,
                accept,
            )
            .open(world);
        });
}

fn is_worn(player: &Player, slot: Slot, key: &ItemKey, copy: Option<CopyId>) -> bool {
    player.equipped(slot) == Some(key) && player.equipped_copy(slot) == copy
}

fn tile(ui: &mut Ui, labels: &PackLabels, player: &Player, key: &ItemKey, copy: Option<CopyId>) {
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
    labels.item_icon(&mut tile, key, size::ICON_XXL);
    let wear = copy.and_then(|id| {
        Some((
            player.copies().get(&id)?.wear,
            labels.catalogue.items.get(key)?.props.breakable?,
        ))
    });
    if let Some((wear, breakable)) = wear {
        let left = 1.0 - wear as f64 / breakable.max_durability as f64;
        tile.bar(
            if left > WORN_OUT {
                color::PROGRESS
            } else {
                color::DANGER
            },
            size::BAR_THIN,
            move |_| left,
        )
        .pinned(UiRect {
            top: Val::Auto,
            ..UiRect::all(px(4))
        });
    } else if copy.is_none() {
        tile.bold(amount(&labels.words, player.stacks()[key]), font::BODY)
            .one_line()
            .in_corner(Corner::BottomRight, space::XXS);
    }
    if Slot::ALL
        .into_iter()
        .any(|slot| is_worn(player, slot, key, copy))
    {
        tile.icon("icons/check", size::ICON_XS)
            .in_corner(Corner::TopLeft, space::XXS);
    }
}

fn owned(ui: &mut Ui, labels: &PackLabels, player: &Player, key: ItemKey, copy: Option<CopyId>) {
    let words = &labels.words;
    let found = &labels.catalogue.items[&key];
    item::heading(ui, labels, &key, labels.item(&key));
    ui.scroll("owned", false, space::XS, |ui| {
        item::facts(ui, labels, &key, copy);
    });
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
            _ = world.write_message(Sound::of(Effect::Clang));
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
                    PackLabels::of(world).words.counted("valley-healed", healed),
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
                let labels = PackLabels::of(world);
                let names: Vec<String> = rewards
                    .iter()
                    .take(4)
                    .map(|reward| labels.reward(reward))
                    .collect();
                celebrate(world, Effect::Star, "icons/chest", names.join(", "));
            },
        );
    }
}

fn traveller(ui: &mut Ui, labels: &PackLabels, player: &Player) {
    let words = &labels.words;
    let stats = visit::preview(ui.world, |visit, _| visit.stats());
    ui.title(
        player
            .title()
            .map_or_else(|| words.get("valley-you"), |title| labels.title(title)),
        font::HEADING,
    )
    .rigid();
    ui.scroll("traveller", false, space::XS, |ui| {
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
            let mut inset = ui.inset(space::XXS);
            inset.remark("icons/crate", words.get("valley-crate"));
            player
                .in_crate()
                .iter()
                .take(40)
                .for_each(|(key, &qty)| _ = inset.note(labels.items(key, qty)));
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
            let button = ui.button_with(&format!("title/{title}"), style, |ui| {
                ui.icon("icons/ribbon", size::ICON_M);
                ui.label(labels.title(title), style, font::LABEL);
            });
            button.on_press(move |world| {
                _ = visit::perform(world, |visit, _| visit.wear_title(wanted.as_deref()));
            });
        }
    });
}
