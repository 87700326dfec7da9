//! One side of a comparison: what its runs gave, and what they were made from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::campaigns::{Length, Reading, RunMeasure};
use crate::document::Values;
use crate::lab::Lab;
use crate::provenance::Provenance;
use crate::statistics::Spread;

/// A baseline stores it as it is, so a released field must stay.
#[derive(Serialize, Deserialize)]
pub(crate) struct Side {
    pub(super) name: String,
    pub(super) made_from: Provenance,
    pub(super) player: String,
    pub(super) seed: u64,
    pub(super) runs: u32,
    pub(super) length: Length,
    pub(super) tuning: Values,
    /// By measure, and then by run.
    pub(super) readings: BTreeMap<String, Vec<Reading>>,
    pub(crate) income: Vec<(f64, Spread)>,
    pub(crate) progress: Vec<(f64, Spread)>,
}

impl Side {
    pub(super) fn play(
        lab: &Lab,
        name: String,
        length: Length,
        measures: &[RunMeasure],
    ) -> anyhow::Result<Self> {
        let plan = length.plan(&lab.tuning);
        let mut readings = vec![Vec::new(); measures.len()];
        let summary = lab.summary_noting(plan, |run| {
            for (measure, readings) in measures.iter().zip(&mut readings) {
                readings.push(measure.read(run, plan));
            }
        });
        Ok(Self {
            name,
            made_from: lab.output.made_from.clone(),
            player: lab.player.clone(),
            seed: lab.seed,
            runs: lab.runs,
            length,
            tuning: lab.document.values()?,
            readings: measures
                .iter()
                .map(ToString::to_string)
                .zip(readings)
                .collect(),
            income: summary.by_day(|day| day.income.spread()),
            progress: summary.progress(),
        })
    }

    /// How many runs got to the end.
    pub(super) fn finished(&self) -> usize {
        let readings = self.readings.get(&RunMeasure::DaysToFinish.to_string());
        readings
            .into_iter()
            .flatten()
            .filter(|it| !it.cut_off)
            .count()
    }
}
