//! The controls, the first harvest's account, and `ablate`.

use std::fs;

use serde_json::Value;

use crate::{check_refused, has_finding, json};

const FIRST_RELEASE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../game/crates/weeding/tests/samples/tuning-first-release.toml"
);

fn incomes(arguments: &[&str]) -> Vec<f64> {
    let report = json(&[&["story", "--runs", "1"], arguments].concat());
    let days = report["days"].as_array().unwrap();
    days.iter()
        .map(|day| day["income"].as_f64().unwrap())
        .collect()
}

/// The figures are those of the release that had no garden.
#[test]
fn a_tuning_with_no_garden_plays_as_it_always_has_and_the_holder_is_its_casual_player() {
    for player in ["casual", "holder"] {
        let days = incomes(&["--tuning", FIRST_RELEASE, "--player", player]);
        assert_eq!(
            (days.len(), days.iter().sum::<f64>()),
            (41, 408255.0),
            "{player}"
        );
    }
}

#[test]
fn any_player_of_a_file_can_play_and_an_older_file_still_has_the_controls() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("players.toml");
    let text = bots::Models::BUILT_IN.replace("[players.blind]", "[players.dizzy]");
    fs::write(&file, text).unwrap();
    let play = |player| {
        incomes(&[
            "--days",
            "3",
            "--players",
            file.to_str().unwrap(),
            "--player",
            player,
        ])
    };
    assert_eq!(play("dizzy"), play("blind"));
    assert_ne!(play("dizzy"), play("holder"));
    check_refused(
        &["story", "--player", "dizzy"],
        "blind, casual, expert, holder, novice",
    );
    check_refused(&["ranch", "--player", "blind"], "only weeds");
}

#[test]
fn the_report_says_where_coins_come_from_and_how_bosses_fare() {
    let folder = tempfile::tempdir().unwrap();
    let report = json(&[
        "story",
        "--runs",
        "1",
        "--player",
        "holder",
        "--out",
        folder.path().to_str().unwrap(),
    ]);
    let harvest = &report["first_harvest"];
    let sources = harvest["sources"].as_array().unwrap();
    for measure in ["coins", "damage", "pulls"] {
        let share = |row: &Value| row[measure].as_f64().unwrap();
        assert!(
            (sources.iter().map(share).sum::<f64>() - 1.0).abs() < 1e-9,
            "{measure}"
        );
    }
    assert!(has_finding(&report, "stomps bring the most"));
    let king = harvest["bosses"].as_array().unwrap().last().unwrap();
    assert!(king["boss"] == "king" && king["fights"].as_u64() > Some(1));
    assert_eq!(harvest["against_casual"].as_array().unwrap().len(), 4);
}

#[test]
fn ablate_tells_what_matters_from_what_does_nothing() {
    let only = ["--only", "basket", "--only", "crows", "--only", "goat"];
    let report = json(
        &[
            &["ablate", "--runs", "1", "--set", "stats.crows.add.crows=0"],
            &only[..],
        ]
        .concat(),
    );
    assert!(has_finding(&report, "Missed most: basket"));
    assert!(has_finding(
        &report,
        "Not surely over 2%, even at their best: crows."
    ));
    assert_eq!(report["not_met"], serde_json::json!(["goat"]));
    check_refused(&["ablate", "--only", "hns"], "did you mean `hens`");
}
