//! A tuning file as its text, so that a value can be changed and every comment kept.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, anyhow};
use plumbing::{files, suggest};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Value};
use weeding::Tuning;

use crate::flags;

#[derive(Clone)]
pub(crate) struct Document {
    pub(crate) name: String,
    toml: DocumentMut,
    /// The file's own, which the parser does not keep.
    line_end: &'static str,
    holds_only_changes: bool,
}

/// Reads just past the limit at most, so that whoever parses it can refuse it quickly.
pub(crate) fn read_bytes(path: &Path, max_bytes: usize) -> anyhow::Result<Vec<u8>> {
    File::open(path)
        .and_then(|file| files::read_past_limit(file, max_bytes as u64))
        .with_context(|| format!("{}: cannot be read", path.display()))
}

/// As an editor left it.
pub(crate) fn read_text(path: &Path) -> anyhow::Result<String> {
    Ok(files::read_text(path, Tuning::MAX_BYTES >> 20)?)
}

/// One of this tool's own files, or the given one in its place. `fault` gives a key and what is
/// wrong with it.
pub(crate) fn settings<T: DeserializeOwned>(
    path: Option<&Path>,
    built_in: &str,
    fault: impl Fn(&T) -> Option<(String, String)>,
) -> anyhow::Result<T> {
    let name = path.map_or("(built in)".into(), |it| it.display().to_string());
    let text = path.map(read_text).transpose()?;
    let text = text.as_deref().unwrap_or(built_in);
    let value = toml::from_str(text)
        .map_err(|error| weeding::tuning::TuningError::from_toml(&name, text, &error))?;
    fault(&value).map_or(Ok(value), |(key, cause)| {
        Err(weeding::tuning::TuningError::at_key(&name, text, key, cause).into())
    })
}

/// Every value of a tuning, by its key, such as `upgrades.basket.base_cost` or `biomes.0.mix.weed`.
pub(crate) type Values = BTreeMap<String, serde_json::Value>;

/// A key that differs between two tunings. It is null in the one that lacks it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Change {
    pub(crate) key: String,
    pub(crate) from: serde_json::Value,
    pub(crate) to: serde_json::Value,
}

impl Change {
    pub(crate) fn between(from: &Values, to: &Values) -> Vec<Self> {
        let keys = BTreeSet::from_iter(from.keys().chain(to.keys()));
        let change = |key: &String| Self {
            key: key.clone(),
            from: from.get(key).cloned().unwrap_or_default(),
            to: to.get(key).cloned().unwrap_or_default(),
        };
        keys.into_iter()
            .map(change)
            .filter(|it| it.from != it.to)
            .collect()
    }

    /// The key, and each value as a designer would write it.
    pub(crate) fn cells(&self) -> [String; 3] {
        let written = |value: &serde_json::Value| match value.as_f64() {
            Some(number) => number.to_string(),
            None if value.is_null() => "none".into(),
            None => value.to_string(),
        };
        [self.key.clone(), written(&self.from), written(&self.to)]
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [key, from, to] = self.cells();
        write!(out, "{key}: from {from} to {to}")
    }
}

