//! Reads the logs that the game keeps.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{anyhow, ensure};
use plumbing::files;
use save::LoggedDay;

const MAX_MEBIBYTES: u64 = 16;
/// As far as a bot can be asked to play.
const MAX_DAY: u32 = 10_000;

/// One farm of one log, by day.
pub(super) struct Person {
    pub(super) name: String,
    pub(super) days: Vec<LoggedDay>,
}

/// A day that is there twice was played again, after an import, and the later one counts.
pub(super) fn read(path: &Path) -> anyhow::Result<Vec<Person>> {
    let name = path.display();
    let text = files::read_text(path, MAX_MEBIBYTES)?;
    let mut farms: BTreeMap<u64, BTreeMap<u32, LoggedDay>> = BTreeMap::new();
    for (line, number) in text
        .lines()
        .zip(1..)
        .filter(|(it, _)| !it.trim().is_empty())
    {
        let day = parse(line).map_err(|cause| anyhow!("{name}:{number}: {cause}"))?;
        farms.entry(day.farm).or_default().insert(day.day, day);
    }
    ensure!(!farms.is_empty(), "{name}: it has no day yet");
    let is_alone = farms.len() == 1;
    let person = |(farm, days): (u64, BTreeMap<_, _>)| Person {
        name: if is_alone {
            name.to_string()
        } else {
            format!("{name}, farm {farm}")
        },
        days: days.into_values().collect(),
    };
    Ok(farms.into_iter().map(person).collect())
}

fn parse(line: &str) -> anyhow::Result<LoggedDay> {
    let unreadable = |error| anyhow!("this is not a day of the game's days.jsonl: {error}");
    let json: serde_json::Value = serde_json::from_str(line).map_err(unreadable)?;
    let is_newer = json["version"].as_u64() > Some(LoggedDay::VERSION.into());
    ensure!(!is_newer, "this day is from a newer game");
    let day: LoggedDay = serde_json::from_value(json).map_err(unreadable)?;
    ensure!(
        (1..=MAX_DAY).contains(&day.day),
        "`day` must be from 1 to {MAX_DAY}"
    );
    ensure!(
        day.income >= 0.0 && day.position >= 1.0,
        "`income` or `position` is too small"
    );
    Ok(day)
}
