//! `docs/text_places.json`, which `shots texts` writes: where each text was seen.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::anyhow;
use serde::Deserialize;

use crate::text_file;

/// A cell names this many, and counts the rest.
const MAX_NAMED_SCREENS: usize = 6;

/// By key.
pub(super) type Places = BTreeMap<String, Place>;

#[derive(Deserialize)]
pub(super) struct Place {
    screens: Vec<String>,
    /// In characters. A text that was only seen inside another has none.
    pub(super) room: Option<usize>,
}

pub(super) fn load(path: &Path) -> anyhow::Result<Places> {
    serde_json::from_str(&text_file::read(path)?).map_err(|error| {
        let line = error.line();
        anyhow!("{}:{line}: {error}; run `cargo xtask docs`", path.display())
    })
}

impl Place {
    pub(super) fn screens(&self) -> String {
        let (named, rest) = self
            .screens
            .split_at(self.screens.len().min(MAX_NAMED_SCREENS));
        match rest.len() {
            0 => named.join(", "),
            more => format!("{} and {more} more", named.join(", ")),
        }
    }

    pub(super) fn room(&self) -> Option<String> {
        self.room.map(|room| format!("{room} characters"))
    }
}
