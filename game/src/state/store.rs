//! The profile's folder, and whether this copy of the game may write to it.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use save::{Error, Folder, Import, Loaded, LoggedDay, Milestone, Profile, Writer};
use weeding::day::Tally;
use weeding::{Challenge, History, Tuning};

use super::notices::{Notice, Notices, notify};
use super::profile::{Prefs, Scores, Story, current_profile};
use super::rules::{Rules, official};

#[derive(Resource)]
pub(crate) struct Store {
    pub(crate) folder: Folder,
    /// `None` when the folder is not this copy's to write.
    writer: Option<Writer>,
    /// Best runs that are not on disk yet.
    replays: Vec<Arc<Replay>>,
    /// When the last attempt to save failed, if it did.
    pub(super) failed_at: Option<f32>,
}

fn told<T>(Loaded { value, damage }: Loaded<T>, notices: &mut Notices) -> Option<T> {
    notices.extend(damage.map(|damage| Notice::Damaged {
        recovered: value.is_some(),
        set_aside: damage.set_aside,
    }));
    value
}

impl Store {
    pub(super) fn open(
        folder: Folder,
        notices: &mut Notices,
    ) -> (Self, Option<Profile>, Option<History>) {
        // If either file is from a newer game, neither is written: they belong together.
        let opened = folder.lock().and_then(|mut writer| {
            folder.peek_scores()?;
            Ok((writer.load()?, writer.load_scores()?, writer))
        });
        let (profile, scores, writer) = match opened {
            Ok((profile, scores, writer)) => {
                (told(profile, notices), told(scores, notices), Some(writer))
            }
            Err(error) => {
                notices.push_back(Notice::cannot_open(&error));
                (
                    folder.peek().ok().and_then(|loaded| loaded.value),
                    folder.peek_scores().ok().and_then(|loaded| loaded.value),
                    None,
                )
            }
        };
        (
            Self {
                folder,
                writer,
                replays: Vec::new(),
                failed_at: None,
            },
            profile,
            scores,
        )
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.writer.is_some() && !self.is_failing()
    }

    /// There is progress that should be on disk and is not.
    pub(crate) fn is_failing(&self) -> bool {
        self.failed_at.is_some()
    }

    pub(crate) fn keep_replay(&mut self, replay: Arc<Replay>) {
        self.replays
            .retain(|kept| kept.challenge() != replay.challenge());
        self.replays.push(replay);
    }

    pub(crate) fn best_replay(&self, challenge: Challenge) -> Option<Arc<Replay>> {
        let waiting = self
            .replays
            .iter()
            .find(|replay| replay.challenge() == challenge);
        waiting
            .cloned()
            .or_else(|| self.folder.replay(challenge).map(Arc::new))
    }

    pub(super) fn save(&mut self, profile: &Profile, scores: &History) -> Result<(), Error> {
        let Some(writer) = &mut self.writer else {
            return Ok(());
        };
        writer.save(profile)?;
        writer.save_scores(scores)?;
        self.replays
            .iter()
            .try_for_each(|replay| writer.keep_replay(replay))?;
        self.replays.clear();
        Ok(())
    }
}

/// Keeps the profile for good, and says whether the step that cannot be undone may go ahead. If
/// not, the player is told why.
pub(crate) fn back_up(world: &mut World, before: Milestone) -> bool {
    let profile = current_profile(world);
    write_or_notify(world, |writer| writer.back_up(&profile, before))
}

/// If the player has asked for a log. It must come before the day is counted.
pub(crate) fn log_day(world: &mut World, tally: &Tally) {
    let prefs = world.resource::<Prefs>();
    if prefs.day_log {
        let rules: &Tuning = world.resource::<Rules>();
        let farm = world.resource::<Story>();
        let day = LoggedDay::of(farm, rules, tally, prefs.story_speed, rules == official());
        write_or_notify(world, |writer| writer.log_day(&day));
    }
}

/// Says whether all that can be saved has been.
pub(super) fn save_or_notify(world: &mut World) -> bool {
    let profile = current_profile(world);
    let scores = world.resource::<Scores>().0.clone();
    let saved = world.resource_mut::<Store>().save(&profile, &scores);
    saved
        .inspect_err(|error| notify(world, Notice::cannot_save(error)))
        .is_ok()
}

/// Like [`back_up`], and replaces the files too.
pub(crate) fn store_import(world: &mut World, import: &Import) -> bool {
    let store = world.resource::<Store>();
    if store.writer.is_none() {
        let folder = store.folder.path().display().to_string();
        notify(world, Notice::Unavailable(folder));
        return false;
    }
    let profile = current_profile(world);
    write_or_notify(world, |writer| {
        writer.save(&profile).and_then(|()| writer.import(import))
    })
}

fn write_or_notify(
    world: &mut World,
    write: impl FnOnce(&mut Writer) -> Result<(), Error>,
) -> bool {
    let written = world
        .resource_mut::<Store>()
        .writer
        .as_mut()
        .map_or(Ok(()), write);
    written
        .inspect_err(|error| notify(world, Notice::cannot_save(error)))
        .is_ok()
}
