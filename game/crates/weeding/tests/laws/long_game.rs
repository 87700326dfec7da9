//! The homestead, the Fair, the ribbons and the finale, between days.

use jiff::civil::date;
use weeding::day::{GardenTally, Tally};
use weeding::garden::{Crop, Keepsake, Pest};
use weeding::{
    Challenge, Coins, Contest, Deeds, Farm, Feat, Field, GrandpasRun, Kind, Medal, Medals, Note,
    Produce, Purchases, Ribbon, Seeds, Site, Tuning, Upgrade,
};

use crate::{farm_at, pulling, tuning};

/// With every site at this stage, and every field of the story seen.
fn farm(stage: u8) -> Farm {
    let mut farm = farm_at(3, &[]);
    farm.tin.found = true;
    farm.tin.best_chain = 2;
    farm.records.furthest_field = Field::new(6);
    farm.homestead.stages = Site::ALL.iter().map(|&site| (site, stage)).collect();
    farm
}

/// So much of every crop, pest and crown.
fn bringing(each: u32) -> Tally {
    Tally {
        garden: GardenTally {
            crops: Crop::ALL.iter().map(|&it| (it, each)).collect(),
            beaten: Pest::ALL.iter().map(|&it| (it, each)).collect(),
            guards_broken: each,
            ..GardenTally::default()
        },
        ..Tally::default()
    }
}

#[test]
fn baskets_mend_the_sites_in_rounds_and_the_finale_opens_last() {
    let tuning = tuning();
    let mut farm = farm(0);
    assert_eq!(
        farm.finish_day(&tuning, &pulling(Kind::Weed, 50)).mended,
        None
    );
    for day in 0..18 {
        assert!(farm.plan_finale(&tuning).is_none());
        farm.homestead.chosen = Some(Site::Bandstand);
        let site = farm.finish_day(&tuning, &bringing(1000)).mended.unwrap();
        assert_eq!(site == Site::Bandstand, [0, 6, 17].contains(&day));
        assert_eq!(farm.homestead.stage(site), day / 6 + 1);
    }
    assert_eq!(farm.homestead.unread.len(), 18);
    assert_eq!(farm.finish_day(&tuning, &bringing(1000)).mended, None);
    assert_eq!(farm.plan_finale(&tuning).unwrap().check(), Ok(()));
    assert_eq!(
        (
            farm.allotment(&tuning).unwrap().beds,
            farm.keepsake_slots(&tuning)
        ),
        (10, 5)
    );
}

#[test]
fn a_basket_keeps_what_it_holds_through_another_choice_and_a_replanting() {
    let tuning = tuning();
    let mut farm = farm(0);
    let site = farm.site_in_hand(&tuning).unwrap();
    farm.finish_day(&tuning, &bringing(1));
    let held = farm.basket(&tuning, site);
    assert!(held.iter().all(|need| need.has > 0));
    farm.homestead.chosen = Some(Site::Mill);
    farm.finish_day(&tuning, &bringing(1));
    farm.replant(&tuning).unwrap();
    assert_eq!(farm.basket(&tuning, site), held);
}

#[test]
fn whatever_a_basket_asks_for_comes_and_is_suggested_in_any_order_of_work() {
    let tuning = tuning();
    for (stage, &site) in (0..3).flat_map(|stage| Site::ALL.iter().map(move |it| (stage, it))) {
        let mut farm = farm(stage);
        farm.homestead.chosen = Some(site);
        for _ in Pest::ALL {
            let met = farm.plan_day(&tuning).garden.unwrap().pests;
            farm.tin.pests_met.extend(met);
        }
        let plan = farm
            .allotment(&tuning)
            .unwrap()
            .suggest(tuning.garden.as_ref().unwrap(), 1);
        for need in farm.needs(&tuning) {
            match need.produce {
                Produce::Crop(crop) => assert!(plan.grows(crop), "{site} {stage}: {crop}"),
                Produce::Pest(pest) => {
                    assert!(farm.tin.pests_met.contains(&pest), "{site}: {pest}");
                }
                Produce::Crops | Produce::Crowns => {}
            }
        }
    }
}

#[test]
fn a_late_crop_comes_with_a_letter_and_is_never_taken_back() {
    let tuning = tuning();
    let mut farm = farm(0);
    let mut crops = 5;
    while farm.site_in_hand(&tuning).is_some() {
        farm.homestead.chosen = Some(Site::ALL[farm.days_played as usize % 6]);
        farm.finish_day(&tuning, &bringing(7));
        let now = farm.allotment(&tuning).unwrap().crops.len();
        assert!(now >= std::mem::replace(&mut crops, now));
        while farm.read_note(&tuning).is_some() {}
    }
    assert_eq!(crops, Crop::ALL.len());
    assert!(farm.tin.notes_read.contains(&Note::Crop(Crop::Watermelon)));
}

