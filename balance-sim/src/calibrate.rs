//! `arcade --calibrate`: sets what each level asks for by what the expert manages.

use bots::{Hand, Player};
use serde::Serialize;
use weeding::day::{Day, Stars};
use weeding::tuning::Positive;
use weeding::{Challenge, Level};

use crate::lab::Lab;
use crate::output::{print, write_file};

/// The first level asks this share of the expert's usual three-star haul, and the last this.
const PRESSURE: (f64, f64) = (0.5, 0.94);
const MAX_LEVELS: u32 = 1000;
const MAX_ASKED: u32 = 1 << 13;

#[derive(Serialize)]
struct Row {
    level: Level,
    amount: u32,
}

pub(crate) fn run(lab: &Lab, last: u32) -> anyhow::Result<()> {
    anyhow::ensure!(
        last <= MAX_LEVELS,
        "--calibrate starts at level 1, and sets {MAX_LEVELS} levels at most"
    );
    let count = last.next_multiple_of(lab.tuning.arcade.region);
    let rows = lab.each("levels", count, |index| {
        let level = Level::new(index + 1);
        let through = f64::from(index) / f64::from(count - 1);
        // It rises fast at first: the early levels teach, and must not all be free.
        let pressure = PRESSURE.0 + (PRESSURE.1 - PRESSURE.0) * through.sqrt();
        let asked = f64::from(usual_haul(lab, level, count)) * pressure;
        let step = if asked >= 50.0 { 5 } else { 1 };
        Row {
            level,
            amount: (asked as u32 / step * step).max(1),
        }
    });
    let line = |region: &[Row]| {
        format!(
            "    {},\n",
            region
                .iter()
                .map(|row| row.amount.to_string())
                .collect::<Vec<_>>()
                .join(", ")
        )
    };
    let table = format!(
        "amounts = [\n{}]\n",
        rows.chunks(lab.tuning.arcade.region as usize)
            .map(line)
            .collect::<String>()
    );
    let json = lab.output.json_of(&serde_json::json!({ "levels": rows }))?;
    if let Some(folder) = &lab.output.folder {
        let csv: String = rows
            .iter()
            .map(|row| format!("{},{}\n", row.level.number(), row.amount))
            .collect();
        write_file(
            &folder.join("calibration.csv"),
            format!("level,amount\n{csv}").as_bytes(),
        )?;
        write_file(&folder.join("calibration.json"), json.as_bytes())?;
    }
    print(if lab.output.json { &json } else { &table })
}

/// The most that a level can ask for with the expert still taking three stars in half the runs.
fn usual_haul(lab: &Lab, level: Level, count: u32) -> u32 {
    let mut tuning = lab.tuning.clone();
    let mut is_within_reach = |amount: u32| {
        tuning.arcade.amounts = vec![Positive(amount.into()); count as usize];
        let takes_three = |&run: &u32| {
            let mut day = Day::new(Challenge::Arcade(level).setup(&tuning));
            let mut hand = Hand::new(lab.models.skill(Player::Expert), lab.seed_of(run));
            while !day.is_over()
                && day
                    .stars_in_reach()
                    .is_some_and(|(stars, _)| stars == Stars::ALL)
            {
                let input = hand.input(&day);
                day.step(input);
            }
            day.tally().stars == Stars::ALL
        };
        2 * (0..lab.runs).filter(takes_three).count() >= lab.runs as usize
    };
    let (mut low, mut high) = (1, MAX_ASKED);
    while low + 1 < high {
        let middle = low.midpoint(high);
        *(if is_within_reach(middle) {
            &mut low
        } else {
            &mut high
        }) = middle;
    }
    low
}
