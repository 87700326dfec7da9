//! `people`, and `story --raw`, whose rows stand in for people's days.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::json;

use crate::{check_refused, has_finding, json};

type Row = BTreeMap<String, f64>;

fn raw(folder: &Path, flags: &[&str]) -> (serde_json::Value, Vec<Row>) {
    let file = folder.join("raw.csv");
    let report = json(
        &[
            &["story", "--days", "14", "--raw", file.to_str().unwrap()],
            flags,
        ]
        .concat(),
    );
    let mut reader = csv::Reader::from_path(file).unwrap();
    (report, reader.deserialize().map(Result::unwrap).collect())
}

#[test]
fn the_raw_rows_are_what_the_medians_were_taken_from() {
    let folder = tempfile::tempdir().unwrap();
    let (report, rows) = raw(folder.path(), &["--runs", "3", "--seed", "7"]);
    assert_eq!(rows.len(), 3 * 14);
    assert_eq!(
        [rows[41]["run"], rows[41]["seed"], rows[41]["day"]],
        [3.0, 9.0, 14.0]
    );
    let mut incomes = Vec::from_iter(
        rows.iter()
            .filter(|it| it["day"] == 5.0)
            .map(|it| it["income"]),
    );
    incomes.sort_by(f64::total_cmp);
    assert_eq!(report["days"][4]["income"], incomes[1]);
}

#[test]
fn a_log_is_laid_over_the_bands_and_matched_to_the_nearest_model() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let log_of = |player: &str| {
        let (_, rows) = raw(
            folder.path(),
            &["--runs", "1", "--seed", "99", "--player", player],
        );
        let line = |row: &Row| {
            let whole = |column: &str| row[column] as u32;
            let day = json!({
                "version": 1, "game": "0.0.1", "official": true, "farm": 99, "speed": 100,
                "day": whole("day"), "harvest": 1, "field": whole("field"), "pulled": whole("pulled"),
                "position": row["position"], "income": row["income"], "seconds": row["seconds"],
            });
            format!("{day}\r\n")
        };
        let log: String = rows.iter().map(line).collect();
        fs::write(at(player), format!("\u{feff}{log}")).unwrap();
        log
    };
    let log = log_of("expert");
    log_of("blind");
    let report = json(&[
        "people",
        &at("expert"),
        &at("blind"),
        "--runs",
        "5",
        "--out",
        &at("out"),
    ]);
    let [quick, slow] = [0, 1].map(|index| &report["people"][index]);
    assert_eq!([&quick["nearest"], &slow["nearest"]], ["expert", "novice"]);
    assert!(
        quick["ahead"].as_f64() > Some(0.5) && slow["behind"].as_f64() > slow["ahead"].as_f64(),
        "{report}"
    );
    assert!(has_finding(&report, "in another version of the game: 14"));
    let plot = fs::read_to_string(at("out/people-income.svg")).unwrap();
    assert!(plot.contains("Bots (casual)") && plot.contains("P2"));

    for (spoilt, cause) in [
        (format!("{log}{{\"version\":1"), "bad:15: this is not a day"),
        (
            log.replace("\"version\":1", "\"version\":2"),
            "bad:1: this day is from a newer game",
        ),
        (
            log.replace("\"day\":3,", "\"day\":0,"),
            "bad:3: `day` must be",
        ),
        (String::new(), "no day yet"),
    ] {
        fs::write(at("bad"), spoilt).unwrap();
        check_refused(&["people", &at("bad")], cause);
    }
}
