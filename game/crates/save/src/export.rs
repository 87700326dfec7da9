//! A whole profile as one file, to move between devices.

use replay::Replay;
use serde_json::{Value, json};
use weeding::History;

use crate::document::{self, Document};
use crate::packs::portable;
use crate::{Folder, Profile};

pub(crate) const FORMAT: &str = "grandpas-farm-profile";
/// The second added `packs`.
pub(crate) const VERSION: u64 = 2;

pub struct Export {
    pub text: String,
    /// The packs that cannot be read, or would have made it too large to import.
    pub left_out: Vec<String>,
}

impl Folder {
    /// The text of [`Folder::export_all`].
    pub fn export(&self, profile: &Profile, scores: &History) -> String {
        self.export_all(profile, scores).text
    }

    /// The profile and the scores, with this folder's replays and packs.
    pub fn export_all(&self, profile: &Profile, scores: &History) -> Export {
        self.export_with(profile, scores, &[])
    }

    /// With these best runs too, which have not reached the folder yet.
    pub fn export_with(&self, profile: &Profile, scores: &History, unsaved: &[&Replay]) -> Export {
        let mut json = self.export_without_packs(profile, scores, unsaved);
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

    pub(crate) fn export_without_packs(
        &self,
        profile: &Profile,
        scores: &History,
        unsaved: &[&Replay],
    ) -> Value {
        let mut replays = self.replay_texts();
        replays.extend(
            unsaved
                .iter()
                .map(|it| (self.replay_file(it.challenge()), it.to_text())),
        );
        json!({
            "format": FORMAT,
            "version": VERSION,
            "save": profile.to_json(),
            "scores": scores.to_json(),
            "replays": Vec::from_iter(replays.into_values()),
            "packs": {},
        })
    }
}
