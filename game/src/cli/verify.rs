//! `verify`: plays a replay again, and says whether it is what it claims to be.

use std::fs::File;
use std::path::Path;

use anyhow::bail;
use replay::{Refusal, Replay};
use serde_json::json;
use weeding::Challenge;

use super::print_json;
use crate::profile::official;

pub(super) fn verify(file: &Path) -> anyhow::Result<()> {
    let replay = match File::open(file)
        .map_err(|error| Refusal::Unreadable(error.to_string()))
        .and_then(Replay::read)
    {
        Ok(replay) => replay,
        Err(refusal) => {
            print_json(
                &json!({ "valid": false, "score": null, "state_hash": null, "reason": refusal.to_string() }),
            )?;
            bail!("{}: {refusal}", file.display());
        }
    };
    let (mode, level, date) = match replay.challenge() {
        Challenge::Arcade(level) => ("arcade", Some(level), None),
        Challenge::Daily(date) => ("daily", None, Some(date)),
    };
    let outcome = replay.outcome();
    print_json(&json!({
        "valid": true,
        "score": outcome.score,
        "state_hash": format!("{:016x}", outcome.state_hash),
        "official": replay.is_official(official()),
        "mode": mode,
        "level": level,
        "date": date,
        "stars": outcome.stars,
        "seconds": outcome.record().seconds(),
    }))
}
