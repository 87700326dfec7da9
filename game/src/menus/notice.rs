//! Tells the player what happened to their files.

use bevy::prelude::*;
use replay::Refusal;
use valley::Objection;

use super::dialog::{dialog, dialog_heading};
use super::quit::{quit_now, request_quit};
use crate::core::{Overlay, Screen, Step};
use crate::graphics::theme::{color, font, size, space};
use crate::services::locale::Words;
use crate::services::system::Platform;
use crate::state::{Handed, Notice, Notices, PackTrouble};
use crate::ui::{Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Notice, default(), draw);
    app.add_systems(OnExit(Overlay::Notice), |mut notices: ResMut<Notices>| {
        drop(notices.pop_front());
    });
    app.add_systems(
        Update,
        deliver_notices.run_if(is_staying).in_set(Step::Derive),
    );
}

/// Whether nothing has asked for another screen or overlay in this frame.
pub(crate) fn is_staying(screen: Res<NextState<Screen>>, overlay: Res<NextState<Overlay>>) -> bool {
    matches!(
        (&*screen, &*overlay),
        (NextState::Unchanged, NextState::Unchanged)
    )
}

/// A notice opens anywhere, and over anything.
fn deliver_notices(
    notices: Res<Notices>,
    overlay: Res<State<Overlay>>,
    mut next: ResMut<NextState<Overlay>>,
) {
    if !notices.is_empty() && *overlay.get() != Overlay::Notice {
        next.set(Overlay::Notice);
    }
}

fn draw(ui: &mut Ui) {
    let Some(notice) = ui.world.resource::<Notices>().front().cloned() else {
        return;
    };
    let words = &ui.data.words;
    let (icon, title) = heading(&notice);
    let detail = detail(&notice, words);
    let text = words.get(text_key(&notice));
    let can_quit = *ui.world.resource::<Platform>() != Platform::Browser;
    dialog(ui, size::DIALOG_M, |ui| {
        dialog_heading(ui, icon, words.get(title));
        ui.scroll("notice", true, space::L, |ui| {
            ui.text(text, font::LABEL);
            if let Some(detail) = detail {
                ui.inset(space::NONE)
                    .text(detail.chars().take(600).collect::<String>(), font::SMALL)
                    .color(color::TEXT_MUTED)
                    .breaking_anywhere();
            }
        });
        let mut buttons = ui
            .row(space::XL)
            .centred()
            .align(AlignItems::Stretch)
            .rigid();
        if matches!(
            notice,
            Notice::Newer(_) | Notice::InUse | Notice::Unavailable(_)
        ) {
            let stay = buttons
                .button("notice-play-unsaved", Style::Plain, None)
                .closes_dialog()
                .way_back();
            if can_quit {
                buttons.main_button("button-quit").on_press(request_quit);
            } else {
                stay.main().way_back();
            }
        } else if notice == Notice::QuitUnsaved {
            buttons
                .button("notice-quit-anyway", Style::Danger, None)
                .on_press(quit_now);
            buttons
                .main_button("button-back")
                .closes_dialog()
                .way_back();
        } else {
            buttons
                .main_button("button-ok")
                .closes_dialog()
                .width(size::BUTTON_WIDE)
                .way_back();
        }
    });
}

/// Its icon, and its title's key.
fn heading(notice: &Notice) -> (&'static str, &'static str) {
    match notice {
        Notice::Damaged { recovered, .. } if *recovered => {
            ("icons/check", "notice-recovered-title")
        }
        Notice::Damaged { .. } => ("icons/warning", "notice-unrecovered-title"),
        Notice::Newer(_) => ("icons/warning", "notice-newer-title"),
        Notice::InUse => ("icons/home", "notice-in-use-title"),
        Notice::Unavailable(_) => ("icons/warning", "notice-unavailable-title"),
        Notice::DiskFull => ("icons/warning", "notice-disk-full-title"),
        Notice::Unsaved(_) => ("icons/warning", "notice-unsaved-title"),
        Notice::QuitUnsaved => ("icons/warning", "notice-quit-unsaved-title"),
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
        Notice::ImportFailed { .. } => ("icons/warning", "notice-import-failed-title"),
    }
}

fn text_key(notice: &Notice) -> &'static str {
    match notice {
        Notice::Damaged { recovered, .. } if *recovered => "notice-recovered",
        Notice::Damaged { .. } => "notice-unrecovered",
        Notice::Newer(_) => "notice-newer",
        Notice::InUse => "notice-in-use",
        Notice::Unavailable(_) => "notice-unavailable",
        Notice::DiskFull => "notice-disk-full",
        Notice::Unsaved(_) => "notice-unsaved",
        Notice::QuitUnsaved => "notice-quit-unsaved",
        Notice::Handed { copied: false, .. } => "notice-no-clipboard",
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
        Notice::ImportFailed { newer: true, .. } => "notice-import-newer",
        Notice::ImportFailed { .. } => "notice-import-failed",
    }
}

/// The small print: a file's name, or a technical cause.
fn detail(notice: &Notice, words: &Words) -> Option<String> {
    match notice {
        Notice::Damaged { set_aside, .. } => {
            let file = set_aside.as_ref()?.display().to_string();
            Some(words.with("notice-set-aside", &[("file", &file)]))
        }
        Notice::Handed { file, .. } => Some(file.display().to_string()),
        Notice::PackSkipped(troubles) => Some(pack_troubles(troubles, words)),
        Notice::PackRefused(trouble) => Some(pack_troubles(std::slice::from_ref(trouble), words)),
        Notice::Newer(cause)
        | Notice::Unavailable(cause)
        | Notice::Unsaved(cause)
        | Notice::NoBrowser(cause)
        | Notice::ReplayRefused(Refusal::Unreadable(cause))
        | Notice::PacksLeftOut(cause)
        | Notice::ExportFailed(cause)
        | Notice::ImportFailed { cause, .. } => Some(cause.clone()),
        #[cfg(desktop)]
        Notice::ReloadFailed(cause) => Some(cause.clone()),
        Notice::InUse | Notice::DiskFull | Notice::QuitUnsaved | Notice::ReplayRefused(_) => None,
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
