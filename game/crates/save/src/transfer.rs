//! A whole profile as one file, to move between devices.

use std::collections::BTreeMap;
use std::path::Path;

use replay::{Refusal, Replay};
use serde_json::json;
use weeding::History;

use crate::document::{self, Document};
use crate::error::Fault;
use crate::packs::{is_a_packs_name, portable};
use crate::{Error, Folder, Milestone, Profile, Writer};

const FORMAT: &str = "grandpas-farm-profile";
/// The second added `packs`.
const VERSION: u64 = 2;
const KEYS: [&str; 6] = ["format", "version", "save", "scores", "replays", "packs"];

pub struct Export {
    pub text: String,
    /// The packs that cannot be read, or would have made it too large to import.
    pub left_out: Vec<String>,
}

/// An import that has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub profile: Profile,
    /// `None` when only a `save.json` was given: the scores that are here then stay.
    pub scores: Option<History>,
    replays: Vec<Replay>,
    /// Each file's text, by its name.
    pub packs: BTreeMap<String, String>,
}

impl From<Profile> for Import {
    fn from(profile: Profile) -> Self {
        Self {
            profile,
            scores: None,
            replays: Vec::new(),
            packs: BTreeMap::new(),
        }
    }
}

impl Folder {
    /// The text of [`Folder::export_all`].
    pub fn export(&self, profile: &Profile, scores: &History) -> String {
        self.export_all(profile, scores).text
    }

    /// The profile and the scores, with this folder's replays and packs.
    pub fn export_all(&self, profile: &Profile, scores: &History) -> Export {
        let mut json = json!({
            "format": FORMAT,
            "version": VERSION,
            "save": profile.to_json(),
            "scores": scores.to_json(),
            "replays": self.replay_texts(),
            "packs": {},
        });
        let (files, unread) = self.packs();
        let names: Vec<String> = files.keys().cloned().collect();
        let shelf = valley::Shelf::of(files);
        let mut left_out: Vec<String> = unread.into_keys().collect();
        let mut size = document::encode(&json).len();
        for name in names {
            let text = json!(self.pack_to_share(&shelf, &name));
            let abroad = portable(&name);
            let can_go = text.is_string() && json["packs"].get(&abroad).is_none();
            let added = document::encode(&json!({ "packs": { &name: text } })).len();
            if can_go && (size + added) as u64 <= document::MAX_BYTES {
                size += added;
                json["packs"][abroad] = text;
            } else {
                left_out.push(name);
            }
        }
        let text = document::encode(&json);
        Export { text, left_out }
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
        if document::version_of(source, &json, VERSION)? == 1 {
            json["packs"] = json!({});
        }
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
        let packs: BTreeMap<String, String> = serde_json::from_value(json["packs"].take())
            .map_err(|cause| Error::damaged(source, format!("packs: {cause}")))?;
        if let Some(name) = packs
            .keys()
            .find(|name| !is_a_packs_name(name) || portable(name) != **name)
        {
            let cause = format!("packs: `{}` is no name for a pack", name.escape_debug());
            return Err(Error::damaged(source, cause));
        }
        Ok(Self {
            packs,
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
        // First, so that a failure among them leaves the farm as it was.
        for (name, text) in self.folder().new_packs(import) {
            self.folder().bring_in_pack(name, text)?;
        }
        self.save(&import.profile)?;
        if let Some(scores) = &import.scores {
            self.save_scores(scores)?;
        }
        // Only the Daily's records are not in the profile, so only its replays can stay.
        self.retire_replays(|name| import.scores.is_some() || !name.starts_with("daily-"))?;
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
