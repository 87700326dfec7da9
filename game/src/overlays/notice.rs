//! Tells the player what happened to their files.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::prelude::*;
use save::Error;

use super::{Overlay, add_view, dialog, heading};
use crate::action::Action;
use crate::look::palette::FADED_INK;
use crate::ui::{Style, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::Notice, draw);
    app.add_systems(OnExit(Overlay::Notice), |mut notices: ResMut<Notices>| drop(notices.pop_front()));
}

/// Each is shown in turn.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Notices(pub(crate) VecDeque<Notice>);

/// A `String` is the technical cause, for whoever helps the player.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Damaged { recovered: bool, set_aside: Option<PathBuf> },
    Newer(String),
    InUse,
    Unavailable(String),
    DiskFull,
    Unsaved(String),
    Exported(PathBuf),
    ExportFailed(String),
    ImportFailed { newer: bool, cause: String },
}

impl Notice {
    pub(crate) fn cannot_open(error: &Error) -> Self {
        match error {
            Error::Newer { .. } => Self::Newer(error.to_string()),
            Error::InUse { .. } => Self::InUse,
            _ => Self::Unavailable(error.to_string()),
        }
    }

    pub(crate) fn cannot_save(error: &Error) -> Self {
        if error.is_disk_full() { Self::DiskFull } else { Self::Unsaved(error.to_string()) }
    }

    pub(crate) fn cannot_import(error: &Error) -> Self {
        Self::ImportFailed { newer: matches!(error, Error::Newer { .. }), cause: error.to_string() }
    }
}

fn draw(ui: &mut Ui) {
    let Some(notice) = ui.world.resource::<Notices>().front().cloned() else { return };
    let words = &ui.kit.words;
    let (icon, name, detail) = match &notice {
        Notice::Damaged { recovered, set_aside } => {
            let kept = set_aside
                .as_ref()
                .map(|file| words.with("notice-set-aside", &[("file", &file.display().to_string())]));
            if *recovered { ("check", "recovered", kept) } else { ("warning", "unrecovered", kept) }
        }
        Notice::Newer(cause) => ("warning", "newer", Some(cause.clone())),
        Notice::InUse => ("home", "in-use", None),
        Notice::Unavailable(cause) => ("warning", "unavailable", Some(cause.clone())),
        Notice::DiskFull => ("warning", "disk-full", None),
        Notice::Unsaved(cause) => ("warning", "unsaved", Some(cause.clone())),
        Notice::Exported(file) => ("export", "exported", Some(file.display().to_string())),
        Notice::ExportFailed(cause) => ("warning", "export-failed", Some(cause.clone())),
        Notice::ImportFailed { cause, .. } => ("warning", "import-failed", Some(cause.clone())),
    };
    let text = match notice {
        Notice::ImportFailed { newer: true, .. } => words.get("notice-import-newer"),
        _ => words.get(&format!("notice-{name}")),
    };
    dialog(ui, 680.0, |ui| {
        heading(ui, &format!("icons/{icon}"), words.get(&format!("notice-{name}-title")));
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
        if matches!(notice, Notice::Newer(_) | Notice::InUse | Notice::Unavailable(_)) {
            buttons.button(Action::Close, Style::Plain, None, "notice-play-unsaved").way_back();
            buttons.main_button(Action::Quit, "button-quit");
        } else {
            buttons.main_button(Action::Close, "button-ok").width(220.0).way_back();
        }
    });
}
