//! The commands, run as a user would.

use std::process::{Command, Output};

use serde_json::Value;

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_balance-sim")).args(arguments).output().unwrap()
}

fn json(arguments: &[&str]) -> Value {
    let output = run(&[arguments, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_short_run_leaves_its_files_and_a_profile_that_loads() {
    let folder = tempfile::tempdir().unwrap();
    let (out, profile) = (folder.path().join("relatório 1"), folder.path().join("save"));
    let paths = ["--out", out.to_str().unwrap(), "--write-save", profile.to_str().unwrap()];
    let report = json(&[&["story", "--days", "5", "--runs", "2"], &paths[..]].concat());
    assert_eq!(report["days_to_finish"]["p50"], Value::Null);
    assert_eq!(std::fs::read_to_string(out.join("story.csv")).unwrap().lines().count(), 6);
    assert_eq!(
        serde_json::from_slice::<Value>(&std::fs::read(out.join("story.json")).unwrap()).unwrap(),
        report
    );
    assert_eq!(save::Folder::at(profile).peek().unwrap().value.unwrap().farm.days_played, 5);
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
        (["story", "--tuning", "nowhere.toml"], "nowhere.toml: cannot be read"),
    ] {
        let output = run(&arguments);
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}

#[test]
fn the_dailys_replay_scores_what_its_report_says() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sábado.txt");
    let report =
        json(&["daily", "--date", "2026-12-26", "--runs", "3", "--write-replay", file.to_str().unwrap()]);
    assert_eq!((&report["grid"], &report["breath"]), (&9.into(), &50.0.into()));
    assert_eq!(
        report["score"],
        replay::Replay::parse(&std::fs::read(file).unwrap()).unwrap().outcome().score
    );
}

#[test]
fn arcade_reports_both_ends_of_its_range() {
    let report = json(&["arcade", "--levels", "2..4", "--runs", "2", "--player", "expert"]);
    let row = |index: usize| {
        ["level", "best_stars", "win_rate"].map(|key| report["levels"][index][key].as_f64().unwrap())
    };
    assert_eq!([row(0), row(2)], [[2.0, 3.0, 1.0], [4.0, 3.0, 1.0]]);
}
