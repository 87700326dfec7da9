//! Content can grow: a tuning file from before an upgrade, a stat, a plant or a table still plays.

use std::fmt::Display;

use strum::VariantArray;
use weeding::day::Day;
use weeding::{Challenge, Farm, Kind, Level, Mood, Offer, Place, Point, Stat, Tuning, Upgrade};

use crate::{farm_at, hold, stomp, tuning};

/// Frozen. If it stops opening, so do the files that people made from it.
const RELEASED: &str = include_str!("../samples/tuning-first-release.toml");

/// The game's own tuning, less these dotted keys.
fn lacking(keys: &[&str]) -> Result<Tuning, String> {
    let mut file: toml::Table = content::TUNING.parse().unwrap();
    for key in keys {
        let mut parts: Vec<&str> = key.split('.').collect();
        let last = parts.pop().unwrap();
        let table = parts
            .into_iter()
            .fold(&mut file, |table, part| table[part].as_table_mut().unwrap());
        table.remove(last).unwrap();
    }
    Tuning::parse("my.toml", &file.to_string()).map_err(|error| error.to_string())
}

/// A farm that has a level of everything plays a day, and is paid.
#[track_caller]
fn check_plays(tuning: &Tuning) {
    let levels: Vec<_> = Upgrade::ALL.iter().map(|&upgrade| (upgrade, 1)).collect();
    let mut farm = farm_at(3, &levels);
    let mut day = Day::new(farm.plan_day(tuning));
    while !day.is_over() {
        let at = Point::polar(day.elapsed(), 150.0);
        hold(&mut day, stomp(at), 10);
    }
    farm.finish_day(tuning, day.tally());
    assert!(farm.coins.get() > 0.0);
    assert_eq!(
        Challenge::Arcade(Level::new(10)).setup(tuning).check(),
        Ok(())
    );
}

#[test]
fn the_released_tuning_file_opens_and_plays() {
    let released = Tuning::parse("released.toml", RELEASED).unwrap();
    assert_eq!(released.for_sale().count(), 48);
    check_plays(&released);
}

#[test]
fn an_upgrade_that_a_file_lacks_is_not_sold_and_does_nothing() {
    let whole = tuning();
    let is_parent = |upgrade| {
        whole
            .upgrades
            .values()
            .any(|node| node.parent == Some(upgrade))
    };
    let stands_alone =
        |&upgrade: &Upgrade| !is_parent(upgrade) && whole.rivals(upgrade).count() == 0;
    let leaves: Vec<Upgrade> = whole.for_sale().filter(stands_alone).collect();
    assert!(leaves.len() > 10);
    for upgrade in leaves {
        let table = if whole.bank.contains_key(&upgrade) {
            "bank"
        } else {
            "upgrades"
        };
        let without = lacking(&[&format!("{table}.{upgrade}")]).unwrap();
        assert_eq!(Farm::new(1).offer(&without, upgrade), Offer::Maxed);
        assert_eq!(
            farm_at(1, &[(upgrade, 3)]).plan_day(&without),
            Farm::new(1).plan_day(&without)
        );
    }
}

#[test]
fn a_stat_that_a_file_lacks_changes_nothing() {
    let without = lacking(&[
        "stats.crit_chance",
        "stats.hens",
        "stats.coin_multiplier",
        "stats.difficulty",
    ])
    .unwrap();
    let situation = farm_at(4, &[(Upgrade::TrueStrike, 3), (Upgrade::Hens, 3)]).situation(&without);
    let stats = [
        Stat::CritChance,
        Stat::Hens,
        Stat::CoinMultiplier,
        Stat::Difficulty,
    ];
    assert_eq!(
        stats.map(|stat| situation.stat(&without, stat)),
        [0.0, 0.0, 1.0, 1.0]
    );
    check_plays(&without);
}

#[test]
fn any_stat_that_a_file_lacks_is_named_or_leaves_prices_and_pay_alone() {
    let price = |tuning: &Tuning| Farm::new(1).offer(tuning, Upgrade::SharpHoe);
    let usual = price(&tuning());
    for stat in Stat::ALL {
        let key = format!("stats.{stat}");
        match lacking(&[&key]) {
            Ok(without) => {
                assert_eq!(price(&without), usual, "{key}");
                check_plays(&without);
            }
            Err(error) => assert!(error.contains(&format!("{key}: is missing")), "{error}"),
        }
    }
}

