//! Puts edited texts into their Fluent files, and leaves every other byte alone.

use std::collections::BTreeMap;
use std::ops::Range;

use i18n::Language;

use super::{LocaleFile, Locales, cell};

/// Each edit replaces its own message and nothing else. A new one goes after the one before it in
/// the English.
pub(super) fn edited_files<'a>(
    locales: &Locales,
    language: Language,
    edited: impl Fn(&str) -> Option<&'a str>,
) -> anyhow::Result<Vec<LocaleFile>> {
    let locale = locales.of(language);
    let mut splices: BTreeMap<&str, Vec<(Range<usize>, String)>> = BTreeMap::new();
    let stored = |name: &str| {
        locale
            .files
            .iter()
            .find(|file| file.name == name)
            .map_or("", |file| &file.raw)
    };
    for english in locales.files(Language::English) {
        let mut previous_end = None;
        for key in english.messages.iter().map(|message| &message.key) {
            let existing = locale.find(key);
            let source = edited(key).map(|cell| cell::to_source(key, cell));
            if let Some((file, message)) = existing {
                previous_end = (file.name == english.name)
                    .then_some(message.span.end)
                    .or(previous_end);
                splices
                    .entry(&file.name)
                    .or_default()
                    .extend(source.map(|source| (message.span.clone(), source)));
            } else if let Some(source) = source {
                let raw = stored(&english.name);
                let (at, text) = match previous_end {
                    Some(end) => (end, format!("\n{source}")),
                    None if raw.is_empty() || raw.ends_with('\n') => {
                        (raw.len(), format!("{source}\n"))
                    }
                    None => (raw.len(), format!("\n{source}")),
                };
                splices
                    .entry(&english.name)
                    .or_default()
                    .push((at..at, text));
            }
        }
    }
    let spliced = |(name, mut splices): (&str, Vec<(Range<usize>, String)>)| {
        let mut text = stored(name).to_owned();
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        splices.sort_by_key(|(span, _)| span.start);
        for (span, source) in splices.into_iter().rev() {
            text.replace_range(span, &source.replace('\n', line_end));
        }
        LocaleFile::of(name.into(), locale.folder.join(name), text)
    };
    splices
        .into_iter()
        .filter(|(_, splices)| !splices.is_empty())
        .map(spliced)
        .collect()
}
