//! Reads the manuals' sources, within one size limit.

use std::path::Path;

use plumbing::{files, text};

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
