//! The `replays` folder: the best run of each level and date.

use std::fs;
use std::path::{Path, PathBuf};

use replay::Replay;
use weeding::Challenge;

use crate::folder::unused_name;
use crate::{Error, Folder, Writer, document};

/// Such as `arcade-12` or `daily-2026-12-25`.
pub fn replay_name(challenge: Challenge) -> String {
    match challenge {
        Challenge::Arcade(level) => format!("arcade-{}", level.number()),
        Challenge::Daily(date) => format!("daily-{date}"),
    }
}

fn read(file: &Path) -> Option<Replay> {
    Replay::read(fs::File::open(file).ok()?).ok()
}

impl Folder {
    /// `None` if there is none that this version can play.
    pub fn replay(&self, challenge: Challenge) -> Option<Replay> {
        read(&self.replay_file(challenge)).filter(|replay| replay.challenge() == challenge)
    }

    /// The text of every kept replay, playable here or not.
    pub(crate) fn replay_texts(&self) -> Vec<String> {
        let mut files: Vec<_> = fs::read_dir(self.path().join("replays"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        files.sort();
        let small =
            |file: &&PathBuf| file.metadata().is_ok_and(|found| found.len() <= replay::MOST_BYTES as u64);
        files.iter().filter(small).filter_map(|file| fs::read_to_string(file).ok()).collect()
    }

    fn replay_file(&self, challenge: Challenge) -> PathBuf {
        self.path().join("replays").join(replay_name(challenge) + ".txt")
    }
}

impl Writer {
    /// Replaces the challenge's kept replay.
    pub fn keep_replay(&mut self, replay: &Replay) -> Result<(), Error> {
        let folder = self.folder().path().join("replays");
        fs::create_dir_all(&folder).map_err(Error::io(&folder))?;
        document::write(&self.folder().replay_file(replay.challenge()), replay.to_text())
    }

    /// Moves the replays whose names start so into `backups`: the records that they prove are going.
    pub(crate) fn retire_replays(&mut self, prefix: &str) -> Result<(), Error> {
        let home = self.folder().path();
        let retired = unused_name(&home.join("backups"), "replays", "before-import");
        let files = fs::read_dir(home.join("replays")).into_iter().flatten().flatten();
        for file in files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix)) {
            let moved = fs::create_dir_all(&retired)
                .and_then(|()| fs::rename(file.path(), retired.join(file.file_name())));
            moved.map_err(Error::io(&file.path()))?;
        }
        Ok(())
    }
}
