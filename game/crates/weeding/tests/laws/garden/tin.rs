use weeding::day::{GardenTally, Tally};
use weeding::garden::Pest;
use weeding::{Note, Offer, Tuning, Upgrade};

use super::*;
use crate::pulling;

fn crown() -> Tally {
    Tally {
        boss_came: true,
        garden: GardenTally {
            guards_broken: 1,
            ..Default::default()
        },
        ..Default::default()
    }
}

fn without_garden() -> Tuning {
    Tuning {
        garden: None,
        ..tuning()
    }
}

#[test]
fn the_first_boss_is_the_duke_and_leaves_the_tin_whether_or_not_he_is_beaten() {
    let tuning = tuning();
    for seed in 0..20 {
        let mut farm = Farm::new(seed);
        let first = loop {
            let setup = farm.plan_day(&tuning);
            let boss_came = setup.infestation.is_some();
            assert!(farm.next_note(&tuning).is_none());
            farm.finish_day(
                &tuning,
                &Tally {
                    boss_came,
                    ..Default::default()
                },
            );
            if boss_came {
                break setup;
            }
            assert_eq!(setup.garden, None);
        };
        assert_eq!(first.infestation.unwrap().kind, Kind::Weed);
        assert_eq!(first.garden.unwrap().lift, None);
        assert_eq!(
            [farm.read_note(&tuning), farm.read_note(&tuning)],
            [Some(Note::Tin), None]
        );
        assert_eq!(farm.plan_day(&tuning).garden.unwrap().plan.0.len(), 2);
    }
}

#[test]
fn no_boss_comes_to_the_first_field_between_the_tin_and_the_first_burst() {
    let tuning = tuning();
    let bosses = |best_chain| {
        let days = (10..40).map(|days_played| {
            let mut farm = Farm {
                days_played,
                ..farm_with_tin(1)
            };
            farm.tin.best_chain = best_chain;
            farm.plan_day(&tuning)
        });
        days.filter(|day| day.infestation.is_some()).count()
    };
    assert!(bosses(0) == 0 && bosses(1) > 0);
}

#[test]
fn the_first_barn_visit_affords_something_however_the_day_went() {
    let tuning = tuning();
    for (collected, gift) in [(0.0, 4.0), (2.5, 1.5), (30.0, 0.0)] {
        let mut farm = Farm::new(1);
        let tally = Tally {
            collected: Coins::new(collected),
            ..Default::default()
        };
        assert_eq!(farm.finish_day(&tuning, &tally).pocket_money.get(), gift);
        assert!(matches!(
            farm.offer(&tuning, Upgrade::SharpHoe),
            Offer::Affordable(_)
        ));
        farm.coins = Coins::ZERO;
        assert_eq!(
            farm.finish_day(&tuning, &Tally::default()).pocket_money,
            Coins::ZERO
        );
    }
}

#[test]
fn a_field_gives_one_keepsake_for_a_crown_or_else_when_it_is_cleared() {
    let tuning = tuning();
    let mut farm = farm_with_tin(1);
    let days = [
        pulling(Kind::Weed, 1),
        crown(),
        crown(),
        pulling(Kind::Weed, 300),
        pulling(Kind::Weed, 465),
    ];
    let earned = days.map(|tally| farm.finish_day(&tuning, &tally).keepsake);
    assert_eq!(
        (earned, farm.tin.offers),
        ([false, true, false, false, true], 2)
    );
}

#[test]
fn offers_never_repeat_what_is_owned_and_swapping_loses_nothing() {
    let tuning = tuning();
    let mut farm = farm_with_tin(3);
    farm.tin.offers = 20;
    let mut taken = Vec::new();
    while let offer @ [first, ..] = &farm.keepsake_offer(&tuning)[..] {
        assert_eq!(offer.len(), (12 - taken.len()).min(3));
        assert!(offer.iter().all(|it| !taken.contains(it)));
        assert!(farm.take_keepsake(&tuning, *first) && !farm.take_keepsake(&tuning, *first));
        taken.push(*first);
    }
    assert_eq!(
        (&farm.tin.worn[..], &farm.tin.shelf[..]),
        (&taken[10..], &taken[..10])
    );
    farm.swap_keepsake(&tuning, taken[0]);
    farm.swap_keepsake(&tuning, taken[11]);
    assert_eq!(
        (&farm.tin.worn[..], farm.tin.shelf.len()),
        (&taken[..1], 11)
    );
    let worn = farm.plan_day(&tuning).garden.unwrap().keepsakes;
    assert!(worn.keys().eq(&taken[..1]));

    farm.set_plan(plan(&[(Crop::Leek, 0, 0)]));
    farm.replant(&tuning).unwrap();
    assert!(farm.tin.worn.is_empty() && farm.tin.shelf.is_empty() && farm.tin.plans.len() == 1);
}

#[test]
fn each_new_pest_comes_alone_and_no_day_has_over_three_kinds() {
    let tuning = tuning();
    let mut farm = farm_with_tin(7);
    farm.tin.best_chain = 2;
    let mut days = Vec::new();
    for _ in 0..60 {
        let pests_met = farm.plan_day(&tuning).garden.unwrap().pests;
        days.push(Vec::from_iter(pests_met.clone()));
        let garden = GardenTally {
            pests_met,
            ..Default::default()
        };
        farm.finish_day(
            &tuning,
            &Tally {
                garden,
                ..Default::default()
            },
        );
    }
    assert_eq!(
        days[..4],
        [
            [Pest::Mole],
            [Pest::Dandelion],
            [Pest::Snail],
            [Pest::Puffball]
        ]
    );
    assert_eq!(days.iter().map(Vec::len).max(), Some(3));
}

#[test]
fn the_king_tires_with_each_day_that_he_outlasts() {
    let tuning = tuning();
    let mut farm = Farm {
        pulled: 5000,
        ..farm_with_tin(5)
    };
    let lasts = [(); 3].map(|()| {
        let lasts = farm.plan_day(&tuning).garden.unwrap().rules.king.lasts;
        farm.finish_day(
            &tuning,
            &Tally {
                boss_came: true,
                ..Default::default()
            },
        );
        lasts
    });
    assert_eq!(lasts, [30.0, 22.5, 16.875]);
}

#[test]
fn under_a_tuning_with_no_garden_the_tin_does_nothing_and_is_kept() {
    let tuning = without_garden();
    let mut farm = Farm {
        days_played: 20,
        ..farm_with_tin(3)
    };
    farm.tin.offers = 1;
    let tin = farm.tin.clone();
    let bare = Farm {
        tin: Default::default(),
        ..farm.clone()
    };
    assert_eq!(farm.plan_day(&tuning), bare.plan_day(&tuning));
    farm.read_letter();
    assert!(!farm.has_news(&tuning) && farm.plan_day(&tuning).garden.is_none());
    farm.finish_day(&tuning, &crown());
    assert_eq!(farm.tin, tin);
}

#[test]
fn grandma_writes_of_a_field_only_to_a_farm_that_has_been_no_further() {
    let tuning = tuning();
    let mut farm = farm_with_tin(2);
    farm.read_note(&tuning);
    assert_eq!(farm.next_note(&tuning), Some(Note::Field(farm.field)));
    farm.records.furthest_field = weeding::Field::new(6);
    assert_eq!(farm.next_note(&tuning), None);
}

#[test]
fn a_first_field_that_is_cleared_before_any_boss_gives_the_tin_and_its_keepsake() {
    let mut farm = Farm::new(1);
    assert!(
        farm.finish_day(&tuning(), &pulling(Kind::Weed, 300))
            .keepsake
            && farm.tin.found
    );
}