#[test]
fn a_table_that_a_file_lacks_is_played_without() {
    for table in ["bank", "day.ants", "infestation.big", "arcade.kit"] {
        check_plays(&lacking(&[table]).unwrap());
    }
    check_plays(&lacking(&["day.hens", "stats.hens", "day.crows", "stats.crows"]).unwrap());
    let mut without = tuning();
    without.gadgets.as_mut().unwrap().goat = Default::default();
    without
        .upgrades
        .retain(|upgrade, _| upgrade.gadget().is_none());
    let without = Tuning::parse("my.toml", &toml::to_string(&without).unwrap()).unwrap();
    assert!(!toml::to_string(&without.gadgets).unwrap().contains("goat"));
    check_plays(&without);
}

#[test]
fn a_plant_that_never_grows_may_be_left_out() {
    let mut older = tuning();
    let weeds: weeding::Mix = toml::from_str("weed = 1").unwrap();
    older
        .biomes
        .iter_mut()
        .for_each(|biome| biome.mix = weeds.clone());
    older.wilds.mix = weeds;
    older.plants.remove(&Kind::Stump);
    check_plays(&Tuning::parse("my.toml", &toml::to_string(&older).unwrap()).unwrap());
}

#[test]
fn what_the_rest_of_a_file_needs_is_named_when_it_is_missing() {
    for (key, expected) in [
        ("stats.breath", "stats.breath: is missing"),
        ("stats.magnet_radius", "stats.magnet_radius: is missing"),
        (
            "day.hens",
            "day.hens: is missing, and `stats.hens` needs it",
        ),
        (
            "gadgets.goat",
            "gadgets.goat: is missing, and `upgrades.goat` needs it",
        ),
    ] {
        let error = lacking(&[key]).unwrap_err();
        assert!(error.ends_with(expected), "{error}");
    }
}

#[test]
fn a_new_field_or_a_new_wild_plant_need_not_change_the_daily() {
    let released = tuning();
    let mut grown = tuning();
    grown.biomes.push(released.biomes[0].clone());
    grown.daily.mix = Some(released.wilds.mix.clone());
    grown.wilds.mix = toml::from_str("weed = 1\ngolden = 1").unwrap();
    for day in 1..=14 {
        let daily = Challenge::Daily(jiff::civil::date(2027, 1, day));
        assert_eq!(daily.setup(&grown), daily.setup(&released));
        assert_eq!(daily.biome(&grown), daily.biome(&released));
    }
}

/// The released names, in the order of their numbers. More may follow.
#[track_caller]
fn check_numbers<Id: Copy + Display>(ids: &[Id], number: fn(Id) -> usize, released: &str) {
    for (expected, name) in released.split_whitespace().enumerate() {
        let id = ids.iter().find(|id| id.to_string() == name);
        assert_eq!(id.copied().map(number), Some(expected), "{name}");
    }
}

#[test]
fn ids_that_are_hashed_or_drawn_keep_their_numbers() {
    check_numbers(
        Kind::ALL,
        |id| id as usize,
        "weed burr mushroom anthill stump golden",
    );
    check_numbers(
        Upgrade::ALL,
        |id| id as usize,
        "sharp_hoe rhythm wide_swing stomp basket deep_pockets lunchbox wild_soil \
         golden_mushroom hens crows coffee pest_nose steel_hoe true_strike big_rake \
         tough_hands hearty_lunch horseshoe_magnet market_cart steel_boots pocket_watch \
         golden_hoe fertile_soil strong_roots family_breath early_riser prize_hens \
         dusk_lantern royal_bounty good_neighbour gold_ribbon sprinkler goat scarecrow \
         spore_chain quake_boots scythe beehive tractor truffle_pig rain_cloud popping_burrs \
         butterfly lemonade windmill giant_pumpkin grandpa",
    );
    check_numbers(
        Place::VARIANTS,
        |id| id as usize,
        "grove hill glade pasture creek valley thicket ridge corner slope trail",
    );
    check_numbers(
        Mood::VARIANTS,
        |id| id as usize,
        "mist frogs moon wind owls honey thunder fireflies dew foxes echoes crickets dawn",
    );
}
