//! The English that translations were made from, kept so that a translator can see what changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::ledger::Fingerprint;
use crate::text_file;

const NAME: &str = "as-translated.txt";
const HEADING: &str = "# Kept by `docs-gen locales`: the English as it was translated. Edit the .ftl files instead.\n";

#[derive(Clone)]
pub(super) struct EarlierEnglish {
    path: PathBuf,
    texts: BTreeMap<(String, Fingerprint), String>,
}

impl EarlierEnglish {
    pub(super) fn load(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(NAME);
        let mut earlier = Self {
            path,
            texts: BTreeMap::new(),
        };
        for (number, line) in text_file::kept_lines(&earlier.path)? {
            let entry = line.split_once(' ').and_then(|(key, quoted)| {
                Some((key, serde_json::from_str::<String>(quoted).ok()?))
            });
            let (key, text) = entry.with_context(|| {
                let file = earlier.path.display();
                format!("{file}:{number}: expected a key and a quoted text; delete the line")
            })?;
            earlier.remember(key, &text);
        }
        Ok(earlier)
    }

    pub(super) fn remember(&mut self, key: &str, text: &str) {
        let place = (key.into(), Fingerprint::of(text));
        self.texts.entry(place).or_insert_with(|| text.into());
    }

    pub(super) fn find(&self, key: &str, english: Fingerprint) -> Option<&str> {
        self.texts.get(&(key.into(), english)).map(String::as_str)
    }

    /// With only those that some translation is still made from.
    pub(super) fn file(&self, is_needed: impl Fn(&str, Fingerprint) -> bool) -> (PathBuf, String) {
        let mut lines = HEADING.to_owned();
        for ((key, english), text) in &self.texts {
            if is_needed(key, *english) {
                lines += &format!("{key} {}\n", serde_json::json!(text));
            }
        }
        (self.path.clone(), lines)
    }
}
