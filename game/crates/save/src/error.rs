use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: is damaged: {cause}", file.display())]
    Damaged { file: PathBuf, cause: String },
    #[error("{}: is from a newer version of the game (format {found}; this one reads up to {known})", file.display())]
    Newer {
        file: PathBuf,
        found: u64,
        known: u64,
    },
    #[error("{}: is in use by another running copy of the game", folder.display())]
    InUse { folder: PathBuf },
    #[error("{}: {cause}", file.display())]
    Io { file: PathBuf, cause: io::Error },
}

impl Error {
    pub(crate) fn io(file: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io {
            file: file.into(),
            cause,
        }
    }

    pub(crate) fn damaged(file: &Path, cause: impl ToString) -> Self {
        Self::Damaged {
            file: file.into(),
            cause: cause.to_string(),
        }
    }

    pub fn is_disk_full(&self) -> bool {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        matches!(self, Self::Io { cause, .. } if matches!(cause.kind(), StorageFull | QuotaExceeded))
    }
}
