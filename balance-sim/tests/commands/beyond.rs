//! `valley` and `ranch`.

use std::fs;

use serde_json::{Value, json};

use crate::{check_refused, json, run};

fn with_pack(pack: &Value) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("meu pacote.json");
    fs::write(&file, pack.to_string()).unwrap();
    json(&[
        "valley",
        "--pack",
        file.to_str().unwrap(),
        "--runs",
        "1",
        "--hours",
        "1",
    ])
}

#[test]
fn the_base_pack_is_sound_and_a_new_player_gets_richer_and_stronger() {
    let report = json(&["valley", "--runs", "2", "--hours", "1", "--check"]);
    assert_eq!(
        (&report["unobtainable"], &report["loops"]),
        (&json!([]), &json!([]))
    );
    let median = |index: usize, key: &str| report["minutes"][index][key]["p50"].as_f64().unwrap();
    assert!(
        ["acorns_a_minute", "damage", "levels_finished"]
            .iter()
            .all(|key| median(5, key) > median(0, key))
    );
}

#[test]
fn gear_comes_within_five_minutes_and_acorns_have_a_use_for_four_hours() {
    let goals = &json(&["valley", "--runs", "2"])["goals"];
    let minutes = |key: &str, end: &str| goals[key][end].as_f64().unwrap();
    assert!(minutes("first_farm_gear", "p90") <= 5.0, "{goals}");
    assert!(minutes("last_treat", "p10") >= 210.0, "{goals}");
    assert!(minutes("longest_wait", "p90") <= 40.0, "{goals}");
}

#[test]
fn selling_for_more_than_the_shop_asks_is_a_loop_even_if_only_with_perks() {
    let loops = |price: u64| {
        let wood = json!({ "key": "wood", "name": "Wood", "stackable": true, "sellPrice": price });
        let found = with_pack(&json!({ "items": [wood] }))["loops"].to_string();
        found.contains("sell wood")
    };
    // The shop asks 6, and pays up to 35% over an item's price.
    assert_eq!([5, 6].map(loops), [false, true]);
}

#[test]
fn a_loop_is_found_only_where_it_pays_and_can_be_repeated() {
    // Two wood, at 6 each, make three boxes.
    let pack = |coins: u64, limit: Value| {
        let chest = json!({ "enabled": true, "rewards": [{ "type": "coins", "amount": coins }] });
        json!({
            "items": [
                { "key": "box", "name": "Box", "stackable": true, "props": { "chest": chest } },
                { "key": "ghost", "name": "Ghost" },
            ],
            "recipes": [{
                "productKey": "box",
                "qty": 3,
                "ingredients": [{ "itemKey": "wood", "qty": 2 }],
            }],
            "offers": [{
                "id": "wood",
                "itemKey": "wood",
                "price": { "coins": 6 },
                "stock": limit,
            }],
        })
    };
    let report = with_pack(&pack(5, Value::Null));
    assert_eq!(report["unobtainable"], json!(["ghost"]));
    assert_eq!(
        report["findings"][1],
        "Something from nothing: buy wood ×2, craft box ×1, open box ×3 adds 3 to the purse."
    );
    assert_eq!(with_pack(&pack(4, Value::Null))["loops"], json!([]));
    assert_eq!(with_pack(&pack(5, json!(100)))["loops"], json!([]));
}

#[test]
fn a_loop_of_recipes_or_a_free_offer_is_found_too() {
    let report = with_pack(&json!({
        "recipes": [
            { "productKey": "stone", "qty": 2, "ingredients": [{ "itemKey": "pearl" }] },
            { "productKey": "pearl", "ingredients": [{ "itemKey": "stone" }] },
        ],
        "offers": [{ "id": "gift", "itemKey": "feather", "price": {} }],
    }));
    let steps: String = report["loops"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["steps"].to_string())
        .collect();
    assert!(
        ["buy gift", "craft stone", "craft pearl"]
            .iter()
            .all(|step| steps.contains(step)),
        "{steps}"
    );
}

#[test]
fn every_ranch_level_meets_its_targets_on_any_threads() {
    let report = json(&["ranch", "--runs", "8", "--check"]);
    assert_eq!(report, json(&["ranch", "--runs", "8", "--threads", "1"]));
    for (level, limit) in report["levels"]
        .as_array()
        .unwrap()
        .iter()
        .zip([120, 240, 600])
    {
        assert!(
            level["limit_s"] == limit
                && level["win_rate"].as_f64() >= Some(0.6)
                && level["best_s"].is_number()
        );
    }
}

#[test]
fn a_bad_level_or_pack_is_refused_and_an_easy_level_fails_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.toml");
    let first = ranch::LevelNumber::FIRST.source();
    let name = file.to_str().unwrap();
    fs::write(
        &file,
        first.replacen("\ntool = \"glue\"", "\ntool = \"paint\"", 1),
    )
    .unwrap();
    check_refused(
        &["ranch", "--level", name],
        "needs `glue`, which is not in the level",
    );
    check_refused(&["valley", name], "level.toml:1: error: it is not JSON");
    fs::write(&file, first.replacen("clock = 120", "clock = 900", 1)).unwrap();
    let output = run(&["ranch", "--level", name, "--runs", "2", "--check"]);
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stdout).contains("of the clock, under 35%")
    );
}
