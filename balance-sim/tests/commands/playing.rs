//! `story`, `arcade` and `daily`.

use serde_json::Value;

use crate::{check_refused, has_finding, json};

#[test]
fn a_short_run_leaves_its_files_and_a_profile_that_loads() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("relatório 1");
    let profile = folder.path().join("save");
    let paths = [
        "--out",
        out.to_str().unwrap(),
        "--write-save",
        profile.to_str().unwrap(),
    ];
    let report = json(&[&["story", "--days", "5", "--runs", "2"], &paths[..]].concat());
    assert_eq!(report["days_to_finish"]["p50"], Value::Null);
    assert_eq!(
        std::fs::read_to_string(out.join("story.csv"))
            .unwrap()
            .lines()
            .count(),
        6
    );
    assert_eq!(
        serde_json::from_slice::<Value>(&std::fs::read(out.join("story.json")).unwrap()).unwrap(),
        report
    );
    assert_eq!(
        save::Folder::at(profile)
            .peek()
            .unwrap()
            .value
            .unwrap()
            .farm
            .days_played,
        5
    );
}

#[test]
fn threads_do_not_change_the_results() {
    let with = |threads| json(&["story", "--days", "8", "--runs", "6", "--threads", threads]);
    assert_eq!(with("1"), with("3"));
}

#[test]
fn bad_input_names_its_cause_and_prints_no_data() {
    for (arguments, cause) in [
        (["story", "--runs", "0"], "--runs"),
        (["arcade", "--levels", "9..2"], "did you mean 2..9"),
        (["daily", "--date", "2027-02-29"], "--date"),
        (
            ["story", "--tuning", "nowhere.toml"],
            "nowhere.toml: cannot be read",
        ),
        (
            ["story", "--set", "upgrades.baskit.base_cost=1"],
            "did you mean `upgrades.basket.base_cost`",
        ),
        (
            ["story", "--set", "upgrades.basket.base_cost=-1"],
            "upgrades.basket.base_cost",
        ),
        (["story", "--mult", "1,500"], "1500 or 1.500"),
        (["story", "--mult", "-2"], "0 or more"),
        (
            ["sweep", "--json", "upgrades.basket.base_cost=9..2"],
            "did you mean 2..9",
        ),
        (["compare", "--runs", "2"], "nothing to compare"),
    ] {
        check_refused(&arguments, cause);
    }
}

#[test]
fn the_dailys_replay_scores_what_its_report_says() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sábado.txt");
    let report = json(&[
        "daily",
        "--date",
        "2026-12-26",
        "--runs",
        "3",
        "--write-replay",
        file.to_str().unwrap(),
    ]);
    assert_eq!(
        (&report["grid"], &report["breath"]),
        (&9.into(), &50.0.into())
    );
    assert_eq!(
        report["score"],
        replay::Replay::parse(&std::fs::read(file).unwrap())
            .unwrap()
            .outcome()
            .score
    );
}

#[test]
fn arcade_reports_both_ends_of_its_range() {
    let report = json(&[
        "arcade", "--levels", "2..4", "--runs", "2", "--player", "expert",
    ]);
    let row = |index: usize| {
        ["level", "best_stars", "win_rate"]
            .map(|key| report["levels"][index][key].as_f64().unwrap())
    };
    assert_eq!([row(0), row(2)], [[2.0, 3.0, 1.0], [4.0, 3.0, 1.0]]);
}

#[test]
fn more_income_shortens_the_story_and_a_decimal_comma_is_understood() {
    let days = |mult| json(&["story", "--runs", "3", "--mult", mult])["days_to_finish"].clone();
    assert_eq!(days("3,5"), days("3.5"));
    assert!(days("3.5")["p90"].as_u64().unwrap() < days("1")["p10"].as_u64().unwrap());
}

#[test]
fn income_is_scaled_under_a_tuning_that_has_no_multiplier_of_its_own() {
    let mut tuning: toml::Table = content::TUNING.parse().unwrap();
    let stats = tuning["stats"].as_table_mut().unwrap();
    stats.remove("coin_multiplier").unwrap();
    stats.remove("goal_reward").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tuning.toml");
    std::fs::write(&file, tuning.to_string()).unwrap();

    let story = ["story", "--runs", "1", "--days", "4", "--mult", "0"];
    let report = json(&[&story[..], &["--tuning", file.to_str().unwrap()]].concat());
    assert!(has_finding(&report, "Nothing to buy"), "{report}");
}

#[test]
fn a_dead_economy_and_a_saturated_one_give_findings_and_whole_plots() {
    for (mult, finding) in [("0", "Nothing to buy"), ("1e300", "not finished in 4 days")] {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().to_str().unwrap();
        let report = json(&[
            "story",
            "--runs",
            "1",
            "--days",
            "4",
            "--mult",
            mult,
            "--out",
            out,
            "--set",
            "replant.from_field=90",
        ]);
        assert!(has_finding(&report, finding), "{}", report["findings"]);
        let page = std::fs::read_to_string(folder.path().join("story.html")).unwrap();
        assert!(page.matches("<svg").count() >= 9 && page.contains("not a measurement of people"));
        assert!(!page.contains("NaN") && !page.contains("src=") && !page.contains("<link"));
        assert!(
            image::open(folder.path().join("income.png"))
                .unwrap()
                .width()
                > 600
        );
    }
    let report = json(&["story", "--runs", "1", "--mult", "0"]);
    assert!(has_finding(&report, "Nobody can finish") && report["days_to_finish"]["p10"].is_null());
}

#[test]
fn a_written_save_has_the_backups_that_play_would_leave() {
    let folder = tempfile::tempdir().unwrap();
    json(&[
        "story",
        "--runs",
        "1",
        "--harvests",
        "2",
        "--write-save",
        folder.path().to_str().unwrap(),
    ]);
    let backups = std::fs::read_dir(folder.path().join("backups"))
        .unwrap()
        .map(|it| it.unwrap().file_name());
    let saves: Vec<String> = backups
        .map(|it| it.into_string().unwrap())
        .filter(|it| it.starts_with("save-"))
        .collect();
    assert_eq!(
        (
            saves.len(),
            saves
                .iter()
                .filter(|name| name.contains("before-replant"))
                .count()
        ),
        (11, 1)
    );

    let whole = save::Folder::at(folder.path())
        .peek()
        .unwrap()
        .value
        .unwrap();
    std::fs::write(folder.path().join("save.json"), "{").unwrap();
    assert_eq!(
        save::Folder::at(folder.path())
            .peek()
            .unwrap()
            .value
            .unwrap(),
        whole
    );
    assert_eq!(whole.farm.harvest.number(), 2);
}
