//! Release notes: a page for each English file of `manual/notes/`, with no template of its own.

use std::cmp::Reverse;

use anyhow::ensure;
use content::notes::{about_key, card_prefix, order};
use i18n::Language;

use super::{Book, Page, Voice};
use crate::locales::{LocaleFile, NOTES};
use crate::sources::Sources;

pub(super) const BOOK: &str = "notes";
const ICON: &str = "icons/letter";

fn version_of(file: &LocaleFile) -> Option<&str> {
    file.name.strip_prefix(NOTES)?.strip_suffix(".ftl")
}

/// With the newest version first; `None` while there are no notes.
pub(super) fn book(sources: &Sources, voice: &Voice) -> anyhow::Result<Option<Book>> {
    let files = sources.locales.files(Language::English).iter();
    let mut versions = Vec::from_iter(files.filter_map(|file| Some((version_of(file)?, file))));
    versions.sort_by_key(|(version, _)| Reverse(order(version)));
    let mut pages = Vec::new();
    for (version, file) in versions {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '.' || c == '-';
        let about = about_key(version);
        ensure!(
            version.chars().all(is_plain) && file.messages.iter().any(|it| it.key == about),
            "{}: release notes are named for their version, as 1.2.0.ftl, and have the text `{about}`",
            file.path.display()
        );
        pages.push(Page {
            name: format!("{BOOK}/{version}"),
            path: format!("{BOOK}/{version}.html"),
            title: voice.texts.with("notes-version", &[("version", version)]),
            about: voice.plain(&about)?,
            icon: ICON.into(),
            secret: false,
        });
    }
    if pages.is_empty() {
        return Ok(None);
    }
    Ok(Some(Book {
        id: BOOK.into(),
        title: voice.plain("notes-title")?,
        about: voice.plain("notes-about")?,
        icon: ICON.into(),
        pages,
    }))
}

/// Of a page's texts, in the order of the English.
pub(super) fn keys<'a>(sources: &'a Sources, page: &Page) -> Vec<&'a str> {
    let version = page.name.split_once('/').map(|(_, version)| version);
    let files = sources.locales.files(Language::English).iter();
    let messages = files
        .filter(|file| version_of(file) == version)
        .flat_map(|file| &file.messages);
    // The page says at length what the highlights say in short.
    let highlight = card_prefix(version.unwrap_or_default());
    let texts = messages.filter(|it| !it.is_term() && !it.key.starts_with(&highlight));
    texts.map(|it| it.key.as_str()).collect()
}
