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
    /// It is well formed, but has an id or a key that only a newer version can have written.
    #[error("{}: is from a newer version of the game ({cause})", file.display())]
    Unrecognised { file: PathBuf, cause: String },
    #[error("{}:{line}: an editor or a chat app has made its straight quotes curly: send it as a file instead", file.display())]
    CurlyQuotes { file: PathBuf, line: usize },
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

    /// Such a file must be left as it is, with no backup or new farm in its place.
    pub fn is_newer(&self) -> bool {
        matches!(self, Self::Newer { .. } | Self::Unrecognised { .. })
    }

    pub fn is_disk_full(&self) -> bool {
        use io::ErrorKind::{QuotaExceeded, StorageFull};
        matches!(self, Self::Io { cause, .. } if matches!(cause.kind(), StorageFull | QuotaExceeded))
    }
}

/// What is wrong with a document's contents, starting with the key.
pub(crate) enum Fault {
    /// An id or a key that this build does not know.
    Unknown(String),
    Invalid(String),
}

impl Fault {
    pub(crate) fn unknown(key: &str, name: &str) -> Self {
        Self::Unknown(format!("{key}: `{}` is unknown here", name.escape_debug()))
    }

    pub(crate) fn in_file(self, file: &Path) -> Error {
        match self {
            Self::Unknown(cause) => Error::Unrecognised {
                file: file.into(),
                cause,
            },
            Self::Invalid(cause) => Error::damaged(file, cause),
        }
    }
}
