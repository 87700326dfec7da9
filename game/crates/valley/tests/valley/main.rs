//! What packs and the rules promise, tested through their public interface.

mod base;
mod faults;
mod games;
mod hosting;
mod operations;
mod packs;
mod properties;
mod sharing;
mod story;
mod village;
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

/// The header of a PNG file this many pixels a side.
fn png(side: u32) -> Vec<u8> {
    [
        &b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..],
        &side.to_be_bytes(),
        &side.to_be_bytes(),
    ]
    .concat()
}

fn base64(bytes: &[u8]) -> String {
    base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes)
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
