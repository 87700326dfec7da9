//! Lints the pages' scripts, and checks the types in their JSDoc.

use anyhow::Context;
use xshell::cmd;

use crate::fingerprint::Fingerprint;
use crate::workspace::{RunAloud, Workspace};

const TOOLS: &str = "xtask/javascript";
/// On Windows it is a script, which is not found without its ending.
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub(crate) fn check(workspace: &Workspace) -> anyhow::Result<()> {
    let shell = &workspace.shell;
    let modules = format!("{TOOLS}/node_modules");
    let lock = format!("{TOOLS}/package-lock.json");
    Fingerprint::default()
        .files(&workspace.root(), &[&lock], &[])?
        .stamp(workspace.root().join(&modules).join(".installed"))
        .unless_fresh(|| {
            cmd!(
                shell,
                "{NPM} ci --prefix {TOOLS} --ignore-scripts --no-audit --no-fund"
            )
            .run_aloud()
            .context("the JavaScript's checks need Node.js 18.18 or later, with npm")
        })?;
    let eslint = format!("{modules}/eslint/bin/eslint.js");
    cmd!(
        shell,
        "node {eslint} --config {TOOLS}/eslint.config.mjs --max-warnings 0 ."
    )
    .run_aloud()?;
    for project in ["pages", "worker"] {
        cmd!(
            shell,
            "node {modules}/typescript/bin/tsc --project {TOOLS}/{project}.json"
        )
        .run_aloud()?;
    }
    Ok(())
}
