//! `people`: the days that people logged, over the bots' bands.

mod logs;

use std::path::PathBuf;

use bots::Player;
use logs::Person;
use save::LoggedDay;
use serde::Serialize;
use serde_json::json;

use crate::campaigns::{DaySummary, Plan, Summary, Until};
use crate::charts::Words;
use crate::lab::Lab;
use crate::output::Report;
use crate::plots::Series;
use crate::statistics::{Sketch, Spread};
use crate::table::{Table, figure, percent};

/// More people than this are drawn as one band.
const MAX_LINES: usize = 5;
const MAX_HARVESTS: u32 = 100;

/// What a plot shows.
#[derive(Clone, Copy)]
pub(crate) enum Shown {
    Progress,
    Income,
    Pulled,
}

/// Each with its number in a logged day, and in the bots' days.
const DRAWN: [(Shown, fn(&LoggedDay) -> f64, fn(&DaySummary) -> &Sketch); 3] = [
    (Shown::Progress, |day| day.position, |day| &day.position),
    (Shown::Income, |day| day.income, |day| &day.income),
    (Shown::Pulled, |day| day.pulled.into(), |day| &day.pulled),
];

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Each a days.jsonl, from the game's setting "Keep a log of my days"
    #[arg(value_name = "LOG.jsonl", required = true)]
    logs: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Standing {
    person: String,
    /// Not for the CSV, where a spreadsheet might take a file's name for a formula.
    #[serde(skip)]
    log: String,
    days: usize,
    last_day: u32,
    /// The field and how far through it, on that day.
    position: f64,
    /// Shares of its days on which it was behind the band, inside it, and ahead.
    behind: f64,
    within: f64,
    ahead: f64,
    /// The usual player whose median progress is nearest.
    nearest: String,
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let mut people = Vec::new();
    for log in &request.logs {
        people.extend(logs::read(log)?);
    }
    let output = lab.output.or_usual_folder(!lab.output.json)?;
    let most = |of: fn(&LoggedDay) -> u32| people.iter().flat_map(|it| &it.days).map(of).max();
    let plan = Plan {
        harvests: most(|day| day.harvest).unwrap_or(1).clamp(1, MAX_HARVESTS),
        until: Until::Days(most(|day| day.day).unwrap_or(1)),
    };
    let band = lab.summary(plan);
    let mut models = Vec::new();
    for player in Player::ALL.map(|it| it.to_string()) {
        models.push((lab.with_player(&player)?.summary(plan), player));
    }
    let numbered = people.iter().zip(1..);
    let standings =
        Vec::from_iter(numbered.map(|(it, number)| standing(it, number, &band, &models)));

    let words = Words::english();
    let plots = DRAWN.map(|(shown, of_person, of_bots)| {
        let bots = Series {
            label: format!("Bots ({})", lab.player),
            points: band.by_day(|day| of_bots(day).spread()),
        };
        words.people_plot(
            shown,
            [bots]
                .into_iter()
                .chain(lines(&people, of_person))
                .collect(),
        )
    });
    let mut findings = Vec::from_iter(standings.iter().map(|it| it.finding(&lab.player)));
    findings.extend(people.iter().flat_map(warnings));
    let report = Report {
        name: "people",
        title: "People over the bots' bands".into(),
        caveat: lab.caveat(),
        findings,
        tables: vec![table(&standings).prominent()],
        plots: plots.into(),
    };
    let document = json!({
        "player": lab.player,
        "seed": lab.seed,
        "runs": lab.runs,
        "findings": report.findings,
        "logs": Vec::from_iter(people.iter().map(|it| &it.name)),
        "people": standings,
    });
    output.publish(&report, &document, &standings)
}

fn standing(
    person: &Person,
    number: usize,
    band: &Summary,
    models: &[(Summary, String)],
) -> Standing {
    let bots_on =
        |summary: &Summary, day: &LoggedDay| summary.days[day.day as usize - 1].position.spread();
    let share = |is_so: fn(f64, Spread) -> bool| {
        let days = person.days.iter();
        let count = days
            .filter(|day| is_so(day.position, bots_on(band, day)))
            .count();
        count as f64 / person.days.len() as f64
    };
    let distance = |summary: &Summary| -> f64 {
        let gap = |day: &LoggedDay| (day.position - bots_on(summary, day).p50).abs();
        person.days.iter().map(gap).sum()
    };
    let nearest = models
        .iter()
        .min_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)));
    let last = &person.days[person.days.len() - 1];
    Standing {
        person: format!("P{number}"),
        log: person.name.clone(),
        days: person.days.len(),
        last_day: last.day,
        position: last.position,
        behind: share(|position, band| position < band.p10),
        within: share(|position, band| (band.p10..=band.p90).contains(&position)),
        ahead: share(|position, band| position > band.p90),
        nearest: nearest.map(|(_, name)| name.clone()).unwrap_or_default(),
    }
}

impl Standing {
    fn finding(&self, player: &str) -> String {
        format!(
            "{} ({}) is behind the {player} player's band on {} of {} days, inside it on {} and \
             ahead on {}. The nearest model is the {}.",
            self.person,
            self.log,
            percent(self.behind),
            self.days,
            percent(self.within),
            percent(self.ahead),
            self.nearest
        )
    }
}

fn table(standings: &[Standing]) -> Table {
    let row = |it: &Standing| {
        [
            it.person.clone(),
            it.log.clone(),
            it.days.to_string(),
            it.last_day.to_string(),
            figure(it.position),
            percent(it.behind),
            percent(it.within),
            percent(it.ahead),
            it.nearest.clone(),
        ]
    };
    let headings = [
        "", "", "days", "last day", "position", "behind", "within", "ahead", "nearest",
    ];
    Table::new(
        "Progress against the band",
        headings,
        standings.iter().map(row),
    )
}

/// One for each person, or one band for them all.
fn lines(people: &[Person], value: fn(&LoggedDay) -> f64) -> Vec<Series> {
    let series = |label: String, people: &[Person]| {
        let mut days = Vec::from_iter(people.iter().flat_map(|it| &it.days));
        days.sort_by_key(|day| day.day);
        let point = |same: &[&LoggedDay]| {
            (
                same[0].day.into(),
                Spread::of(same.iter().map(|it| value(it))),
            )
        };
        let points = days.chunk_by(|a, b| a.day == b.day).map(point).collect();
        Series { label, points }
    };
    if people.len() > MAX_LINES {
        return vec![series(format!("{} people", people.len()), people)];
    }
    let each = people.chunks(1).zip(1..);
    each.map(|(person, number)| series(format!("P{number}"), person))
        .collect()
}

/// What makes a log unlike the bots' runs, whoever played it.
fn warnings(person: &Person) -> impl Iterator<Item = String> {
    let kinds: [(fn(&LoggedDay) -> bool, &str); 3] = [
        (
            |day| day.game != env!("CARGO_PKG_VERSION"),
            "in another version of the game",
        ),
        (
            |day| !day.official,
            "with a tuning file, which --tuning should name",
        ),
        (|day| day.speed != 100, "at another story speed"),
    ];
    kinds.into_iter().filter_map(|(is_so, how)| {
        let count = person.days.iter().filter(|day| is_so(day)).count();
        (count > 0).then(|| format!("{}: days played {how}: {count}.", person.name))
    })
}
