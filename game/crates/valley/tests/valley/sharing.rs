//! What a host with many players needs.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;
use valley::games::Spotting;
use valley::pack::Reward;
use valley::workshop::{Address, Draft, Editor};
use valley::{Awaited, Catalogue, Grade, Player, Present, Refusal, Shelf, ShortId, Streak};
use weeding::Rng;

use crate::operations::owning;
use crate::{at, item, trip};

const DAY: i64 = 86_400;

fn contents(player: &Player) -> Vec<String> {
    let copies = player.copies().values().map(|copy| format!("{copy:?}"));
    let stacks =
        (player.stacks().iter()).flat_map(|(key, &count)| (0..count).map(move |_| key.to_string()));
    copies.chain(stacks).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

    #[test]
    fn presents_move_whole_or_not_at_all(gifts in prop::collection::vec((0..4usize, 0..4u64, any::<bool>()), 1..12)) {
        let catalogue = Catalogue::base();
        let mut players = [(); 2].map(|()| owning(&catalogue, 5, &[("wooden_pick", 2), ("bread", 18)]));
        catalogue.visit(&mut players[0], at(0)).go(&trip("old_mine", 1), &mut Rng::new(1)).unwrap();
        let together = |[a, b]: &[Player; 2]| {
            let mut all = [contents(a), contents(b)].concat();
            all.sort();
            (all, a.coins() + b.coins())
        };
        let at_first = together(&players);
        for (kind, qty, is_returned) in gifts {
            if is_returned {
                players.swap(0, 1);
            }
            let before = players.clone();
            let [giver, taker] = &mut players;
            let present = match (kind, giver.copies().keys().next()) {
                (0, Some(&id)) => Present::Copy(id),
                (1, _) => Present::Items(item("wooden_pick"), qty),
                (2, _) => Present::Items(item("bread"), qty),
                _ => Present::Coins(qty * 3),
            };
            let given = catalogue.visit(giver, at(0)).give(&present, taker);
            prop_assert_eq!(given.is_err(), players == before);
            prop_assert_eq!(&together(&players), &at_first);
            prop_assert!(players.iter().all(|it| it.count(&item("wooden_pick")) <= 3));
        }
    }

    #[test]
    fn one_spot_is_always_the_best_and_a_blind_player_fails_more_often_than_not(level in 1..7u32, seed: u64) {
        let game = Spotting::new(level, &mut Rng::new(seed));
        for spots in game.rounds {
            let best = spots.iter().map(|spot| spot.worth()).max();
            prop_assert_eq!(spots.iter().filter(|spot| Some(spot.worth()) == best).count(), 1);
        }
        let grades: Vec<_> = (0..16).map(|picks| game.grade(&[picks / 4, picks % 4])).collect();
        let count = |grade| grades.iter().filter(|&&it| it == Some(grade)).count();
        prop_assert_eq!([Grade::Failed, Grade::Passed, Grade::Well].map(count), [9, 6, 1]);
        prop_assert_eq!(game.grade(&[0]), None);
    }
}

#[test]
fn the_daily_gift_grows_for_a_week_heals_and_starts_again_after_a_gap() {
    let catalogue = Catalogue::base();
    let (mut player, mut streak) = (Player::default(), Streak::default());
    let mut claim = |seconds| {
        let mut visit = catalogue.visit(&mut player, at(seconds));
        visit.adjust_hp(-30);
        let gift = visit.claim_gift(&mut streak)?;
        assert_eq!(visit.stats().hp, 100);
        let Reward::Coins { amount } = gift[0] else {
            panic!("{gift:?}")
        };
        Ok((amount, gift.len()))
    };
    assert_eq!(claim(DAY - 2), Ok((40, 1)));
    assert_eq!(claim(DAY - 1), Err(Refusal::CoolingDown { seconds: 1 }));
    let week: Vec<_> = (1..=7).map(|day| claim(day * DAY).unwrap()).collect();
    assert_eq!(
        week,
        [
            (50, 1),
            (60, 1),
            (70, 1),
            (80, 1),
            (90, 1),
            (100, 2),
            (100, 1)
        ]
    );
    assert_eq!(claim(9 * DAY), Ok((40, 1)));
}

