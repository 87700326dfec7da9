//! Saves as soon as anything changes, when asked to, and on suspend and exit.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::AppLifecycle;

use super::notices::{Notice, notify};
use super::profile::{ArcadeProgress, Prefs, RanchProgress, Scores, Story, ValleyProgress};
use super::store::{Store, note_profile};
use crate::core::Host;

pub(super) fn plugin(app: &mut App) {
    let is_live = *app.world().resource::<Host>() == Host::Live;
    app.add_message::<SaveNow>()
        .add_message::<SavedAgain>()
        .insert_resource(Autosave {
            writes_aside: is_live && !cfg!(target_arch = "wasm32"),
            ..default()
        });
    app.add_systems(Last, save_when_due);
}

/// A crash or a reload loses at most this much play.
const NOTE_SECONDS: f32 = 0.25;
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
    /// On another thread. A browser has none, and its storage does not wait for the disk.
    pub(crate) writes_aside: bool,
    has_unsaved_changes: bool,
    /// By the game's clock, which stands still while nothing moves.
    noted_at: f32,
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
    mut store: ResMut<Store>,
    (time, clock): (Res<Time<Real>>, Res<Time>),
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

    if let Some(outcome) = store.bypass_change_detection().take_outcome() {
        commands.queue(|world: &mut World| report(world, outcome, false));
    }

    let has_just_failed = store
        .failed_at
        .is_some_and(|then| time.elapsed_secs() - then < RETRY_SECONDS);
    let must_wait =
        autosave.is_on_hold || store.is_writing() || has_just_failed && !progress.is_changed();
    if is_leaving || autosave.has_unsaved_changes && !must_wait {
        commands.queue(move |world: &mut World| save(world, is_leaving));
    } else if (clock.elapsed_secs() - autosave.noted_at).abs() >= NOTE_SECONDS {
        autosave.noted_at = clock.elapsed_secs();
        commands.queue(|world: &mut World| note_profile(world));
    }
}

fn save(world: &mut World, is_leaving: bool) {
    note_profile(world);
    let mut autosave = world.resource_mut::<Autosave>();
    autosave.has_unsaved_changes = false;
    if autosave.writes_aside && !is_leaving {
        world.resource_mut::<Store>().write_aside();
    } else {
        let outcome = world.resource::<Store>().write_now();
        report(world, outcome, is_leaving);
    }
}

fn report(world: &mut World, outcome: Result<(), save::Error>, is_leaving: bool) {
    let now = world.resource::<Time<Real>>().elapsed_secs();
    let mut store = world.resource_mut::<Store>();
    match outcome {
        Ok(()) => {
            if store.failed_at.take().is_some() {
                world.write_message(SavedAgain);
            }
        }
        Err(error) => {
            if store.failed_at.replace(now).is_none() || is_leaving {
                error!("cannot save: {error}");
                notify(world, Notice::cannot_save(&error));
            }
            world.resource_mut::<Autosave>().has_unsaved_changes = true;
        }
    }
}
