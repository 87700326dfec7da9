//! The `replays` folder: the best run of each level, date and contest.

use std::path::{Path, PathBuf};

use replay::Replay;
use weeding::Challenge;

use crate::folder::unused_name;
use crate::{Error, Folder, Writer, disk, document};

/// Such as `arcade-12` or `daily-2026-12-25`.
pub fn replay_name(challenge: Challenge) -> String {
    match challenge {
        Challenge::Arcade(level) => format!("arcade-{}", level.number()),
        Challenge::Daily(date) => format!("daily-{date}"),
        Challenge::Contest(contest) => format!("fair-{contest}"),
    }
}

/// `None` for one past the size limit.
fn read(file: &Path) -> Option<Vec<u8>> {
    disk::read(file, replay::MAX_BYTES as u64 + 1)
        .ok()
        .filter(|bytes| bytes.len() <= replay::MAX_BYTES)
}

impl Folder {
    /// `None` if there is none that this version can play.
    pub fn replay(&self, challenge: Challenge) -> Option<Replay> {
        Replay::parse(&read(&self.replay_file(challenge))?)
            .ok()
            .filter(|replay| replay.challenge() == challenge)
    }

    /// The text of every kept replay, playable here or not.
    pub(crate) fn replay_texts(&self) -> Vec<String> {
        let mut files = disk::files_in(&self.path().join("replays"));
        files.sort();
        files
            .iter()
            .filter_map(|file| String::from_utf8(read(file)?).ok())
            .collect()
    }

    fn replay_file(&self, challenge: Challenge) -> PathBuf {
        self.path()
            .join("replays")
            .join(replay_name(challenge) + ".txt")
    }
}

impl Writer {
    /// Replaces the challenge's kept replay.
    pub fn keep_replay(&mut self, replay: &Replay) -> Result<(), Error> {
        let folder = self.folder().path().join("replays");
        disk::create_dir_all(&folder).map_err(Error::io(&folder))?;
        document::write(
            &self.folder().replay_file(replay.challenge()),
            replay.to_text(),
        )
    }

    /// Moves the replays whose names are chosen into `backups`: the records that they prove are
    /// going.
    pub(crate) fn retire_replays(&mut self, is_chosen: impl Fn(&str) -> bool) -> Result<(), Error> {
        let home = self.folder().path();
        let retired = unused_name(&home.join("backups"), "replays", "before-import");
        for file in disk::files_in(&home.join("replays")) {
            if let Some(name) = file
                .file_name()
                .filter(|name| is_chosen(&name.to_string_lossy()))
            {
                let moved = disk::create_dir_all(&retired)
                    .and_then(|()| disk::rename(&file, retired.join(name)));
                moved.map_err(Error::io(&file))?;
            }
        }
        Ok(())
    }
}
