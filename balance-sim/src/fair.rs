//! `fair`: how each player does in the County Fair's contests, and against Grandpa in the Daily.

use bots::{Hand, Player, Skill};
use jiff::ToSpan;
use jiff::civil::date;
use serde::Serialize;
use serde_json::json;
use weeding::day::Day;
use weeding::{Challenge, Contest, Medal, Medals};

use crate::lab::Lab;
use crate::output::Report;
use crate::statistics::Spread;
use crate::table::{Table, figure, percent};

#[derive(Serialize)]
struct Row {
    challenge: String,
    player: String,
    median: f64,
    /// The shares of tries that win each, or a better.
    bronze: f64,
    silver: f64,
    gold: f64,
}

fn row(
    lab: &Lab,
    name: &str,
    player: &(String, Skill),
    of: impl Fn(u32) -> Option<(Challenge, Medals)> + Sync,
) -> Option<Row> {
    let tries = lab.each("tries", lab.runs, |run| {
        let (challenge, medals) = of(run)?;
        let mut day = Day::new(challenge.setup(&lab.tuning));
        Hand::new(player.1, lab.seed_of(run)).finish(&mut day);
        Some((day.score(), medals.won_by(day.score())))
    });
    let tries: Vec<_> = tries.into_iter().collect::<Option<_>>()?;
    let share =
        |medal| tries.iter().filter(|it| it.1 >= Some(medal)).count() as f64 / tries.len() as f64;
    Some(Row {
        challenge: name.into(),
        player: player.0.clone(),
        median: Spread::of(tries.iter().map(|it| it.0 as f64)).p50,
        bronze: share(Medal::Bronze),
        silver: share(Medal::Silver),
        gold: share(Medal::Gold),
    })
}

pub(crate) fn run(lab: &Lab) -> anyhow::Result<()> {
    let gardeners = Player::ALL.map(|it| (it.to_string(), lab.models.skill(it)));
    let players: Vec<_> = [("blind".into(), lab.models.blind())]
        .into_iter()
        .chain(gardeners)
        .collect();
    let mut rows = Vec::new();
    for &contest in Contest::ALL {
        let of = |_| Some((Challenge::Contest(contest), contest.medals(&lab.tuning)?));
        rows.extend(
            players
                .iter()
                .filter_map(|it| row(lab, &contest.to_string(), it, of)),
        );
    }
    // Another date for each try.
    let daily = |run: u32| {
        let date = date(2027, 1, 1) + i64::from(run % 10_000).days();
        Some((Challenge::Daily(date), Medals::of_daily(&lab.tuning, date)?))
    };
    rows.extend(players.iter().filter_map(|it| row(lab, "daily", it, daily)));

    let cells = rows.iter().map(|it| {
        let [bronze, silver, gold] = [it.bronze, it.silver, it.gold].map(percent);
        [
            it.challenge.clone(),
            it.player.clone(),
            figure(it.median),
            bronze,
            silver,
            gold,
        ]
    });
    let headings = [
        "contest",
        "player",
        "median score",
        "bronze",
        "silver",
        "gold",
    ];
    let report = Report {
        name: "fair",
        title: "Medals".into(),
        caveat: lab.caveat(),
        findings: vec![
            "Bots see in the dark, so `lantern_night` is harder than it is here.".into(),
        ],
        tables: vec![Table::new(
            "The share of single tries that wins each",
            headings,
            cells,
        )],
        plots: Vec::new(),
    };
    let document = json!({ "seed": lab.seed, "runs": lab.runs, "rows": rows });
    lab.output.publish(&report, &document, &rows)
}
