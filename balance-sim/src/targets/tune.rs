//! `tune`: a hill climb over the knobs, on fixed seeds, checked afterwards on others.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use serde::Serialize;
use serde_json::json;
use weeding::Rng;

use super::{Range, Request, Targets, Verdict, caveat, conclusion, table};
use crate::document::Document;
use crate::lab::Lab;
use crate::output::{Output, Report, write_file};
use crate::table::{Table, figure};

/// It aims this share inside each range, so that other seeds land inside too.
const MARGIN: f64 = 0.03;
/// The largest step, as a share of a knob's whole range on a log scale.
const STRIDE: f64 = 0.3;

#[derive(clap::Args)]
pub(crate) struct TuneRequest {
    #[command(flatten)]
    targets: Request,
    /// The most tunings to try
    #[arg(
        long,
        value_name = "N",
        default_value_t = 60,
        value_parser = clap::value_parser!(u32).range(1..=100_000),
    )]
    steps: u32,
    /// Where the tuning goes [default: tuning.toml in --out, or in dist/balance]
    #[arg(long, value_name = "FILE")]
    write: Option<PathBuf>,
}

/// The values that one line of `[knobs]` names.
struct Knob {
    keys: Vec<String>,
    range: Range,
}

#[derive(Serialize)]
struct Change {
    key: String,
    from: f64,
    to: f64,
}

type Values = BTreeMap<String, f64>;

pub(crate) fn tune(lab: &Lab, request: &TuneRequest) -> anyhow::Result<ExitCode> {
    let mut targets = request.targets.load()?;
    if request.targets.only.is_empty() && targets.targets.keys().any(|measure| measure.is_pacing())
    {
        targets.targets.retain(|measure, _| measure.is_pacing());
    }
    let folder = lab
        .output
        .folder
        .clone()
        .or_else(|| request.write.is_none().then(|| "dist/balance".into()));
    let output = Output {
        folder,
        json: lab.output.json,
    }
    .prepared()?;
    let file = request.write.clone().unwrap_or_else(|| {
        output
            .folder
            .clone()
            .unwrap_or_default()
            .join("tuning.toml")
    });

    let start = lab.document.numbers();
    let (best, steps) = climb(
        lab,
        &targets,
        &knobs(&lab.document, &targets)?,
        &start,
        request.steps,
    );
    let document = with_values(&lab.document, &start, &best)?;
    write_file(&file, document.text().as_bytes())?;

    let mut fresh = lab.with_tuning(document.tuning()?);
    fresh.seed = lab.seed_of(lab.runs);
    let verdicts = targets.judge(&fresh);
    let changed = best.iter().filter(|(key, to)| start[*key] != **to);
    let changes: Vec<Change> = changed
        .map(|(key, &to)| Change {
            key: key.clone(),
            from: start[key],
            to,
        })
        .collect();
    let (finding, status) = conclusion(&verdicts);
    let mut findings: Vec<String> = changes
        .iter()
        .map(|it| format!("{}: from {} to {}", it.key, it.from, it.to))
        .collect();
    findings.push(format!(
        "Tunings tried: {steps}. Values changed: {}. The tuning is in {}.",
        changes.len(),
        file.display()
    ));
    findings.push(format!("On seeds that the search did not see: {finding}"));
    let rows = changes
        .iter()
        .map(|it| [it.key.clone(), figure(it.from), figure(it.to)]);
    let tables = vec![
        table(&verdicts),
        Table::new("Changes", ["key", "from", "to"], rows),
    ];
    let report = Report {
        name: "tune",
        title: "A search toward the targets".into(),
        caveat: caveat(&fresh),
        findings,
        tables,
        plots: Vec::new(),
    };
    let met = status == ExitCode::SUCCESS;
    output.publish(
        &report,
        &json!({
            "met": met,
            "file": file,
            "steps": steps,
            "changes": changes,
            "targets": verdicts,
        }),
        &changes,
    )?;
    Ok(status)
}

fn knobs(document: &Document, targets: &Targets) -> anyhow::Result<Vec<Knob>> {
    ensure!(
        !targets.knobs.is_empty(),
        "the targets have no [knobs], so there is nothing that tune may change"
    );
    let numbers = document.numbers();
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

/// Gives the best values, and how many tunings it tried.
fn climb(
    lab: &Lab,
    targets: &Targets,
    knobs: &[Knob],
    start: &Values,
    max_steps: u32,
) -> (Values, u32) {
    let score = |values: &Values| {
        // Values that the tuning's own checks refuse are simply worse.
        let tuning =
            with_values(&lab.document, start, values).and_then(|document| document.tuning());
        tuning.map_or(f64::INFINITY, |tuning| {
            targets
                .judge(&lab.with_tuning(tuning))
                .iter()
                .map(shortfall)
                .sum()
        })
    };
    let mut rng = Rng::new(lab.seed);
    let mut best = start.clone();
    let mut lowest = score(start);
    let mut steps = 0;
    let mut winning = None;
    while steps < max_steps && lowest > 0.0 && !knobs.is_empty() {
        steps += 1;
        // A move that helped is tried again. A new one turns all of a knob's values, or a few, or
        // one.
        let (knob, keys, factor): (&Knob, Vec<&String>, f64) =
            winning.take().unwrap_or_else(|| {
                let knob = rng.pick(knobs);
                let share = *rng.pick(&[1.0, 0.3, 0.0]);
                let one = rng.pick(&knob.keys);
                let span = knob.range.most.unwrap_or(1.0) / knob.range.least.unwrap_or(1.0);
                let keys = knob
                    .keys
                    .iter()
                    .filter(|&key| rng.chance(share) || key == one)
                    .collect();
                (knob, keys, span.powf(STRIDE * rng.between(-1.0, 1.0)))
            });
        let mut values = best.clone();
        for &key in keys.iter().filter(|&&key| start[key] > 0.0) {
            let multiple = (best[key] * factor / start[key]).clamp(
                knob.range.least.unwrap_or(1.0),
                knob.range.most.unwrap_or(1.0),
            );
            values.insert(key.clone(), rounded(start[key] * multiple));
        }
        let loss = if values == best {
            lowest
        } else {
            score(&values)
        };
        if loss < lowest {
            eprintln!("step {steps}: {loss:.3} from the targets");
            best = values;
            lowest = loss;
            winning = Some((knob, keys, factor));
        }
    }
    (best, steps)
}

/// How far outside its range a value is, against the size of the limit.
fn shortfall(verdict: &Verdict) -> f64 {
    // A count, such as of days waited, may sit on its limit.
    let margin = |limit: f64| {
        if limit.fract() == 0.0 && limit < 10.0 || verdict.target > super::Measure::SlowestPayback {
            0.0
        } else {
            MARGIN * limit
        }
    };
    let past = |by: f64, limit: f64| {
        ((by + margin(limit)) / if limit == 0.0 { 1.0 } else { limit.abs() }).clamp(0.0, 1e3)
    };
    let misses = [
        verdict
            .least
            .map(|least| past(least - verdict.value, least)),
        verdict.most.map(|most| past(verdict.value - most, most)),
    ];
    if verdict.value.is_nan() {
        1e3
    } else {
        misses.into_iter().flatten().sum()
    }
}

/// To two digits, as a designer would write it.
fn rounded(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}

fn with_values(document: &Document, start: &Values, values: &Values) -> anyhow::Result<Document> {
    let mut document = document.clone();
    values
        .iter()
        .filter(|(key, value)| start[*key] != **value)
        .try_for_each(|(key, &value)| document.set_number(key, value))?;
    Ok(document)
}
