//! `verify`: plays a replay again, and says whether it is what it claims to be.

use std::fs::File;
use std::path::Path;

use anyhow::bail;
use replay::{Referee, Refusal, Rejection, Replay};
use serde_json::json;
use weeding::Challenge;

use super::print_json;
use crate::core::calendar::read_date;
use crate::state::official;

fn open(file: &Path, must_be_official: bool) -> Result<Replay, Rejection> {
    let source = File::open(file).map_err(|error| Refusal::Unreadable(error.to_string()))?;
    if must_be_official {
        Referee {
            official: official(),
            today: read_date().date,
        }
        .check(source)
    } else {
        Ok(Replay::read(source)?)
    }
}

pub(super) fn verify(file: &Path, must_be_official: bool) -> anyhow::Result<()> {
    let replay = match open(file, must_be_official) {
        Ok(replay) => replay,
        Err(refusal) => {
            print_json(&json!({
                "valid": false,
                "score": null,
                "state_hash": null,
                "reason": refusal.to_string(),
            }))?;
            bail!("{}: {refusal}", file.display());
        }
    };
    let (mode, level, date) = match replay.challenge() {
        Challenge::Arcade(level) => ("arcade", Some(level), None),
        Challenge::Daily(date) => ("daily", None, Some(date)),
        Challenge::Contest(_) => ("fair", None, None),
    };
    let contest = match replay.challenge() {
        Challenge::Contest(contest) => Some(contest),
        _ => None,
    };
    let outcome = replay.outcome();
    print_json(&json!({
        "valid": true,
        "score": outcome.score,
        "state_hash": format!("{:016x}", outcome.state_hash),
        "official": replay.is_official(official()),
        "mode": mode,
        "contest": contest,
        "level": level,
        "date": date,
        "stars": outcome.stars,
        "seconds": outcome.record().seconds(),
    }))
}
