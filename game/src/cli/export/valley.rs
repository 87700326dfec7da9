//! The base pack, with the odds of every table and the sources of every item.

use serde_json::{Value, json};
use valley::pack::{Reward, Table};
use valley::story::{BOSS_CHEST, OPENS_AFTER_FIELD};
use valley::workshop::{COMMANDS, Editor};
use valley::{Catalogue, ItemKey, Player};

use super::with;

pub(super) fn data() -> Value {
    let catalogue = Catalogue::base();
    let mut pack = serde_json::from_str(content::VALLEY).unwrap_or_default();
    add_chances(&mut pack);
    for item in pack["items"].as_array_mut().into_iter().flatten() {
        item["sources"] =
            sources(&catalogue, &item["key"].as_str().unwrap_or_default().into()).into();
    }
    let editor = |editor: &Editor| {
        let sections = editor
            .sections()
            .into_iter()
            .map(|it| json!({ "id": it.name, "fields": it.fields }));
        json!({ "id": editor.to_string(), "sections": Value::from_iter(sections) })
    };
    let command = |(english, spanish, editor, creates): (_, _, Editor, _)| {
        json!({
            "english": english,
            "spanish": spanish,
            "editor": editor.to_string(),
            "creates": creates,
        })
    };
    with(
        pack,
        json!({
            "opens_after_field": OPENS_AFTER_FIELD,
            "boss_chest": BOSS_CHEST,
        "twist_levels": valley::games::Twists::LEVELS,
            "base_hp": catalogue.visit(
                &mut Player::default(),
                jiff::Timestamp::UNIX_EPOCH,
            ).stats().max_hp,
            "editors": Value::from_iter(Editor::ALL.iter().map(editor)),
            "commands": COMMANDS.map(command),
        }),
    )
}

/// Gives each row of each table its `chance` in one draw.
fn add_chances(json: &mut Value) {
    if let Some(rows) = json.get_mut("table").and_then(Value::as_array_mut) {
        let weight = |row: &Value| row["weight"].as_f64().unwrap_or(1.0);
        let total: f64 = rows.iter().map(weight).sum();
        rows.iter_mut()
            .for_each(|row| row["chance"] = (weight(row) / total).into());
    }
    match json {
        Value::Array(inner) => inner.iter_mut().for_each(add_chances),
        Value::Object(inner) => inner.values_mut().for_each(add_chances),
        _ => {}
    }
}

fn sources(catalogue: &Catalogue, key: &ItemKey) -> Vec<Value> {
    let qty = |reward: &Reward| {
        if let Reward::Item { item_key, qty } = reward {
            (item_key == key).then_some(*qty)
        } else {
            None
        }
    };
    let drawn = |table: &Table<Reward>, place: Value| -> Vec<Value> {
        let odds = |(reward, chance)| {
            Some(json!({ "qty": qty(reward)?, "chance": chance, "draws": table.draws }))
        };
        table
            .odds()
            .filter_map(odds)
            .map(|odds| with(place.clone(), odds))
            .collect()
    };
    let mut sources = Vec::new();
    for area in catalogue.areas.values() {
        sources.extend(area.levels.iter().flat_map(|it| {
            drawn(
                &it.rewards,
                json!({ "kind": "level", "key": area.key.as_str(), "level": it.level }),
            )
        }));
    }
    sources.extend(catalogue.mobs.values().flat_map(|mob| {
        drawn(
            &mob.drops,
            json!({ "kind": "mob", "key": mob.key.as_str() }),
        )
    }));
    for chest in catalogue.items.values() {
        let inside = chest
            .props
            .chest
            .iter()
            .flat_map(|it| &it.rewards)
            .filter_map(qty);
        sources.extend(
            inside.map(|qty| json!({ "kind": "chest", "key": chest.key.as_str(), "qty": qty })),
        );
    }
    sources.extend(
        catalogue
            .offers
            .values()
            .filter(|it| it.item_key == *key)
            .map(|it| json!({ "kind": "offer", "key": it.id.as_str() })),
    );
    sources.extend(
        catalogue
            .recipes
            .get(key)
            .map(|it| json!({ "kind": "recipe", "key": key.as_str(), "qty": it.qty })),
    );
    for request in catalogue.requests.values() {
        let source = |qty| json!({ "kind": "request", "key": request.key.as_str(), "qty": qty });
        sources.extend(request.rewards.iter().filter_map(qty).map(source));
    }
    sources.extend((key.as_str() == BOSS_CHEST).then(|| json!({ "kind": "boss" })));
    sources
}
