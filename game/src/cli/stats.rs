//! `stats`: what-ifs.

use clap::{Args, value_parser};
use plumbing::suggest;
use serde_json::{Map, Value};
use weeding::{Field, Harvest, Situation, Stat, Tuning, Unit, Upgrade};

#[derive(Args)]
pub(super) struct Question {
    /// The field, from 1
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        value_parser = value_parser!(u32).range(1..),
        allow_negative_numbers = true,
    )]
    field: u32,
    /// The harvest, from 1
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        value_parser = value_parser!(u32).range(1..),
        allow_negative_numbers = true,
    )]
    harvest: u32,
    /// How far through the field, from 0 to 1
    #[arg(
        long,
        value_name = "P",
        default_value_t = 0.0,
        value_parser = progress,
        allow_negative_numbers = true,
    )]
    progress: f64,
    /// An upgrade's level, which may be past its maximum; repeat for more
    #[arg(long = "level", value_name = "ID=N", value_parser = level)]
    levels: Vec<(Upgrade, u32)>,
}

impl Question {
    pub(super) fn answer(self, tuning: &Tuning) -> Value {
        let Self {
            field,
            harvest,
            progress,
            levels,
        } = self;
        let situation = Situation {
            field: Field::new(field),
            harvest: Harvest::new(harvest),
            progress,
            levels: levels.into_iter().collect(),
        };
        let mut stats: Map<_, _> = Stat::ALL
            .iter()
            .map(|&stat| (stat.to_string(), number(stat, situation.stat(tuning, stat))))
            .collect();
        stats.insert(
            "replant_seeds".into(),
            situation.replant_seeds(tuning).get().into(),
        );
        stats.into()
    }
}

/// Counts are written as whole numbers.
pub(super) fn number(stat: Stat, value: f64) -> Value {
    if stat.unit() == Unit::Count {
        (value as u64).into()
    } else {
        value.into()
    }
}

fn progress(text: &str) -> Result<f64, &'static str> {
    let share = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("must be a number from 0 to 1, as in 0.5")
}

fn level(text: &str) -> Result<(Upgrade, u32), String> {
    let (id, level) = text
        .split_once('=')
        .ok_or("write an upgrade and its level, as in sharp_hoe=3")?;
    let upgrade = id.trim().parse().map_err(|_| {
        let known = Upgrade::ALL.iter().map(ToString::to_string);
        let hint = suggest::nearest(id, known).map(|name| suggest::hint(&name));
        format!("`{id}` is not an upgrade{}", hint.unwrap_or_default())
    })?;
    let level = level.trim().parse().map_err(|_| {
        format!(
            "the level of {upgrade} must be a whole number from 0 to {}",
            u32::MAX
        )
    })?;
    Ok((upgrade, level))
}
