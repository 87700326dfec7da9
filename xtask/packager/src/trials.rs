//! What a built game must pass wherever it can be run.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use plumbing::say;

use crate::symbols::Symbols;

pub(crate) const REPLAYS: &str = "game/crates/replay/tests/regression";
const HASHES: &str = "game/crates/replay/tests/snapshots/replays__the_regression_replays_keep_their_state_hashes.snap";

/// Holds each regression replay to the state hash that the tests hold it to.
pub(crate) fn replays(
    place: &str,
    mut hash_of: impl FnMut(&Path) -> anyhow::Result<String>,
) -> anyhow::Result<()> {
    let table = String::from_utf8(crate::parcel::read(Path::new(HASHES))?)?;
    let files: Vec<PathBuf> = Path::new(REPLAYS)
        .canonicalize()?
        .read_dir()?
        .flatten()
        .map(|entry| entry.path())
        .collect();
    ensure!(!files.is_empty(), "{REPLAYS} has no replay");
    for file in &files {
        let found = hash_of(file)?;
        let name = file.file_name().unwrap_or_default().display();
        ensure!(
            found.len() == 16 && table.contains(&format!("{found}  {name}:")),
            "{place}, {name} gives `{found}`, which is not its state hash: the rules differ on this platform"
        );
    }
    say!(
        "    ok  {} replays give their state hashes {place}",
        files.len()
    );
    Ok(())
}

/// Gives its standard output.
pub(crate) fn run(command: &mut Command) -> anyhow::Result<String> {
    let name = Path::new(command.get_program())
        .file_name()
        .unwrap_or_default()
        .display()
        .to_string();
    let ran = command
        .output()
        .with_context(|| format!("{name} cannot be started: run `cargo xtask doctor`"))?;
    let [output, errors] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(
        ran.status.success(),
        "{name} failed ({}):\n{output}{errors}",
        ran.status
    );
    Ok(output.into())
}

/// Of a crash that was asked for.
pub(crate) fn crash_log(symbols: &Symbols, log: &str) -> anyhow::Result<()> {
    let named = symbols.name_frames(log)?;
    ensure!(
        named.contains("crash::on_purpose"),
        "the symbols do not show what crashed:\n{named}"
    );
    Ok(())
}

/// `game` is how to start the unpacked executable.
pub(crate) fn desktop(
    place: &str,
    symbols: &Symbols,
    game: impl Fn() -> Command,
) -> anyhow::Result<()> {
    let version = run(game().arg("--version"))?;
    ensure!(
        version.trim().ends_with(crate::VERSION),
        "{place}, the game says that it is `{}`",
        version.trim()
    );
    replays(place, |file| {
        let verdict: serde_json::Value =
            serde_json::from_str(&run(game().arg("verify").arg(file))?)?;
        Ok(verdict["state_hash"].as_str().unwrap_or_default().into())
    })?;
    crate::first_release::open_its_files(place, &game)?;
    let profile = tempfile::tempdir()?;
    let mut crashing = game();
    crashing
        .args(["crash", "headless", "--save-dir"])
        .arg(profile.path());
    let crashed = crashing.env_remove("DISPLAY").output()?;
    let said = String::from_utf8_lossy(&crashed.stderr);
    ensure!(said.contains("crash.txt"), "{place}, a crash says: {said}");
    crash_log(
        symbols,
        &plumbing::files::read_text(&profile.path().join("crash.txt"), 1)?,
    )?;
    say!("    ok  a crash leaves a log that the symbols can read {place}");
    run(game().arg("smoke"))?;
    say!("    ok  the unpacked game passes its smoke test {place}");
    Ok(())
}
