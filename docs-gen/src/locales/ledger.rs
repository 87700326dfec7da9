//! Which English each translation was made from.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use i18n::Language;
use plumbing::suggest::did_you_mean;

use super::check::is_left_in_english;
use super::earlier::EarlierEnglish;
use super::{Locale, Locales};
use crate::output;
use crate::text_file;

const NAME: &str = "translated-from.txt";
const HEADING: &str = "# Kept by `docs-gen locales`: each key, and fingerprints of its English and its translation.\n";

/// Of a text, however its lines are wrapped.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
        let mut entries = BTreeMap::new();
        for (number, line) in text_file::kept_lines(&path)? {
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

    pub(super) fn made_from(&self, key: &str) -> Option<Fingerprint> {
        self.entries.get(key).map(|&[english, _]| english)
    }

    fn file(&self) -> (PathBuf, String) {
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

    /// Notes that the translation, as it stands, was made from this English.
    pub(super) fn record(&mut self, language: Language, key: &str, english: Fingerprint) {
        let own = Fingerprint::of(self.of(language).cell(key));
        if let Some(locale) = self.languages.get_mut(&language) {
            locale.ledger.entries.insert(key.into(), [english, own]);
        }
    }

    /// The ledgers, and the files that follow from them. `before` is these locales before any edit.
    pub(super) fn records(&self, before: &Self) -> anyhow::Result<Vec<(PathBuf, String)>> {
        let mut earlier = EarlierEnglish::load(&self.english().folder)?;
        for (_, english) in before.english().messages().chain(self.english().messages()) {
            earlier.remember(&english.key, &english.cell);
        }
        let ledgers = || self.translations().map(|it| &self.of(it).ledger);
        let is_needed = |key: &str, english| ledgers().any(|it| it.made_from(key) == Some(english));
        let files = ledgers().map(Ledger::file).chain(self.shipped_marks());
        Ok(files.chain([earlier.file(is_needed)]).collect())
    }
}

/// Gives how many translations it recorded. One that is outdated, or is the English word for word,
/// is recorded only if `vouched` has its key.
pub(super) fn accept(
    mut locales: Locales,
    languages: &[Language],
    vouched: &[String],
) -> anyhow::Result<usize> {
    for key in vouched {
        ensure!(
            locales.english().find(key).is_some(),
            "there is no text `{key}`{}",
            did_you_mean(key, locales.english().keys())
        );
    }
    let mut accepted = Vec::new();
    for &language in languages {
        for (_, own) in locales.of(language).messages() {
            let Some((_, english)) = locales.english().find(&own.key) else {
                continue;
            };
            let is_vouched = vouched.contains(&own.key);
            let is_accepted = match locales.standing(language, &own.key) {
                Standing::Unrecorded => is_vouched || !is_left_in_english(own, english),
                Standing::Outdated => is_vouched,
                Standing::Current | Standing::Missing => false,
            };
            if is_accepted {
                accepted.push((language, own.key.clone(), Fingerprint::of(&english.cell)));
            }
        }
    }
    for (language, key, english) in &accepted {
        locales.record(*language, key, *english);
    }
    for Locale { ledger, index, .. } in locales.languages.values_mut() {
        ledger.entries.retain(|key, _| index.contains_key(key));
    }
    output::replace(locales.records(&locales)?)?;
    Ok(accepted.len())
}
