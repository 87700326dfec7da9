//! `check`: holds the game to `targets.toml`.

mod garden;
mod long_game;
mod measure;
mod tune;

pub(crate) use long_game::to_the_finale;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use measure::{Measure, Trial};
use serde::{Deserialize, Serialize};
use serde_json::json;
pub(crate) use tune::{TuneRequest, tune};

use crate::document;
use crate::lab::Lab;
use crate::output::Report;
use crate::table::{Table, figure};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Use these targets instead of balance-sim/targets.toml
    #[arg(long, value_name = "FILE")]
    targets: Option<PathBuf>,
    /// Only this target; repeat it for more [default: all for check, and those of whole campaigns
    /// for tune]
    #[arg(long, value_name = "NAME")]
    only: Vec<Measure>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Range {
    least: Option<f64>,
    most: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Targets {
    targets: BTreeMap<Measure, Range>,
    #[serde(default)]
    knobs: BTreeMap<String, Range>,
}

#[derive(Serialize)]
struct Verdict {
    target: Measure,
    met: bool,
    value: f64,
    least: Option<f64>,
    most: Option<f64>,
    detail: String,
}

impl Range {
    fn holds(self, value: f64) -> bool {
        self.least.is_none_or(|least| value >= least) && self.most.is_none_or(|most| value <= most)
    }

    fn fault(self) -> Option<&'static str> {
        match (self.least, self.most) {
            (None, None) => Some("needs `least` or `most`"),
            _ if [self.least, self.most]
                .into_iter()
                .flatten()
                .any(|it| !it.is_finite()) =>
            {
                Some("must be finite")
            }
            (Some(least), Some(most)) if least > most => Some("has a `least` above its `most`"),
            _ => None,
        }
    }
}

impl Request {
    fn load(&self) -> anyhow::Result<Targets> {
        let mut loaded = document::settings(
            self.targets.as_deref(),
            include_str!("../../targets.toml"),
            |it: &Targets| {
                let targets = it
                    .targets
                    .iter()
                    .map(|(name, range)| (format!("targets.{name}"), range.fault()));
                let is_usable = |range: &Range| {
                    range.least.is_some_and(|least| least > 0.0)
                        && range.most.is_some()
                        && range.holds(1.0)
                };
                let unusable = |range: &Range| {
                    (!is_usable(range))
                        .then_some("needs a `least` from just over 0 to 1, and a `most` from 1")
                };
                let knobs = it.knobs.iter().map(|(name, range)| {
                    (format!("knobs.{name}"), range.fault().or(unusable(range)))
                });
                targets
                    .chain(knobs)
                    .find_map(|(key, fault)| Some((key, fault?.into())))
            },
        )?;
        loaded
            .targets
            .retain(|measure, _| self.only.is_empty() || self.only.contains(measure));
        anyhow::ensure!(
            !loaded.targets.is_empty(),
            "there is no such target to measure"
        );
        Ok(loaded)
    }
}

impl Targets {
    fn judge(&self, lab: &Lab) -> Vec<Verdict> {
        let trial = Trial::new(lab);
        let verdict = |(&target, range): (&Measure, &Range)| {
            let (value, detail) = trial.measure(target);
            Verdict {
                target,
                met: range.holds(value),
                value,
                least: range.least,
                most: range.most,
                detail,
            }
        };
        self.targets.iter().map(verdict).collect()
    }
}

fn table(verdicts: &[Verdict]) -> Table {
    let row = |it: &Verdict| {
        let wanted = match (it.least, it.most) {
            (Some(least), Some(most)) => format!("from {least} to {most}"),
            (Some(least), None) => format!("at least {least}"),
            (None, most) => format!("at most {}", most.unwrap_or_default()),
        };
        [
            if it.met { "met" } else { "MISSED" }.into(),
            it.target.to_string(),
            figure(it.value),
            wanted,
            it.detail.clone(),
        ]
    };
    Table::new(
        "Targets",
        ["", "target", "value", "wanted", ""],
        verdicts.iter().map(row),
    )
}

fn conclusion(verdicts: &[Verdict]) -> (String, ExitCode) {
    let missed: Vec<String> = verdicts
        .iter()
        .filter(|it| !it.met)
        .map(|it| it.target.to_string())
        .collect();
    if missed.is_empty() {
        return (
            format!("Every target is met: {} of {0}.", verdicts.len()),
            ExitCode::SUCCESS,
        );
    }
    (format!("Missed: {}.", missed.join(", ")), ExitCode::FAILURE)
}

fn caveat(lab: &Lab) -> String {
    format!(
        "Runs: {} for each player, from seed {}. The players are models, not measurements of people.",
        lab.runs, lab.seed
    )
}

pub(crate) fn check(lab: &Lab, request: &Request) -> anyhow::Result<ExitCode> {
    let verdicts = request.load()?.judge(lab);
    let (finding, status) = conclusion(&verdicts);
    let title = "The targets".into();
    let tables = vec![table(&verdicts)];
    let report = Report {
        name: "check",
        title,
        caveat: caveat(lab),
        findings: vec![finding],
        tables,
        plots: Vec::new(),
    };
    let document = json!({
        "met": status == ExitCode::SUCCESS,
        "seed": lab.seed,
        "runs": lab.runs,
        "targets": verdicts,
    });
    lab.output.publish(&report, &document, &verdicts)?;
    Ok(status)
}