#[test]
fn a_dull_spell_brings_one_newcomer_early_and_anything_new_ends_it() {
    let tuning = tuning();
    let limit = tuning.homestead.as_ref().unwrap().dull_after;
    let idle = Tally {
        seconds: limit * 0.35,
        ..Tally::default()
    };
    let sent_for_after = |days: u32, mut farm: Farm, between: fn(&mut Farm)| {
        for _ in 0..days {
            farm.finish_day(&tuning, &idle);
            between(&mut farm);
        }
        farm.homestead.spell.sent_for
    };
    let [one, two, three, four] = [1, 2, 3, 4].map(|days| sent_for_after(days, farm(1), |_| {}));
    assert!(one == 0.0 && two > 6.0 && three == two && four > two);
    assert_eq!(
        sent_for_after(2, farm(1), |farm| farm.levels.set(Upgrade::Goat, 1)),
        0.0
    );
    assert_eq!(sent_for_after(9, farm(0), |_| {}), 0.0);

    let mut farm = farm(1);
    (0..60).for_each(|_| _ = farm.finish_day(&tuning, &idle));
    assert_eq!(farm.allotment(&tuning).unwrap().crops, Crop::ALL);
    let open = Contest::ALL
        .iter()
        .filter(|&&it| farm.may_enter(&tuning, it));
    assert_eq!(open.count(), 4);

    // With nobody left to come, the neighbours help: but not one who has brought nothing.
    assert_eq!(farm.homestead.stages_mended(), 6);
    let site = farm.site_in_hand(&tuning).unwrap();
    let half = farm
        .needs(&tuning)
        .into_iter()
        .map(|it| (it.produce, it.asks / 2));
    farm.homestead.baskets.insert(site, half.collect());
    let dusk = farm.finish_day(&tuning, &idle);
    assert!(dusk.was_helped && dusk.mended == Some(site));
}

#[test]
fn each_stage_makes_crops_and_crowns_richer() {
    let tuning = tuning();
    let worth =
        |stage| farm(stage).plan_day(&tuning).garden.unwrap().rules.crops[&Crop::Leek].worth;
    let round = tuning.homestead.as_ref().unwrap().richer.powi(6);
    assert!(round > 1.5 && (worth(1) / worth(0) - round).abs() < 1e-9);

    let crown = |farm: &Farm| {
        farm.plan_day(&tuning)
            .garden
            .unwrap()
            .rules
            .guards
            .crown_worth
    };
    let mut royal = farm(1);
    royal.levels.set(Upgrade::RoyalBounty, 2);
    assert!(crown(&farm(1)) > 2.0 * crown(&farm(0)));
    assert!((crown(&royal) / crown(&farm(1)) - 2.0).abs() < 1e-9);
}

#[test]
fn the_shed_lends_claims_and_buys_again() {
    let tuning = tuning();
    assert!(farm(0).plan_day(&tuning).outfit.is_none());
    assert!(farm(1).plan_day(&tuning).outfit.is_some());
    let claimed = |stage| {
        farm(stage)
            .finish_day(&tuning, &pulling(Kind::Weed, 50))
            .claimed
    };
    assert!(claimed(1) == Coins::ZERO && claimed(2) > Coins::ZERO);

    let mut farm = farm(3);
    farm.levels = [
        (Upgrade::SharpHoe, 3),
        (Upgrade::Basket, 2),
        (Upgrade::SteelHoe, 1),
    ]
    .into_iter()
    .collect();
    farm.replant(&tuning).unwrap();
    farm.coins = Coins::new(1e9);
    // The Steel Hoe waits for the second field.
    assert_eq!(Purchases::default().rebuy(&mut farm, &tuning), 5);
    assert_eq!(farm.next_rebuy(&tuning), None);
}

#[test]
fn the_greenhouse_redraws_once_and_keeps_one_keepsake() {
    let tuning = tuning();
    let mut farm = farm(2);
    farm.tin.offers = 1;
    let first = farm.keepsake_offer(&tuning);
    farm.redraw(&tuning);
    let second = farm.keepsake_offer(&tuning);
    assert!(second.len() == 3 && second.iter().all(|it| !first.contains(it)));
    assert!(!farm.can_redraw(&tuning));
    farm.tin.worn = vec![Keepsake::Umbrella, Keepsake::JamJar];
    farm.replant(&tuning).unwrap();
    assert_eq!(farm.tin.worn, [Keepsake::JamJar]);
}

#[test]
fn the_farmhand_clears_only_an_outgrown_field_and_never_the_kings() {
    let tuning = tuning();
    let mut farm = farm(3);
    assert_eq!(farm.send_farmhand(&tuning), None);
    farm.levels.set(Upgrade::StrongRoots, 60);
    while farm.send_farmhand(&tuning).is_some() {}
    assert_eq!(
        (farm.field, farm.days_played),
        (tuning.infestation.king.field, 0)
    );
    assert!(farm.coins > Coins::ZERO && farm.tin.offers == 2);
}

