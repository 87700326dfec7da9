//! The tuning of another commit.

use std::process::Command;

use anyhow::{Context, ensure};

use crate::checkout;
use crate::document::Document;

const TUNING: &str = "game/assets/tuning.toml";
/// What plays a tuning.
const CODE: [&str; 3] = [
    ":/game/crates/weeding/src",
    ":/game/crates/bots/src",
    ":/game/crates/bots/players.toml",
];

pub(super) struct Revision {
    pub(super) tuning: Document,
    /// Files of the rules and the bots that differ from the checkout's.
    pub(super) changed_files: usize,
}

impl Revision {
    pub(super) fn read(name: &str) -> anyhow::Result<Self> {
        let wanted = format!("{name}^{{commit}}");
        let commit = git(&[
            "rev-parse",
            "--verify",
            "--short=10",
            "--end-of-options",
            &wanted,
        ])
        .with_context(|| format!("--against: `{name}` is no baseline's file, and no commit"))?;
        let commit = commit.trim();
        let text = git(&["show", &format!("{commit}:{TUNING}")])
            .with_context(|| format!("--against: {name} has no {TUNING}"))?;
        let label = if commit.starts_with(name) {
            format!("tuning.toml at {commit}")
        } else {
            format!("tuning.toml at {name} ({commit})")
        };
        let changed = git(&[&["diff", "--name-only", commit, "--"], &CODE[..]].concat())?;
        Ok(Self {
            tuning: Document::of(label, &text)?,
            changed_files: changed.lines().count(),
        })
    }
}

fn git(arguments: &[&str]) -> anyhow::Result<String> {
    let output = Command::new("git")
        .args(arguments)
        .current_dir(checkout::holding(TUNING)?)
        .output()
        .context("git cannot be run")?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "git says: {}", said.trim());
    Ok(plumbing::text::decode(&output.stdout)?.into())
}
