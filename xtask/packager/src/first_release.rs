//! Files that version 0.1.0 made must open whole in the packaged game.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, bail};
use plumbing::say;
use serde::Deserialize;
use serde_json::Value;

use crate::parcel::{read, write};
use crate::trials::run;

/// A profile, a replay, a pack and a tuning file, and in `answers.json` what that version said of them.
const FOLDER: &str = "game/tests/first-release";

#[derive(Deserialize)]
struct Question {
    arguments: String,
    /// `None` where it printed nothing.
    answer: Option<Value>,
}

/// `game` is how to start the unpacked executable.
pub(crate) fn open_its_files(place: &str, game: impl Fn() -> Command) -> anyhow::Result<()> {
    let copy = tempfile::tempdir()?;
    for (name, path) in plumbing::files::under(Path::new(FOLDER))? {
        write(&copy.path().join(name), read(&path)?)?;
    }
    let questions: Vec<Question> =
        serde_json::from_slice(&read(&copy.path().join("answers.json"))?)?;
    for Question { arguments, answer } in questions {
        let printed = run(game().args(arguments.split(' ')).current_dir(&copy))?;
        if let Some(then) = answer {
            keeps(&serde_json::from_str(&printed)?, &then).with_context(|| {
                format!("{place}, `{arguments}` does not say what version 0.1.0 said")
            })?;
        }
    }
    say!("    ok  a profile, a replay, a pack and a tuning of version 0.1.0 open whole {place}");
    Ok(())
}

/// An object may have gained keys, and a format a version.
fn keeps(now: &Value, then: &Value) -> anyhow::Result<()> {
    match then.as_object() {
        Some(keys) => keys
            .iter()
            .filter(|(key, _)| *key != "version")
            .try_for_each(|(key, value)| keeps(&now[key], value).with_context(|| key.clone())),
        None if now == then => Ok(()),
        None => bail!("it was {then}, and is {now}"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::keeps;

    #[test]
    fn a_key_may_be_added_but_not_lost_or_changed() {
        let then = json!({ "version": 3, "farm": { "coins": 5 } });
        assert!(
            keeps(
                &json!({ "version": 4, "farm": { "coins": 5, "tin": [] } }),
                &then
            )
            .is_ok()
        );
        for now in [json!({ "farm": { "coins": 6 } }), json!({ "farm": {} })] {
            let error = keeps(&now, &then).unwrap_err();
            assert!(format!("{error:#}").starts_with("farm: coins: it was 5"));
        }
    }
}
