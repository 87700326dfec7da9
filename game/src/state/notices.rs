//! What the player is yet to be told about their files.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::prelude::*;
use replay::{LinkRefusal, Refusal};
use save::Error;

/// Each is shown in turn.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Notices(pub(crate) VecDeque<Notice>);

/// A `String` is the technical cause, for whoever helps the player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Damaged {
        recovered: bool,
        set_aside: Option<PathBuf>,
    },
    Newer(String),
    InUse,
    Unavailable(String),
    DiskFull,
    Unsaved(String),
    QuitUnsaved,
    Handed {
        what: Handed,
        file: PathBuf,
        /// The text, if the clipboard would not take it.
        uncopied: Option<String>,
    },
    NoBrowser(String),
    ReplayRefused(Refusal),
    ExportFailed(String),
    ImportFailed(ImportFault, String),
    LinkRefused(LinkRefusal),
    /// A browser would not let the game read it.
    NoClipboard,
    /// A phone ended the game while a file was being picked.
    #[cfg_attr(not(target_os = "android"), expect(dead_code))]
    PickingInterrupted,
    /// The browser has not promised to keep the farm.
    AtRisk,
    /// Last time; its log.
    Crashed(PathBuf),
    PackSkipped(Vec<PackTrouble>),
    PackRefused(PackTrouble),
    /// Of an export; their names.
    PacksLeftOut(String),
    /// Of `--locales`, `--art` or `--tuning`.
    #[cfg(desktop)]
    ReloadFailed(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ImportFault {
    Unreadable,
    Newer,
    CurlyQuotes,
    NoRoom,
    Unwritable,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PackTrouble {
    Errors(valley::Objection),
    /// Its file cannot be read, or written.
    File(String),
}

/// What went out to a file and the clipboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handed {
    Profile,
    Replay,
    /// A Daily's replay, for a ranking on Discord.
    Score,
    Picture,
    Pack,
}

impl Notice {
    pub(crate) fn handed(
        what: Handed,
        written: Result<PathBuf, Error>,
        uncopied: Option<String>,
    ) -> Self {
        written.map_or_else(
            |error| Self::ExportFailed(error.to_string()),
            |file| Self::Handed {
                what,
                file,
                uncopied,
            },
        )
    }

    pub(crate) fn cannot_open(error: &Error) -> Self {
        match error {
            _ if error.is_newer() => Self::Newer(error.to_string()),
            Error::InUse { .. } => Self::InUse,
            _ => Self::Unavailable(error.to_string()),
        }
    }

    pub(crate) fn cannot_save(error: &Error) -> Self {
        if error.is_disk_full() {
            Self::DiskFull
        } else {
            Self::Unsaved(error.to_string())
        }
    }

    pub(crate) fn cannot_import(error: &Error) -> Self {
        let fault = match error {
            _ if error.is_newer() => ImportFault::Newer,
            Error::CurlyQuotes { .. } => ImportFault::CurlyQuotes,
            _ => ImportFault::Unreadable,
        };
        Self::ImportFailed(fault, error.to_string())
    }

    /// The import itself was good.
    pub(crate) fn cannot_replace(error: &Error) -> Self {
        let fault = if error.is_disk_full() {
            ImportFault::NoRoom
        } else {
            ImportFault::Unwritable
        };
        Self::ImportFailed(fault, error.to_string())
    }
}

pub(crate) fn notify(world: &mut World, notice: Notice) {
    world.resource_mut::<Notices>().push_back(notice);
}
