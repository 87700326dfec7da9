//! Ranch Trouble's rules, and what each level asks for.

use ranch::layout::Repair;
use ranch::{Level, LevelNumber, Rules, Spot};
use save::Comfort;
use serde_json::{Value, json};

use super::{range, with};

pub(super) fn data() -> Value {
    // By way of text, or 1.45 would be written as the nearest single-precision number is.
    let exact = |text: serde_json::Result<String>| {
        text.and_then(|text| serde_json::from_str::<Value>(&text))
            .unwrap_or_default()
    };
    with(
        exact(serde_json::to_string(Rules::get())),
        json!({
            "levels": LevelNumber::ALL.map(level),
            "field_of_view": { "least": Comfort::NARROWEST.0, "most": Comfort::WIDEST.0 },
            "sensitivity": range(Comfort::SENSITIVITIES),
        }),
    )
}

fn level(number: LevelNumber) -> Value {
    let level = Level::built_in(number);
    let layout = &level.layout;
    let repair = |it: &Repair| {
        let steps = it.steps.iter().map(|step| {
            json!({
                "tool": step.tool,
                "seconds": (f64::from(step.seconds) * 100.0).round() / 100.0,
            })
        });
        let room = level
            .room_at(Spot::under(it.centre()))
            .map(|room| &layout.rooms[room].id);
        json!({ "id": it.id, "kind": it.kind, "room": room, "steps": Value::from_iter(steps) })
    };
    let is_its_comic = |name: &&str| {
        name.starts_with(&format!("{}_", number.get()))
            || layout
                .rooms
                .iter()
                .any(|room| room.flashback && name.starts_with(&room.id))
    };
    let panels = content::art()
        .iter()
        .filter_map(|file| file.name.strip_prefix("ranch/comics/"))
        .filter(is_its_comic);
    json!({
        "level": number.get(),
        "clock": layout.clock,
        "hero": layout.hero,
        "troublemaker": layout.troublemaker.who,
        "rooms": Value::from_iter(layout.rooms.iter().map(|room| room.id.as_str())),
        "tools": level.slots(),
        "places": Vec::from_iter(level.layout.tools.iter().filter_map(|it| it.place.as_ref())),
        "repairs": Value::from_iter(layout.repairs.iter().map(repair)),
        "panels": Value::from_iter(panels),
    })
}
