//! A tuning file that holds only what it changes.

use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

/// No whole tuning has ever been without one of these.
const ESSENTIAL: [&str; 12] = [
    "stats",
    "day",
    "plants",
    "infestation",
    "biomes",
    "wilds",
    "upgrades",
    "tiers",
    "goals",
    "replant",
    "arcade",
    "daily",
];

/// An empty file is more likely half saved than meant.
pub(super) fn is_partial(file: &DeTable) -> bool {
    !file.is_empty() && ESSENTIAL.iter().any(|&name| !file.contains_key(name))
}

/// Gives the changes all that they lack. They keep their own places, for an error to name.
pub(super) fn fill<'a>(changes: &mut DeTable<'a>, base: DeTable<'a>) {
    for (name, value) in base {
        match changes.get_mut(name.get_ref().as_ref()) {
            Some(changed) => fill_value(changed, value),
            None => _ = changes.insert(name, value),
        }
    }
}

fn fill_value<'a>(changed: &mut Spanned<DeValue<'a>>, base: Spanned<DeValue<'a>>) {
    let DeValue::Table(changes) = changed.get_mut() else {
        return;
    };
    match base.into_inner() {
        DeValue::Table(base) => fill(changes, base),
        // `[biomes.0]` changes the first of a list. Any other name is left for the reader to refuse.
        DeValue::Array(base) if are_places(changes, base.len()) => {
            let mut list = DeArray::new();
            for (index, item) in base.into_iter().enumerate() {
                list.push(match changes.remove(index.to_string().as_str()) {
                    Some(mut change) => {
                        fill_value(&mut change, item);
                        change
                    }
                    None => item,
                });
            }
            *changed.get_mut() = DeValue::Array(list);
        }
        _ => {}
    }
}

fn are_places(changes: &DeTable, length: usize) -> bool {
    let is_a_place = |name: &str| {
        let index = name.parse::<usize>();
        index.is_ok_and(|index| index < length && index.to_string() == name)
    };
    changes.keys().all(|name| is_a_place(name.get_ref()))
}
