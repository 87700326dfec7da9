//! What packs and the rules promise, tested through their public interface.

mod base;
mod games;
mod hosting;
mod operations;
mod packs;
mod properties;
mod story;
mod workshop;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use valley::{Catalogue, ItemKey, Plan};

const QUARRY: &str = include_str!("quarry.json");

fn quarry_json() -> Value {
    serde_json::from_str(QUARRY).unwrap()
}

/// The sample pack alone, after a change.
fn quarry_with(change: impl FnOnce(&mut Value)) -> Catalogue {
    let mut pack = quarry_json();
    change(&mut pack);
    let checked = Catalogue::default().with_pack(pack.to_string().as_bytes());
    checked
        .catalogue
        .unwrap_or_else(|| panic!("{:#?}", checked.faults))
}

fn at(seconds: i64) -> Timestamp {
    "2027-06-15T00:00:00Z".parse::<Timestamp>().unwrap() + SignedDuration::from_secs(seconds)
}

fn item(key: &str) -> ItemKey {
    key.into()
}

fn trip(area: &str, level: u32) -> Plan {
    Plan {
        area: area.into(),
        level,
        tool: None,
        played_well: false,
    }
}
