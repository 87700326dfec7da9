//! Selling, repairs, chests in bulk, perks and requests, on the base pack.

use std::sync::Arc;

use i18n::{Language, Notation, Texts};
use serde_json::json;
use valley::pack::Reward;
use valley::{Board, Catalogue, Grade, Player, Refusal, Slot, Stock, Wording};
use weeding::{Rng, Stat};

use crate::{at, item, quarry_with, trip};

fn player(xp: u64, coins: u64, items: &[(&str, u64)]) -> Player {
    let mut stored = json!(Player::default());
    stored["xp"] = xp.into();
    stored["coins"] = coins.into();
    let mut player = serde_json::from_value(stored).unwrap();
    let base = Catalogue::base();
    for &(key, qty) in items {
        base.visit(&mut player, at(0)).add(&item(key), qty).unwrap();
    }
    player
}

#[test]
fn a_worn_tool_sells_for_less_and_is_repaired_for_its_share() {
    let base = Catalogue::base();
    let mut player = player(0, 0, &[("copper_pick", 1)]);
    let pick = *player.copies().keys().next().unwrap();
    assert_eq!(
        base.visit(&mut player, at(0)).repair(pick),
        Err(Refusal::Unworn)
    );
    for turn in 0..4 {
        let mut visit = base.visit(&mut player, at(turn * 60));
        visit.go(&trip("old_mine", 1), &mut Rng::new(1)).unwrap();
    }
    let mut spare = player.clone();
    assert_eq!(
        base.visit(&mut spare.clone(), at(0))
            .sell(&item("copper_pick"), 1),
        Ok(24)
    );
    assert_eq!(base.visit(&mut spare, at(0)).sell_copy(pick), Ok(24));

    let mut visit = base.visit(&mut player, at(300));
    visit
        .adjust_purse(11 - visit.player().coins() as i64)
        .unwrap();
    assert_eq!(visit.repair(pick), Err(Refusal::TooPoor { short: 1 }));
    visit.adjust_purse(1).unwrap();
    assert_eq!(visit.repair(pick), Ok(12));
    assert_eq!((player.coins(), player.copies()[&pick].wear), (0, 0));
}

#[test]
fn a_sale_is_all_or_nothing_and_takes_the_gear_off() {
    let base = Catalogue::base();
    let mut player = player(0, 0, &[("stone", 3), ("sack_cape", 1), ("garden_box", 1)]);
    let mut visit = base.visit(&mut player, at(0));
    visit.equip(Slot::Cape, &item("sack_cape"), None).unwrap();
    let before = visit.player().clone();
    assert!(visit.sell(&item("stone"), 4).is_err() && visit.sell(&item("stone"), 0).is_err());
    assert_eq!(
        visit.sell(&item("garden_box"), 1),
        Err(Refusal::NotWanted(item("garden_box")))
    );
    assert_eq!(*visit.player(), before);
    assert_eq!(visit.sell(&item("sack_cape"), 1), Ok(16));
    assert_eq!(visit.player().equipped(Slot::Cape), None);
}

#[test]
fn opening_all_is_opening_each_and_a_chest_inside_itself_ends() {
    let base = Catalogue::base();
    let owned = [("garden_box", 3), ("grandpas_tin", 1)];
    let (mut all, mut each) = (player(0, 0, &owned), player(0, 0, &owned));
    let rewards = base.visit(&mut all, at(0)).open_all_chests().unwrap();
    for key in ["garden_box", "garden_box", "garden_box", "grandpas_tin"] {
        base.visit(&mut each, at(0)).open_chest(&item(key)).unwrap();
    }
    assert_eq!((&all, &rewards[0]), (&each, &Reward::Coins { amount: 115 }));
    assert_eq!(
        base.visit(&mut all, at(1)).open_all_chests(),
        Err(Refusal::NothingToOpen)
    );

    let chest =
        json!({ "enabled": true, "rewards": [{ "type": "item", "itemKey": "doll", "qty": 2 }] });
    let doll =
        json!({ "key": "doll", "name": "D", "stackable": true, "props": { "chest": chest } });
    let dolls = quarry_with(|pack| *pack = json!({ "items": [doll] }));
    let mut player = Player::default();
    let mut visit = dolls.visit(&mut player, at(0));
    visit.add(&item("doll"), 5).unwrap();
    visit.open_all_chests().unwrap();
    assert_eq!(player.count(&item("doll")), 10);
}

#[test]
fn each_kind_of_perk_counts_from_its_experience_on() {
    let base = Catalogue::base();
    let effects = |xp| {
        let mut player = player(xp, 0, &[("pearl", 1)]);
        let mut visit = base.visit(&mut player, at(0));
        let (level, stats) = (visit.standing().level, visit.stats());
        let paid = visit.sell(&item("pearl"), 1).unwrap();
        let plan = trip("allotments", 1);
        let report = visit
            .come_back(&plan, &Grade::Well.into(), &mut Rng::new(1))
            .unwrap();
        let Err(Refusal::CoolingDown { seconds }) = visit.can_go(&plan) else {
            panic!("there is no wait");
        };
        let reach = stats.story.get(&Stat::MagnetRadius).copied();
        (
            level,
            stats.max_hp,
            stats.damage,
            reach,
            paid,
            seconds,
            report.loot.len(),
        )
    };
    assert_eq!(effects(29), (1, 100, 0, None, 20, 20, 4));
    assert_eq!(effects(30), (2, 110, 0, None, 20, 20, 4));
    assert_eq!(effects(3500), (8, 110, 2, Some(5.0), 23, 15, 5));
}

