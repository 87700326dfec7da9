//! Saves in the frame that anything changes, and on pause, suspend and exit.

use bevy::prelude::*;
use bevy::window::AppLifecycle;
use save::{Folder, Milestone, Profile, Writer};

use super::{Rules, WholeProfile};
use crate::locale::Words;
use crate::overlays::{Notice, Notices, Overlay};
use crate::screens::{Run, Screen};
use crate::ui::{Focus, Toast};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, autosave);
}

const RETRY_SECONDS: f32 = 5.0;

#[derive(Resource)]
pub(crate) struct Store {
    pub(crate) folder: Folder,
    /// `None` when the folder is not this copy's to write.
    writer: Option<Writer>,
    unsaved: bool,
    /// When the last attempt failed, if it did.
    failed_at: Option<f32>,
}

impl Store {
    pub(super) fn new(folder: Folder, writer: Option<Writer>) -> Self {
        Self { folder, writer, unsaved: false, failed_at: None }
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.writer.is_some() && self.failed_at.is_none()
    }

    /// Says whether the step that cannot be undone may go ahead; if not, the player is told why.
    pub(crate) fn back_up(&mut self, profile: &Profile, before: Milestone, notices: &mut Notices) -> bool {
        let result = self.writer.as_mut().map_or(Ok(()), |writer| writer.back_up(profile, before));
        result.map_err(|error| notices.push_back(Notice::cannot_save(&error))).is_ok()
    }
}

fn autosave(
    mut store: ResMut<Store>,
    profile: WholeProfile,
    (rules, run, screen): (Res<Rules>, Option<Res<Run>>, Res<State<Screen>>),
    (overlay, focus, time): (Res<State<Overlay>>, Res<Focus>, Res<Time<Real>>),
    (mut exits, mut lifecycle): (MessageReader<AppExit>, MessageReader<AppLifecycle>),
    (mut notices, mut toasts, words): (ResMut<Notices>, MessageWriter<Toast>, Res<Words>),
) {
    let suspending =
        lifecycle.read().any(|state| matches!(state, AppLifecycle::WillSuspend | AppLifecycle::Suspended));
    let leaving = exits.read().next().is_some() || suspending;
    let paused = overlay.is_changed() && *overlay.get() == Overlay::Pause;
    store.unsaved |= profile.story.is_changed() || profile.prefs.is_changed() || paused;

    let now = time.elapsed_secs();
    let waiting =
        store.failed_at.is_some_and(|then| now - then < RETRY_SECONDS) && !profile.story.is_changed();
    // A slider changes the settings all through its drag.
    if !leaving && (!store.unsaved || waiting || focus.is_sliding()) {
        return;
    }
    let mut saved = profile.get();
    // If the game never comes back, the day counts as far as it got.
    if let Some(tally) = run.filter(|_| *screen.get() == Screen::Day).and_then(|run| run.tally_so_far()) {
        saved.farm.finish_day(&rules, &tally);
    }
    match store.writer.as_mut().map_or(Ok(()), |writer| writer.save(&saved)) {
        Ok(()) => {
            store.unsaved = false;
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
