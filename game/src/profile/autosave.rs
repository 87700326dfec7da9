//! Saves in the frame that anything changes, and on pause, suspend and exit.

use bevy::prelude::*;
use bevy::window::AppLifecycle;

use super::{Store, WholeProfile};
use crate::locale::Words;
use crate::overlays::{Notice, Notices, Overlay};
use crate::ui::{Focus, Toast};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, autosave);
}

pub(crate) const RETRY_SECONDS: f32 = 5.0;

fn autosave(
    (mut store, profile, mut unsaved): (ResMut<Store>, WholeProfile, Local<bool>),
    (overlay, focus, time): (Res<State<Overlay>>, Res<Focus>, Res<Time<Real>>),
    (mut exits, mut lifecycle): (MessageReader<AppExit>, MessageReader<AppLifecycle>),
    (mut notices, mut toasts, words): (ResMut<Notices>, MessageWriter<Toast>, Res<Words>),
) {
    let suspending = lifecycle
        .read()
        .any(|state| matches!(state, AppLifecycle::WillSuspend | AppLifecycle::Suspended));
    let leaving = exits.read().next().is_some() || suspending;
    let paused = overlay.is_changed() && *overlay.get() == Overlay::Pause;
    *unsaved |= profile.has_progressed() || profile.prefs.is_changed() || paused;

    let now = time.elapsed_secs();
    let waiting = store
        .failed_at
        .is_some_and(|then| now - then < RETRY_SECONDS)
        && !profile.has_progressed();
    // A slider changes the settings all through its drag.
    if !leaving && (!*unsaved || waiting || focus.is_sliding()) {
        return;
    }
    match store.save(&profile.get(), &profile.scores) {
        Ok(()) => {
            *unsaved = false;
            if store.failed_at.take().is_some() {
                toasts.write(Toast::new("icons/check", words.get("toast-saved-again")));
            }
        }
        Err(error) => {
            if store.failed_at.replace(now).is_none() || leaving {
                error!("cannot save: {error}");
                notices.push_back(Notice::cannot_save(&error));
            }
        }
    }
}
