//! `check` and `tune`. `cargo xtask test` runs the whole of `check` on the game's own tuning.

use std::fs;

use serde_json::Value;

use crate::{check_refused, has_finding, json, run};

const TOO_RICH: [&str; 6] = [
    "--only",
    "casual_days",
    "--runs",
    "2",
    "--set",
    "stats.coin_multiplier.base=30",
];

#[test]
fn a_missed_target_fails_the_check_and_is_named() {
    let output = run(&[&["check", "--json"], &TOO_RICH[..]].concat());
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(!output.status.success() && report["met"] == false);
    assert_eq!(report["targets"][0]["target"], "casual_days");
    assert!(report["targets"][0]["value"].as_f64().unwrap() < 30.0);
    assert!(String::from_utf8_lossy(&output.stderr).contains("[1/1] casual_days: "));
}

#[test]
fn a_bad_targets_file_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("targets.toml");
    for (line, cause) in [
        ("casual_dais = { most = 4 }", "casual_days"),
        ("casual_days = { least = 9, most = 4 }", "targets.toml:2"),
        ("casual_days = { mots = 4 }", "`most`"),
        (
            "\"=1+1\" = { measure = \"casual_days\", most = 4 }",
            "start with a letter",
        ),
        ("walet_on_day_12 = { most = 4 }", "`wallet_on_day_12`"),
        (
            "income_a_day = { most = 4, player = \"x\" }",
            "`x` is not one of",
        ),
        (
            "boss_life = { most = 4, days = 3 }",
            "takes only `least` and `most`",
        ),
    ] {
        fs::write(&file, format!("[targets]\n{line}\n")).unwrap();
        check_refused(&["check", "--targets", file.to_str().unwrap()], cause);
    }
}

#[test]
fn tune_reaches_a_target_by_its_knobs_alone_and_keeps_every_comment() {
    let folder = tempfile::tempdir().unwrap();
    let [targets, tuned] = ["targets.toml", "tuned.toml"].map(|name| folder.path().join(name));
    let knobs = "[knobs]\n\"plants.*.health\" = { least = 0.5, most = 6 }";
    fs::write(
        &targets,
        format!("[targets]\ncasual_days = {{ least = 52, most = 90 }}\n{knobs}"),
    )
    .unwrap();
    let [targets, tuned] = [&targets, &tuned].map(|path| path.to_str().unwrap());
    let check = |more: &[&str]| {
        run(&[&["check", "--targets", targets, "--runs", "2"], more].concat())
            .status
            .success()
    };
    assert!(!check(&[]));
    run(&[
        "tune",
        "--targets",
        targets,
        "--runs",
        "2",
        "--steps",
        "30",
        "--write",
        tuned,
    ]);
    assert!(check(&["--tuning", tuned]));

    let text = fs::read_to_string(tuned).unwrap();
    assert_eq!(text.lines().count(), content::TUNING.lines().count());
    let mut changed = text
        .lines()
        .zip(content::TUNING.lines())
        .filter(|(new, old)| new != old);
    assert!(changed.all(|(new, _)| new.contains("= { health = ")));
}

const OWN: &str = r#"
[targets]
rich_enough = { measure = "income_on_day_3", player = "novice", of = "lowest", least = 60 }
pulled_a_day = { least = 1, days = 3 }
boss_life = { least = 6 }

[knobs]
"stats.coin_multiplier.base" = { least = 0.5, most = 30 }
"bank.*.growth" = { least = 0.85, most = 1.4 }
"upgrades.*.base_cost" = { least = 0.9, most = 1.1 }
"#;

#[test]
fn tune_changes_no_more_than_it_must_and_one_report_shows_that_it_worked() {
    let folder = tempfile::tempdir().unwrap();
    let [targets, draft] = ["targets.toml", "draft.toml"].map(|name| folder.path().join(name));
    fs::write(&targets, OWN).unwrap();
    fs::write(&draft, "# Mine\nupgrades.hens.base_cost = 5000\n").unwrap();
    let [targets, draft] = [&targets, &draft].map(|path| path.to_str().unwrap());
    let tune = || {
        let files = ["--targets", targets, "--tuning", draft, "--write", draft];
        let output = run(&[&["tune", "--json", "--runs", "8"], &files[..]].concat());
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let tuned = tune();
    assert_eq!(tuned["changes"].as_array().unwrap().len(), 1, "{tuned}");
    assert_eq!(tuned["changes"][0]["key"], "stats.coin_multiplier.base");
    assert_eq!(tuned["unchecked"], serde_json::json!(["boss_life"]));
    let written = fs::read_to_string(draft).unwrap();
    assert!(
        written.starts_with("# Mine\n") && written.len() < 120,
        "{written}"
    );

    assert_eq!(tune()["steps"], 0);
    assert_eq!(fs::read_to_string(draft).unwrap(), written);

    let only = ["--targets", targets, "--only", "rich_enough"];
    let report = json(&[&["compare", draft, "--runs", "8", "--days", "3"], &only[..]].concat());
    let rows = report["differences"].as_array().unwrap();
    assert_eq!(rows.last().unwrap()["measure"], "income_on_day_3");
    assert!(has_finding(&report, "B meets rich_enough, which A misses"));
    assert!(has_finding(
        &report,
        "1, of 3 in all. Not checked: boss_life, pulled_a_day."
    ));
}
