//! A sweep of one key.

use serde::Serialize;
use serde_json::json;

use super::{Request, variants};
use crate::campaigns::{Plan, Until};
use crate::charts::Words;
use crate::lab::Lab;
use crate::output::Report;
use crate::statistics::{Estimate, Spread};
use crate::table::{Table, figure};

#[derive(Serialize)]
struct Point {
    value: f64,
    days_to_finish: Spread,
    /// The field, and how far through it, on the last day.
    position: Spread,
    income_a_day: Spread,
    longest_wait: u32,
    #[serde(skip)]
    days: Vec<f64>,
    #[serde(skip)]
    incomes: Vec<f64>,
}

pub(super) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let (key, range) = &request.range;
    let plan = request.length.plan(&lab.tuning);
    let tunings = variants(&lab.document, &request.range, request.steps)?;

    let point = |(value, _, tuning)| {
        let lab = lab.with_tuning(tuning);
        let runs = lab.each("campaigns", lab.runs, |run| {
            let run = lab.play(plan, run);
            let income = run
                .days
                .iter()
                .map(|day| day.income / run.days.len() as f64)
                .sum();
            (
                [
                    run.length(plan),
                    run.days.last().map_or(1.0, |day| day.position),
                    income,
                ],
                run.longest_wait().0,
            )
        });
        let [days_to_finish, position, income_a_day] =
            [0, 1, 2].map(|column| Spread::of(runs.iter().map(|it| it.0[column])));
        let [days, incomes] = [0, 2].map(|column| runs.iter().map(|it| it.0[column]).collect());
        let longest_wait = runs.iter().map(|it| it.1).max().unwrap_or(0);
        Point {
            value,
            days_to_finish,
            position,
            income_a_day,
            longest_wait,
            days,
            incomes,
        }
    };
    let points: Vec<Point> = tunings.into_iter().map(point).collect();

    let numbers = |it: &Point| {
        let days = it.days_to_finish;
        [
            it.value,
            days.p10,
            days.p50,
            days.p90,
            it.position.p50,
            it.income_a_day.p50,
            it.longest_wait.into(),
        ]
    };
    let headings = [
        "value",
        "days_p10",
        "days_p50",
        "days_p90",
        "position",
        "income_a_day",
        "longest_wait",
    ];
    let cells = |it: &Point| {
        numbers(it).map(|number| {
            if number.is_finite() {
                number.to_string()
            } else {
                String::new()
            }
        })
    };
    let rows: Vec<[String; 7]> = [headings.map(String::from)]
        .into_iter()
        .chain(points.iter().map(cells))
        .collect();
    let shown = points.iter().map(|it| {
        let mut row = numbers(it).map(|number| plan.write_days(number));
        row[0] = it.value.to_string();
        row
    });
    let curves = points
        .iter()
        .map(|it| (it.value, [it.days_to_finish, it.position, it.income_a_day]));
    let report = Report {
        name: "sweep",
        title: format!("{key} from {} to {}", range.start(), range.end()),
        caveat: lab.caveat(),
        findings: findings(key, &points, plan),
        tables: vec![Table::new("Each value", headings, shown)],
        plots: Words::english().sweep_plots(key, &curves.collect::<Vec<_>>()),
    };
    let document = json!({
        "key": key,
        "player": lab.player,
        "seed": lab.seed,
        "runs": lab.runs,
        "findings": report.findings,
        "points": points,
    });
    lab.output.publish(&report, &document, &rows)
}

fn findings(key: &str, points: &[Point], plan: Plan) -> Vec<String> {
    let (finishing, stuck): (Vec<&Point>, Vec<&Point>) = points
        .iter()
        .partition(|it| it.days.iter().all(|days| days.is_finite()));
    let mut findings = Vec::new();
    if !stuck.is_empty() && !matches!(plan.until, Until::Days(_)) {
        let values: Vec<String> = stuck.iter().map(|it| it.value.to_string()).collect();
        findings.push(format!(
            "Some runs never finish where {key} is: {}.",
            values.join(", ")
        ));
    }
    findings.push(match (&finishing[..], points) {
        (_, [first, ..]) if first.days.len() == 1 => crate::compare::ONE_RUN.into(),
        ([first, .., last], _) => trend(
            key,
            "the story's length in days",
            [first, last].map(|it| (it.value, &it.days[..])),
        ),
        (_, [first, .., last]) => trend(
            key,
            "a day's income",
            [first, last].map(|it| (it.value, &it.incomes[..])),
        ),
        _ => "The range holds one value, so there is nothing to compare.".into(),
    });
    findings
}

/// Each end is a value of the key, and what each seed gave with it.
fn trend(key: &str, what: &str, [(from, first), (to, last)]: [(f64, &[f64]); 2]) -> String {
    let gap = Estimate::of(last.iter().zip(first).map(|(last, first)| last - first));
    let size = figure(gap.mean.abs());
    if gap.is_noise() {
        return format!("From {from} to {to}, {key} changes {what} by {size}, which is noise.");
    }
    let margin = figure(gap.high - gap.mean);
    let way = if gap.mean > 0.0 { "raises" } else { "lowers" };
    format!("From {from} to {to}, {key} {way} {what} by {size} ± {margin}.")
}
