//! `bump`: a new version in every place that holds one, committed and tagged.

// The crate itself packs all the art as it builds, which every task would wait for.
#[expect(dead_code, unreachable_pub, reason = "the game uses the rest")]
#[path = "../../game/crates/content/src/languages.rs"]
mod languages;
#[expect(dead_code, unreachable_pub, reason = "the game uses the rest")]
#[path = "../../game/crates/content/src/notes.rs"]
mod notes;

use std::collections::BTreeSet;

use anyhow::{Context, ensure};
use plumbing::say;
use semver::Version;
use toml_edit::{DocumentMut, Item};
use xshell::{Shell, cmd};

const MANIFEST: &str = "Cargo.toml";
const LOCK: &str = "Cargo.lock";
const EXPORT: &str = "docs/game_data.json";

/// `shell` is in the checkout's root.
pub(crate) fn bump(shell: &Shell, version: &Version) -> anyhow::Result<()> {
    let tag = format!("v{version}");
    let mut manifest: DocumentMut = shell.read_file(MANIFEST)?.parse().context(MANIFEST)?;
    let place = &mut manifest["workspace"]["package"]["version"];
    let old = Version::parse(place.as_str().unwrap_or_default()).context(MANIFEST)?;
    ensure!(
        *version > old,
        "the version is {old} now: choose a later one"
    );
    check_notes(shell, version)?;
    check_git(shell, &tag)?;

    set(place, version);
    let lock = lock_with(&shell.read_file(LOCK)?, &old, version).context(LOCK)?;
    let export = export_with(&shell.read_file(EXPORT)?, &old, version)?;
    let changed = [
        (MANIFEST, manifest.to_string()),
        (LOCK, lock),
        (EXPORT, export),
    ];
    let message = format!("Release {version}");
    let commit = || {
        for (file, text) in &changed {
            shell.write_file(file, text)?;
        }
        cmd!(shell, "git commit --quiet --all --message {message}")
            .quiet()
            .run()
    };
    if let Err(error) = commit() {
        cmd!(
            shell,
            "git checkout --quiet HEAD -- {MANIFEST} {LOCK} {EXPORT}"
        )
        .quiet()
        .run()?;
        return Err(error).context("it could not be committed, so nothing is changed");
    }
    let tagging = cmd!(shell, "git tag --annotate {tag} --message {message}");
    tagging
        .quiet()
        .run()
        .context("it is committed, but not tagged")?;
    say!(
        "Version {version} is committed, and tagged {tag}. Publish it with `cargo xtask release`, or push the tag where the workflow does that."
    );
    Ok(())
}

/// A prerelease may go by the notes of the release that it leads to.
fn check_notes(shell: &Shell, version: &Version) -> anyhow::Result<()> {
    let locales = shell.current_dir().join("locales");
    let release = Version::new(version.major, version.minor, version.patch);
    let newest = notes::newest(&locales)?;
    let is_ours = |it: &&String| [version.to_string(), release.to_string()].contains(it);
    let name = newest.as_ref().filter(is_ours).with_context(|| {
        format!(
            "the game would show the notes of {}: write locales/en/{}{release}.ftl and its translations, as docs/manuals.md says",
            newest.as_deref().unwrap_or("no version"),
            notes::FOLDER
        )
    })?;
    let texts = languages::shipped_texts(&locales)?;
    let codes: BTreeSet<&str> = texts
        .iter()
        .map(|(name, _)| languages::code_of(name))
        .collect();
    let file = |code: &str| format!("locales/{code}/{}{name}.ftl", notes::FOLDER);
    let read = |code: &str| plumbing::files::read_text(&shell.current_dir().join(file(code)), 1);
    let english = read("en")?;
    ensure!(
        notes::highlights(name, &english).next().is_some(),
        "{}: it has no highlight for the game's card, such as `{}icons-star = …`",
        file("en"),
        notes::card_prefix(name)
    );
    for code in codes {
        let own = read(code).context("the release notes must be in each language")?;
        let progress = languages::Progress::of([&own[..]], [&english[..]]);
        ensure!(
            progress.is_whole(),
            "{}: it has only {} of the {} texts of the English notes",
            file(code),
            progress.translated,
            progress.total
        );
    }
    Ok(())
}

fn check_git(shell: &Shell, tag: &str) -> anyhow::Result<()> {
    let changes = cmd!(shell, "git status --porcelain").read();
    let changes = changes.context("a version is raised in a git checkout")?;
    ensure!(
        changes.is_empty(),
        "the tree is not clean: commit or stash these\n{changes}"
    );
    let taken = cmd!(shell, "git tag --list {tag}").read()?;
    ensure!(taken.is_empty(), "the tag {tag} exists already");
    Ok(())
}

/// It keeps any comment beside the value.
fn set(place: &mut Item, version: &Version) {
    if let Some(value) = place.as_value_mut() {
        let decor = value.decor().clone();
        *value = version.to_string().into();
        *value.decor_mut() = decor;
    }
}

/// The workspace's own packages are those with no source. Cargo might ask the network to do this.
fn lock_with(text: &str, old: &Version, new: &Version) -> anyhow::Result<String> {
    let mut lock: DocumentMut = text.parse()?;
    let packages = lock["package"].as_array_of_tables_mut();
    for package in packages.context("it lists no packages")?.iter_mut() {
        if !package.contains_key("source") && package["version"].as_str() == Some(&old.to_string())
        {
            set(&mut package["version"], new);
        }
    }
    Ok(lock.to_string())
}

/// Exporting it again would need the engine built.
fn export_with(text: &str, old: &Version, new: &Version) -> anyhow::Result<String> {
    let [old, new] = [old, new].map(|version| format!(r#""game_version": "{version}""#));
    ensure!(
        text.contains(&old),
        "{EXPORT} is not current: run `cargo xtask docs`, and commit"
    );
    Ok(text.replacen(&old, &new, 1))
}
