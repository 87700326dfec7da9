//! Reads an exported profile, and puts it in the place of the one that is here.

use std::collections::BTreeMap;
use std::path::Path;

use replay::{Refusal, Replay};
use serde_json::{Value, json};
use weeding::{Challenge, History};

use crate::document::{self, Document};
use crate::error::Fault;
use crate::export::{FORMAT, VERSION};
use crate::packs::{is_a_packs_name, portable};
use crate::staging::Changes;
use crate::{Error, Milestone, Profile, Writer, backups};

const KEYS: [&str; 6] = ["format", "version", "save", "scores", "replays", "packs"];

/// An import that has been checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub profile: Profile,
    /// `None` when only a `save.json` was given: the scores that are here then stay.
    pub scores: Option<History>,
    replays: Vec<Replay>,
    /// These were already broken on the other device, which must not strand the farm there.
    pub broken_replays: usize,
    /// Each file's text, by its name.
    pub packs: BTreeMap<String, String>,
}

impl From<Profile> for Import {
    fn from(profile: Profile) -> Self {
        Self {
            profile,
            scores: None,
            replays: Vec::new(),
            broken_replays: 0,
            packs: BTreeMap::new(),
        }
    }
}

impl Import {
    /// Whether the text was meant as a profile, whatever has happened to it since.
    pub fn is_meant(text: &str) -> bool {
        text.trim_ascii_start().starts_with('{') || text.contains("world_seed")
    }

    /// Nothing is replaced yet. `source` is only for the error.
    pub fn parse(source: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let mut json = json_in_message(source, bytes)?;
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
        let mut broken_replays = 0;
        for text in texts {
            match Replay::parse(text.as_bytes()) {
                Ok(replay) => replays.push(replay),
                Err(Refusal::Newer(cause)) => {
                    return Err(Fault::Unknown(format!("replays: {cause}")).in_file(source));
                }
                Err(_) => broken_replays += 1,
            }
        }
        let packs: BTreeMap<String, String> = serde_json::from_value(json["packs"].take())
            .map_err(|cause| Error::damaged(source, format!("packs: {cause}")))?;
        // Room is left for the number of a copy that is put aside.
        const MAX_NAME: usize = 240;
        let is_usable = |name: &str| {
            is_a_packs_name(name)
                && valley::pack::is_plain_path(name)
                && portable(name) == name
                && name.len() <= MAX_NAME
        };
        if let Some(name) = packs.keys().find(|name| !is_usable(name)) {
            let cause = format!("packs: `{}` is no name for a pack", name.escape_debug());
            return Err(Error::damaged(source, cause));
        }
        Ok(Self {
            packs,
            profile: document::decode(source, json["save"].take())?,
            scores: Some(document::decode(source, json["scores"].take())?),
            replays,
            broken_replays,
        })
    }

    /// Whether a replay that is here stays. A bare save brings none of its own and leaves the
    /// Daily alone, so only those go that are not of its records.
    fn keeps(&self, text: &str) -> bool {
        let Profile { arcade, farm, .. } = &self.profile;
        let is_its_own = |run: Replay| match run.challenge() {
            Challenge::Arcade(level) => arcade.0.get(&level) == Some(&run.outcome().record()),
            Challenge::Contest(contest) => farm.fair.get(&contest) == Some(&run.outcome().score),
            Challenge::Daily(_) => true,
        };
        self.scores.is_none() && Replay::parse(text.as_bytes()).ok().is_none_or(is_its_own)
    }
}

/// A chat app or a mail may have put a greeting or a code fence on either side.
fn json_in_message(source: &Path, bytes: &[u8]) -> Result<Value, Error> {
    let text = document::text(source, bytes)?;
    let opens_an_object = |&brace: &usize| text[brace + 1..].trim_start().starts_with(['"', '“']);
    let mut braces = text.match_indices('{').map(|(place, _)| place);
    let first = text.find('{').unwrap_or_default();
    // A text that starts with one has no greeting, and its damage must be told where it is.
    let start = match text[..first].trim().is_empty() {
        true => first,
        false => braces.find(opens_an_object).unwrap_or(first),
    };
    let (greeting, rest) = text.split_at(start);
    // So that an error has the line that the file has.
    let padded = "\n".repeat(greeting.matches('\n').count()) + rest;
    let mut values = serde_json::Deserializer::from_str(&padded).into_iter();
    match values.next() {
        Some(Ok(json)) => Ok(json),
        Some(Err(cause)) => Err(match padded.lines().nth(cause.line().saturating_sub(1)) {
            Some(line) if line.contains(['“', '”']) => Error::CurlyQuotes {
                file: source.into(),
                line: cause.line(),
            },
            _ => Error::damaged(source, cause),
        }),
        None => Err(Error::damaged(source, "it is empty")),
    }
}

impl Writer {
    /// Backs up what the folder holds, then replaces it. After an error, or if the process ends
    /// meanwhile, the folder holds all of the old profile or all of the new.
    pub fn import(&mut self, import: &Import) -> Result<(), Error> {
        // Both are read first: if either is from a newer version, nothing is touched.
        let old = self.load()?.value;
        let old_scores = self.load_scores()?.value;
        // Scores that have outlived their save are worth a backup too.
        let old = old.or(old_scores.as_ref().map(|_| Profile::new(0)));
        let old_scores = old_scores.unwrap_or_default();
        let folder = self.folder.clone();
        let mut changes = Changes::new(&folder);

        changes.put_with_backup(&import.profile, old.is_some());
        if let Some(scores) = &import.scores {
            changes.put_with_backup(scores, false);
        }
        if let Some(old) = &old {
            let file = backups::next_file(folder.path(), Profile::NAME, 0, Some(Milestone::Import));
            let mut going = folder.replay_texts();
            // Years of Dailies would take long to play, only to stay.
            let is_a_dailys = |file: &Path| {
                let name = file.file_name().unwrap_or_default();
                import.scores.is_none() && name.to_string_lossy().starts_with("daily-")
            };
            going.retain(|file, text| !is_a_dailys(file) && !import.keeps(text));
            if import.scores.is_some() || !going.is_empty() {
                let whole = folder.export_without_packs(old, &old_scores, &[]);
                changes.put(backups::whole_twin(&file), document::encode(&whole));
            }
            changes.put(file, document::encode(&old.to_json()));
            going.into_keys().for_each(|file| changes.remove(file));
        }
        for replay in &import.replays {
            changes.put(folder.replay_file(replay.challenge()), replay.to_text());
        }
        for (name, text) in folder.new_packs(import) {
            folder.bring_in_pack(name, text, &mut changes)?;
        }
        self.forget_what_was_written();
        changes.make()
    }
}

impl Changes<'_> {
    /// The newest backup must equal the file, or recovering would bring the old profile back.
    /// `follows_another` leaves a number free for one that is made along with this.
    fn put_with_backup<D: Document>(&mut self, value: &D, follows_another: bool) {
        let text = document::encode(&value.to_json());
        let backup = backups::next_file(self.folder.path(), D::NAME, follows_another.into(), None);
        self.put(self.folder.file::<D>(), text.clone());
        self.put(backup, text);
    }
}

/// The bytes of a file that the player has given, without reading far past the size limit.
pub fn read_given(file: &Path) -> Result<Vec<u8>, Error> {
    document::read_bytes(file)
}
