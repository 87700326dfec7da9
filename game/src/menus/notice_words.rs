//! What each notice says.

use replay::Refusal;
use valley::Objection;

use crate::services::locale::Words;
use crate::services::system::Platform;
use crate::state::{Handed, ImportFault, Notice, PackTrouble};

/// Its icon, and its title's key.
pub(super) fn heading(notice: &Notice, platform: Platform) -> (&'static str, &'static str) {
    match notice {
        Notice::Damaged { recovered, .. } if *recovered => {
            ("icons/check", "notice-recovered-title")
        }
        Notice::Damaged { .. } => ("icons/warning", "notice-unrecovered-title"),
        Notice::Newer(_) => ("icons/warning", "notice-newer-title"),
        Notice::InUse => ("icons/home", "notice-in-use-title"),
        Notice::Unavailable(_) => ("icons/warning", "notice-unavailable-title"),
        Notice::DiskFull if platform == Platform::Browser => {
            ("icons/warning", "notice-storage-full-title")
        }
        Notice::DiskFull => ("icons/warning", "notice-disk-full-title"),
        Notice::Unsaved(_) => ("icons/warning", "notice-unsaved-title"),
        Notice::QuitUnsaved => ("icons/warning", "notice-quit-unsaved-title"),
        Notice::Handed {
            what: Handed::Picture,
            uncopied: Some(_),
            ..
        } => ("icons/export", "notice-not-copied-title"),
        Notice::Handed { what, .. } => match what {
            Handed::Profile => ("icons/export", "notice-exported-title"),
            Handed::Replay => ("icons/export", "notice-replay-exported-title"),
            Handed::Score => ("icons/trophy", "notice-score-handed-title"),
            Handed::Picture => ("icons/export", "notice-shared-title"),
            Handed::Pack => ("icons/export", "notice-pack-exported-title"),
        },
        Notice::NoBrowser(_) => ("icons/warning", "notice-no-browser-title"),
        Notice::ReplayRefused(_) => ("icons/film", "notice-replay-refused-title"),
        Notice::PackSkipped(_) => ("icons/crate", "notice-pack-skipped-title"),
        Notice::PacksLeftOut(_) => ("icons/crate", "notice-packs-left-out-title"),
        Notice::PackRefused(_) => ("icons/crate", "notice-pack-refused-title"),
        #[cfg(desktop)]
        Notice::ReloadFailed(_) => ("icons/pencil", "notice-reload-failed-title"),
        Notice::ExportFailed(_) => ("icons/warning", "notice-export-failed-title"),
        Notice::ImportFailed(ImportFault::NoRoom | ImportFault::Unwritable, _) => {
            ("icons/warning", "notice-not-replaced-title")
        }
        Notice::ImportFailed(..) => ("icons/warning", "notice-import-failed-title"),
        Notice::LinkRefused(_) => ("icons/calendar", "notice-link-refused-title"),
        Notice::PickingInterrupted => ("icons/warning", "notice-picking-title"),
        Notice::NoClipboard => ("icons/paste", "notice-no-paste-title"),
        Notice::AtRisk => ("people/grandpa_portrait", "notice-at-risk-title"),
        Notice::Crashed(_) => ("icons/wrench", "notice-crashed-title"),
    }
}

