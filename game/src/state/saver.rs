//! Holds what is yet to be written, where any thread can write it: one that spares the frame the
//! wait for the disk, or one that is reporting a crash.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use bevy::prelude::*;
use replay::Replay;
use save::{Error, Folder, LoggedDay, Profile, Writer};
use weeding::History;

/// That of the profile that is open.
static LATEST: Mutex<Weak<Saver>> = Mutex::new(Weak::new());

pub(super) struct Saver {
    folder: Folder,
    writer: Mutex<Writer>,
    unwritten: Mutex<Unwritten>,
}

#[derive(Default)]
pub(super) struct Unwritten {
    /// The newest that there is. The writer knows whether it has stored it already.
    pub(super) profile: Option<Arc<(Profile, History)>>,
    /// Best runs.
    pub(super) replays: Vec<Arc<Replay>>,
    pub(super) days: Vec<LoggedDay>,
    /// The Workshop's. The inner `None` removes it.
    pub(super) draft: Option<Option<String>>,
}

/// After a panic, what it guards is still worth saving.
fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Saver {
    pub(super) fn new(folder: Folder, writer: Writer) -> Arc<Self> {
        let saver = Arc::new(Self {
            folder,
            writer: writer.into(),
            unwritten: default(),
        });
        *hold(&LATEST) = Arc::downgrade(&saver);
        saver
    }

    pub(super) fn unwritten(&self) -> MutexGuard<'_, Unwritten> {
        hold(&self.unwritten)
    }

    /// Waits for any write that is under way.
    pub(super) fn writer(&self) -> MutexGuard<'_, Writer> {
        hold(&self.writer)
    }

    pub(super) fn write(&self) -> Result<(), Error> {
        let mut writer = self.writer();
        let (profile, replays) = {
            let unwritten = self.unwritten();
            (unwritten.profile.clone(), unwritten.replays.clone())
        };
        if let Some((profile, scores)) = profile.as_deref() {
            writer.save(profile)?;
            writer.save_scores(scores)?;
        }
        for replay in replays {
            writer.keep_replay(&replay)?;
            (self.unwritten().replays).retain(|waiting| !Arc::ptr_eq(waiting, &replay));
        }
        // These two get one try: the farm must not count as unsaved for their sake.
        let draft = self.unwritten().draft.take();
        if let Some(Err(error)) = draft.map(|it| self.folder.keep_draft(it.as_deref())) {
            warn!("cannot keep the draft: {error}");
        }
        let days = std::mem::take(&mut self.unwritten().days);
        if let Err(error) = days.iter().try_for_each(|day| writer.log_day(day)) {
            warn!("cannot log the day: {error}");
        }
        Ok(())
    }
}

/// Saves the game as it was a moment ago, from outside any frame. Says whether it could.
pub(crate) fn rescue() -> bool {
    let saver = hold(&LATEST).upgrade();
    saver.is_some_and(|saver| saver.write().is_ok())
}
