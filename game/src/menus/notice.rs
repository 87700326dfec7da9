//! Tells the player what happened to their files.

use bevy::prelude::*;

use super::dialog::{close_dialog, dialog, dialog_heading};
use super::handing_out::{export_profile, save_as};
use super::notice_words::{detail, heading, text_key};
use super::quit::{quit_now, request_quit};
use crate::core::{Overlay, Screen, Step};
use crate::graphics::theme::{color, font, size, space};
use crate::services::locale::Words;
use crate::services::system::{self, Errand, Platform};
use crate::state::{Notice, Notices};
use crate::ui::{Kept, Style, Toast, Ui, add_overlay};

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
    let platform = *ui.world.resource::<Platform>();
    let (icon, title) = heading(&notice, platform);
    let detail = detail(&notice, words, platform);
    let text = words.get(text_key(&notice, platform));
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
        answers(&mut buttons, &notice, platform);
    });
}

/// The buttons that it needs besides, or instead of, OK.
fn answers(ui: &mut Ui, notice: &Notice, platform: Platform) {
    match notice {
        Notice::Newer(_) | Notice::InUse | Notice::Unavailable(_) => {
            let stay = ui.button("notice-play-unsaved", Style::Plain, None);
            let stay = stay.closes_dialog().way_back();
            if platform == Platform::Browser {
                stay.main().way_back();
            } else {
                ui.main_button("button-quit").on_press(request_quit);
            }
        }
        Notice::QuitUnsaved => {
            ui.button("notice-quit-anyway", Style::Danger, None)
                .on_press(quit_now);
            ui.main_button("button-back").closes_dialog().way_back();
        }
        Notice::AtRisk => instead(ui, "notice-later", export_profile),
        Notice::DiskFull if platform == Platform::Browser => {
            instead(ui, "button-ok", export_profile);
        }
        // Safari copies only a text that was known before the tap.
        Notice::Handed {
            uncopied: Some(text),
            ..
        } if platform == Platform::Browser => {
            let text = text.clone();
            ui.button("share-copy", Style::Plain, Some("icons/copy"))
                .width(size::BUTTON_WIDE)
                .insert(Errand::Copy(text.clone()))
                .on_press(move |world| copy(world, &text));
            ok(ui);
        }
        Notice::Crashed(log) if platform == Platform::Phone => {
            let log = save::read_given(log).unwrap_or_default();
            instead(ui, "button-ok", move |world| {
                save_as(world, "grandpas-farm-crash.txt", &log);
            });
        }
        _ => ok(ui),
    }
}

fn ok(ui: &mut Ui) {
    let ok = ui.main_button("button-ok").closes_dialog();
    ok.width(size::BUTTON_WIDE).way_back();
}

fn copy(world: &mut World, text: &str) {
    let (icon, key) = match system::copy(world, text) {
        true => ("icons/copy", "notice-shared-title"),
        false => ("icons/warning", "toast-not-copied"),
    };
    let text = world.resource::<Words>().get(key);
    world.write_message(Toast::new(icon, text));
}

/// A way out, and an offer to export.
fn instead(ui: &mut Ui, way_out: &str, export: impl Fn(&mut World) + Kept) {
    let leave = ui.button(way_out, Style::Plain, None).closes_dialog();
    leave.width(size::BUTTON_WIDE).way_back();
    ui.main_button("profile-export")
        .width(size::BUTTON_WIDE)
        .on_press(move |world| {
            close_dialog(world);
            export(world);
        });
}
