//! Every use of the file system. `browser.rs` takes its place on the web.

use std::fs::{self, File, TryLockError};
pub(crate) use std::fs::{create_dir_all, remove_dir_all, remove_file, rename};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Held until it is dropped, or the process ends.
#[derive(Debug)]
pub(crate) struct Lock {
    _file: File,
}

/// `None` if another process holds it.
pub(crate) fn lock(path: &Path) -> io::Result<Option<Lock>> {
    let file = File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // The standard library cannot lock on Android, which never runs two copies of an app.
        Err(TryLockError::Error(cause)) if !cfg!(target_os = "android") => Err(cause),
        _ => Ok(Some(Lock { _file: file })),
    }
}

pub(crate) fn read(file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a temporary file, syncs it and renames it: `file` is always the old text or the new.
pub(crate) fn write(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut temporary = AtomicWriteFile::open(file)?;
    temporary.write_all(bytes)?;
    temporary.commit()
}

/// Makes the file's folder, and finds out now what would stop a later rename.
pub(crate) fn make_room_for(file: &Path) -> io::Result<()> {
    create_dir_all(file.with_file_name(""))?;
    if file.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok(())
}

/// Windows cannot, and a folder that is not there has nothing to sync.
pub(crate) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// In no order; none where there is no such folder.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect()
}

/// `None` for a user with no home.
pub(crate) fn data_folder() -> Option<PathBuf> {
    directories::BaseDirs::new().map(|base| base.data_dir().into())
}

/// Where a person would look for a file that a program made for them.
pub(crate) fn downloads_folder() -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    user.download_dir()
        .or(user.document_dir())
        .filter(|folder| folder.is_dir())
        .map(Path::to_owned)
}

pub(crate) fn hand_over(file: &Path, bytes: &[u8]) -> io::Result<()> {
    write(file, bytes)
}
