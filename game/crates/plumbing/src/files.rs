//! Reading, listing and watching the files that people edit.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::text::{self, NotText};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: cannot be read: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: String },
    #[error("{}: is over {max_mebibytes} MiB, the limit", path.display())]
    TooLarge { path: PathBuf, max_mebibytes: u64 },
    #[error("{}:{}: {cause}", path.display(), cause.line)]
    NotText { path: PathBuf, cause: NotText },
}

/// Stops one byte past the limit, so that the caller can refuse an endless source quickly.
pub fn read_past_limit(source: impl Read, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_bytes(path: &Path, max_mebibytes: u64) -> Result<Vec<u8>, Error> {
    let max_bytes = max_mebibytes << 20;
    let bytes = File::open(path)
        .and_then(|file| read_past_limit(file, max_bytes))
        .map_err(|cause| Error::Unreadable {
            path: path.into(),
            cause: cause.to_string(),
        })?;
    if bytes.len() as u64 > max_bytes {
        return Err(Error::TooLarge {
            path: path.into(),
            max_mebibytes,
        });
    }
    Ok(bytes)
}

/// With its own line ends.
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String, Error> {
    text::decode(&read_bytes(path, max_mebibytes)?)
        .map(String::from)
        .map_err(|cause| Error::NotText {
            path: path.into(),
            cause,
        })
}

/// Skips what is hidden: editors leave swap files about, and locks that are links to nothing.
fn walk(root: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let is_hidden = move |path: &Path| {
        path != root
            && path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    WalkDir::new(root)
        .max_depth(depth)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(move |entry| !is_hidden(entry.path()))
        .filter(move |entry| {
            !entry
                .as_ref()
                .is_err_and(|error| error.path().is_some_and(is_hidden))
        })
}

/// The files under a folder in a fixed order, each with its path from there, written with `/`.
pub fn under(folder: &Path) -> Result<Vec<(String, PathBuf)>, Error> {
    let mut files = Vec::new();
    for entry in walk(folder, usize::MAX) {
        let entry = entry.map_err(|error| Error::Unreadable {
            path: error.path().unwrap_or(folder).into(),
            cause: error
                .io_error()
                .map_or("it links to itself".into(), ToString::to_string),
        })?;
        if entry.depth() > 0 && entry.file_type().is_file() {
            let inner = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            files.push((
                inner.to_string_lossy().replace('\\', "/"),
                entry.into_path(),
            ));
        }
    }
    Ok(files)
}

/// Differs whenever this file, or one within `depth` folders of this folder, has been added,
/// removed or written to.
pub fn fingerprint(path: &Path, depth: usize) -> u64 {
    let mut hasher = DefaultHasher::new();
    for entry in walk(path, depth).flatten() {
        let file = entry.metadata().ok().filter(|found| found.is_file());
        (
            entry.path(),
            file.map(|file| (file.len(), file.modified().ok())),
        )
            .hash(&mut hasher);
    }
    hasher.finish()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn what_an_editor_leaves_about_is_no_file_and_no_change() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        std::fs::write(folder.join("barn.ftl"), "a = b").unwrap();
        let before = fingerprint(folder, 1);

        std::fs::write(folder.join(".barn.ftl.swp"), "").unwrap();
        std::os::unix::fs::symlink("me@home.1234", folder.join(".#barn.ftl")).unwrap();
        assert_eq!(
            under(folder).unwrap(),
            [("barn.ftl".into(), folder.join("barn.ftl"))]
        );
        assert_eq!(fingerprint(folder, 1), before);

        std::fs::write(folder.join("barn.ftl"), "a = bc").unwrap();
        assert_ne!(fingerprint(folder, 1), before);
    }
}
