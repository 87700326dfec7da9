use std::collections::BTreeMap;

use serde::Deserialize;
use weeding::{Field, Harvest, Situation, Stat, Upgrade};

use crate::{assert_close, tuning};

#[derive(Deserialize)]
struct Case {
    field: Field,
    harvest: Harvest,
    progress: f64,
    levels: BTreeMap<Upgrade, u32>,
    expect: BTreeMap<String, f64>,
}

#[test]
fn stats_agree_with_the_worked_cases() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("../cases/stats.json")).unwrap();
    assert_eq!(cases.len(), 8);
    for Case {
        field,
        harvest,
        progress,
        levels,
        expect,
    } in cases
    {
        let situation = Situation {
            field,
            harvest,
            progress,
            levels: levels.into_iter().collect(),
        };
        for (name, expected) in expect {
            let actual = match Stat::ALL.iter().find(|stat| stat.to_string() == name) {
                Some(&stat) => situation.stat(&tuning(), stat),
                None => situation.replant_seeds(&tuning()).get() as f64,
            };
            assert_close(actual, expected);
        }
    }
}

#[test]
fn replanting_pays_the_designed_seeds() {
    let seeds = |field| {
        Situation {
            field: Field::new(field),
            ..Situation::default()
        }
        .replant_seeds(&tuning())
        .get()
    };
    assert_eq!(
        (1..=8).map(seeds).collect::<Vec<_>>(),
        [0, 0, 3, 5, 9, 13, 17, 22]
    );
}

#[test]
fn stats_saturate_instead_of_overflowing() {
    for far in [2_000, u32::MAX] {
        let levels = Upgrade::ALL.iter().map(|&upgrade| (upgrade, far)).collect();
        let situation = Situation {
            field: Field::new(far),
            harvest: Harvest::new(far),
            progress: 1.0,
            levels,
        };
        for &stat in Stat::ALL {
            let value = situation.stat(&tuning(), stat);
            assert!(value.is_finite() && value >= 0.0, "{stat} is {value}");
        }
    }
}

#[test]
fn every_upgrade_changes_a_stat() {
    let tuning = tuning();
    for &upgrade in Upgrade::ALL {
        let (before, after) = (
            Situation::default(),
            Situation::default().with_level(upgrade, 1),
        );
        let changes = |stat| before.stat(&tuning, stat) != after.stat(&tuning, stat);
        assert!(
            tuning.stats_changed_by(upgrade).any(changes),
            "{upgrade} does nothing"
        );
    }
}
