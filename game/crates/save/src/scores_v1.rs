//! Version 1 of `scores.json`. These types are frozen once released.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use weeding::{DayRecord, History, Standing};

use crate::document::{Document, typed};
use crate::error::Fault;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoresV1 {
    version: u64,
    days: BTreeMap<Date, DayV1>,
    ranking: BTreeMap<Date, Vec<StandingV1>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DayV1 {
    best: u64,
    attempts: u32,
    utc_offsets: (i32, i32),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StandingV1 {
    guest: Option<String>,
    score: u64,
    /// In hexadecimal: not every JSON tool keeps 64 bits.
    run: String,
}

impl Document for History {
    const NAME: &str = "scores";
    const VERSION: u64 = 1;

    fn era(&self) -> u64 {
        self.days.len() as u64
    }

    fn to_json(&self) -> Value {
        let day = |(
            &date,
            &DayRecord {
                best,
                attempts,
                offsets,
            },
        )| {
            (
                date,
                DayV1 {
                    best,
                    attempts,
                    utc_offsets: offsets,
                },
            )
        };
        let standing = |line: &Standing| StandingV1 {
            guest: line.guest.clone(),
            score: line.score,
            run: format!("{:016x}", line.run),
        };
        serde_json::json!(ScoresV1 {
            version: Self::VERSION,
            days: self.days.iter().map(day).collect(),
            ranking: self
                .standings
                .iter()
                .map(|(&date, lines)| (date, lines.iter().map(standing).collect()))
                .collect(),
        })
    }

    fn from_json(_version: u64, json: Value) -> Result<Self, Fault> {
        let scores: ScoresV1 = typed(json)?;
        let day = |(
            date,
            DayV1 {
                best,
                attempts,
                utc_offsets,
            },
        )| {
            (
                date,
                DayRecord {
                    best,
                    attempts,
                    offsets: utc_offsets,
                },
            )
        };
        let standing = |StandingV1 { guest, score, run }| {
            let run = u64::from_str_radix(&run, 16)
                .map_err(|_| Fault::Invalid(format!("ranking: `{run}` is not a state hash")))?;
            Ok(Standing { guest, score, run })
        };
        let lines = |(date, lines): (Date, Vec<_>)| {
            Ok((
                date,
                lines
                    .into_iter()
                    .map(standing)
                    .collect::<Result<_, Fault>>()?,
            ))
        };
        Ok(Self {
            days: scores.days.into_iter().map(day).collect(),
            standings: scores
                .ranking
                .into_iter()
                .map(lines)
                .collect::<Result<_, Fault>>()?,
        })
    }
}
