//! A hill climb over the knobs, on fixed seeds, which then takes back all that it can.

use std::collections::{BTreeMap, VecDeque};

use anyhow::ensure;
use plumbing::say;
use weeding::Rng;

use super::file::{Range, Subject, Target, Targets};
use super::measure::Measure;
use super::{Verdict, are_met};
use crate::document::Document;
use crate::lab::Lab;

/// It aims this share inside a range that was missed, so that other seeds land inside too.
const MARGIN: f64 = 0.03;
/// The largest step, as a share of a knob's whole range on a log scale.
const STRIDE: f64 = 0.3;
/// How far from its targets a value is that cannot be measured.
const WORST: f64 = 1e3;

/// The values that one line of `[knobs]` names.
struct Knob {
    keys: Vec<String>,
    range: Range,
}

type Numbers = BTreeMap<String, f64>;

struct Search<'a> {
    lab: &'a Lab,
    targets: &'a Targets,
    /// Of the draft.
    verdicts: Vec<Verdict>,
    start: Numbers,
    best: Numbers,
    lowest: f64,
    steps: u32,
}

/// Gives the tuning, and how many it tried. A draft that meets the targets comes back as it is.
pub(super) fn search(
    lab: &Lab,
    targets: &Targets,
    max_steps: u32,
) -> anyhow::Result<(Document, u32)> {
    let knobs = knobs(&lab.document, targets)?;
    let start = lab.document.numbers()?;
    let mut search = Search {
        lab,
        targets,
        verdicts: targets.verdicts(lab).collect::<anyhow::Result<_>>()?,
        best: start.clone(),
        start,
        lowest: 0.0,
        steps: 0,
    };
    if !are_met(&search.verdicts) {
        search.lowest = search.distance(&search.verdicts);
        search.climb(&knobs, max_steps);
        search.take_back(search.steps + max_steps);
    }
    Ok((search.document(&search.best)?, search.steps))
}

fn knobs(document: &Document, targets: &Targets) -> anyhow::Result<Vec<Knob>> {
    ensure!(
        !targets.knobs.is_empty(),
        "the targets have no [knobs], so there is nothing that tune may change"
    );
    let numbers = document.numbers()?;
    let knob = |(pattern, &range): (&String, &Range)| {
        let fits = |key: &&String| {
            key.split('.').count() == pattern.split('.').count()
                && key
                    .split('.')
                    .zip(pattern.split('.'))
                    .all(|(a, b)| b == "*" || a == b)
        };
        let keys: Vec<String> = numbers.keys().filter(fits).cloned().collect();
        // An older tuning has no contraptions.
        ensure!(
            !keys.is_empty() || pattern.starts_with("gadgets."),
            "[knobs]: {}",
            document.unknown(pattern)
        );
        Ok(Knob { keys, range })
    };
    let knobs: Vec<Knob> = targets
        .knobs
        .iter()
        .map(knob)
        .collect::<anyhow::Result<_>>()?;
    Ok(knobs
        .into_iter()
        .filter(|knob| !knob.keys.is_empty())
        .collect())
}

