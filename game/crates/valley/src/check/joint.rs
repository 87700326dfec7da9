//! The rules that join several fields of one object. Each blames a field by its path from there.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::Problem;
use crate::{End, Start};

type Object = Map<String, Value>;
pub(crate) type Blame = Vec<(String, Problem)>;

/// Each window's two fields.
const WINDOWS: [[&str; 2]; 3] = [
    ["availableFrom", "availableTo"],
    ["usableFrom", "usableTo"],
    ["startAt", "endAt"],
];

fn blame(is_at_fault: bool, field: &str, problem: Problem) -> Blame {
    Vec::from_iter(is_at_fault.then(|| (field.into(), problem)))
}

fn rows<'a>(object: &'a Object, list: &str) -> &'a [Value] {
    let rows = object.get(list).and_then(Value::as_array);
    rows.map_or(&[], Vec::as_slice)
}

pub(super) fn has_weight(table: &Object) -> Blame {
    let rows = rows(table, "table");
    let is_weightless =
        !rows.is_empty() && rows.iter().all(|row| row["weight"].as_f64() == Some(0.0));
    blame(is_weightless, "table", Problem::NoWeight)
}

pub(super) fn names_one_item(amount: &Object) -> Blame {
    match (amount.get("itemKey"), amount.get("itemId")) {
        (None, None) => blame(true, "itemKey", Problem::Missing { field: "itemKey" }),
        (key, id) => blame(key.and(id).is_some(), "itemKey", Problem::TwoItems),
    }
}

pub(super) fn wears_only_if_single(item: &Object) -> Blame {
    let wears = item
        .get("props")
        .is_some_and(|props| props.get("breakable").is_some());
    let stacks = item.get("stackable") == Some(&true.into());
    blame(wears && stacks, "stackable", Problem::BreakableStack)
}

pub(super) fn ends_after_starting(entry: &Object) -> Blame {
    let text = |name: &str| entry.get(name)?.as_str().map(String::from);
    let reversed = |[from, to]: [&'static str; 2]| {
        let start = Start::try_from(text(from)?).ok()?;
        let end = End::try_from(text(to)?).ok()?;
        (end.0 < start.0).then(|| (to.into(), Problem::EndsFirst { from, to }))
    };
    WINDOWS.into_iter().filter_map(reversed).collect()
}

fn is_free(entry: &Object, field: &str) -> bool {
    entry
        .get(field)
        .and_then(Value::as_object)
        .is_some_and(|price| {
            price.get("coins").is_none_or(|coins| coins == 0) && rows(price, "items").is_empty()
        })
}

/// One with a stock or a limit is a gift, and meant as one.
pub(super) fn is_a_sound_offer(offer: &Object) -> Blame {
    let is_limited = offer.contains_key("stock") || offer.contains_key("perUserLimit");
    let is_free = is_free(offer, "price");
    let warnings = blame(is_free && !is_limited, "price.coins", Problem::Free);
    [ends_after_starting(offer), warnings].concat()
}

/// One that is made once may be a gift.
pub(super) fn is_a_sound_request(request: &Object) -> Blame {
    let level = |name: &str| request.get(name)?.as_u64();
    let levels = level("minLevel").zip(level("maxLevel"));
    let is_reversed = levels.is_some_and(|(min, max)| max < min);
    let is_endless = request.get("once") != Some(&Value::Bool(true));
    let warnings = blame(
        is_endless && is_free(request, "wants"),
        "wants.coins",
        Problem::Free,
    );
    [
        blame(is_reversed, "maxLevel", Problem::NoLevelFits),
        warnings,
    ]
    .concat()
}

pub(super) fn numbers_each_level_once(area: &Object) -> Blame {
    let mut seen = BTreeSet::new();
    let repeated = |(index, level): (usize, &Value)| {
        let level = level["level"].as_u64().filter(|&it| !seen.insert(it))?;
        Some((
            format!("levels[{index}].level"),
            Problem::LevelTaken { level },
        ))
    };
    let levels = rows(area, "levels").iter().enumerate();
    levels.filter_map(repeated).collect()
}
