//! The `replays` folder: the best run of each level, date and contest.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use replay::Replay;
use weeding::Challenge;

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
    pub(crate) fn replay_texts(&self) -> BTreeMap<PathBuf, String> {
        let text_of = |file: PathBuf| Some((file.clone(), String::from_utf8(read(&file)?).ok()?));
        let files = disk::files_in(&self.path().join("replays")).into_iter();
        files
            .filter(|file| file.extension().is_some_and(|it| it == "txt"))
            .filter_map(text_of)
            .collect()
    }

    pub(crate) fn replay_file(&self, challenge: Challenge) -> PathBuf {
        self.path()
            .join("replays")
            .join(replay_name(challenge) + ".txt")
    }
}

impl Writer {
    /// Replaces the challenge's kept replay.
    pub fn keep_replay(&mut self, replay: &Replay) -> Result<(), Error> {
        self.folder.finish_changes()?;
        let file = self.folder.replay_file(replay.challenge());
        disk::make_room_for(&file).map_err(Error::io(&file))?;
        document::write(&file, replay.to_text())
    }
}
