//! The profile's folder, and whether this copy of the game may write to it.

use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;
use replay::Replay;
use save::{Backup, Error, Export, Folder, Import, Loaded, LoggedDay, Milestone, Profile, Writer};
use weeding::day::Tally;
use weeding::{Challenge, History, Tuning};

use super::notices::{Notice, Notices, notify};
use super::profile::{Prefs, Scores, Story, current_profile};
use super::rules::{Rules, official};
use super::saver::Saver;

#[derive(Resource)]
pub(crate) struct Store {
    pub(crate) folder: Folder,
    /// `None` when the folder is not this copy's to write.
    saver: Option<Arc<Saver>>,
    writing: Option<JoinHandle<Result<(), Error>>>,
    /// The best runs of a copy that cannot save.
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
                saver: writer.map(|writer| Saver::new(folder.clone(), writer)),
                folder,
                writing: None,
                replays: Vec::new(),
                failed_at: None,
            },
            profile,
            scores,
        )
    }

    pub(crate) fn is_saving(&self) -> bool {
        self.saver.is_some() && !self.is_failing()
    }

    /// There is progress that should be on disk and is not.
    pub(crate) fn is_failing(&self) -> bool {
        self.failed_at.is_some()
    }

    pub(crate) fn keep_replay(&mut self, replay: Arc<Replay>) {
        let mut unwritten = self.saver.as_ref().map(|saver| saver.unwritten());
        let replays = unwritten
            .as_mut()
            .map_or(&mut self.replays, |it| &mut it.replays);
        replays.retain(|kept| kept.challenge() != replay.challenge());
        replays.push(replay);
    }

    fn unsaved_replays(&self) -> Vec<Arc<Replay>> {
        match &self.saver {
            Some(saver) => saver.unwritten().replays.clone(),
            None => self.replays.clone(),
        }
    }

    pub(crate) fn export(&self, profile: &Profile, scores: &History) -> Export {
        let unsaved = self.unsaved_replays();
        let unsaved = Vec::from_iter(unsaved.iter().map(Arc::as_ref));
        self.folder.export_with(profile, scores, &unsaved)
    }

    pub(crate) fn best_replay(&self, challenge: Challenge) -> Option<Arc<Replay>> {
        let mut waiting = self.unsaved_replays().into_iter();
        waiting
            .find(|replay| replay.challenge() == challenge)
            .or_else(|| self.folder.replay(challenge).map(Arc::new))
    }

    /// It goes with the next save. `None` removes it.
    pub(crate) fn keep_draft(&self, draft: Option<String>) {
        if let Some(saver) = &self.saver {
            saver.unwritten().draft = Some(draft);
        }
    }

    pub(super) fn write_now(&self) -> Result<(), Error> {
        self.saver.as_ref().map_or(Ok(()), |saver| saver.write())
    }

    /// [`Store::take_outcome`] tells how it went.
    pub(super) fn write_aside(&mut self) {
        let saver = self.saver.clone();
        self.writing = saver.map(|saver| std::thread::spawn(move || saver.write()));
    }

    pub(crate) fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub(super) fn take_outcome(&mut self) -> Option<Result<(), Error>> {
        self.writing.take_if(|it| it.is_finished())?.join().ok()
    }
}

impl Drop for Store {
    /// So that the folder's lock is free once this is gone.
    fn drop(&mut self) {
        self.writing.take().map(JoinHandle::join);
    }
}

/// Makes the profile as it is now the one that the next write, or a rescue, will store.
pub(crate) fn note_profile(world: &World) {
    if let Some(saver) = &world.resource::<Store>().saver {
        let scores = world.resource::<Scores>().0.clone();
        saver.unwritten().profile = Some(Arc::new((current_profile(world), scores)));
    }
}

/// Keeps the profile for good, and says whether the step that cannot be undone may go ahead. If
/// not, the player is told why.
pub(crate) fn back_up(world: &mut World, before: Milestone) -> bool {
    let profile = current_profile(world);
    write_or_notify(world, |writer| writer.back_up(&profile, before))
}

/// If the player has asked for a log. It must come before the day is counted.
pub(crate) fn log_day(world: &World, tally: &Tally) {
    let prefs = world.resource::<Prefs>();
    if prefs.day_log {
        let rules: &Tuning = world.resource::<Rules>();
        let farm = world.resource::<Story>();
        let day = LoggedDay::of(farm, rules, tally, prefs.story_speed, rules == official());
        if let Some(saver) = &world.resource::<Store>().saver {
            saver.unwritten().days.push(day);
        }
    }
}

pub(crate) fn remove_backup(world: &mut World, backup: &Backup) {
    write_or_notify(world, |writer| writer.remove_backup(backup));
}

/// Waits until all that can be saved has been.
pub(super) fn save_now(world: &World) -> Result<(), Error> {
    note_profile(world);
    world.resource::<Store>().write_now()
}

/// Like [`back_up`], and replaces the files too.
pub(crate) fn store_import(world: &mut World, import: &Import) -> bool {
    let store = world.resource::<Store>();
    let Some(saver) = store.saver.clone() else {
        let folder = store.folder.path().display().to_string();
        notify(world, Notice::Unavailable(folder));
        return false;
    };
    let imported = save_now(world).and_then(|()| {
        // No later write may bring the old profile back.
        saver.unwritten().profile = None;
        saver.writer().import(import)
    });
    imported
        .inspect_err(|error| notify(world, Notice::cannot_replace(error)))
        .is_ok()
}

fn write_or_notify(
    world: &mut World,
    write: impl FnOnce(&mut Writer) -> Result<(), Error>,
) -> bool {
    let saver = world.resource::<Store>().saver.clone();
    saver
        .map_or(Ok(()), |saver| write(&mut saver.writer()))
        .inspect_err(|error| notify(world, Notice::cannot_save(error)))
        .is_ok()
}