impl Document {
    /// The game's own for `None`.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        match path {
            Some(path) => Self::of(path.display().to_string(), &read_text(path)?),
            None => Self::of("tuning.toml".into(), content::TUNING),
        }
    }

    pub(crate) fn of(name: String, text: &str) -> anyhow::Result<Self> {
        Tuning::read_over(content::TUNING, &name, text.as_bytes())?;
        Ok(Self {
            toml: text.replace("\r\n", "\n").parse()?,
            name,
            line_end: if text.contains("\r\n") { "\r\n" } else { "\n" },
            holds_only_changes: Tuning::holds_only_changes(text),
        })
    }

    pub(crate) fn text(&self) -> String {
        self.toml.to_string().replace('\n', self.line_end)
    }

    pub(crate) fn tuning(&self) -> anyhow::Result<Tuning> {
        let text = self.text();
        Ok(Tuning::read_over(
            content::TUNING,
            &self.name,
            text.as_bytes(),
        )?)
    }

    /// As they are played, so with those that the file leaves to the game.
    pub(crate) fn values(&self) -> anyhow::Result<Values> {
        Ok(values_of(&self.tuning()?))
    }

    pub(crate) fn numbers(&self) -> anyhow::Result<BTreeMap<String, f64>> {
        let values = self.values()?.into_iter();
        Ok(values
            .filter_map(|(key, value)| Some((key, value.as_f64()?)))
            .collect())
    }

    /// The value is a number, any TOML, or a bare name.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> anyhow::Result<()> {
        if value.starts_with(|c: char| c.is_ascii_digit() || "+-.,".contains(c)) {
            return self.set_number(key, flags::number(value).map_err(anyhow::Error::msg)?);
        }
        self.put(key, value.parse().unwrap_or_else(|_| value.into()))
    }

    pub(crate) fn set_number(&mut self, key: &str, number: f64) -> anyhow::Result<()> {
        self.put(
            key,
            if number.fract() == 0.0 && number.abs() < 1e15 {
                (number as i64).into()
            } else {
                number.into()
            },
        )
    }

    fn put(&mut self, key: &str, mut value: Value) -> anyhow::Result<()> {
        let key = key.replace('[', ".").replace(']', "");
        let (parents, last) = key.rsplit_once('.').unwrap_or(("", &key));
        if self.holds_only_changes {
            self.open_tables(parents)?;
        }
        let Some(parent) = parents.split('.').try_fold(self.toml.as_item_mut(), inside) else {
            return Err(self.unknown(&key));
        };
        if let Some(old) = inside(parent, last).and_then(Item::as_value_mut) {
            *value.decor_mut() = old.decor().clone();
            *old = value;
            return Ok(());
        }
        // A key that the file leaves out, such as an endless node's `max_level`: the tuning's own
        // check knows.
        match parent
            .as_table_like_mut()
            .filter(|table| !table.contains_key(last))
        {
            Some(table) => _ = table.insert(last, value.into()),
            None => return Err(self.unknown(&key)),
        }
        Ok(())
    }

    /// Gives a file of changes the tables on the way to a key, if the tuning has them.
    fn open_tables(&mut self, path: &str) -> anyhow::Result<()> {
        let start = format!("{path}.");
        if !Self::open(None)?
            .values()?
            .keys()
            .any(|key| key.starts_with(&start))
        {
            return Ok(());
        }
        path.split('.')
            .try_fold(self.toml.as_item_mut(), |item, part| {
                if let Some(table) = item.as_table_like_mut().filter(|it| !it.contains_key(part)) {
                    let mut inner = toml_edit::Table::new();
                    inner.set_implicit(true);
                    table.insert(part, Item::Table(inner));
                }
                inside(item, part)
            });
        Ok(())
    }

    pub(crate) fn unknown(&self, key: &str) -> anyhow::Error {
        // People leave the table out, so a key's ending counts as much as the whole of it.
        let values = self.values().or_else(|_| Self::open(None)?.values());
        let keys: Vec<String> = values.unwrap_or_default().into_keys().collect();
        let whole = keys.iter().map(|key| (key.as_str(), key));
        let endings = keys.iter().flat_map(|key| {
            key.match_indices('.')
                .map(move |(at, _)| (&key[at + 1..], key))
        });
        let candidates: Vec<(&str, &String)> = whole.chain(endings).collect();
        let nearest = suggest::nearest(key, candidates.iter().map(|(part, _)| *part));
        let meant = candidates.iter().find(|(part, _)| Some(*part) == nearest);
        let hint = meant.map(|(_, key)| suggest::hint(key)).unwrap_or_default();
        anyhow!("`{key}` is not a value of {}{hint}", self.name)
    }
}

fn inside<'a>(item: &'a mut Item, part: &str) -> Option<&'a mut Item> {
    match part.parse::<usize>() {
        Ok(index) if !item.is_table_like() => item.get_mut(index),
        _ => item.as_table_like_mut()?.get_mut(part),
    }
}

fn values_of(tuning: &Tuning) -> Values {
    use serde_json::Value::{Array, Null, Object};

    let mut values = Values::new();
    let mut waiting = vec![(String::new(), serde_json::json!(tuning))];
    while let Some((key, value)) = waiting.pop() {
        let under = |name: String, inner| (format!("{key}.{name}"), inner);
        match value {
            Object(table) => waiting.extend(table.into_iter().map(|(name, it)| under(name, it))),
            Array(list) => {
                waiting.extend((0..).zip(list).map(|(at, it)| under(at.to_string(), it)));
            }
            Null => {}
            value => _ = values.insert(key[1..].into(), value),
        }
    }
    values
}
