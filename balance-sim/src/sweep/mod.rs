//! `sweep`: one key or two over their ranges, on the same seeds.

mod grid;
mod line;

use std::ops::RangeInclusive;

use anyhow::Context;
use weeding::Tuning;

use crate::campaigns::{Length, RunMeasure};
use crate::document::Document;
use crate::flags;
use crate::lab::Lab;

type KeyRange = (String, RangeInclusive<f64>);

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Both ends are included
    #[arg(value_name = "KEY=A..B", value_parser = flags::key_and_range)]
    range: KeyRange,
    /// A second key: every pair of values is played, and drawn as a heat map
    #[arg(value_name = "KEY2=C..D", value_parser = flags::key_and_range)]
    second: Option<KeyRange>,
    /// How many values of each, evenly spaced
    #[arg(
        long,
        value_name = "N",
        default_value_t = 7,
        value_parser = clap::value_parser!(u32).range(2..=200),
    )]
    steps: u32,
    /// What the heat map shows, such as days_to_buy_hens [default: the days to finish, and income]
    #[arg(long, value_name = "NAME", requires = "second")]
    measure: Option<RunMeasure>,
    #[command(flatten)]
    length: Length,
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    match &request.second {
        Some(second) => grid::run(lab, request, second),
        None => line::run(lab, request),
    }
}

/// The tuning with each value of a key.
fn variants(
    document: &Document,
    (key, range): &KeyRange,
    steps: u32,
) -> anyhow::Result<Vec<(f64, Document, Tuning)>> {
    let with = |value: f64| {
        let mut document = document.clone();
        document.set_number(key, value)?;
        let tuning = document.tuning()?;
        anyhow::Ok((value, document, tuning))
    };
    let (first, last) = (range.start(), range.end());
    let has_whole_ends = first.fract() == 0.0 && last.fract() == 0.0;
    let mut variants = Vec::new();
    for step in 0..steps {
        let value = first + (last - first) * f64::from(step) / f64::from(steps - 1);
        let value: f64 = format!("{value:.9e}").parse()?;
        let variant = match with(value) {
            // A key that takes only whole numbers gets the nearest.
            Err(_) if has_whole_ends => with(value.round()),
            variant => variant,
        };
        variants.push(variant.with_context(|| format!("{key}={value}"))?);
    }
    variants.dedup_by_key(|(value, ..)| *value);
    Ok(variants)
}
