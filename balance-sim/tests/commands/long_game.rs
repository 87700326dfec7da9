//! The County Fair, the road to the finale, and the search for keepsakes.

use super::json;

/// Every stage asks for its first line alone, and for little of it.
fn short_road() -> Vec<String> {
    let stage = |it| format!("--set=homestead.stages.{it}.basket={{crops=5}}");
    (0..18).map(stage).collect()
}

fn on_a_short_road(arguments: &[&str]) -> serde_json::Value {
    let road = short_road();
    let road: Vec<&str> = road.iter().map(String::as_str).collect();
    json(&[arguments, &road, &["--runs", "1"]].concat())
}

#[test]
fn no_medal_goes_to_a_blind_hand_and_the_expert_wins_one_everywhere() {
    let report = json(&["fair", "--runs", "4"]);
    let rows = report["rows"].as_array().unwrap().iter();
    let contests: Vec<_> = rows.filter(|row| row["challenge"] != "daily").collect();
    assert_eq!(contests.len(), 8 * 4);
    for row in contests {
        let bronze = row["bronze"].as_f64().unwrap();
        assert!(row["player"] != "blind" || bronze == 0.0, "{row}");
        assert!(row["player"] != "expert" || bronze > 0.5, "{row}");
    }
}

#[test]
fn a_search_finds_full_sets_that_share_one_keepsake_at_most() {
    let report = on_a_short_road(&["keepsakes", "--builds", "2", "--days", "1"]);
    let set = |index: usize| -> Vec<&str> {
        let names = report["sets"][index]["keepsakes"].as_str().unwrap();
        names.split(", ").collect()
    };
    assert_eq!([set(0).len(), set(1).len()], [5, 5]);
    assert!(set(0).iter().filter(|it| set(1).contains(it)).count() <= 1);
    assert_eq!(report["alone"].as_array().unwrap().len(), 24);
}
