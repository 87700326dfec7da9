//! A tuning file as its text, so that a value can be changed and every comment kept.

use std::collections::BTreeMap;
use std::fs::File;

use std::path::Path;

use anyhow::{Context, anyhow};
use plumbing::{files, suggest};
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, Value};
use weeding::Tuning;

use crate::flags;

#[derive(Clone)]
pub(crate) struct Document {
    pub(crate) name: String,
    toml: DocumentMut,
    /// The file's own, which the parser does not keep.
    line_end: &'static str,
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

impl Document {
    /// The game's own for `None`.
    pub(crate) fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let (name, text) = match path {
            Some(path) => (path.display().to_string(), read_text(path)?),
            None => ("tuning.toml".into(), content::TUNING.into()),
        };
        Tuning::parse(&name, &text)?;
        Ok(Self {
            toml: text.replace("\r\n", "\n").parse()?,
            name,
            line_end: if text.contains("\r\n") { "\r\n" } else { "\n" },
        })
    }

    pub(crate) fn text(&self) -> String {
        self.toml.to_string().replace('\n', self.line_end)
    }

    pub(crate) fn tuning(&self) -> anyhow::Result<Tuning> {
        Ok(Tuning::parse(&self.name, &self.text())?)
    }

    /// Every value, by its key, such as `upgrades.basket.base_cost` or `biomes.0.mix.weed`.
    pub(crate) fn values(&self) -> BTreeMap<String, &Item> {
        let mut values = BTreeMap::new();
        let mut waiting = vec![(String::new(), self.toml.as_item())];
        while let Some((key, item)) = waiting.pop() {
            let named = item
                .as_table_like()
                .into_iter()
                .flat_map(|table| table.iter().map(|(name, it)| (name.to_owned(), it)));
            let listed = (0_usize..).map_while(|index| Some((index.to_string(), item.get(index)?)));
            waiting.extend(
                named
                    .chain(listed)
                    .map(|(name, it)| (format!("{key}.{name}"), it)),
            );
            if item.is_value() && !item.is_table_like() {
                values.insert(key[1..].into(), item);
            }
        }
        values
    }

    pub(crate) fn numbers(&self) -> BTreeMap<String, f64> {
        let number = |item: &Item| {
            item.as_float()
                .or(item.as_integer().map(|whole| whole as f64))
        };
        self.values()
            .into_iter()
            .filter_map(|(key, item)| Some((key, number(item)?)))
            .collect()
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
        fn inside<'a>(item: &'a mut Item, part: &str) -> Option<&'a mut Item> {
            match part.parse::<usize>() {
                Ok(index) => item.get_mut(index),
                Err(_) => item.as_table_like_mut()?.get_mut(part),
            }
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

    pub(crate) fn unknown(&self, key: &str) -> anyhow::Error {
        // People leave the table out, so a key's ending counts as much as the whole of it.
        let keys: Vec<String> = self.values().into_keys().collect();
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
