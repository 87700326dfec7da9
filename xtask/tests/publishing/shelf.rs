//! `releases` and `prune`.

use serde_json::{Value, json};

use crate::rig::Rig;
use crate::{check_refused, said, with_a_live_site};

fn listed(rig: &Rig) -> Vec<Value> {
    let printed = rig.xtask("releases").arg("--json").output().unwrap().stdout;
    let all: Value = serde_json::from_slice(&printed).unwrap();
    let brief = |it: &Value| json!([it["version"], it["live"], it["rollback"]]);
    all["releases"]
        .as_array()
        .unwrap()
        .iter()
        .map(brief)
        .collect()
}

#[test]
fn pruning_spares_what_is_live_and_what_a_rollback_needs() {
    let rig = with_a_live_site();
    for version in ["1.2.0", "1.9.0", "1.10.0", "1.11.0", "2.0.0-rc.1"] {
        said(&mut rig.publishing(version), true);
    }
    said(rig.xtask("rollback").args(["--version", "1.9.0"]), true);
    let table = String::from_utf8(rig.xtask("releases").output().unwrap().stdout).unwrap();
    let live = table.lines().nth(3).unwrap();
    assert!(
        live.starts_with("1.9.0 ") && live.ends_with("MB  live at current"),
        "{table}"
    );

    let trial = said(rig.xtask("prune").args(["--keep", "2", "--dry-run"]), true);
    assert_eq!(
        trial,
        "Version 1.10.0 would be removed\nVersion 1.0.0 would be removed\n"
    );
    assert_eq!(listed(&rig).len(), 6);
    said(rig.xtask("prune").args(["--keep", "0"]), true);
    let left = [
        json!(["2.0.0-rc.1", ["beta"], []]),
        json!(["1.9.0", ["current"], []]),
        json!(["1.2.0", [], ["current"]]),
    ];
    assert_eq!(listed(&rig), left);

    // The font that they share came with the first, which is gone.
    rig.assert_live("1.9.0");
    said(&mut rig.xtask("rollback"), true);
    rig.assert_live("1.2.0");
    check_refused(&mut rig.publishing("1.11.0"), "was published once");
}
