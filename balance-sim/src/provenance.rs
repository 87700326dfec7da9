//! What a report was made from.

use serde::{Deserialize, Serialize};

use crate::document::{Change, Document};

/// These change where a result goes, how soon it comes or the exit status, and never what it is.
const IDLE_FLAGS: [&str; 2] = ["--out", "--threads"];
const IDLE_SWITCHES: [&str; 2] = ["--json", "--check"];
/// A line names this many changed keys, and counts the rest.
const MAX_NAMED: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Provenance {
    /// That the program was built from.
    pub(crate) commit: String,
    /// Whether the rules, the bots or the simulator had changes that were not committed.
    edited: bool,
    version: String,
    tuning: Source,
    /// From the game's own tuning.
    changes: Vec<Change>,
    pub(crate) players: Source,
    command: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source {
    name: String,
    /// Of its values, whatever their layout and comments.
    pub(crate) fingerprint: String,
}

impl Source {
    pub(crate) fn new(name: &str, values: &impl Serialize) -> anyhow::Result<Self> {
        Ok(Self {
            name: name.into(),
            fingerprint: format!("{:08x}", crc32fast::hash(&serde_json::to_vec(values)?)),
        })
    }
}

impl Provenance {
    pub(crate) fn new(tuning: &Document, players: Source) -> anyhow::Result<Self> {
        let values = tuning.values()?;
        Ok(Self {
            commit: env!("COMMIT").into(),
            edited: env!("IS_EDITED") == "true",
            version: env!("CARGO_PKG_VERSION").into(),
            tuning: Source::new(&tuning.name, &values)?,
            changes: Change::between(&Document::open(None)?.values()?, &values),
            players,
            command: command(
                std::env::args_os()
                    .skip(1)
                    .map(|it| it.to_string_lossy().into()),
            ),
        })
    }

    pub(crate) fn build(&self) -> String {
        let edits = if self.edited {
            ", with uncommitted changes"
        } else {
            ""
        };
        format!("version {} at commit {}{edits}", self.version, self.commit)
    }

    /// Each a heading and its words.
    pub(crate) fn lines(&self) -> [(&'static str, String); 4] {
        let named = |it: &Source| format!("{} (fingerprint {})", it.name, it.fingerprint);
        let changes = Vec::from_iter(self.changes.iter().map(ToString::to_string));
        let changes = match changes.len() {
            0 => "the game's own values".into(),
            1..=MAX_NAMED => format!("the game's own, but for {}", changes.join("; ")),
            count => format!("{count} values differ from the game's own"),
        };
        [
            ("Made by", format!("balance-sim {}", self.build())),
            ("Tuning", format!("{}: {changes}", named(&self.tuning))),
            ("Players", named(&self.players)),
            ("Command", self.command.clone()),
        ]
    }
}

/// As a shell would take it again.
fn command(mut arguments: impl Iterator<Item = String>) -> String {
    let mut words = vec!["balance-sim".to_owned()];
    while let Some(word) = arguments.next() {
        let flag = word.split('=').next().unwrap_or_default();
        let is_plain = |c: char| c.is_alphanumeric() || "-_./=,:+@".contains(c);
        if IDLE_FLAGS.contains(&word.as_str()) {
            arguments.next();
        } else if IDLE_FLAGS.contains(&flag) || IDLE_SWITCHES.contains(&flag) {
            continue;
        } else if !word.is_empty() && word.chars().all(is_plain) {
            words.push(word);
        } else {
            words.push(format!("'{}'", word.replace('\'', r"'\''")));
        }
    }
    words.join(" ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_command_is_quoted_and_has_only_what_decides_its_result() {
        let typed = [
            "story",
            "--threads",
            "2",
            "--out=a",
            "--json",
            "--tuning",
            "it's $x.toml",
        ];
        assert_eq!(
            super::command(typed.into_iter().map(String::from)),
            r"balance-sim story --tuning 'it'\''s $x.toml'"
        );
    }
}
