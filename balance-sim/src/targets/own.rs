//! Targets of a designer's own: any measure of a campaign, for any player.

use serde::Deserialize;

use crate::campaigns::{Length, Run, RunMeasure};
use crate::lab::Lab;
use crate::statistics::Spread;
use crate::table::figure;

/// Which figure of the runs a range holds.
#[derive(Clone, Copy, Default, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Statistic {
    #[default]
    Median,
    Mean,
    Lowest,
    Highest,
    P10,
    P90,
}

#[derive(Clone)]
pub(super) struct Own {
    pub(super) measure: RunMeasure,
    pub(super) player: String,
    pub(super) statistic: Statistic,
    pub(super) length: Length,
}

/// Plays each player and length once, however many targets ask.
#[derive(Default)]
pub(super) struct OwnTrial {
    played: Vec<(String, Length, Vec<Run>)>,
}

impl OwnTrial {
    /// Its value, which is infinite for "never", and a few words on it.
    pub(super) fn measure(&mut self, lab: &Lab, own: &Own) -> anyhow::Result<(f64, String)> {
        let plan = own.length.plan(&lab.tuning);
        let is_it = |it: &(String, Length, _)| it.0 == own.player && it.1 == own.length;
        if !self.played.iter().any(is_it) {
            let lab = lab.with_player(&own.player)?;
            let runs = lab.each("campaigns", lab.runs, |run| lab.play(plan, run));
            self.played.push((own.player.clone(), own.length, runs));
        }
        let runs = self
            .played
            .iter()
            .filter(|it| is_it(it))
            .flat_map(|it| &it.2);
        let values = Vec::from_iter(runs.map(|run| own.measure.read(run, plan).or_never()));
        let spread = Spread::of(values.iter().copied());
        let value = match own.statistic {
            Statistic::Median => spread.p50,
            Statistic::P10 => spread.p10,
            Statistic::P90 => spread.p90,
            Statistic::Mean => values.iter().map(|it| it / values.len() as f64).sum(),
            Statistic::Lowest => values.iter().copied().fold(f64::INFINITY, f64::min),
            Statistic::Highest => values.iter().copied().fold(0.0, f64::max),
        };
        let detail = format!(
            "{} of {}, {} player; 10% to 90%: {} to {}",
            own.statistic,
            own.measure,
            own.player,
            figure(spread.p10),
            figure(spread.p90)
        );
        Ok((value, detail))
    }
}
