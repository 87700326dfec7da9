//! `check`: holds the game to `targets.toml`.

mod before_and_after;
mod file;
mod garden;
mod long_game;
mod measure;
mod own;
mod search;
mod tune;

use std::path::PathBuf;
use std::process::ExitCode;

pub(crate) use before_and_after::BeforeAndAfter;
use file::{Subject, Target, Targets};
pub(crate) use long_game::to_the_finale;
use measure::Trial;
use own::OwnTrial;
use plumbing::say;
use serde::Serialize;
use serde_json::json;
pub(crate) use tune::{TuneRequest, tune};

use crate::lab::Lab;
use crate::output::Report;
use crate::table::{Table, figure};

#[derive(clap::Args)]
#[group(id = "which-targets")]
pub(crate) struct Request {
    /// Judge by these targets [default for check and tune: balance-sim/targets.toml]
    #[arg(long, value_name = "FILE")]
    targets: Option<PathBuf>,
    /// Only this target; repeat it for more [default: all, but for tune those of whole campaigns]
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
}

#[derive(Serialize)]
struct Verdict {
    target: String,
    met: bool,
    value: f64,
    least: Option<f64>,
    most: Option<f64>,
    detail: String,
}

impl Request {
    fn load(&self, lab: &Lab) -> anyhow::Result<Targets> {
        Targets::load(self.targets.as_deref(), &self.only, lab)
    }
}

impl Verdict {
    fn word(&self) -> &'static str {
        if self.met { "met" } else { "MISSED" }
    }

    fn wanted(&self) -> String {
        match (self.least, self.most) {
            (Some(least), Some(most)) => format!("from {least} to {most}"),
            (Some(least), None) => format!("at least {least}"),
            (None, most) => format!("at most {}", most.unwrap_or_default()),
        }
    }
}

impl Targets {
    /// Each when it is asked for, since some take a minute.
    fn verdicts(&self, lab: &Lab) -> impl Iterator<Item = anyhow::Result<Verdict>> {
        let trial = Trial::new(lab);
        let mut own_trial = OwnTrial::default();
        self.chosen.iter().map(
            move |Target {
                      name,
                      range,
                      subject,
                  }| {
                let (value, detail) = match subject {
                    Subject::BuiltIn(measure) => trial.measure(*measure),
                    Subject::Own(own) => own_trial.measure(lab, own)?,
                };
                Ok(Verdict {
                    target: name.clone(),
                    met: range.holds(value),
                    value,
                    least: range.least,
                    most: range.most,
                    detail,
                })
            },
        )
    }

    /// Says how far it has got, in lines that suit a log as well as a terminal.
    fn judge(&self, lab: &Lab) -> anyhow::Result<Vec<Verdict>> {
        let total = self.chosen.len();
        let told = |(verdict, done): (anyhow::Result<Verdict>, usize)| {
            verdict.inspect(|it| {
                let name = it.target.escape_debug();
                say!(
                    "[{done}/{total}] {name}: {}, {}",
                    figure(it.value),
                    it.word()
                );
            })
        };
        self.verdicts(lab).zip(1..).map(told).collect()
    }

    /// What can be said of the verdicts, and no more.
    fn conclusion(&self, verdicts: &[Verdict]) -> Vec<String> {
        let missed = verdicts.iter().filter(|it| !it.met);
        let missed = Vec::from_iter(missed.map(|it| it.target.as_str()));
        let count = verdicts.len();
        let total = count + self.unchecked.len();
        let outcome = match (missed.is_empty(), count == total) {
            (true, true) => format!("Every target is met: {count} of {total}."),
            (true, false) => {
                format!("The targets that were checked are met: {count}, of {total} in all.")
            }
            (false, _) => format!("Missed: {}.", missed.join(", ")),
        };
        let unchecked = format!("Not checked: {}.", self.unchecked.join(", "));
        [outcome]
            .into_iter()
            .chain((count < total).then_some(unchecked))
            .collect()
    }
}

fn are_met(verdicts: &[Verdict]) -> bool {
    verdicts.iter().all(|it| it.met)
}

fn status(verdicts: &[Verdict]) -> ExitCode {
    if are_met(verdicts) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn table(verdicts: &[Verdict]) -> Table {
    let row = |it: &Verdict| {
        [
            it.word().into(),
            it.target.clone(),
            figure(it.value),
            it.wanted(),
            it.detail.clone(),
        ]
    };
    Table::new(
        "Targets",
        ["", "target", "value", "wanted", ""],
        verdicts.iter().map(row),
    )
}

pub(crate) fn caveat(lab: &Lab) -> String {
    format!(
        "Runs: {} for each player, from seed {}. The players are models, not measurements of people.",
        lab.runs, lab.seed
    )
}

pub(crate) fn check(lab: &Lab, request: &Request) -> anyhow::Result<ExitCode> {
    let targets = request.load(lab)?;
    let verdicts = targets.judge(lab)?;
    let report = Report {
        name: "check",
        title: "The targets".into(),
        caveat: caveat(lab),
        findings: targets.conclusion(&verdicts),
        tables: vec![table(&verdicts)],
        plots: Vec::new(),
    };
    let document = json!({
        "met": are_met(&verdicts),
        "seed": lab.seed,
        "runs": lab.runs,
        "targets": verdicts,
        "unchecked": targets.unchecked,
    });
    lab.output.publish(&report, &document, &verdicts)?;
    Ok(status(&verdicts))
}
