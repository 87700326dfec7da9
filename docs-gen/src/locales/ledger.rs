//! Which English each translation was made from.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use i18n::Language;
use plumbing::suggest::did_you_mean;

use super::{Locales, TRANSLATIONS};
use crate::output;
use crate::text_file;

const NAME: &str = "translated-from.txt";
const HEADING: &str = "# Kept by `docs-gen locales`: each key, and fingerprints of its English and its translation.\n";

/// Of a text, however its lines are wrapped.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fingerprint(u32);

impl Fingerprint {
    pub(super) fn of(cell: &str) -> Self {
        Self(crc32fast::hash(
            cell.split_ascii_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .as_bytes(),
        ))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text.strip_prefix('x')?, 16)
            .ok()
            .map(Self)
    }
}

/// The letter keeps a spreadsheet from taking it for a number.
impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "x{:08x}", self.0)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Current,
    Missing,
    /// The English has changed, and the translation has not.
    Outdated,
    /// It is new or edited, and nobody has said yet that it follows today's English.
    Unrecorded,
}

#[derive(Clone)]
pub(super) struct Ledger {
    path: PathBuf,
    /// The English, then the translation.
    entries: BTreeMap<String, [Fingerprint; 2]>,
}

impl Ledger {
    pub(super) fn load(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(NAME);
        let text = if path.exists() {
            text_file::read(&path)?
        } else {
            String::new()
        };
        let mut entries = BTreeMap::new();
        for (line, number) in text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
        {
            let entry = match line.split_whitespace().collect::<Vec<_>>()[..] {
                [key, english, own] => Fingerprint::parse(english)
                    .zip(Fingerprint::parse(own))
                    .map(|it| (key, it)),
                _ => None,
            };
            let (key, prints) = entry.with_context(|| {
                format!(
                    "{}:{number}: expected a key and two fingerprints; delete the line",
                    path.display()
                )
            })?;
            entries.insert(key.into(), prints.into());
        }
        Ok(Self { path, entries })
    }

    pub(super) fn record(&mut self, key: &str, english: Fingerprint, translation: &str) {
        self.entries
            .insert(key.into(), [english, Fingerprint::of(translation)]);
    }

    pub(super) fn file(&self) -> (PathBuf, String) {
        let lines = self
            .entries
            .iter()
            .map(|(key, [english, own])| format!("{key} {english} {own}\n"));
        (
            self.path.clone(),
            [HEADING.into()].into_iter().chain(lines).collect(),
        )
    }
}

impl Locales {
    /// For a key that the English has.
    pub(super) fn standing(&self, language: Language, key: &str) -> Standing {
        let now = [Language::English, language]
            .map(|it| self.of(it).find(key).map(|it| Fingerprint::of(&it.1.cell)));
        match (now, self.of(language).ledger.entries.get(key)) {
            ([_, None], _) => Standing::Missing,
            ([Some(english), Some(own)], Some(then)) if own == then[1] => {
                if english == then[0] {
                    Standing::Current
                } else {
                    Standing::Outdated
                }
            }
            _ => Standing::Unrecorded,
        }
    }
}

/// Gives how many translations it recorded.
pub(crate) fn accept(locales: &Locales, outdated: &[String]) -> anyhow::Result<usize> {
    let english = locales.english();
    for key in outdated {
        ensure!(
            english.find(key).is_some(),
            "there is no text `{key}`{}",
            did_you_mean(key, english.keys())
        );
    }
    let mut files = Vec::new();
    let mut count = 0;
    for language in TRANSLATIONS {
        let mut ledger = locales.of(language).ledger.clone();
        ledger
            .entries
            .retain(|key, _| locales.of(language).find(key).is_some());
        for (_, own) in locales.of(language).messages() {
            let Some((_, source)) = english.find(&own.key) else {
                continue;
            };
            let standing = locales.standing(language, &own.key);
            if standing == Standing::Unrecorded
                || standing == Standing::Outdated && outdated.contains(&own.key)
            {
                ledger.record(&own.key, Fingerprint::of(&source.cell), &own.cell);
                count += 1;
            }
        }
        files.push(ledger.file());
    }
    output::replace(files)?;
    Ok(count)
}
