//! The licences of everything that is compiled into the game, or the bot.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use xshell::{Shell, cmd};

pub(crate) const FILE: &str = "THIRD-PARTY-LICENCES.txt";
const PREAMBLE: &str = "Grandpa's Farm includes the Rust standard library (MIT OR Apache-2.0), the fonts Fredoka and \
                        Nunito (OFL-1.1),\nand these crates, whose source is at https://crates.io/crates/NAME. Their licence texts follow.\n\n";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    license: Option<String>,
    /// `None` for the project's own.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub(crate) fn third_party(program: &str, triples: &[&str]) -> anyhow::Result<String> {
    let shell = Shell::new()?;
    let flagged = |flag| triples.iter().flat_map(move |&triple| [flag, triple]);
    let targets = flagged("--target");
    let platforms = flagged("--filter-platform");
    // The metadata has every tool's dependencies too; the tree has only this program's.
    let tree = cmd!(
        shell,
        "cargo tree --locked -p {program} -e normal,no-proc-macro --prefix none {targets...}"
    )
    .quiet()
    .read()?;
    let linked: BTreeSet<Vec<&str>> = tree
        .lines()
        .map(|line| line.split(' ').take(2).collect())
        .collect();
    let metadata = cmd!(
        shell,
        "cargo metadata --locked --format-version 1 {platforms...}"
    )
    .quiet()
    .read()?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|it| {
        it.source.is_some() && linked.contains(&vec![&it.name[..], &format!("v{}", it.version)])
    });
    crates.sort_by(|a, b| (&a.name, &a.version).cmp(&(&b.name, &b.version)));

    let (mut text, mut users) = (
        PREAMBLE.to_owned(),
        BTreeMap::<String, BTreeSet<&str>>::new(),
    );
    for (font, licence) in ["Fredoka", "Nunito"]
        .into_iter()
        .zip(&content::LICENCES[1..])
    {
        users.entry(licence.trim().into()).or_default().insert(font);
    }
    for it in &crates {
        writeln!(
            text,
            "{} {}: {}",
            it.name,
            it.version,
            it.license.as_deref().unwrap_or("see its text below")
        )?;
        for licence in texts_in(&it.manifest_path.with_file_name("")) {
            users.entry(licence).or_default().insert(&it.name);
        }
    }
    for (licence, names) in users {
        write!(
            text,
            "\n{}\n{}\n\n{licence}\n",
            "=".repeat(80),
            Vec::from_iter(names).join(", ")
        )?;
    }
    Ok(text)
}

fn texts_in(folder: &Path) -> Vec<String> {
    let is_licence = |path: &Path| {
        let name = path
            .strip_prefix(folder)
            .unwrap_or(path)
            .to_string_lossy()
            .to_uppercase();
        [
            "LICENSE",
            "LICENCE",
            "COPYING",
            "COPYRIGHT",
            "NOTICE",
            "UNLICENSE",
        ]
        .iter()
        .any(|start| name.starts_with(start))
    };
    let files = walkdir::WalkDir::new(folder)
        .max_depth(2)
        .into_iter()
        .flatten()
        .filter(|it| is_licence(it.path()));
    files
        .filter_map(|file| std::fs::read_to_string(file.path()).ok())
        .map(|text| text.replace("\r\n", "\n").trim().into())
        .collect()
}
