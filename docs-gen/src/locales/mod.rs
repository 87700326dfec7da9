//! The Fluent files, as people wrote them.

mod cell;
mod check;
mod exchange;
mod file;
mod ledger;

mod sheet;
mod usage;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
pub(crate) use check::{Severity, check, outdated};
pub(crate) use exchange::{export, import};
pub(crate) use file::{LocaleFile, Message};
use i18n::Language;
use ledger::Ledger;
pub(crate) use ledger::accept;
use plumbing::files;
use rayon::prelude::*;
pub(crate) use usage::Usage;

const TRANSLATIONS: [Language; 2] = [Language::Portuguese, Language::Spanish];

pub(crate) struct Locales {
    languages: BTreeMap<Language, Locale>,
}

/// One language's folder.
pub(crate) struct Locale {
    folder: PathBuf,
    files: Vec<LocaleFile>,
    /// Which file holds each key, and where.
    index: BTreeMap<String, (usize, usize)>,
    ledger: Ledger,
}

impl Locales {
    pub(crate) fn load(folder: &Path) -> anyhow::Result<Self> {
        let load =
            |&language: &Language| Ok((language, Locale::load(folder.join(language.to_string()))?));
        let loaded: Vec<anyhow::Result<_>> = Language::ALL.par_iter().map(load).collect();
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

    pub(crate) fn of(&self, language: Language) -> &Locale {
        &self.languages[&language]
    }

    pub(crate) fn english(&self) -> &Locale {
        self.of(Language::English)
    }

    pub(crate) fn files(&self, language: Language) -> &[LocaleFile] {
        &self.of(language).files
    }
}

impl Locale {
    fn load(folder: PathBuf) -> anyhow::Result<Self> {
        let mut locale = Self {
            ledger: Ledger::load(&folder)?,
            files: Vec::new(),
            index: BTreeMap::new(),
            folder,
        };
        for (name, path) in files::under(&locale.folder)?
            .into_iter()
            .filter(|(name, _)| name.ends_with(".ftl"))
        {
            locale.files.push(LocaleFile::load(name, path)?);
        }
        // The game's own text comes first.
        locale.files.sort_by_key(LocaleFile::is_manual);
        for (file_index, file) in locale.files.iter().enumerate() {
            for (index, message) in file.messages.iter().enumerate() {
                if let Some((first_file, first)) = locale
                    .index
                    .insert(message.key.clone(), (file_index, index))
                {
                    let first_file = &locale.files[first_file];
                    let first = first_file.place(&first_file.messages[first]);
                    bail!(
                        "{}: `{}` is already defined at {first}",
                        file.place(message),
                        message.key
                    );
                }
            }
        }
        Ok(locale)
    }

    pub(crate) fn len(&self) -> usize {
        self.index.len()
    }

    pub(crate) fn find(&self, key: &str) -> Option<(&LocaleFile, &Message)> {
        self.index
            .get(key)
            .map(|&(file, message)| (&self.files[file], &self.files[file].messages[message]))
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
