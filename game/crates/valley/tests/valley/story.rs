use valley::pack::Reward;
use valley::story::Traveller;
use valley::{Catalogue, Plan};
use weeding::{Farm, Field, Rng, Stat, Tuning};

use crate::{at, item, trip};

#[test]
fn the_valley_opens_after_field_two_and_pays_for_each_boss_and_day_once() {
    let catalogue = Catalogue::base();
    let mut farm = Farm::new(1);
    let mut traveller = Traveller::default();
    farm.records.bosses_beaten = 3;
    farm.records.furthest_field = Field::new(2);
    farm.days_played = 9;
    assert!(!traveller.is_behind(&farm));
    farm.records.furthest_field = Field::new(3);
    (0..2).for_each(|_| traveller.keep_up(&catalogue, &mut farm, at(0)));
    assert_eq!(traveller.player.count(&item("garden_box")), 3);

    let mut visit = catalogue.visit(&mut traveller.player, at(0));
    visit.adjust_hp(-60);
    visit.grant(&Reward::Seeds { amount: 2 });
    for (days_played, hp) in [(9, 40), (10, 100)] {
        farm.days_played = days_played;
        assert!(traveller.is_behind(&farm));
        traveller.keep_up(&catalogue, &mut farm, at(0));
        assert_eq!(
            (
                catalogue.visit(&mut traveller.player, at(0)).stats().hp,
                farm.seeds.get()
            ),
            (hp, 2)
        );
    }
}

#[test]
fn a_bonus_scales_its_stat_at_any_level_and_none_changes_nothing() {
    let tuning = Tuning::parse("tuning.toml", content::TUNING).unwrap();
    let mut farm = Farm::new(1);
    farm.levels.set(weeding::Upgrade::SharpHoe, 5);
    let damage = |percent| {
        farm.plan_day(&tuning.boosted(&[(Stat::Damage, percent)].into()))
            .kit
            .damage
    };
    assert!((damage(12.0) / damage(0.0) - 1.12).abs() < 1e-12 && damage(-270.0) > 0.0);
    assert_eq!(tuning.boosted(&[].into()), tuning);
}

#[test]
fn good_play_meets_the_same_mobs() {
    let catalogue = crate::quarry_with(|pack| {
        pack["mobs"] = serde_json::json!(
            ["a", "b", "c"]
                .map(|key| serde_json::json!({ "key": key, "name": key, "stats": { "hp": 1 } }))
        );
        let mobs = serde_json::json!({
            "draws": 6,
            "table": [{ "mobKey": "a" }, { "mobKey": "b" }, { "mobKey": "c" }],
        });
        let rewards = serde_json::json!({ "table": [{ "type": "coins", "amount": 1 }] });
        pack["areas"] = serde_json::json!([{
            "key": "den",
            "name": "Den",
            "type": "FIGHT",
            "levels": [{ "level": 1, "mobs": mobs, "rewards": rewards }],
        }]);
    });
    let [plain, good] = [false, true].map(|played_well| {
        catalogue
            .visit(&mut Default::default(), at(0))
            .go(
                &Plan {
                    played_well,
                    ..trip("den", 1)
                },
                &mut Rng::new(4),
            )
            .unwrap()
    });
    assert_eq!(
        (plain.fights, plain.loot.len() + 1),
        (good.fights, good.loot.len())
    );
}
