//! `language.toml`: how a language is written, for the checks.

use std::path::Path;

use serde::Deserialize;

use crate::text_file;

pub(super) const NAME: &str = "language.toml";

/// What `locales add` writes.
pub(super) const BLANK: &str = "\
# How this language is written, for `docs-gen locales check`.

# Its letters beyond a to z, in lower case. Any other is then a fault.
# letters = \"àéñ\"

# Whether it says \"0 days\" although Unicode's rules put 0 under [one]. Each plural then needs [0].
zero_is_plural = false
";

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Spelling {
    letters: Option<String>,
    pub(super) zero_is_plural: bool,
}

impl Spelling {
    pub(super) fn load(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(NAME);
        if !path.exists() {
            return Ok(Self::default());
        }
        text_file::parse_toml(&path, &text_file::read(&path)?)
    }

    pub(super) fn lacks(&self, letter: char) -> bool {
        let is_listed = |letters: &String| {
            let listed = letters.to_lowercase();
            letter.to_lowercase().all(|lower| listed.contains(lower))
        };
        !letter.is_ascii() && letter.is_alphabetic() && !self.letters.as_ref().is_none_or(is_listed)
    }
}