pub(super) fn text_key(notice: &Notice, platform: Platform) -> &'static str {
    match notice {
        Notice::Damaged { recovered, .. } if *recovered => "notice-recovered",
        Notice::Damaged { .. } => "notice-unrecovered",
        Notice::Newer(_) => "notice-newer",
        Notice::InUse => "notice-in-use",
        Notice::Unavailable(_) => "notice-unavailable",
        Notice::DiskFull if platform == Platform::Browser => "notice-storage-full",
        Notice::DiskFull => "notice-disk-full",
        Notice::Unsaved(_) => "notice-unsaved",
        Notice::QuitUnsaved => "notice-quit-unsaved",
        Notice::Handed {
            uncopied: Some(_), ..
        } => "notice-no-clipboard",
        Notice::Handed { what, .. } => match what {
            Handed::Profile => "notice-exported",
            Handed::Replay => "notice-replay-exported",
            Handed::Score => "notice-score-handed",
            Handed::Picture => "notice-shared",
            Handed::Pack => "notice-pack-exported",
        },
        Notice::NoBrowser(_) => "notice-no-browser",
        Notice::ReplayRefused(refusal) => refusal.text_key(),
        Notice::PackSkipped(_) => "notice-pack-skipped",
        Notice::PacksLeftOut(_) => "notice-packs-left-out",
        Notice::PackRefused(_) => "notice-pack-refused",
        #[cfg(desktop)]
        Notice::ReloadFailed(_) => "notice-reload-failed",
        Notice::ExportFailed(_) => "notice-export-failed",
        Notice::ImportFailed(fault, _) => match fault {
            ImportFault::Unreadable if platform == Platform::Desktop => "notice-import-failed",
            ImportFault::Unreadable => "notice-import-failed-choose",
            ImportFault::Newer => "notice-import-newer",
            ImportFault::CurlyQuotes => "notice-import-curly",
            ImportFault::NoRoom => "notice-import-no-room",
            ImportFault::Unwritable => "notice-import-unwritable",
        },
        Notice::LinkRefused(refusal) => refusal.text_key(),
        Notice::PickingInterrupted => "notice-picking",
        Notice::NoClipboard => "notice-no-paste",
        Notice::AtRisk => "notice-at-risk",
        Notice::Crashed(_) => "notice-crashed",
    }
}

/// The small print: a file's name, or a technical cause.
pub(super) fn detail(notice: &Notice, words: &Words, platform: Platform) -> Option<String> {
    match notice {
        Notice::Damaged { set_aside, .. } => {
            let file = set_aside.as_ref()?.display().to_string();
            Some(words.with("notice-set-aside", &[("file", &file)]))
        }
        Notice::Crashed(_) if platform == Platform::Phone => None,
        Notice::Handed { file, .. } | Notice::Crashed(file) => Some(file.display().to_string()),
        Notice::PackSkipped(troubles) => Some(pack_troubles(troubles, words)),
        Notice::PackRefused(trouble) => Some(pack_troubles(std::slice::from_ref(trouble), words)),
        Notice::Newer(cause)
        | Notice::Unavailable(cause)
        | Notice::Unsaved(cause)
        | Notice::NoBrowser(cause)
        | Notice::ReplayRefused(Refusal::Unreadable(cause))
        | Notice::PacksLeftOut(cause)
        | Notice::ExportFailed(cause)
        | Notice::ImportFailed(_, cause) => Some(cause.clone()),
        #[cfg(desktop)]
        Notice::ReloadFailed(cause) => Some(cause.clone()),
        Notice::InUse
        | Notice::DiskFull
        | Notice::QuitUnsaved
        | Notice::ReplayRefused(_)
        | Notice::LinkRefused(_)
        | Notice::NoClipboard
        | Notice::PickingInterrupted
        | Notice::AtRisk => None,
    }
}

/// Each pack's first few errors, with their lines.
fn pack_troubles(troubles: &[PackTrouble], words: &Words) -> String {
    const MAX_ERRORS: usize = 5;
    let mut lines = Vec::new();
    for trouble in troubles {
        match trouble {
            PackTrouble::File(cause) => lines.push(cause.clone()),
            PackTrouble::Errors(Objection { pack, errors }) => {
                lines.extend(errors.iter().take(MAX_ERRORS).map(|fault| {
                    let place = format!("{pack}:{}: {}", fault.line, fault.path);
                    format!("{}\n{}", place.trim_end(), fault.in_words(words))
                }));
            }
        }
    }
    lines.join("\n")
}
