//! The licences of everything that is compiled into the game, or the bot.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde::Deserialize;
use xshell::{Shell, cmd};

pub(crate) const FILE: &str = "THIRD-PARTY-LICENCES.txt";
const PREAMBLE: &str = "Grandpa's Farm includes the Rust standard library (MIT OR Apache-2.0), the fonts Fredoka and \
                        Nunito (OFL-1.1),\nand these crates, whose source is at https://crates.io/crates/NAME. Their licence texts follow.\n\n";

/// The standard texts, for crates that ship none, by their SPDX names.
const STANDARD: [(&str, &str); 5] = [
    ("MIT", include_str!("../licences/MIT.txt")),
    ("Apache-2.0", include_str!("../licences/Apache-2.0.txt")),
    ("ISC", include_str!("../licences/ISC.txt")),
    ("BSL-1.0", include_str!("../licences/BSL-1.0.txt")),
    ("CC0-1.0", include_str!("../licences/CC0-1.0.txt")),
];
/// The linker puts its start-up code and parts of its C library in every Windows program.
const MINGW: (&str, &str) = (
    "The MinGW-w64 runtime",
    include_str!("../licences/MinGW-w64.txt"),
);

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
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
    if triples.iter().any(|triple| triple.ends_with("windows-gnu")) {
        users
            .entry(MINGW.1.trim().into())
            .or_default()
            .insert(MINGW.0);
    }
    for it in &crates {
        writeln!(
            text,
            "{} {}: {}",
            it.name,
            it.version,
            it.license.as_deref().unwrap_or("see its text below")
        )?;
        for licence in it.licence_texts()? {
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

impl Crate {
    /// Its own, or else the standard text of a licence that it offers, in its authors' name.
    fn licence_texts(&self) -> anyhow::Result<Vec<String>> {
        let own = texts_in(&self.manifest_path.with_file_name(""));
        if !own.is_empty() {
            return Ok(own);
        }
        let terms = self.license.as_deref().unwrap_or_default();
        let choices: Vec<&str> = terms.split(" OR ").flat_map(|it| it.split('/')).collect();
        let standard = STANDARD.iter().find(|(name, _)| choices.contains(name));
        let (_, text) = standard.with_context(|| {
            format!(
                "{} ships no licence text: add that of `{terms}` to {}",
                self.name,
                file!()
            )
        })?;
        let names = self.authors.iter().filter_map(|it| it.split(" <").next());
        let holders = match Vec::from_iter(names).join(", ") {
            nobody if nobody.is_empty() => format!("The {} authors", self.name),
            names => names,
        };
        Ok(vec![text.trim().replace("<holders>", &holders)])
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_with_no_text_gets_a_standard_one_or_stops_the_release() {
        let folder = tempfile::tempdir().unwrap();
        let texts = |terms: &str| {
            let bare = Crate {
                name: "bare".into(),
                version: "1.0.0".into(),
                license: Some(terms.into()),
                authors: vec!["Its authors <all@example.org>".into()],
                source: None,
                manifest_path: folder.path().join("Cargo.toml"),
            };
            bare.licence_texts().map(|texts| texts.concat())
        };
        let mit = texts("Apache-2.0/MIT").unwrap();
        assert!(
            mit.contains("Copyright (c) Its authors\n") && mit.contains("Permission is hereby")
        );
        for terms in ["MPL-2.0", "MIT AND Zlib", ""] {
            assert!(texts(terms).is_err(), "{terms}");
        }
        std::fs::write(folder.path().join("LICENSE-ZLIB"), "Its own").unwrap();
        assert_eq!(texts("MIT").unwrap(), "Its own");
    }
}
