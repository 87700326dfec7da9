//! `targets.toml`: the ranges, what each is of, and the knobs.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::ensure;
use clap::ValueEnum;
use plumbing::suggest;
use serde::Deserialize;

use super::measure::Measure;
use super::own::{Own, Statistic};
use crate::campaigns::{Length, RunMeasure};
use crate::document;
use crate::lab::Lab;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Range {
    pub(super) least: Option<f64>,
    pub(super) most: Option<f64>,
}

#[derive(Clone)]
pub(super) struct Target {
    pub(super) name: String,
    pub(super) range: Range,
    pub(super) subject: Subject,
}

#[derive(Clone)]
pub(super) enum Subject {
    BuiltIn(Measure),
    Own(Own),
}

pub(super) struct Targets {
    /// The built-in ones first, in their order.
    pub(super) chosen: Vec<Target>,
    /// The file's others, by name.
    pub(super) unchecked: Vec<String>,
    pub(super) knobs: BTreeMap<String, Range>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    targets: BTreeMap<String, Entry>,
    #[serde(default)]
    knobs: BTreeMap<String, Range>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    least: Option<f64>,
    most: Option<f64>,
    /// The target's own name, if left out.
    measure: Option<String>,
    player: Option<String>,
    of: Option<Statistic>,
    days: Option<u32>,
    harvests: Option<u32>,
}

impl Range {
    pub(super) fn holds(self, value: f64) -> bool {
        self.least.is_none_or(|least| value >= least) && self.most.is_none_or(|most| value <= most)
    }

    fn fault(self) -> Option<&'static str> {
        let mut ends = [self.least, self.most].into_iter().flatten();
        match (self.least, self.most) {
            (None, None) => Some("needs `least` or `most`"),
            _ if ends.any(|it| !it.is_finite()) => Some("must be finite"),
            (Some(least), Some(most)) if least > most => Some("has a `least` above its `most`"),
            _ => None,
        }
    }

    fn knob_fault(self) -> Option<&'static str> {
        let is_usable =
            self.least.is_some_and(|it| it > 0.0) && self.most.is_some() && self.holds(1.0);
        let unusable = "needs a `least` from just over 0 to 1, and a `most` from 1: \
                        they are multiples of its present value";
        self.fault().or((!is_usable).then_some(unusable))
    }
}

impl Entry {
    fn target(&self, name: &str, lab: &Lab) -> Result<Target, String> {
        let range = Range {
            least: self.least,
            most: self.most,
        };
        // It goes into a CSV, where a spreadsheet might take anything else for a formula.
        if !name.starts_with(char::is_alphabetic) {
            return Err("must start with a letter".into());
        }
        let subject = self.subject(self.measure.as_deref().unwrap_or(name), lab)?;
        range.fault().map_or(Ok(()), Err)?;
        Ok(Target {
            name: name.into(),
            range,
            subject,
        })
    }

    fn subject(&self, measure: &str, lab: &Lab) -> Result<Subject, String> {
        let is_plain =
            self.player.is_none() && self.of.is_none() && self.days.or(self.harvests).is_none();
        let measure = match (Measure::from_str(measure, false), measure.parse()) {
            (Ok(built_in), _) if is_plain => return Ok(Subject::BuiltIn(built_in)),
            (_, Ok(own)) => own,
            (Ok(_), _) => {
                return Err(
                    "has its own players and length, and takes only `least` and `most`".into(),
                );
            }
            _ => {
                let built_in = Measure::value_variants().iter().map(ToString::to_string);
                let meant =
                    suggest::nearest(measure, built_in.chain(RunMeasure::names_like(measure)));
                let hint = meant.map(|it| suggest::hint(&it)).unwrap_or_default();
                return Err(format!("`{measure}` is no measure{hint}"));
            }
        };
        let player = self.player.as_deref().unwrap_or("casual");
        lab.with_player(player).map_err(|it| it.to_string())?;
        let last_day = match measure {
            RunMeasure::OnDay(_, day) => Some(day),
            _ => None,
        };
        let length = Length {
            days: self.days.max(last_day),
            harvests: self.harvests.unwrap_or(1),
            ..Length::USUAL
        };
        if !length.is_within_limits() {
            return Err("takes 1 to 10,000 `days`, and 1 to 100 `harvests`".into());
        }
        Ok(Subject::Own(Own {
            measure,
            player: player.into(),
            statistic: self.of.unwrap_or_default(),
            length,
        }))
    }
}

impl Targets {
    /// The game's own for `None`. All are chosen unless `only` names some.
    pub(super) fn load(path: Option<&Path>, only: &[String], lab: &Lab) -> anyhow::Result<Self> {
        let file = document::settings(path, include_str!("../../targets.toml"), |file: &File| {
            let targets = file.targets.iter().filter_map(|(name, entry)| {
                Some((format!("targets.{name}"), entry.target(name, lab).err()?))
            });
            let knobs = file.knobs.iter().filter_map(|(name, range)| {
                Some((format!("knobs.{name}"), range.knob_fault()?.into()))
            });
            targets.chain(knobs).next()
        })?;
        for name in only {
            ensure!(
                file.targets.contains_key(name),
                "--only: there is no such target to measure as `{name}`{}",
                suggest::did_you_mean(name, file.targets.keys())
            );
        }
        let entries = file.targets.iter();
        let mut chosen = Vec::from_iter(entries.flat_map(|(name, it)| it.target(name, lab)));
        ensure!(!chosen.is_empty(), "there is no such target to measure");
        chosen.sort_by_key(|target| match target.subject {
            Subject::BuiltIn(measure) => Ok(measure),
            Subject::Own(_) => Err(()),
        });
        let mut targets = Self {
            chosen,
            unchecked: Vec::new(),
            knobs: file.knobs,
        };
        targets.keep(|target| only.is_empty() || only.contains(&target.name));
        Ok(targets)
    }

    pub(super) fn keep(&mut self, is_kept: impl Fn(&Target) -> bool) {
        let dropped = self.chosen.extract_if(.., |target| !is_kept(target));
        self.unchecked.extend(dropped.map(|target| target.name));
    }
}

impl Target {
    /// Whether it needs only whole campaigns, and so is quick enough to search with.
    pub(super) fn is_pacing(&self) -> bool {
        match self.subject {
            Subject::BuiltIn(measure) => measure.is_pacing(),
            Subject::Own(_) => true,
        }
    }
}
