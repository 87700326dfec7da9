//! `balance-sim story`, run as a user would.

use std::process::{Command, Output};

use serde_json::Value;

fn story(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_balance-sim")).arg("story").args(arguments).output().unwrap()
}

fn json(arguments: &[&str]) -> Value {
    let output = story(&[arguments, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_short_run_leaves_its_files_and_a_profile_that_loads() {
    let folder = tempfile::tempdir().unwrap();
    let (out, profile) = (folder.path().join("relatório 1"), folder.path().join("save"));
    let paths = ["--out", out.to_str().unwrap(), "--write-save", profile.to_str().unwrap()];
    let report = json(&[&["--days", "5", "--runs", "2"], &paths[..]].concat());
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
    let with = |threads| json(&["--days", "8", "--runs", "6", "--threads", threads]);
    assert_eq!(with("1"), with("3"));
}

#[test]
fn bad_input_names_its_cause_and_prints_no_data() {
    for (arguments, cause) in
        [(["--runs", "0"], "--runs"), (["--tuning", "nowhere.toml"], "nowhere.toml: cannot be read")]
    {
        let output = story(&arguments);
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
