//! `disk.rs`, for a browser: a file is an entry of its storage, and its path is the key.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use platform::web;

#[derive(Debug)]
pub(crate) struct Lock;

pub(crate) fn lock(_: &Path) -> io::Result<Option<Lock>> {
    Ok(web::owns_storage().then_some(Lock))
}

pub(crate) fn read(file: &Path, _max_bytes: u64) -> io::Result<Vec<u8>> {
    let text = web::load(&file.to_string_lossy())
        .map_err(|_| io::Error::other("the browser forbids storage"))?;
    text.map(String::into_bytes)
        .ok_or(ErrorKind::NotFound.into())
}

/// The browser stores all of an entry, or none.
pub(crate) fn write(file: &Path, bytes: &[u8]) -> io::Result<()> {
    web::store(&file.to_string_lossy(), &String::from_utf8_lossy(bytes))
        .map_err(|_| ErrorKind::QuotaExceeded.into())
}

/// Where the storage has no room for both, the old entry goes first.
pub(crate) fn rename(from: &Path, to: impl AsRef<Path>) -> io::Result<()> {
    let bytes = read(from, u64::MAX)?;
    if write(to.as_ref(), &bytes).is_ok() {
        return remove_file(from);
    }
    remove_file(from)?;
    write(to.as_ref(), &bytes).or_else(|full| write(from, &bytes).and(Err(full)))
}

pub(crate) fn remove_dir_all(folder: &Path) -> io::Result<()> {
    files_in(folder)
        .iter()
        .try_for_each(|file| remove_file(file))
}

pub(crate) fn make_room_for(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn sync_folder(_: &Path) {}

pub(crate) fn remove_file(file: &Path) -> io::Result<()> {
    web::forget(&file.to_string_lossy());
    Ok(())
}

pub(crate) fn create_dir_all(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn exists(path: &Path) -> bool {
    web::keys()
        .iter()
        .any(|key| Path::new(key).starts_with(path))
}

pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    web::keys()
        .into_iter()
        .map(PathBuf::from)
        .filter(|file| file.parent() == Some(folder))
        .collect()
}

pub(crate) fn data_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

/// The browser chooses it.
pub(crate) fn downloads_folder() -> Option<PathBuf> {
    Some(PathBuf::new())
}

pub(crate) fn hand_over(file: &Path, bytes: &[u8]) -> io::Result<()> {
    web::download(&file.to_string_lossy(), bytes);
    Ok(())
}
