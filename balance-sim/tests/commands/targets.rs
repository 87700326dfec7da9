//! `check` and `tune`. `cargo xtask test` runs the whole of `check` on the game's own tuning.

use std::fs;

use serde_json::Value;

use crate::{check_refused, run};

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
}

#[test]
fn a_bad_targets_file_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("targets.toml");
    for (line, cause) in [
        ("casual_dais = { most = 4 }", "casual_days"),
        ("casual_days = { least = 9, most = 4 }", "targets.toml:2"),
        ("casual_days = { mots = 4 }", "`most`"),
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
