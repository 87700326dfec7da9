//! A whole profile as one file, to move between devices.

use std::path::Path;

use replay::{Refusal, Replay};
use serde_json::json;
use weeding::History;

use crate::document::{self, Document};
use crate::error::Fault;
use crate::{Error, Folder, Milestone, Profile, Writer};

const FORMAT: &str = "grandpas-farm-profile";
const VERSION: u64 = 1;
const KEYS: [&str; 5] = ["format", "version", "save", "scores", "replays"];

/// An import that has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub profile: Profile,
    /// `None` when only a `save.json` was given: the scores that are here then stay.
    pub scores: Option<History>,
    replays: Vec<Replay>,
}

impl From<Profile> for Import {
    fn from(profile: Profile) -> Self {
        Self {
            profile,
            scores: None,
            replays: Vec::new(),
        }
    }
}

impl Folder {
    /// The profile and the scores, with this folder's replays.
    pub fn export(&self, profile: &Profile, scores: &History) -> String {
        let replays = self.replay_texts();
        document::encode(&json!({
            "format": FORMAT,
            "version": VERSION,
            "save": profile.to_json(),
            "scores": scores.to_json(),
            "replays": replays,
        }))
    }
}

impl Import {
    /// Nothing is replaced yet. `source` is only for the error.
    pub fn parse(source: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let mut json = document::parse(source, bytes)?;
        // A `save.json` or a backup, copied by hand, is as good as an export.
        if json.get("farm").is_some() {
            return document::decode::<Profile>(source, json).map(Self::from);
        }
        if json.get("format").is_none_or(|format| format != FORMAT) {
            return Err(Error::damaged(source, "it is not a Grandpa's Farm profile"));
        }
        document::version_of(source, &json, VERSION)?;
        if let Some(key) = KEYS.iter().find(|key| json.get(key).is_none()) {
            return Err(Error::damaged(source, format!("`{key}` is missing")));
        }
        let mut keys = json
            .as_object()
            .into_iter()
            .flat_map(|object| object.keys());
        if let Some(key) = keys.find(|key| !KEYS.contains(&key.as_str())) {
            return Err(Fault::unknown(key, key).in_file(source));
        }
        let texts: Vec<String> = serde_json::from_value(json["replays"].take())
            .map_err(|cause| Error::damaged(source, format!("replays: {cause}")))?;
        let mut replays = Vec::new();
        for text in texts {
            match Replay::parse(text.as_bytes()) {
                Ok(replay) => replays.push(replay),
                Err(Refusal::Newer(cause)) => {
                    return Err(Fault::Unknown(format!("replays: {cause}")).in_file(source));
                }
                // One that was already broken on the other device must not strand the farm there.
                Err(_) => {}
            }
        }
        Ok(Self {
            profile: document::decode(source, json["save"].take())?,
            scores: Some(document::decode(source, json["scores"].take())?),
            replays,
        })
    }
}

impl Writer {
    /// Backs up what the folder holds, then replaces it.
    pub fn import(&mut self, import: &Import) -> Result<(), Error> {
        // Both are read first: if either is from a newer version, nothing is touched.
        let profile = self.load()?.value;
        let scores = self.load_scores()?.value;
        profile
            .map(|profile| self.back_up(&profile, Milestone::Import))
            .transpose()?;
        scores
            .map(|scores| self.keep_copy(&scores, Milestone::Import))
            .transpose()?;
        self.save(&import.profile)?;
        if let Some(scores) = &import.scores {
            self.save_scores(scores)?;
        }
        // Arcade records are in the profile, so their replays go whether or not scores came too.
        self.retire_replays(if import.scores.is_some() {
            ""
        } else {
            "arcade-"
        })?;
        import
            .replays
            .iter()
            .try_for_each(|replay| self.keep_replay(replay))
    }
}

/// The bytes of a file that the player has given, without reading far past the size limit.
pub fn read_given(file: &Path) -> Result<Vec<u8>, Error> {
    document::read_bytes(file)
}
