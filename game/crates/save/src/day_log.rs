//! The log of story days that a player may ask for: one line of JSON a day, which stays on their
//! computer.

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};
use weeding::day::Tally;
use weeding::{Farm, Tuning};

use crate::folder::unused_name;
use crate::{Error, Percent, Writer, disk};

const NAME: &str = "days";
const EXTENSION: &str = "jsonl";
/// About 20,000 days. A full log is put aside, and a new one begun.
const MAX_BYTES: u64 = 4 << 20;

/// It names neither the player nor the time. A later version may add keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LoggedDay {
    pub version: u32,
    /// The game's.
    pub game: String,
    /// Whether the rules were the game's own, without `--tuning`.
    pub official: bool,
    /// Its world's seed, which tells one farm from the next.
    pub farm: u64,
    /// From 1, through every harvest.
    pub day: u32,
    pub harvest: u32,
    pub field: u32,
    /// The field and how far through it, at dusk.
    pub position: f64,
    pub pulled: u32,
    pub income: f64,
    pub seconds: f64,
    /// The story's, in percent.
    pub speed: u32,
}

impl LoggedDay {
    pub const VERSION: u32 = 1;

    /// From the farm as it was at dawn.
    pub fn of(dawn: &Farm, tuning: &Tuning, tally: &Tally, speed: Percent, official: bool) -> Self {
        let pulled = tally.total_pulled();
        let done = (dawn.pulled as f64 + f64::from(pulled)) / dawn.field_goal(tuning) as f64;
        Self {
            version: Self::VERSION,
            game: env!("CARGO_PKG_VERSION").into(),
            official,
            farm: dawn.world_seed,
            day: dawn.days_played.saturating_add(1),
            harvest: dawn.harvest.number(),
            field: dawn.field.number(),
            position: f64::from(dawn.field.number()) + done.min(1.0),
            pulled,
            income: tally.collected.get().floor(),
            seconds: tally.seconds,
            speed: speed.0,
        }
    }
}

impl Writer {
    /// The file is replaced whole, so a crash leaves no half of a line.
    pub fn log_day(&mut self, day: &LoggedDay) -> Result<(), Error> {
        let folder = self.folder.path();
        let file = folder.join(NAME).with_extension(EXTENSION);
        let mut log = match disk::read(&file, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(Error::io(&file))?,
        };
        if log.len() as u64 == MAX_BYTES {
            let aside = unused_name(folder, NAME, EXTENSION);
            disk::rename(&file, &aside).map_err(Error::io(&file))?;
            log.clear();
        }
        if log.last().is_some_and(|&last| last != b'\n') {
            log.push(b'\n');
        }
        log.extend(format!("{}\n", serde_json::json!(day)).bytes());
        disk::write(&file, &log).map_err(Error::io(&file))
    }
}
