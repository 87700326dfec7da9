//! Which folders of `locales/` ship. The build script and the tools both ask here.

use std::collections::BTreeSet;
use std::path::Path;

use plumbing::{files, text};

/// Those of the first release, in their order. They ship whatever they lack.
pub const FIRST: [&str; 3] = ["en", "pt", "es"];
/// A file in a language's folder: it has been whole, so a new English text does not withdraw it.
pub const SHIPPED_MARK: &str = "shipped.txt";

const MAX_MEBIBYTES: u64 = 4;

/// How many of the English texts a language has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub translated: usize,
    pub total: usize,
}

impl Progress {
    /// From the contents of Fluent files.
    pub fn of<'a>(
        own: impl IntoIterator<Item = &'a str>,
        english: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let own: BTreeSet<&str> = own.into_iter().flat_map(keys).collect();
        let english: BTreeSet<&str> = english.into_iter().flat_map(keys).collect();
        Self {
            translated: english.intersection(&own).count(),
            total: english.len(),
        }
    }

    pub fn is_whole(self) -> bool {
        self.translated == self.total
    }

    /// Rounded down, so that 100 means whole.
    pub fn percent(self) -> u8 {
        let percent = (100 * self.translated).checked_div(self.total);
        percent.map_or(100, |percent| percent as u8)
    }
}

/// Only a message's key can start a line with a letter.
pub(super) fn keys(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines();
    lines
        .filter(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()))
        .filter_map(|line| Some(line.split_once('=')?.0.trim_end()))
}

/// For a language's folder, and the progress of its game text.
pub fn ships(folder: &Path, game: Progress) -> bool {
    let is_first = FIRST.iter().any(|code| folder.ends_with(code));
    is_first || game.is_whole() || folder.join(SHIPPED_MARK).is_file()
}

/// The game's Fluent files in every language that ships: each a name such as `pt/barn`, and a text.
pub fn shipped_texts(locales: &Path) -> Result<Vec<(String, String)>, files::Error> {
    let mut texts = Vec::new();
    for (name, path) in files::under(locales)? {
        // The manuals' prose is no part of the game.
        if let Some(name) = name.strip_suffix(".ftl")
            && !name.contains("/manual/")
        {
            let text = files::read_text(&path, MAX_MEBIBYTES)?;
            texts.push((name.to_owned(), text::normalise(&text)));
        }
    }
    let written_in = |code: &str| -> Vec<&str> {
        let own = texts.iter().filter(|(name, _)| code_of(name) == code);
        own.map(|(_, text)| text.as_str()).collect()
    };
    let mut codes: BTreeSet<&str> = texts.iter().map(|(name, _)| code_of(name)).collect();
    codes.retain(|code| {
        let game = Progress::of(written_in(code), written_in(FIRST[0]));
        ships(&locales.join(code), game)
    });
    let shipped = texts
        .iter()
        .filter(|(name, _)| codes.contains(code_of(name)));
    Ok(shipped.cloned().collect())
}

/// `pt`, of the file `pt/barn`.
pub fn code_of(name: &str) -> &str {
    name.split_once('/').map_or("", |(code, _)| code)
}