#[test]
fn the_waits_are_every_area_and_what_is_owned_and_not_ready() {
    let catalogue = Catalogue::base();
    let things = [
        ("bread", 2),
        ("honey_cake", 1),
        ("fish_stew", 1),
        ("grandpas_tin", 1),
    ];
    let mut player = owning(&catalogue, 0, &things);
    let mut visit = catalogue.visit(&mut player, at(0));
    visit.go(&trip("allotments", 1), &mut Rng::new(1)).unwrap();
    visit.open_chest(&item("grandpas_tin")).unwrap();
    visit.adjust_hp(-50);
    visit.eat(&item("bread")).unwrap();
    let waits = catalogue.visit(&mut player, at(5)).waits();
    let expected = [
        (Awaited::Item(item("bread")), 10),
        (Awaited::Item(item("honey_cake")), 10),
        (Awaited::Area("allotments".into()), 15),
        (Awaited::Item(item("grandpas_tin")), 86_395),
    ];
    assert_eq!(waits[3..], expected);
    assert!(waits[..3].iter().all(|wait| wait.1 == 0));
}

/// Buttons in old messages hold these.
#[test]
fn a_short_id_never_changes() {
    // FNV-1a's published value for "a" is af63dc4c8601ec8c.
    assert_eq!(json!(ShortId::of("a")), "r2PcTIYB7Iw");
    assert_eq!(ShortId::of("b").among(["a", "b"]), Some("b"));
    assert_eq!(ShortId::of("c").among(["a", "b"]), None);
}

#[test]
fn every_base_entry_is_unchanged_by_filling_its_blanks_with_what_they_show() {
    let shelf = Shelf::of(BTreeMap::new());
    for &editor in Editor::ALL {
        for address in shelf.addresses(None, editor).into_iter().step_by(5) {
            let mut draft = Draft::open(&shelf, address, "own.json");
            let before = draft.entry().clone();
            for section in editor.sections() {
                let blanks = draft.blanks(section, "pt");
                for blank in blanks.iter().filter(|it| before.get(it.field).is_some()) {
                    draft.fill(&shelf, blank.field, &blank.text, "pt").unwrap();
                }
            }
            assert_eq!(*draft.entry(), before);
        }
    }
}

#[test]
fn merging_replaces_by_key_and_a_shelf_without_the_base_stays_without() {
    let pack = |items| json!({ "items": items }).to_string();
    let first = pack(json!([{ "key": "a", "name": "Old" }, { "key": "b", "name": "B" }]));
    let second = pack(json!([{ "key": "a", "name": "New" }, { "key": "c", "name": "C" }]));
    let shelf = Shelf::without_base([("own.json".into(), first.into())].into());
    let merged = shelf.merging("own.json", second.as_bytes()).unwrap();
    assert_eq!(merged.catalogue().items.len(), 3);
    assert_eq!(
        merged.entry(&Address::of(Editor::Item, "a")).unwrap()["name"],
        "New"
    );
    let needs_base = json!({ "recipes": [{ "productKey": "stone", "ingredients": [] }] });
    assert!(
        merged
            .merging("own.json", needs_base.to_string().as_bytes())
            .is_err()
    );
}

#[test]
fn passing_a_thing_round_earns_nothing() {
    let catalogue = Catalogue::base();
    let (tin, cape) = (item("grandpas_tin"), item("sack_cape"));
    let mut ana = owning(&catalogue, 0, &[("grandpas_tin", 1), ("sack_cape", 1)]);
    let mut bento = Player::default();

    catalogue.visit(&mut ana, at(0)).open_chest(&tin).unwrap();
    let copy = Present::Copy(ana.copies_of(&tin).next().unwrap().0);
    for present in [&copy, &Present::Items(tin, 1)] {
        let given = catalogue.visit(&mut ana, at(1)).give(present, &mut bento);
        assert_eq!(given, Err(Refusal::CoolingDown { seconds: 86_399 }));
    }
    let given = catalogue.visit(&mut ana, at(DAY)).give(&copy, &mut bento);
    assert_eq!(given, Ok(()));

    let hurt = catalogue.visit(&mut ana, at(DAY)).adjust_hp(-60);
    let cape = Present::Items(cape, 1);
    let there = catalogue.visit(&mut ana, at(DAY)).give(&cape, &mut bento);
    let back = catalogue.visit(&mut bento, at(DAY)).give(&cape, &mut ana);
    assert_eq!([there, back], [Ok(()), Ok(())]);
    let stats = catalogue.visit(&mut ana, at(DAY)).stats();
    assert_eq!((stats.hp, stats.max_hp), (hurt, 115));
}
