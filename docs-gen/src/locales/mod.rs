//! The Fluent files, as people wrote them.

mod add;
mod cell;
mod check;
mod commands;
mod earlier;
mod export;
mod file;
mod import;
mod ledger;
mod places;
mod sheet;
mod spelling;
mod splice;
mod status;
mod usage;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
pub(crate) use check::outdated;
pub(crate) use commands::Command;
pub(crate) use file::{LocaleFile, Message, NOTES};
use i18n::Language;
use ledger::Ledger;
use plumbing::files;
use rayon::prelude::*;
use spelling::Spelling;

#[derive(Clone)]
pub(crate) struct Locales {
    languages: BTreeMap<Language, Locale>,
}

/// One language's folder.
#[derive(Clone)]
pub(crate) struct Locale {
    folder: PathBuf,
    files: Vec<LocaleFile>,
    /// Which file holds each key, and where.
    index: BTreeMap<String, (usize, usize)>,
    ledger: Ledger,
    spelling: Spelling,
}

impl Locales {
    pub(crate) fn load(folder: &Path) -> anyhow::Result<Self> {
        let load =
            |language: Language| Ok((language, Locale::load(folder.join(language.to_string()))?));
        let loaded: Vec<anyhow::Result<_>> =
            languages_in(folder)?.into_par_iter().map(load).collect();
        let locales = Self {
            languages: loaded.into_iter().collect::<anyhow::Result<_>>()?,
        };
        ensure!(
            locales.english().len() > 0,
            "{}: it has no .ftl file with a text",
            locales.english().folder.display()
        );
        Ok(locales)
    }

    /// English first.
    pub(crate) fn languages(&self) -> Vec<Language> {
        self.languages.keys().copied().collect()
    }

    fn translations(&self) -> impl Iterator<Item = Language> {
        self.languages.keys().copied().skip(1)
    }

    /// The translations that `--lang` names, or else all.
    fn chosen(&self, codes: &[String]) -> anyhow::Result<Vec<Language>> {
        let all = Vec::from_iter(self.translations());
        let named = |code: &String| {
            Language::nearest(code, &all).with_context(|| {
                let known = Vec::from_iter(all.iter().map(ToString::to_string)).join(", ");
                format!("there is no translation `{code}`: choose among {known}, or add it")
            })
        };
        let named = codes
            .iter()
            .map(named)
            .collect::<anyhow::Result<Vec<_>>>()?;
        let is_chosen = |it: &&Language| named.is_empty() || named.contains(it);
        Ok(all.iter().filter(is_chosen).copied().collect())
    }

    pub(crate) fn of(&self, language: Language) -> &Locale {
        &self.languages[&language]
    }

    pub(crate) fn english(&self) -> &Locale {
        self.of(Language::English)
    }

    pub(crate) fn files(&self, language: Language) -> &[LocaleFile] {
        &self.of(language).files
    }

    /// Forgets the languages that do not ship, and gives them.
    pub(crate) fn drop_drafts(&mut self) -> Vec<Language> {
        let drafts = Vec::from_iter(self.translations().filter(|&it| !self.ships(it)));
        self.languages.retain(|it, _| !drafts.contains(it));
        drafts
    }
}

/// The first three, whose absence is a fault, and every other folder that a code names.
fn languages_in(folder: &Path) -> anyhow::Result<Vec<Language>> {
    let unreadable = || format!("{}: cannot be read", folder.display());
    let mut languages = Vec::from(Language::ALL);
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let path = entry.with_context(unreadable)?.path();
        let named = path
            .file_name()
            .and_then(|it| Language::named(it.to_str()?));
        languages.extend(named.filter(|it| path.is_dir() && !Language::ALL.contains(it)));
    }
    languages.sort();
    Ok(languages)
}

impl Locale {
    fn load(folder: PathBuf) -> anyhow::Result<Self> {
        let mut locale = Self {
            ledger: Ledger::load(&folder)?,
            spelling: Spelling::load(&folder)?,
            files: Vec::new(),
            index: BTreeMap::new(),
            folder,
        };
        let names = files::under(&locale.folder)?.into_iter();
        let loaded = names
            .filter(|(name, _)| name.ends_with(".ftl"))
            .map(|(name, path)| LocaleFile::load(name, path));
        locale.put(loaded.collect::<anyhow::Result<_>>()?)?;
        Ok(locale)
    }

    /// In place of any of the same names.
    fn put(&mut self, files: Vec<LocaleFile>) -> anyhow::Result<()> {
        self.files
            .retain(|old| files.iter().all(|new| new.name != old.name));
        self.files.extend(files);
        // The game's own text comes first.
        self.files
            .sort_by_cached_key(|file| (file.is_manual(), file.path.clone()));
        self.index.clear();
        for (file_index, file) in self.files.iter().enumerate() {
            for (index, message) in file.messages.iter().enumerate() {
                let taken = self.index.insert(message.key.clone(), (file_index, index));
                if let Some((first_file, first)) = taken {
                    let first_file = &self.files[first_file];
                    let first = first_file.place(&first_file.messages[first]);
                    bail!(
                        "{}: `{}` is already defined at {first}",
                        file.place(message),
                        message.key
                    );
                }
            }
        }
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.index.len()
    }

    pub(crate) fn find(&self, key: &str) -> Option<(&LocaleFile, &Message)> {
        self.index
            .get(key)
            .map(|&(file, message)| (&self.files[file], &self.files[file].messages[message]))
    }

    /// Empty where it has no such text.
    fn cell(&self, key: &str) -> &str {
        self.find(key).map_or("", |(_, message)| &message.cell)
    }

    /// In the order of the files.
    pub(crate) fn messages(&self) -> impl Iterator<Item = (&LocaleFile, &Message)> {
        self.files
            .iter()
            .flat_map(|file| file.messages.iter().map(move |message| (file, message)))
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.index.keys().map(String::as_str)
    }
}
