//! Reads the manuals' sources, within one size limit.

use std::path::Path;

use anyhow::anyhow;
use plumbing::{files, suggest, text};
use serde::de::DeserializeOwned;

const MAX_MEBIBYTES: u64 = 32;

pub(crate) fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    Ok(files::read_bytes(path, MAX_MEBIBYTES)?)
}

/// With its own line ends and accents, to be written back.
pub(crate) fn read_raw(path: &Path) -> anyhow::Result<String> {
    Ok(files::read_text(path, MAX_MEBIBYTES)?)
}

/// What a file that replaces this one starts with, so that its editor still knows it for Unicode.
pub(crate) fn mark_of(path: &Path) -> &'static str {
    let is_marked =
        read_bytes(path).is_ok_and(|bytes| encoding_rs::Encoding::for_bom(&bytes).is_some());
    if is_marked { "\u{feff}" } else { "" }
}

pub(crate) fn read(path: &Path) -> anyhow::Result<String> {
    Ok(text::normalise(&read_raw(path)?))
}

/// For the text of the file at this path.
pub(crate) fn parse_toml<T: DeserializeOwned>(path: &Path, source: &str) -> anyhow::Result<T> {
    toml::from_str(source).map_err(|error| {
        let line = text::line_at(source, error.span().map_or(0, |span| span.start));
        let hint = suggest::for_serde(error.message());
        anyhow!("{}:{line}: {}{hint}", path.display(), error.message())
    })
}

/// Of a list that this program keeps, and that may not be there yet: each entry and its line.
pub(crate) fn kept_lines(path: &Path) -> anyhow::Result<Vec<(usize, String)>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    let text = read(path)?;
    let lines = (1..).zip(text.lines().map(str::trim));
    let entries = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    Ok(entries
        .map(|(number, line)| (number, line.into()))
        .collect())
}
