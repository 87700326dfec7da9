//! `compare` and `sweep`.

use crate::{has_finding, json};

#[test]
fn a_tuning_differs_from_itself_by_nothing_however_an_editor_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["a.toml", "b <é>.toml"].map(|name| folder.path().join(name));
    std::fs::write(&a, content::TUNING).unwrap();
    std::fs::write(
        &b,
        format!(
            "\u{feff}{}",
            content::TUNING.trim_end().replace('\n', "\r\n")
        ),
    )
    .unwrap();
    let [a, b, out] = [&a, &b, folder.path()].map(|path| path.to_str().unwrap());
    let report = json(&["compare", a, b, "--runs", "3", "--days", "10", "--out", out]);
    let differences = report["differences"].as_array().unwrap();
    assert!(
        differences.len() > 4
            && differences
                .iter()
                .all(|it| it["difference"] == 0.0 && it["noise"] == true)
    );
    assert!(has_finding(&report, "the runs are identical"));
    assert!(
        std::fs::read_to_string(folder.path().join("compare.html"))
            .unwrap()
            .contains("b &lt;é&gt;.toml")
    );
}

#[test]
fn a_large_change_is_told_from_noise_and_a_tiny_one_is_not() {
    let days =
        |change| json(&["compare", "--runs", "6", "--set", change])["differences"][0].clone();
    let large = days("stats.coin_multiplier.base=4");
    assert!(
        large["noise"] == false && large["high"].as_f64().unwrap() < 0.0,
        "{large}"
    );
    assert_eq!(days("upgrades.fertile_soil.base_cost=10001")["noise"], true);
}

#[test]
fn a_sweep_covers_both_ends_and_shows_the_trend() {
    let report = json(&[
        "sweep",
        "stats.coin_multiplier.base=1..5",
        "--steps",
        "3",
        "--runs",
        "3",
    ]);
    let column = |pointer| {
        (0..3)
            .map(|at| {
                report["points"][at]
                    .pointer(pointer)
                    .unwrap()
                    .as_f64()
                    .unwrap()
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(column("/value"), [1.0, 3.0, 5.0]);
    assert!(column("/days_to_finish/p50").is_sorted_by(|a, b| a > b));
}

#[test]
fn a_later_harvest_that_nobody_finishes_is_a_finding_and_not_noise() {
    let flags = [
        "--harvests",
        "2",
        "--runs",
        "2",
        "--set",
        "stats.field_goal.base=20",
    ];
    let swept = json(
        &[
            &[
                "sweep",
                "stats.difficulty.multiply.harvest=1.6..1e9",
                "--steps",
                "2",
            ],
            &flags[..],
        ]
        .concat(),
    );
    assert!(has_finding(
        &swept,
        "never finish where stats.difficulty.multiply.harvest is: 1000000000."
    ));
}

#[test]
fn a_run_that_stops_short_of_a_goal_still_counts() {
    let report = json(&[
        "compare",
        "--days",
        "8",
        "--set",
        "stats.field_goal.base=350",
    ]);
    let rows = report["differences"].as_array().unwrap();
    assert!(rows.iter().all(|it| it["pairs"] == 20));
    let goal = &rows[0];
    assert_eq!(goal["measure"], "days_to_goal_of_field_1");
    let cut_off = goal["cut_off_b"].as_u64().unwrap();
    assert!(
        (1..20).contains(&cut_off) && goal["noise"] == false,
        "{goal}"
    );
    assert!(has_finding(
        &report,
        &format!("{cut_off} in B stopped before")
    ));
    assert_eq!(report["not_reached"][0], "days_to_finish");
}

#[test]
fn two_keys_make_a_heat_map() {
    let folder = tempfile::tempdir().unwrap();
    let keys = [
        "stats.coin_multiplier.base=1..4",
        "upgrades.fertile_soil.base_cost=1e6..2e6",
    ];
    let flags = [
        "--steps",
        "2",
        "--runs",
        "3",
        "--days",
        "5",
        "--measure",
        "income_on_day_5",
    ];
    let out = ["--out", folder.path().to_str().unwrap()];
    let report = json(&[&["sweep"], &keys[..], &flags[..], &out[..]].concat());
    let [poor, poor_too, rich, _] =
        [0, 1, 2, 3].map(|at| report["cells"][at]["p50"].as_f64().unwrap());
    assert!(poor == poor_too && rich > 3.0 * poor, "{report}");
    assert!(has_finding(&report, "base_cost by 0 ± 0, which is noise"));
    let map = std::fs::read_to_string(folder.path().join("heat-map.svg")).unwrap();
    assert_eq!(map.matches("class=\"spot\"").count(), 4);
}
