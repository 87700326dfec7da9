//! What every host of the Valley shows and does alike.

use std::collections::BTreeSet;
use std::sync::Arc;

use i18n::{Language, Notation, Texts};
use serde_json::json;
use valley::pack::{AreaType, Reward};
use valley::{Catalogue, Player, Refusal, Slot, Stock, Window, Wording};
use weeding::Rng;

use crate::operations::{MINE, owning};
use crate::{at, item, quarry_with, trip};

/// The mine takes a blade that lasts one trip, and there is a club too.
fn with_brittle_blade(max_owned: u64) -> Catalogue {
    quarry_with(|pack| {
        pack["items"][2]["props"]["breakable"] = json!({ "enabled": true, "maxDurability": 1 });
        pack["items"][2]["maxPerInventory"] = json!(max_owned);
        pack["areas"][0]["levels"][0]["requirements"]["tool"] = json!({ "toolType": "sword" });
        let club = json!({ "key": "club", "name": "Club", "props": { "damage": 9 } });
        pack["items"].as_array_mut().unwrap().push(club);
    })
}

/// What is wielded after the blade breaks, for a player who came by these afterwards.
fn weapon_after_breaking(catalogue: &Catalogue, spares: &[&str]) -> Option<String> {
    let mut player = owning(catalogue, 0, &[("slate_blade", 1)]);
    let mut visit = catalogue.visit(&mut player, at(0));
    visit
        .equip(Slot::Weapon, &item("slate_blade"), None)
        .unwrap();
    for spare in spares {
        visit.grant(&Reward::Item {
            item_key: item(spare),
            qty: 1,
        });
    }
    assert!(
        visit
            .go(&trip(MINE, 1), &mut Rng::new(1))
            .unwrap()
            .tool_broke
    );
    player.equipped(Slot::Weapon).map(ToString::to_string)
}

#[test]
fn a_spare_is_wielded_when_a_weapon_breaks() {
    let roomy = with_brittle_blade(5);
    assert_eq!(
        weapon_after_breaking(&roomy, &["club", "slate_blade"]).unwrap(),
        "slate_blade"
    );
    assert_eq!(weapon_after_breaking(&roomy, &["club"]).unwrap(), "club");
    assert_eq!(weapon_after_breaking(&roomy, &[]), None);
    let from_the_crate = weapon_after_breaking(&with_brittle_blade(1), &["slate_blade"]);
    assert_eq!(from_the_crate.unwrap(), "slate_blade");
}

#[test]
fn a_first_weapon_is_wielded_and_one_that_is_taken_off_stays_off() {
    let quarry = quarry_with(|_| {});
    let mut player = owning(&quarry, 0, &[("slate", 99)]);
    let mut visit = quarry.visit(&mut player, at(0));
    visit.grant(&Reward::Item {
        item_key: item("slate"),
        qty: 5,
    });
    visit
        .perform(|visit| visit.craft(&item("slate_blade"), 1))
        .unwrap();
    assert_eq!(
        visit.player().equipped(Slot::Weapon),
        Some(&item("slate_blade"))
    );
    assert_eq!(
        visit.player().count(&item("slate")),
        99 - 8 + 5,
        "the crate is unpacked"
    );

    let take_off = |visit: &mut valley::Visit| {
        visit.unequip(Slot::Weapon);
        Ok(())
    };
    visit.perform(take_off).unwrap();
    visit
        .perform(|visit| visit.craft(&item("slate_blade"), 1))
        .unwrap();
    assert_eq!(player.equipped(Slot::Weapon), None);
}

#[test]
fn the_first_tool_listed_is_the_one_that_is_used() {
    let quarry = quarry_with(|pack| {
        let pick = |key: &str, props| json!({ "key": key, "name": key, "props": props });
        pack["items"].as_array_mut().unwrap().extend([
            pick(
                "lasting_pick",
                json!({ "tool": { "type": "pickaxe", "tier": 2 } }),
            ),
            pick(
                "old_pick",
                json!({
                    "tool": { "type": "pickaxe", "tier": 9 },
                    "usableTo": "2020-01-01T00:00:00Z",
                }),
            ),
        ]);
    });
    let mut player = owning(
        &quarry,
        0,
        &[("quarry_pick", 1), ("lasting_pick", 1), ("old_pick", 1)],
    );
    let mut visit = quarry.visit(&mut player, at(0));
    let need = quarry.areas[&MINE.into()].levels[0].tool_needed().unwrap();
    let listed: Vec<&str> = visit
        .tools_for(need)
        .iter()
        .map(|tool| tool.key.as_str())
        .collect();
    assert_eq!(listed, ["lasting_pick", "quarry_pick"]);
    assert_eq!(
        visit.go(&trip(MINE, 1), &mut Rng::new(1)).unwrap().tool,
        Some(item("lasting_pick"))
    );
}

