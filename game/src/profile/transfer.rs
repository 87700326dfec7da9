//! Exports the profile to a file and the clipboard, and takes one in by drop or paste.

use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use save::Profile;

use super::{Store, WholeProfile};
use crate::action::{Action, Pressed};
use crate::app::{Host, Step};
use crate::input::{Intent, Signal};
use crate::overlays::{Notice, Notices, Overlay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (export, receive).in_set(Step::Act));
}

/// A profile that has been checked, and waits for the player's yes.
#[derive(Resource)]
pub(crate) struct Incoming(pub(crate) Profile);

fn export(
    mut pressed: MessageReader<Pressed>,
    profile: WholeProfile,
    (store, host): (Res<Store>, Res<Host>),
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<Notices>,
) {
    if !pressed.read().any(|pressed| pressed.0 == Action::Export) {
        return;
    }
    let text = save::export(&profile.get());
    if *host == Host::Desktop
        && let Err(error) = clipboard.set_text(text.clone())
    {
        warn!("cannot copy the profile: {error}");
    }
    notices.push_back(match store.folder.hand_over("grandpas-farm-profile", "json", text.as_bytes()) {
        Ok(file) => Notice::Exported(file),
        Err(error) => Notice::ExportFailed(error.to_string()),
    });
}

fn receive(
    mut commands: Commands,
    mut pressed: MessageReader<Pressed>,
    (intent, host): (Res<Intent>, Res<Host>),
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<Notices>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let asked =
        pressed.read().any(|pressed| pressed.0 == Action::Import) || intent.signals.contains(&Signal::Paste);
    let dropped = intent
        .signals
        .iter()
        .find_map(|signal| if let Signal::Dropped(file) = signal { Some(file) } else { None });
    let (source, bytes): (PathBuf, _) = match dropped {
        Some(file) => (file.clone(), save::read_export(file)),
        None if asked => {
            let text = (*host == Host::Desktop).then(|| clipboard.fetch_text().poll_result()?.ok()).flatten();
            (Path::new("clipboard").into(), Ok(text.unwrap_or_default().into_bytes()))
        }
        None => return,
    };
    match bytes.and_then(|bytes| save::import(&source, &bytes)) {
        Ok(profile) => {
            commands.insert_resource(Incoming(profile));
            overlay.set(Overlay::Import);
        }
        Err(error) => notices.push_back(Notice::cannot_import(&error)),
    }
}
