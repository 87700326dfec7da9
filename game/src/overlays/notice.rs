//! Tells the player what happened to their files.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::prelude::*;
use replay::Refusal;
use save::Error;

use super::{Overlay, add_view, dialog, heading};
use crate::action::Action;
use crate::look::palette::FADED_INK;
use crate::outside::Platform;
use crate::ui::{Style, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::Notice, draw);
    app.add_systems(OnExit(Overlay::Notice), |mut notices: ResMut<Notices>| {
        drop(notices.pop_front())
    });
}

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
        copied: bool,
    },
    NoBrowser(String),
    ReplayRefused(Refusal),
    ExportFailed(String),
    ImportFailed {
        newer: bool,
        cause: String,
    },
    PackSkipped(String),
    PackRefused(String),
}

/// What went out to a file and the clipboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handed {
    Profile,
    Replay,
    Picture,
    Pack,
}

impl Notice {
    pub(crate) fn handed(what: Handed, written: Result<PathBuf, Error>, copied: bool) -> Self {
        written.map_or_else(
            |error| Self::ExportFailed(error.to_string()),
            |file| Self::Handed { what, file, copied },
        )
    }

    pub(crate) fn cannot_open(error: &Error) -> Self {
        match error {
            Error::Newer { .. } => Self::Newer(error.to_string()),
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
        Self::ImportFailed {
            newer: matches!(error, Error::Newer { .. }),
            cause: error.to_string(),
        }
    }
}

fn draw(ui: &mut Ui) {
    let Some(notice) = ui.world.resource::<Notices>().front().cloned() else {
        return;
    };
    let words = &ui.kit.words;
    let (icon, name, detail) = match &notice {
        Notice::Damaged {
            recovered,
            set_aside,
        } => {
            let kept = set_aside.as_ref().map(|file| {
                words.with("notice-set-aside", &[("file", &file.display().to_string())])
            });
            if *recovered {
                ("check", "recovered", kept)
            } else {
                ("warning", "unrecovered", kept)
            }
        }
        Notice::Newer(cause) => ("warning", "newer", Some(cause.clone())),
        Notice::InUse => ("home", "in-use", None),
        Notice::Unavailable(cause) => ("warning", "unavailable", Some(cause.clone())),
        Notice::DiskFull => ("warning", "disk-full", None),
        Notice::Unsaved(cause) => ("warning", "unsaved", Some(cause.clone())),
        Notice::QuitUnsaved => ("warning", "quit-unsaved", None),
        Notice::Handed { what, file, .. } => {
            let name = match what {
                Handed::Profile => "exported",
                Handed::Replay => "replay-exported",
                Handed::Picture => "shared",
                Handed::Pack => "pack-exported",
            };
            ("export", name, Some(file.display().to_string()))
        }
        Notice::NoBrowser(cause) => ("warning", "no-browser", Some(cause.clone())),
        Notice::ReplayRefused(Refusal::Unreadable(cause)) => {
            ("film", "replay-refused", Some(cause.clone()))
        }
        Notice::ReplayRefused(_) => ("film", "replay-refused", None),
        Notice::PackSkipped(cause) => ("crate", "pack-skipped", Some(cause.clone())),
        Notice::PackRefused(cause) => ("crate", "pack-refused", Some(cause.clone())),
        Notice::ExportFailed(cause) => ("warning", "export-failed", Some(cause.clone())),
        Notice::ImportFailed { cause, .. } => ("warning", "import-failed", Some(cause.clone())),
    };
    let text = match &notice {
        Notice::Handed { copied: false, .. } => words.get("notice-no-clipboard"),
        Notice::ReplayRefused(refusal) => words.get(match refusal {
            Refusal::NotAReplay => "replay-refused-not-a-replay",
            Refusal::CutShort => "replay-refused-cut-short",
            Refusal::Edited(_) => "replay-refused-edited",
            Refusal::Newer(_) => "replay-refused-newer",
            Refusal::TooLarge => "replay-refused-too-large",
            Refusal::Unreadable(_) => "replay-refused-unreadable",
        }),
        Notice::ImportFailed { newer: true, .. } => words.get("notice-import-newer"),
        _ => words.get(&format!("notice-{name}")),
    };
    let can_quit = *ui.world.resource::<Platform>() != Platform::Browser;
    dialog(ui, 680.0, |ui| {
        heading(
            ui,
            &format!("icons/{icon}"),
            words.get(&format!("notice-{name}-title")),
        );
        ui.scroll("notice", true, 12.0, |ui| {
            ui.text(text, 19.0);
            if let Some(detail) = detail {
                ui.inset(0.0)
                    .text(detail.chars().take(600).collect::<String>(), 15.0)
                    .color(FADED_INK)
                    .breaking_anywhere();
            }
        });
        let mut buttons = ui.row(16.0).centred().align(AlignItems::Stretch).rigid();
        if matches!(
            notice,
            Notice::Newer(_) | Notice::InUse | Notice::Unavailable(_)
        ) {
            let stay = buttons
                .button(Action::Close, Style::Plain, None, "notice-play-unsaved")
                .way_back();
            if can_quit {
                buttons.main_button(Action::Quit, "button-quit");
            } else {
                stay.main().way_back();
            }
        } else if notice == Notice::QuitUnsaved {
            buttons.button(
                Action::QuitAnyway,
                Style::Danger,
                None,
                "notice-quit-anyway",
            );
            buttons.main_button(Action::Close, "button-back").way_back();
        } else {
            buttons
                .main_button(Action::Close, "button-ok")
                .width(220.0)
                .way_back();
        }
    });
}