#[test]
fn a_prize_joins_the_offers_only_once_it_is_won_and_a_worse_try_takes_nothing_back() {
    let tuning = tuning();
    let mut farm = farm(1);
    let unlocked = |farm: &Farm| {
        Keepsake::ALL
            .iter()
            .filter(|&&it| farm.has_unlocked(&tuning, it))
            .count()
    };
    assert_eq!(unlocked(&farm), 12);
    assert!(
        farm.may_enter(&tuning, Contest::BigBang) && !farm.may_enter(&tuning, Contest::Gauntlet)
    );
    let silver = Contest::BigBang
        .medals(&tuning)
        .unwrap()
        .score_for(Medal::Silver);
    let bests = [1, silver, 2, silver + 1]
        .map(|score| farm.enter_contest(&tuning, Contest::BigBang, score));
    assert_eq!(bests, [true, true, false, true]);
    assert_eq!(farm.medal(&tuning, Contest::BigBang), Some(Medal::Silver));
    assert_eq!((unlocked(&farm), farm.tin.shelf.len()), (13, 1));
}

#[test]
fn a_ribbon_pays_once_and_stays_when_its_feat_is_undone() {
    let tuning = tuning();
    assert_eq!(tuning.ribbons.as_ref().unwrap().asks.len(), 48);
    let mut farm = Farm::new(1);
    let stars = Deeds::from([(Feat::Stars, 10)]);
    assert_eq!(farm.pin_ribbons(&tuning, &Deeds::new()), []);
    assert_eq!(farm.pin_ribbons(&tuning, &stars), [Ribbon::FirstStars]);
    assert_eq!(farm.pin_ribbons(&tuning, &Deeds::new()), []);
    assert_eq!(farm.pin_ribbons(&tuning, &stars), []);
    assert_eq!((farm.seeds, farm.ribbons.len()), (Seeds::new(1), 1));
}

#[test]
fn the_bramble_tires_pays_once_and_opens_the_hard_years_one_by_one() {
    let tuning = tuning();
    let mut farm = farm(3);
    let boss = |farm: &Farm| farm.plan_finale(&tuning).unwrap().infestation.unwrap();
    let fresh = boss(&farm);
    let fought = |seconds| Tally {
        boss_came: true,
        seconds,
        ..Tally::default()
    };
    farm.finish_finale(&fought(3.0));
    assert_eq!(boss(&farm), fresh);
    farm.finish_finale(&fought(60.0));
    assert!(boss(&farm).boss_health < fresh.boss_health);
    assert_eq!(farm.clone().finale.hardest_open(), 0);

    farm.finish_finale(&Tally {
        boss_beaten: true,
        ..fought(50.0)
    });
    assert!(farm.finale.last_weed_due && boss(&farm).seeds == Seeds::ZERO);
    for year in 1..=5 {
        farm.field = Field::new(5);
        farm.replant_for(&tuning, 9).unwrap();
        assert_eq!(farm.finale.hard_year, year);
        let garden = farm.plan_day(&tuning).garden.unwrap();
        assert_eq!(garden.ground.features.len(), if year >= 3 { 2 } else { 0 });
        assert_eq!(garden.twists.lasting_guards, year >= 4);
        assert_eq!(farm.keepsake_slots(&tuning), if year == 5 { 4 } else { 5 });
        farm.finish_day(
            &tuning,
            &Tally {
                king_beaten: true,
                ..Tally::default()
            },
        );
    }
    assert_eq!(
        (farm.finale.hard_years_won, farm.journal.fastest_harvest),
        (5, Some(1))
    );
}

/// Past medals hang on these numbers: see `challenge/grandpa.rs`.
#[test]
fn a_dailys_medals_follow_from_grandpas_run_and_never_change() {
    let tuning = tuning();
    let his = |day| GrandpasRun::on(Challenge::Daily(date(2026, 12, day)).setup(&tuning)).score;
    assert_eq!([his(25), his(26)], [1256, 1043]);
    let medals = Medals::of_daily(&tuning, date(2026, 12, 25)).unwrap();
    let won = [0, his(25), his(25) + 1].map(|score| medals.won_by(score));
    assert_eq!(won, [None, Some(Medal::Silver), Some(Medal::Gold)]);
}

#[test]
fn a_tuning_that_could_strand_a_farm_is_refused() {
    let refusal = |from: &str, to: &str| {
        assert!(content::TUNING.contains(from), "{from}");
        let text = content::TUNING.replacen(from, to, 1);
        let error = Tuning::parse("tuning.toml", &text).unwrap_err().to_string();
        // The line moves with every edit of the file.
        error.split_once(": ").unwrap().1.to_owned()
    };
    insta::assert_snapshot!(
        [
            refusal(
                r#""shed", basket = { "#,
                r#""shed", basket = { goose = 1, "#
            ),
            refusal(
                r#""shed", basket = { "#,
                r#""shed", basket = { carot = 1, "#
            ),
            refusal(r#"site = "shed""#, r#"site = "mill""#),
            refusal("medals = [", "medals = [0, 0, 0] # ["),
            refusal(r#"["apple_tree", [4, 6]]"#, r#"["apple_tree", [9, 6]]"#),
            refusal("tires = 0.8", "tires = 1"),
            refusal("\ntinkerer = ", "\n# "),
        ]
        .join("\n")
    );
}
