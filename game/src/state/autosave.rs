//! Saves in the frame that anything changes, when asked to, and on suspend and exit.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::AppLifecycle;

use super::notices::{Notice, notify};
use super::profile::{
    ArcadeProgress, Prefs, RanchProgress, Scores, Story, ValleyProgress, current_profile,
};
use super::store::Store;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SaveNow>()
        .add_message::<SavedAgain>()
        .init_resource::<Autosave>();
    app.add_systems(Last, save_when_due);
}

pub(crate) const RETRY_SECONDS: f32 = 5.0;

/// Saves what is under way too, though none of the profile's resources has changed.
#[derive(Message)]
pub(crate) struct SaveNow;

/// Saving had been failing, and has worked.
#[derive(Message)]
pub(crate) struct SavedAgain;

#[derive(Resource, Default)]
pub(crate) struct Autosave {
    /// For as long as something changes the profile in every frame, as a slider does.
    pub(crate) is_on_hold: bool,
    has_unsaved_changes: bool,
}

#[derive(SystemParam)]
struct Progress<'w> {
    story: Res<'w, Story>,
    arcade: Res<'w, ArcadeProgress>,
    scores: Res<'w, Scores>,
    valley: Res<'w, ValleyProgress>,
    ranch: Res<'w, RanchProgress>,
}

impl Progress<'_> {
    fn is_changed(&self) -> bool {
        self.story.is_changed()
            || self.arcade.is_changed()
            || self.scores.is_changed()
            || self.valley.is_changed()
            || self.ranch.is_changed()
    }
}

fn save_when_due(
    mut commands: Commands,
    mut autosave: ResMut<Autosave>,
    progress: Progress,
    prefs: Res<Prefs>,
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut requests: MessageReader<SaveNow>,
    mut exits: MessageReader<AppExit>,
    mut lifecycle: MessageReader<AppLifecycle>,
) {
    let is_suspending = lifecycle
        .read()
        .any(|state| matches!(state, AppLifecycle::WillSuspend | AppLifecycle::Suspended));
    let is_leaving = exits.read().next().is_some() || is_suspending;
    autosave.has_unsaved_changes |=
        requests.read().count() > 0 || progress.is_changed() || prefs.is_changed();

    let has_just_failed = store
        .failed_at
        .is_some_and(|then| time.elapsed_secs() - then < RETRY_SECONDS);
    let must_wait = autosave.is_on_hold || has_just_failed && !progress.is_changed();
    if is_leaving || autosave.has_unsaved_changes && !must_wait {
        commands.queue(move |world: &mut World| save(world, is_leaving));
    }
}

fn save(world: &mut World, is_leaving: bool) {
    let profile = current_profile(world);
    let now = world.resource::<Time<Real>>().elapsed_secs();
    world.resource_scope(|world, mut store: Mut<Store>| {
        match store.save(&profile, world.resource::<Scores>()) {
            Ok(()) => {
                world.resource_mut::<Autosave>().has_unsaved_changes = false;
                if store.failed_at.take().is_some() {
                    world.write_message(SavedAgain);
                }
            }
            Err(error) => {
                if store.failed_at.replace(now).is_none() || is_leaving {
                    error!("cannot save: {error}");
                    notify(world, Notice::cannot_save(&error));
                }
            }
        }
    });
}