impl Search<'_> {
    fn climb(&mut self, knobs: &[Knob], max_steps: u32) {
        let mut rng = Rng::new(self.lab.seed);
        let mut winning = None;
        while self.steps < max_steps && self.lowest > 0.0 && !knobs.is_empty() {
            // A move that helped is tried again.
            let (knob, keys, factor) = winning.take().unwrap_or_else(|| new_move(knobs, &mut rng));
            let mut values = self.best.clone();
            for &key in keys.iter().filter(|&&key| self.start[key] > 0.0) {
                let multiple = (self.best[key] * factor / self.start[key]).clamp(
                    knob.range.least.unwrap_or(1.0),
                    knob.range.most.unwrap_or(1.0),
                );
                values.insert(key.clone(), rounded(self.start[key] * multiple));
            }
            let loss = self.try_out(&values);
            if loss < self.lowest {
                say!("step {}: {loss:.3} from the targets", self.steps);
                self.best = values;
                self.lowest = loss;
                winning = Some((knob, keys, factor));
            }
        }
    }

    /// Undoes the changes that were not needed, by halves, and then shortens those that were.
    fn take_back(&mut self, max_steps: u32) {
        let mut groups = VecDeque::from([self.changed_keys()]);
        while let Some(mut keys) = groups.pop_front().filter(|_| self.steps < max_steps) {
            if !self.go_back(&keys, 0.0) && keys.len() > 1 {
                let half = keys.split_off(keys.len() / 2);
                groups.extend([keys, half]);
            }
        }
        for key in self.changed_keys() {
            for kept in [0.5, 0.75] {
                if self.steps < max_steps {
                    self.go_back(std::slice::from_ref(&key), kept);
                }
            }
        }
    }

    fn changed_keys(&self) -> Vec<String> {
        let changed = self
            .best
            .iter()
            .filter(|(key, to)| self.start[*key] != **to);
        changed.map(|(key, _)| key.clone()).collect()
    }

    /// Keeps only this share of these keys' changes, if that is no worse.
    fn go_back(&mut self, keys: &[String], kept: f64) -> bool {
        let mut values = self.best.clone();
        for key in keys {
            let start = self.start[key];
            let shorter = rounded(start * (self.best[key] / start).powf(kept));
            values.insert(key.clone(), if kept == 0.0 { start } else { shorter });
        }
        let loss = self.try_out(&values);
        let is_as_good = loss <= self.lowest;
        if is_as_good {
            self.best = values;
            self.lowest = loss;
        }
        is_as_good
    }

    fn try_out(&mut self, values: &Numbers) -> f64 {
        self.steps += 1;
        if *values == self.best {
            return self.lowest;
        }
        let verdicts = || {
            let lab = self.lab.with_tuning(self.document(values)?.tuning()?);
            let verdicts = self.targets.verdicts(&lab);
            verdicts.collect::<anyhow::Result<Vec<_>>>()
        };
        // Values that the tuning's own checks refuse are simply worse.
        verdicts().map_or(f64::INFINITY, |verdicts| self.distance(&verdicts))
    }

    fn distance(&self, verdicts: &[Verdict]) -> f64 {
        let each = verdicts
            .iter()
            .zip(&self.verdicts)
            .zip(&self.targets.chosen);
        each.map(|((now, draft), target)| shortfall(now, !draft.met && has_room(target)))
            .sum()
    }

    fn document(&self, values: &Numbers) -> anyhow::Result<Document> {
        let mut document = self.lab.document.clone();
        let mut changed = values.iter().filter(|(key, to)| self.start[*key] != **to);
        changed.try_for_each(|(key, &value)| document.set_number(key, value))?;
        Ok(document)
    }
}

/// It turns all of a knob's values, or a few, or one.
fn new_move<'a>(knobs: &'a [Knob], rng: &mut Rng) -> (&'a Knob, Vec<&'a String>, f64) {
    let knob = rng.pick(knobs);
    let share = *rng.pick(&[1.0, 0.3, 0.0]);
    let one = rng.pick(&knob.keys);
    let span = knob.range.most.unwrap_or(1.0) / knob.range.least.unwrap_or(1.0);
    let keys = knob.keys.iter();
    let keys = keys
        .filter(|&key| rng.chance(share) || key == one)
        .collect();
    (knob, keys, span.powf(STRIDE * rng.between(-1.0, 1.0)))
}

/// Whether a value can be aimed inside its range, which a share of levels won, say, cannot.
fn has_room(target: &Target) -> bool {
    !matches!(target.subject, Subject::BuiltIn(measure) if measure > Measure::SlowestPayback)
}

/// How far outside its range a value is, against the size of the limit.
fn shortfall(verdict: &Verdict, aims_inside: bool) -> f64 {
    let past = |by: f64, limit: f64| {
        // A count, such as of days waited, may sit on its limit.
        let is_a_count = limit.fract() == 0.0 && limit < 10.0;
        let margin = if aims_inside && !is_a_count {
            MARGIN * limit
        } else {
            0.0
        };
        ((by + margin) / if limit == 0.0 { 1.0 } else { limit.abs() }).clamp(0.0, WORST)
    };
    let under = verdict
        .least
        .map(|least| past(least - verdict.value, least));
    let over = verdict.most.map(|most| past(verdict.value - most, most));
    if verdict.value.is_nan() {
        WORST
    } else {
        under.into_iter().chain(over).sum()
    }
}

/// To two digits, as a designer would write it.
fn rounded(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}