#[test]
fn the_shop_lists_what_can_be_bought_and_counts_what_is_left() {
    let quarry = quarry_with(|pack| {
        pack["items"][1]["props"]["availableFrom"] = json!("2030-01-01T00:00:00Z");
    });
    let mut player = owning(&quarry, 500, &[("slate", 10)]);
    let mut stock = Stock::default();
    let mut visit = quarry.visit(&mut player, at(0));
    let [stew] = visit.offers_on_sale()[..] else {
        panic!("the pick is not out yet")
    };
    visit.buy(&mut stock, &stew.id, 3).unwrap();
    assert_eq!(visit.left_to_buy(&stock, stew), Some(17));
    assert_eq!(
        visit.left_to_buy(&stock, &quarry.offers[&"quarry_pick".into()]),
        None
    );
}

#[test]
fn what_is_out_of_season_gives_its_chance_to_the_rest() {
    let chances = |quarry: Catalogue| {
        let mut player = Player::default();
        let odds = quarry
            .visit(&mut player, at(0))
            .odds(&quarry.areas[&MINE.into()].levels[0].rewards);
        odds.into_iter()
            .map(|(_, chance)| chance)
            .collect::<Vec<_>>()
    };
    assert_eq!(chances(quarry_with(|_| {})), [0.875, 0.125]);
    let no_slate = quarry_with(|pack| {
        pack["items"][0]["props"] = json!({ "availableFrom": "2030-01-01T00:00:00Z" });
    });
    assert_eq!(chances(no_slate), [1.0]);
}

#[test]
fn only_a_finished_level_has_a_quick_run() {
    let quarry = quarry_with(|pack| pack["mobs"][0]["stats"]["hp"] = json!(1));
    let mut player = owning(&quarry, 0, &[("quarry_pick", 1)]);
    let mut dice = Rng::new(1);
    let mut visit = quarry.visit(&mut player, at(0));
    assert!(!visit.has_quick_run(AreaType::Mine));
    assert_eq!(
        visit.quick_run(&trip(MINE, 1), &mut dice),
        Err(Refusal::Locked { first: 1 })
    );
    visit.go(&trip(MINE, 1), &mut dice).unwrap();

    let mut later = quarry.visit(&mut player, at(60));
    assert!(later.has_quick_run(AreaType::Mine) && !later.has_quick_run(AreaType::Lagoon));
    assert!(later.quick_run(&trip(MINE, 1), &mut dice).unwrap().won);
}

#[test]
fn every_refusal_has_words_of_its_own_in_every_language() {
    let quarry = Arc::new(quarry_with(|_| {}));
    let slate = || item("slate");
    let need = quarry.areas[&MINE.into()].levels[0]
        .tool_needed()
        .unwrap()
        .clone();
    let dates: Window = quarry.offers[&"quarry_stew".into()].window();
    let mut refusals = vec![
        Refusal::Unknown {
            kind: "item",
            key: "slat".into(),
        },
        Refusal::Nothing,
        Refusal::TooPoor { short: 3 },
        Refusal::PurseFull,
        Refusal::Missing {
            item: slate(),
            short: 2,
        },
        Refusal::NotOwned,
        Refusal::NoRoom {
            item: slate(),
            room: 0,
        },
        Refusal::NoRoom {
            item: slate(),
            room: 4,
        },
        Refusal::Closed(dates),
        Refusal::EventOver("fair".into()),
        Refusal::NotOnSale,
        Refusal::SoldOut { left: 0 },
        Refusal::PastLimit { left: 0 },
        Refusal::PastLimit { left: 2 },
        Refusal::CoolingDown { seconds: 300 },
        Refusal::NotAChest(slate()),
        Refusal::NotFood(slate()),
        Refusal::Unhurt,
        Refusal::Incompatible {
            item: slate(),
            mutation: "quarry_edge".into(),
        },
        Refusal::AlreadyMutated("quarry_edge".into()),
        Refusal::Locked { first: 2 },
        Refusal::NeedsTool(need),
        Refusal::NoSuchPlace(AreaType::Lagoon),
    ];
    refusals.extend(Slot::ALL.map(|slot| Refusal::WrongSlot {
        item: slate(),
        slot,
    }));

    let mut said = BTreeSet::new();
    for language in Language::ALL {
        let texts = Arc::new(Texts::new(language, Notation::Short));
        let wording = Wording::new(texts.clone(), quarry.clone());
        let own: BTreeSet<String> = refusals
            .iter()
            .map(|refusal| wording.refusal(refusal))
            .collect();
        assert_eq!(
            (own.len(), texts.missing()),
            (refusals.len(), BTreeSet::new()),
            "{language}"
        );
        said.extend(own);
    }
    assert!(
        said.contains("Slate does not take Honed Edge")
            && said.contains("Ardósia não serve de arma")
    );
}
