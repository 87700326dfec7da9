//! What a report was made from, and comparisons with another commit, a baseline or another player.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::{check_refused, has_finding, json, run};

const QUICK: [&str; 4] = ["--days", "6", "--runs", "4"];

fn quick(arguments: &[&str]) -> Value {
    json(&[arguments, &QUICK].concat())
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn a_report_names_what_it_was_made_from_and_a_file_of_changes_is_as_good_as_set() {
    let folder = tempfile::tempdir().unwrap();
    let draft = folder.path().join("draft.toml");
    fs::write(&draft, "[upgrades.sharp_hoe]\nbase_cost = 3").unwrap();
    let by_file = quick(&["story", "--tuning", text(&draft)]);
    let by_flag = quick(&["story", "--set", "upgrades.sharp_hoe.base_cost=3"]);
    let own = quick(&["story"]);
    assert!(by_file["days"] == by_flag["days"] && by_file["days"] != own["days"]);

    let tuning = |report: &Value| report["made_from"]["tuning"]["fingerprint"].clone();
    assert!(tuning(&by_file) == tuning(&by_flag) && tuning(&by_file) != tuning(&own));
    let made_from = &by_flag["made_from"];
    assert_eq!(
        made_from["changes"][0]["key"],
        "upgrades.sharp_hoe.base_cost"
    );
    assert_eq!(made_from["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(
        made_from["command"],
        "balance-sim story --set upgrades.sharp_hoe.base_cost=3 --days 6 --runs 4"
    );

    let more = [
        "compare",
        text(&draft),
        "--set",
        "biomes.0.mix.weed=9",
        "--out",
        text(folder.path()),
    ];
    let keys = quick(&more)["keys"].clone();
    assert_eq!(
        (keys.as_array().unwrap().len(), &keys[0]["to"]),
        (1, &json!(3.0))
    );
    let page = fs::read_to_string(folder.path().join("compare.html")).unwrap();
    let commit = made_from["commit"].as_str().unwrap();
    for words in [
        commit,
        "players.toml",
        "Keys that differ",
        "<title>Day: 6; A: ",
    ] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn a_commits_tuning_is_compared_with_todays() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.args([
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.invalid",
        ]);
        let output = git
            .args(arguments.split(' '))
            .current_dir(folder)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    fs::create_dir_all(folder.join("game/assets")).unwrap();
    fs::write(
        folder.join("game/assets/tuning.toml"),
        "stats.coin_multiplier.base = 3",
    )
    .unwrap();
    ["init", "add .", "commit --no-gpg-sign -m first", "tag v1"]
        .into_iter()
        .for_each(git);
    let against = |revision: &str| {
        let mut program = Command::new(env!("CARGO_BIN_EXE_balance-sim"));
        program.args(["compare", "--json", revision]).args(QUICK);
        program.current_dir(folder).output().unwrap()
    };
    let report: Value = serde_json::from_slice(&against("--against=v1").stdout).unwrap();
    assert_eq!(
        report["keys"],
        json!([{ "key": "stats.coin_multiplier.base", "from": 3.0, "to": 1.0 }])
    );
    assert!(
        report["a"]
            .as_str()
            .unwrap()
            .starts_with("tuning.toml at v1 (")
    );
    for unknown in ["--against=v2", "--against=--output=x"] {
        let said = String::from_utf8(against(unknown).stderr).unwrap();
        assert!(
            said.contains("is no baseline's file, and no commit"),
            "{said}"
        );
    }
}

#[test]
fn a_stored_baseline_gives_what_playing_both_sides_would() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("then.json");
    let file = text(&file);
    let richer = ["--set", "stats.coin_multiplier.base=3"];
    let player = ["--player", "novice", "--seed", "9"];
    quick(&[&["baseline", file], &player[..]].concat());
    let stored = json(&[&["compare", "--against", file], &richer[..]].concat());
    let played = quick(&[&["compare"], &richer[..], &player[..]].concat());
    assert_eq!(stored["differences"], played["differences"]);
    assert_eq!(stored["keys"], played["keys"]);

    check_refused(
        &["compare", "--against", file, "--days", "9"],
        "another length",
    );
    check_refused(&["baseline", file], "is there already");
    let whole = fs::read_to_string(file).unwrap();
    for (spoilt, cause) in [
        (
            whole.replace("\"baseline_version\":1", "\"baseline_version\":2"),
            "newer",
        ),
        (whole.replace("\"runs\":4", "\"runs\":5"), "all its 5 runs"),
        (whole[..whole.len() / 2].into(), "then.json:1: "),
    ] {
        fs::write(file, spoilt).unwrap();
        check_refused(&["compare", "--against", file], cause);
    }
}

#[test]
fn one_player_is_compared_with_another() {
    let report = quick(&["compare", "--player", "blind", "--against-player", "expert"]);
    let rows = report["differences"].as_array().unwrap();
    let income = rows
        .iter()
        .find(|it| it["measure"] == "income_a_day")
        .unwrap();
    assert!(income["low"].as_f64().unwrap() > 0.0, "{income}");
    assert!(has_finding(&report, "No key of the tuning differs"));
    check_refused(
        &["compare", "--against-player", "nobody"],
        "--against-player: `nobody`",
    );
}

#[test]
fn the_plots_are_drawn_in_a_made_up_language() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let english = include_str!("../../../locales/en/manual/plots.ftl");
    for (code, words) in [("en", english), ("qaa", "plot-income-title = Vovo")] {
        fs::create_dir_all(at(&format!("{code}/manual"))).unwrap();
        fs::write(at(&format!("{code}/manual/plots.ftl")), words).unwrap();
    }
    let flags = [
        "--locales",
        text(folder.path()),
        "--out",
        text(folder.path()),
        "--runs",
        "1",
    ];
    let output = run(&[&["curves"], &flags[..]].concat());
    assert!(output.status.success(), "{output:?}");
    let plot = fs::read_to_string(at("qaa/plot-income.svg")).unwrap();
    assert!(plot.contains("Vovo") && plot.contains("Wallet after shopping"));
}
