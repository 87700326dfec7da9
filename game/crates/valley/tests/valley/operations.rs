use serde_json::json;
use valley::pack::{AreaType, Reward};
use valley::{Catalogue, Plan, Player, Refusal, Slot, Stock};
use weeding::{Rng, Stat};

use crate::{at, item, quarry_with, trip};

pub(crate) const MINE: &str = "mine.old_quarry";

pub(crate) fn owning(catalogue: &Catalogue, coins: i64, items: &[(&str, u64)]) -> Player {
    let mut player = Player::default();
    let mut visit = catalogue.visit(&mut player, at(0));
    visit.adjust_purse(coins).unwrap();
    items
        .iter()
        .for_each(|&(key, qty)| visit.add(&item(key), qty).unwrap());
    player
}

fn miner(catalogue: &Catalogue) -> Player {
    let mut player = owning(catalogue, 0, &[("quarry_pick", 1), ("slate_blade", 1)]);
    catalogue
        .visit(&mut player, at(0))
        .equip(Slot::Weapon, &item("slate_blade"), None)
        .unwrap();
    player
}

#[test]
fn a_price_scales_and_nothing_is_charged_for_what_does_not_fit() {
    let quarry = quarry_with(|_| {});
    let mut stock = Stock::default();
    let mut player = owning(&quarry, 300, &[("slate", 4)]);
    let mut visit = quarry.visit(&mut player, at(0));
    assert_eq!(
        visit.buy(&mut stock, &"quarry_pick".into(), 2),
        Err(Refusal::NoRoom {
            item: item("quarry_pick"),
            room: 1
        })
    );
    assert_eq!(
        visit.buy(&mut stock, &"quarry_stew".into(), 5),
        Err(Refusal::Missing {
            item: item("slate"),
            short: 1
        })
    );
    visit.buy(&mut stock, &"quarry_stew".into(), 3).unwrap();
    assert_eq!(
        (
            player.coins(),
            player.count(&item("slate")),
            player.count(&item("quarry_stew"))
        ),
        (285, 1, 3)
    );
}

#[test]
fn a_limit_is_for_one_player_and_the_stock_for_all() {
    let quarry = quarry_with(|_| {});
    let mut stock = Stock::default();
    let stew = "quarry_stew".into();
    let mut buy =
        |player: &mut Player, qty| quarry.visit(player, at(0)).buy(&mut stock, &stew, qty);
    let [mut a, mut b, mut c] = [(); 3].map(|()| owning(&quarry, 999, &[("slate", 99)]));
    assert_eq!(
        [buy(&mut a, 18), buy(&mut a, 3), buy(&mut b, 20)],
        [Ok(()), Err(Refusal::PastLimit { left: 2 }), Ok(())]
    );
    assert_eq!(buy(&mut c, 13), Err(Refusal::SoldOut { left: 12 }));
}

#[test]
fn an_events_offers_and_currency_show_only_while_it_is_on() {
    let base = Catalogue::base();
    let mut player = owning(&base, 0, &[("paper_lantern", 4)]);
    for (day, is_on) in [(30, false), (365, true)] {
        let mut visit = base.visit(&mut player, at(day * 86_400));
        assert_eq!(visit.event_purses().len(), usize::from(is_on));
        assert_eq!(
            visit
                .buy(&mut Stock::default(), &"festival_cake".into(), 1)
                .is_ok(),
            is_on
        );
    }
}

#[test]
fn loot_that_does_not_fit_waits_in_the_crate() {
    let quarry = quarry_with(|_| {});
    let mut player = owning(&quarry, 0, &[("slate", 98), ("quarry_crate", 1)]);
    let mut visit = quarry.visit(&mut player, at(0));
    visit.open_chest(&item("quarry_crate")).unwrap();
    assert_eq!(visit.player().in_crate()[&item("slate")], 2);
    visit.wear_title(Some("stonecutter")).unwrap();
    visit.craft(&item("slate_blade"), 1).unwrap();
    visit.unpack_crate();
    assert_eq!(
        (
            player.count(&item("slate")),
            player.coins(),
            player.in_crate().len()
        ),
        (93, 40, 0)
    );
}

