//! Reads what people edit, whatever their editor made of it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use unicode_normalization::UnicodeNormalization;

const MOST_MEBIBYTES: u64 = 32;
pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

pub(crate) fn read_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MOST_MEBIBYTES << 20);
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .with_context(|| format!("{}: cannot be read", path.display()))?;
    ensure!(
        bytes.len() as u64 <= most,
        "{}: is larger than {MOST_MEBIBYTES} MiB",
        path.display()
    );
    Ok(bytes)
}

/// Exactly as it is stored.
pub(crate) fn read_raw(path: &Path) -> anyhow::Result<String> {
    String::from_utf8(read_bytes(path)?).map_err(|error| {
        let line = line_at(error.as_bytes(), error.utf8_error().valid_up_to());
        anyhow!(
            "{}:{line}: this is not UTF-8; save the file as UTF-8",
            path.display()
        )
    })
}

pub(crate) fn read(path: &Path) -> anyhow::Result<String> {
    Ok(normalise(&read_raw(path)?))
}

/// With no byte order mark, with Unix line ends, and with composed accents.
pub(crate) fn normalise(text: &str) -> String {
    let text = text
        .trim_start_matches(BYTE_ORDER_MARK)
        .replace("\r\n", "\n");
    if unicode_normalization::is_nfc(&text) {
        text
    } else {
        text.nfc().collect()
    }
}

/// Counted from 1.
pub(crate) fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text[..offset.min(text.len())]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
}

/// The files under a folder in a fixed order, each with its path from there, written with `/`.
/// Hidden files, which editors leave about, are skipped.
pub(crate) fn files_under(folder: &Path) -> anyhow::Result<Vec<(String, PathBuf)>> {
    let walk = walkdir::WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let entry = entry.map_err(|error| {
            let cause = error
                .io_error()
                .map_or("it links to itself".into(), ToString::to_string);
            anyhow!(
                "{}: cannot be read: {cause}",
                error.path().unwrap_or(folder).display()
            )
        })?;
        if entry.file_type().is_file() {
            let name = entry
                .path()
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace('\\', "/");
            files.push((name, entry.into_path()));
        }
    }
    Ok(files)
}

/// A hint to put after a message about an unknown name; empty when nothing is near.
pub(crate) fn suggest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let scored = known
        .into_iter()
        .map(|name| (strsim::damerau_levenshtein(unknown, name), name));
    let nearest = scored
        .min()
        .filter(|&(distance, _)| distance <= 2.max(unknown.len() / 2));
    nearest
        .map(|(_, name)| format!("; did you mean `{name}`?"))
        .unwrap_or_default()
}
