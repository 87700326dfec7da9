//! The commands, run as a user would.

mod beyond;
mod experiments;
mod garden;
mod long_game;
mod people;
mod playing;
mod targets;
mod tracing;

use std::process::{Command, Output};

use serde_json::Value;

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_balance-sim"))
        .args(arguments)
        .output()
        .unwrap()
}

fn json(arguments: &[&str]) -> Value {
    let output = run(&[arguments, &["--json"]].concat());
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

fn has_finding(report: &Value, words: &str) -> bool {
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .any(|finding| finding.as_str().unwrap().contains(words))
}

#[track_caller]
fn check_refused(arguments: &[&str], cause: &str) {
    let output = run(arguments);
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && output.stdout.is_empty(),
        "{arguments:?}"
    );
    assert!(said.contains(cause) && !said.contains("panicked"), "{said}");
}
