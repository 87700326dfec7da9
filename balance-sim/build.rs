//! Notes the commit that this program is built from, for its reports to name.

use std::process::Command;

/// All that decides a result.
const SOURCES: [&str; 7] = [
    "src",
    "targets.toml",
    "../game/crates",
    "../game/assets/tuning.toml",
    "../game/assets/valley",
    "../game/assets/ranch",
    "../Cargo.lock",
];

fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
    (output.status.success() && !text.is_empty()).then_some(text)
}

fn main() {
    // The log gains a line whenever HEAD moves.
    let log = git(&["rev-parse", "--git-path", "logs/HEAD"]);
    let log = log.filter(|path| std::path::Path::new(path).exists());
    for path in SOURCES.into_iter().chain(log.as_deref()) {
        println!("cargo::rerun-if-changed={path}");
    }
    let commit = git(&["rev-parse", "--short=10", "HEAD"]);
    let status = ["--no-optional-locks", "status", "--porcelain", "--"];
    let is_edited = git(&[&status[..], &SOURCES[..]].concat()).is_some();
    println!(
        "cargo::rustc-env=COMMIT={}",
        commit.as_deref().unwrap_or("unknown")
    );
    println!("cargo::rustc-env=IS_EDITED={is_edited}");
}
