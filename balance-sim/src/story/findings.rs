//! What the numbers say, in words.

use weeding::Upgrade;

use crate::campaigns::{MAX_DAYS_A_HARVEST, Novelty, Plan, Summary, Until};
use crate::statistics::Spread;
use crate::studies::Payback;
use crate::table::{figure, percent};

/// A field is a wall when it takes this many times the days of the one before, and at least this
/// many days.
const WALL: (f64, f64) = (2.0, 12.0);
const LONG_WAIT: u32 = 3;
/// An upgrade dominates when it brings this share of the takings, and pays back within this many
/// days.
const DOMINANT: (f64, f64) = (0.5, 0.25);

pub(super) fn of(summary: &Summary, plan: Plan, paybacks: Option<&[Payback]>) -> Vec<String> {
    let mut findings = vec![pace(summary, plan)];
    findings.extend(walls(summary));
    let (wait, last) = summary.longest_wait;
    findings.push(match wait {
        0 => "Every visit to the barn bought something.".into(),
        LONG_WAIT.. => format!(
            "Nothing to buy: in the worst run, {wait} days running, from day {} to day {last}.",
            last + 1 - wait
        ),
        _ => format!(
            "{} of visits to the barn bought something. The longest wait, in days: {wait}.",
            percent(summary.days_with_a_purchase())
        ),
    });
    let unsold = summary
        .offered
        .iter()
        .filter(|&&it| !summary.firsts.contains_key(&Novelty::Upgrade(it)));
    findings.push(match names(unsold.copied()) {
        Some(names) => format!("On sale, but nobody buys: {names}."),
        None => "Every upgrade on sale is bought by somebody.".into(),
    });
    if let Some(paybacks) = paybacks {
        findings.extend(worth(paybacks));
    }
    if plan.harvests > 1 {
        let (lull, from) = summary.longest_lull;
        let minutes = summary.minutes.percentile(50);
        let [minutes, lull, from] = [minutes, lull, from].map(|it| figure(it.round()));
        findings.push(format!(
            "Minutes of play: {minutes}. The most with nothing new: {lull}, from minute {from}."
        ));
    }
    findings
}

fn pace(summary: &Summary, plan: Plan) -> String {
    let Spread { p10, p50, p90 } = summary.days_to_finish.spread();
    let field = summary
        .days
        .last()
        .map_or(1.0, |day| day.position.percentile(50).ceil() - 1.0)
        .max(1.0);
    let finish = format!(
        "Days to finish the story: {} (10%: {}, 90%: {}).",
        plan.write_days(p50),
        plan.write_days(p10),
        plan.write_days(p90)
    );
    match plan.until {
        Until::Days(days) if p10.is_infinite() => {
            format!("The story is not finished in {days} days: the median run is in field {field}.")
        }
        _ if summary.days_to_finish.percentile(1).is_infinite() => {
            format!(
                "Nobody can finish: after {MAX_DAYS_A_HARVEST} days, the median run is still in field {field}."
            )
        }
        _ if summary.incomplete > 0 => {
            format!(
                "{finish} {} of {} runs gave up after {MAX_DAYS_A_HARVEST} days of one harvest.",
                summary.incomplete, summary.runs
            )
        }
        _ => finish,
    }
}

fn walls(summary: &Summary) -> Vec<String> {
    let mut walls = Vec::new();
    let mut before = None;
    for (&(harvest, field), days) in &summary.days_in_field {
        let days = days.percentile(50);
        let place = format!("field {} of harvest {}", field.number(), harvest.number());
        match before.replace(days).filter(|_| field.number() > 1) {
            Some(before) if days >= WALL.1 && days > WALL.0 * before => {
                walls.push(format!(
                    "Wall: {place} takes {days} days, against {before} for the one before."
                ));
            }
            None if days >= WALL.0 * WALL.1 => {
                walls.push(format!("Wall: {place} takes {days} days."));
            }
            _ => {}
        }
    }
    if walls.is_empty() && summary.days_in_field.len() > 1 {
        vec!["No walls: no long field takes over twice the days of the one before.".into()]
    } else {
        walls
    }
}

fn worth(paybacks: &[Payback]) -> Vec<String> {
    let doubtful = names(
        paybacks
            .iter()
            .filter(|it| it.gain.low <= 0.0)
            .map(|it| it.upgrade),
    );
    let dominant = paybacks.iter().filter(|it| {
        it.gain.low >= DOMINANT.0 && it.days.is_some_and(|days| days.p50 <= DOMINANT.1)
    });
    let share = percent(DOMINANT.0);
    let days = DOMINANT.1;
    let dominant = match names(dominant.map(|it| it.upgrade)) {
        Some(names) => format!(
            "Dominant, bringing over {share} of the takings and paying back within {days} days: {names}."
        ),
        None => format!(
            "No upgrade dominates: none brings over {share} of the takings and pays back within {days} days."
        ),
    };
    let doubtful = doubtful.map(|names| {
        format!(
            "No gain in coins or plants that these runs can tell from noise: {names}. `check` looks harder."
        )
    });
    [dominant].into_iter().chain(doubtful).collect()
}

pub(crate) fn names(upgrades: impl Iterator<Item = Upgrade>) -> Option<String> {
    Some(upgrades.map(<&str>::from).collect::<Vec<_>>().join(", "))
        .filter(|names| !names.is_empty())
}