#[test]
fn a_late_offer_waits_for_its_level() {
    let base = Catalogue::base();
    let buy = |xp| {
        let mut player = player(xp, 5000, &[]);
        base.visit(&mut player, at(0))
            .buy(&mut Stock::default(), &"golden_net".into(), 1)
    };
    assert_eq!(
        [1999, 2000].map(buy),
        [Err(Refusal::Inexperienced { level: 7 }), Ok(())]
    );
}

#[test]
fn a_request_pays_once_and_the_next_takes_its_place_on_the_board() {
    let base = Catalogue::base();
    let mut player = player(0, 0, &[("carrot", 4)]);
    let mut board = Board::default();
    let mut visit = base.visit(&mut player, at(0));
    let shown = |visit: &valley::Visit, board: &Board| {
        Vec::from_iter(visit.requests(board).iter().map(|it| it.key.to_string()))
    };
    assert_eq!(shown(&visit, &board), ["kite", "carrot_cake", "new_hearth"]);
    assert!(visit.deliver(&mut board, &"kite".into()).is_err() && board == Board::default());
    assert_eq!(
        visit
            .deliver(&mut board, &"carrot_cake".into())
            .unwrap()
            .len(),
        2
    );
    assert_eq!(
        visit.deliver(&mut board, &"carrot_cake".into()),
        Err(Refusal::NotOnTheBoard)
    );
    assert_eq!(shown(&visit, &board), ["kite", "bait", "new_hearth"]);

    visit.put_off(&mut board, &"kite".into()).unwrap();
    assert_eq!(shown(&visit, &board), ["pillow", "bait", "new_hearth"]);
    visit.put_off(&mut board, &"bait".into()).unwrap();
    assert_eq!(shown(&visit, &board), ["pillow", "kite", "new_hearth"]);
    assert_eq!((player.xp(), player.count(&item("carrot"))), (12, 2));
    assert_eq!(
        serde_json::from_value::<Board>(json!(board)).unwrap(),
        board
    );
}

#[test]
fn a_pack_with_no_perks_prices_or_requests_plays_without_them() {
    let quarry = quarry_with(|_| {});
    let mut player = Player::default();
    let mut visit = quarry.visit(&mut player, at(0));
    visit.add(&item("slate"), 1).unwrap();
    assert_eq!(
        visit.sell(&item("slate"), 1),
        Err(Refusal::NotWanted(item("slate")))
    );
    assert!(visit.requests(&Board::default()).is_empty() && visit.standing().next.is_none());
}

#[test]
fn gear_is_compared_with_what_is_worn_without_being_owned() {
    let base = Catalogue::base();
    let mut player = player(0, 0, &[("straw_vest", 1)]);
    let mut visit = base.visit(&mut player, at(0));
    visit
        .equip(Slot::Armour, &item("straw_vest"), None)
        .unwrap();
    let coat = visit.compare(&item("hide_coat"), None).unwrap();
    let both = [&coat.now, &coat.then].map(|it| (it.defense, it.story[&Stat::MagnetRadius]));
    assert_eq!(
        (coat.worn, both),
        (Some(item("straw_vest")), [(2, 5.0), (5, 10.0)])
    );
    let worn = visit.player().equipped_copy(Slot::Armour);
    assert!(
        visit.compare(&item("straw_vest"), worn).is_none()
            && visit.compare(&item("stone"), None).is_none()
    );
}

#[test]
fn what_is_lacking_is_named_in_full_and_in_words() {
    let base = Arc::new(Catalogue::base());
    let wording = Wording::new(
        Texts::new(Language::English, Notation::Short).into(),
        base.clone(),
    );
    let mut player = player(0, 0, &[("hide", 1)]);
    let refusal = base
        .visit(&mut player, at(0))
        .craft(&item("iron_sword"), 1)
        .unwrap_err();
    assert_eq!(
        wording.refusal(&refusal),
        "Missing: Iron Ore ×10, Hide and Stone ×6"
    );
    assert_eq!(
        wording.sources(&item("hide")).unwrap(),
        "The Old Mine, level 2 · The Wild Woods, level 2"
    );
    let need = |area: &str, level: usize| {
        wording.need(
            base.areas[&area.into()].levels[level - 1]
                .tool_needed()
                .unwrap(),
        )
    };
    assert_eq!(
        [
            need("wild_woods", 1),
            need("old_mine", 3),
            need("lagoon", 5)
        ],
        [
            "Wooden Sword or better",
            "Copper Pick or better",
            "Pearl Rod"
        ]
    );
}

#[test]
fn a_request_whose_thanks_are_out_of_season_is_not_on_the_board() {
    let on_the_board = |until: &str| {
        let quarry = quarry_with(|pack| {
            pack["items"][0]["props"] = json!({ "availableTo": until });
            let rewards = [json!({ "type": "item", "itemKey": "slate" })];
            pack["requests"] =
                json!([{ "key": "a", "name": "A", "wants": { "coins": 1 }, "rewards": rewards }]);
        });
        quarry
            .visit(&mut Player::default(), at(0))
            .requests(&Board::default())
            .len()
    };
    assert_eq!(["1960-01-01", "2999-01-01"].map(on_the_board), [0, 1]);
}

#[test]
fn a_first_cape_is_put_on_with_its_health() {
    let base = Catalogue::base();
    let mut player = Player::default();
    let mut visit = base.visit(&mut player, at(0));
    visit.adjust_hp(-10);
    visit
        .perform(|visit| visit.add(&item("sack_cape"), 1))
        .unwrap();
    assert_eq!((visit.stats().hp, visit.stats().max_hp), (105, 115));
}