#[test]
fn a_lasting_chest_opens_once_a_day_even_if_the_clock_is_set_back() {
    let base = Catalogue::base();
    let mut player = owning(&base, 0, &[("grandpas_tin", 1)]);
    let mut open = |seconds| {
        base.visit(&mut player, at(seconds))
            .open_chest(&item("grandpas_tin"))
            .map(drop)
    };
    let wait = |seconds| Err(Refusal::CoolingDown { seconds });
    assert_eq!(
        [0, 86_399, -9_000_000, -9_000_000 + 86_400].map(&mut open),
        [Ok(()), wait(1), wait(86_400), Ok(())]
    );
}

#[test]
fn foods_with_one_key_share_their_cooldown() {
    let base = Catalogue::base();
    let mut player = owning(
        &base,
        0,
        &[("carrot_soup", 1), ("fish_stew", 2), ("bread", 1)],
    );
    let mut visit = base.visit(&mut player, at(0));
    assert_eq!(visit.eat(&item("bread")), Err(Refusal::Unhurt));
    assert_eq!(visit.adjust_hp(-500), 1);
    let eaten = ["fish_stew", "carrot_soup", "bread"].map(|key| visit.eat(&item(key)));
    assert_eq!(
        eaten,
        [Ok(55), Err(Refusal::CoolingDown { seconds: 45 }), Ok(20)]
    );
}

#[test]
fn stats_come_from_the_gear_that_is_worn_with_its_mutations() {
    let base = Catalogue::base();
    let mut player = owning(
        &base,
        200,
        &[("iron_sword", 2), ("sack_cape", 1), ("stone", 12)],
    );
    let sword = player.copies_of(&item("iron_sword")).next().unwrap().0;
    let mut visit = base.visit(&mut player, at(0));
    assert!(matches!(
        visit.equip(Slot::Armour, &item("iron_mail"), None),
        Err(Refusal::Missing { .. })
    ));
    assert!(matches!(
        visit.equip(Slot::Armour, &item("iron_sword"), None),
        Err(Refusal::WrongSlot { .. })
    ));
    visit
        .equip(Slot::Weapon, &item("iron_sword"), Some(sword))
        .unwrap();
    visit.equip(Slot::Cape, &item("sack_cape"), None).unwrap();
    visit.mutate(sword, &"honed".into()).unwrap();
    assert_eq!(
        visit.mutate(sword, &"honed".into()),
        Err(Refusal::AlreadyMutated("honed".into()))
    );
    assert!(matches!(
        visit.mutate(sword, &"padded".into()),
        Err(Refusal::Incompatible { .. })
    ));

    visit.consume(&item("iron_sword"), 1).unwrap();
    assert_eq!(
        (
            visit.adjust_hp(99),
            visit.stats().damage,
            visit.stats().story[&Stat::Damage]
        ),
        (115, 20, 5.0)
    );
    visit.consume(&item("sack_cape"), 1).unwrap();
    assert_eq!((visit.stats().hp, visit.stats().max_hp), (100, 100));
}

#[test]
fn a_tool_wears_out_after_its_last_runs_rewards() {
    let quarry = quarry_with(|_| {});
    let mut player = miner(&quarry);
    let mut dice = Rng::new(1);
    for run in 1..=30 {
        let mut visit = quarry.visit(&mut player, at(run * 20));
        visit.adjust_hp(100);
        let report = visit.go(&trip(MINE, 1), &mut dice).unwrap();
        // Five hits of 8 − 2 fell the beetle, which hits back after four of them.
        assert_eq!(
            (report.loot.len(), report.tool_broke, visit.stats().hp),
            (3, run == 30, 76)
        );
        assert_eq!(
            visit.can_go(&trip(MINE, 1)),
            Err(Refusal::CoolingDown { seconds: 20 })
        );
    }
    let refusal = quarry
        .visit(&mut player, at(9999))
        .go(&trip(MINE, 1), &mut dice)
        .unwrap_err();
    assert_eq!(
        (refusal.to_string(), player.xp()),
        ("it needs a pickaxe of tier 2 or more".into(), 360)
    );
}

