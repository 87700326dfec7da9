//! The camp: the hero with what they wear, and everything that they own.

use bevy::prelude::*;
use synth::Effect;
use valley::pack::{Reward, category_of};
use valley::{CopyId, ItemKey, Player, Slot, Visit};

use super::hero::{self, Outfit};
use super::labels::{PackLabels, amount};
use super::room::{self, Good};
use super::visit::{self, Ledgers, attempt, celebrate};
use super::{Browsing, Choice, choose, item, traveller};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::menus::{explain_empty_list, find_button};
use crate::services::audio::Sound;
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui};

const HERO_HEIGHT: Length = Length::new(340.0, 170.0);
const SLOT_SIDE: Length = Length::new(76.0, 60.0);
const SLOTS: [(Slot, &str); 3] = [
    (Slot::Weapon, "icons/sword"),
    (Slot::Armour, "icons/shield"),
    (Slot::Cape, "icons/cape"),
];

pub(super) fn draw(ui: &mut Ui, browsing: &Browsing) {
    let labels = PackLabels::of(ui.world);
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let goods: Vec<Good> = visit::preview(ui.world, |visit, _| {
        let mut items = visit.find(&browsing.search, labels.words.language().into());
        items.sort_by_key(|item| category_of(item));
        items
            .iter()
            .flat_map(|item| Good::owned(&labels, &player, &item.key))
            .collect()
    });
    let shelves = |ui: &mut Ui| {
        tools(ui, &browsing.search);
        if goods.is_empty() {
            explain_empty_list(ui, &browsing.search, "valley-bag-empty");
        }
        room::shelves(ui, "bag", goods, browsing.chosen.clone(), count);
    };
    room::room(
        ui,
        |ui| figure(ui, &labels, &player),
        shelves,
        |ui| match &browsing.chosen {
            Some(Choice::Owned(key, copy))
                if player.owns(key, *copy) && labels.catalogue.items.contains_key(key) =>
            {
                owned(ui, &labels, &player, key, *copy);
            }
            Some(Choice::Opened(rewards)) => {
                ui.title(labels.words.get("valley-opened"), font::SUBHEADING)
                    .rigid();
                ui.scroll("opened", false, space::XS, |ui| {
                    item::rewards(ui, &labels, rewards);
                });
            }
            _ => traveller::card(ui, &labels, &player),
        },
    );
}

fn count(ui: &mut Ui, good: &Good) {
    if let Choice::Owned(key, None) = &good.choice {
        let count = ui.world.resource::<ValleyProgress>().player.count(key);
        ui.bold(amount(&ui.data.words, count), font::LABEL)
            .one_line();
    }
}

/// The hero is a button too, for their own card.
fn figure(ui: &mut Ui, labels: &PackLabels, player: &Player) {
    let height = ui.units(HERO_HEIGHT);
    let stand = ui
        .row(space::NONE)
        .centred()
        .round(size::CORNER_XL)
        .control("you");
    let mut stand = stand.on_press(|world| choose(world, None));
    hero::standing(&mut stand, labels, &Outfit::of(player), height);
    let mut slots = ui.row(space::S).centred().wrapping().rigid();
    for (slot, empty) in SLOTS {
        let frame = slots
            .row(space::NONE)
            .square(SLOT_SIDE)
            .centred()
            .round(size::CORNER_M);
        let frame = frame.border(size::BORDER, color::OUTLINE);
        let Some(key) = player.equipped(slot) else {
            frame
                .fill(color::SCRIM)
                .icon(empty, size::ICON_L)
                .tinted(color::TINT_FAINT);
            continue;
        };
        let choice = Choice::Owned(key.clone(), player.equipped_copy(slot));
        let frame = frame.fill(color::PANEL).control(&format!("slot/{slot}"));
        let mut frame = frame.on_press(move |world| choose(world, Some(choice.clone())));
        labels.item_icon(&mut frame, key, SLOT_SIDE.times(0.8));
    }
}

fn show_opened(world: &mut World, rewards: Vec<Reward>) {
    world.write_message(Sound::of(Effect::Star));
    choose(world, Some(Choice::Opened(rewards)));
}

fn tools(ui: &mut Ui, search: &str) {
    let has_chests = visit::preview(ui.world, |visit, _| visit.open_all_chests()).is_ok();
    let mut row = ui.row(space::S).rigid().justify(JustifyContent::End);
    if has_chests {
        let button = row.button("valley-open-all", Style::Main, Some("icons/chest"));
        button.yielding().on_press(|world| {
            if let Some(rewards) = visit::perform(world, |visit, _| visit.open_all_chests()) {
                show_opened(world, rewards);
            }
        });
    }
    find_button(&mut row, search, |world, text| {
        world.resource_mut::<Browsing>().search = text;
    });
}

fn owned(ui: &mut Ui, labels: &PackLabels, player: &Player, key: &ItemKey, copy: Option<CopyId>) {
    let words = &labels.words;
    let found = &labels.catalogue.items[key];
    item::heading(ui, &labels.item_picture(key), labels.item(key));
    ui.scroll("owned", false, space::XS, |ui| {
        item::own_facts(ui, labels, key, copy);
    });
    for slot in Slot::ALL.into_iter().filter(|&slot| found.fits(slot)) {
        let is_worn = player.wears(slot, key, copy);
        let key = key.clone();
        let change = move |visit: &mut Visit, _: Ledgers| {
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
        let done = |world: &mut World, ()| _ = world.write_message(Sound::of(Effect::Clang));
        attempt(ui, &format!("equip/{slot}"), label, change, done);
    }
    if found.props.food.is_some() {
        let key = key.clone();
        let eat = move |visit: &mut Visit, _: Ledgers| visit.eat(&key);
        attempt(ui, "eat", words.get("valley-eat"), eat, |world, healed| {
            let text = PackLabels::of(world).words.counted("valley-healed", healed);
            celebrate(world, Effect::Munch, "icons/heart", text);
        });
    }
    if found.props.chest.is_some() {
        let key = key.clone();
        let open = move |visit: &mut Visit, _: Ledgers| visit.open_chest(&key);
        attempt(ui, "open", words.get("valley-open"), open, show_opened);
    }
}