#[test]
fn a_defeat_loses_the_runs_loot_and_nothing_else() {
    let quarry = quarry_with(|_| {});
    let mut player = owning(&quarry, 7, &[("quarry_pick", 1)]);
    let before = player.clone();
    let mut visit = quarry.visit(&mut player, at(0));
    let report = visit.go(&trip(MINE, 1), &mut Rng::new(1)).unwrap();
    assert!(!report.won && report.loot.len() == 2 && visit.stats().hp == 100);
    assert_eq!(
        (
            player.coins(),
            player.copies(),
            player.stacks(),
            player.record(&MINE.into())
        ),
        (7, before.copies(), before.stacks(), 0)
    );
}

#[test]
fn levels_open_in_turn_and_the_record_never_falls() {
    let base = Catalogue::base();
    let mut dice = Rng::new(1);
    let mut player = owning(&base, 0, &[("cane_rod", 1), ("pearl_rod", 1)]);
    let mut go = |minute: i64, plan: Plan| {
        base.visit(&mut player, at(minute * 60))
            .go(&plan, &mut dice)
    };
    assert_eq!(go(0, trip("lagoon", 3)), Err(Refusal::Locked { first: 1 }));
    assert_eq!(
        go(1, trip("lagoon", 1)).unwrap().tool,
        Some(item("pearl_rod"))
    );
    assert_eq!(
        go(
            2,
            Plan {
                tool: Some(item("cane_rod")),
                ..trip("lagoon", 2)
            }
        )
        .unwrap()
        .tool,
        Some(item("cane_rod"))
    );
    assert_eq!(
        go(
            3,
            Plan {
                played_well: true,
                ..trip("lagoon", 1)
            }
        )
        .unwrap()
        .loot
        .len(),
        4
    );
    assert_eq!(player.record(&"lagoon".into()), 2);
    let mut visit = base.visit(&mut player, at(999));
    assert_eq!(
        visit.go_to_best(AreaType::Lagoon, &mut dice).unwrap().level,
        2
    );
    assert!(matches!(
        visit.go_to_best(AreaType::Mine, &mut dice),
        Err(Refusal::NeedsTool(_))
    ));
}

#[test]
fn the_items_of_a_pack_that_is_removed_stay_and_return_with_it() {
    let quarry = quarry_with(|_| {});
    let base = Catalogue::base();
    let mut player = miner(&quarry);
    let mut visit = base.visit(&mut player, at(0));
    visit.grant(&Reward::Coins { amount: 1 });
    assert!(
        visit.stats().damage == 0
            && visit.find("", "en").is_empty()
            && visit.consume(&item("slate_blade"), 1).is_err()
    );
    let visit = quarry.visit(&mut player, at(0));
    assert_eq!(
        (visit.stats().damage, visit.find("BLADE", "en").len()),
        (8, 1)
    );
}

#[test]
fn an_item_is_neither_dropped_nor_used_outside_its_dates() {
    let quarry = quarry_with(|pack| {
        pack["items"][3]["props"]["availableTo"] = json!("2027-01-01");
        pack["items"][1]["props"]["usableTo"] = json!("2027-06-15");
        pack["areas"][0]["levels"][0]["rewards"]["draws"] = json!(100);
    });
    let mut player = miner(&quarry);
    assert_eq!(
        quarry
            .visit(&mut player, at(0))
            .go(&trip(MINE, 1), &mut Rng::new(1))
            .unwrap()
            .loot
            .len(),
        101
    );
    assert_eq!(player.count(&item("quarry_crate")), 0);
    assert!(matches!(
        quarry.visit(&mut player, at(86_400)).can_go(&trip(MINE, 1)),
        Err(Refusal::NeedsTool(_))
    ));
}
