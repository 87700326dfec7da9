//! Reads a pack, and finds all that is wrong with it in one pass.

pub(crate) mod format;
mod lines;
pub(crate) mod shape;
mod walk;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use lines::Lines;
use plumbing::suggest::did_you_mean;
use serde::Serialize;
use serde_json::{Value, json};
use shape::Kind;
use walk::{Mention, Walk};

use crate::{Catalogue, Pack};

pub const MAX_BYTES: usize = 64 << 20;
/// Each hint compares with every key, so a pack that is wrong throughout gets only this many.
const MAX_HINTS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fault {
    pub severity: Severity,
    /// Such as `items[1].props.tool`; empty for the whole file.
    pub path: String,
    pub line: usize,
    pub cause: String,
}

impl std::fmt::Display for Fault {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self {
            severity,
            path,
            line,
            cause,
        } = self;
        write!(
            out,
            "{line}: {severity}: {path}{}{cause}",
            if path.is_empty() { "" } else { ": " }
        )
    }
}

pub struct Checked {
    /// With the pack over it. `None` if the pack has an error.
    pub catalogue: Option<Catalogue>,
    /// In the order of the file.
    pub faults: Vec<Fault>,
}

/// The format as a JSON Schema, for editors. It cannot see across entries, as
/// [`Catalogue::with_pack`] does.
pub fn schema() -> Value {
    let mut schema = format::PACK.schema();
    schema["$schema"] = json!("https://json-schema.org/draft/2020-12/schema");
    schema["title"] = json!("A pack for the Valley of Grandpa's Farm");
    schema
}

impl Catalogue {
    /// Checks a pack's JSON, whose entries may name or replace those that are here.
    pub fn with_pack(&self, bytes: &[u8]) -> Checked {
        let (text, mut json) = match parse(bytes) {
            Ok(parsed) => parsed,
            Err((line, cause)) => {
                return Checked {
                    catalogue: None,
                    faults: vec![Fault {
                        severity: Severity::Error,
                        path: String::new(),
                        line,
                        cause,
                    }],
                };
            }
        };
        let lines = Lines::of(&text);
        let mut walk = Walk::default();
        walk.check(format::PACK, &mut json);
        let mut errors = self.broken_links(&walk, &json);
        errors.extend(
            lines
                .repeated
                .iter()
                .map(|path| (path.clone(), "is given twice in one object".into())),
        );
        errors.append(&mut walk.faults);

        let mut catalogue = None;
        let mut warnings = Vec::new();
        if errors.is_empty() {
            match serde_json::from_value::<Pack>(json) {
                Ok(pack) => {
                    let whole = self.clone().layered(pack);
                    (errors, warnings) = whole.faults_of_items(&walk.defined);
                    catalogue = errors.is_empty().then_some(whole);
                }
                Err(error) => errors.push((String::new(), error.to_string())),
            }
        }
        let graded = [(Severity::Error, errors), (Severity::Warning, warnings)].into_iter();
        let placed = |severity, (path, cause): (String, String)| Fault {
            severity,
            line: lines.line_of(&path),
            path,
            cause,
        };
        let mut faults: Vec<Fault> = graded
            .flat_map(|(severity, found)| found.into_iter().map(move |it| placed(severity, it)))
            .collect();
        faults.sort_by_key(|fault| fault.line);
        Checked { catalogue, faults }
    }

    fn broken_links(&self, walk: &Walk, json: &Value) -> Vec<(String, String)> {
        let mut faults = Vec::new();
        let mut own = HashMap::new();
        for Mention { kind, key, path } in &walk.defined {
            let first = *own.entry((*kind, &key[..])).or_insert(path);
            faults.extend((first != path).then(|| {
                (
                    path.clone(),
                    format!("the {kind} `{key}` is already defined, at {first}"),
                )
            }));
        }
        let known: HashSet<(Kind, &str)> = (own.keys().copied())
            .chain(self.items.keys().map(|key| (Kind::Item, key.as_str())))
            .chain(self.mobs.keys().map(|key| (Kind::Mob, key.as_str())))
            .chain(self.events.keys().map(|key| (Kind::Event, key.as_str())))
            .chain(
                self.mutations
                    .keys()
                    .map(|key| (Kind::Mutation, key.as_str())),
            )
            .collect();
        let own_items = json["items"].as_array().into_iter().flatten();
        let crafting_only: HashMap<&str, bool> = (self
            .items
            .values()
            .map(|item| (item.key.as_str(), item.props.crafting_only)))
        .chain(own_items.filter_map(|item| {
            Some((item["key"].as_str()?, item["props"]["craftingOnly"] == true))
        }))
        .collect();
        for (Mention { kind, key, path }, is_handed_out) in &walk.referred {
            if !known.contains(&(*kind, key)) {
                let others = known.iter().filter(|it| it.0 == *kind).map(|it| it.1);
                let hint = if faults.len() < MAX_HINTS {
                    did_you_mean(key, others)
                } else {
                    String::new()
                };
                faults.push((path.clone(), format!("there is no {kind} `{key}`{hint}")));
            } else if *is_handed_out && crafting_only.get(&key[..]) == Some(&true) {
                faults.push((
                    path.clone(),
                    format!("`{key}` is `craftingOnly`, so it cannot be sold or dropped"),
                ));
            }
        }
        faults
    }

    /// The errors and the warnings about a pack's items that show only once it is layered.
    fn faults_of_items(
        &self,
        defined: &[Mention],
    ) -> (Vec<(String, String)>, Vec<(String, String)>) {
        let handed_out = self.handed_out();
        let obtainable = self.obtainable();
        let mut errors = Vec::new();
        let mut warnings = Vec::new();
        for Mention { key, path, .. } in defined.iter().filter(|it| it.kind == Kind::Item) {
            let item = &self.items[&key.as_str().into()];
            if let Some(source) = handed_out
                .get(&item.key)
                .filter(|_| item.props.crafting_only)
            {
                errors.push((
                    path.clone(),
                    format!("`{key}` is `craftingOnly`, but {source} of another pack gives it"),
                ));
            } else if !obtainable.contains(&item.key) {
                warnings.push((
                    path.clone(),
                    format!("`{key}` cannot be obtained by a new player"),
                ));
            }
        }
        (errors, warnings)
    }
}

/// The error is a line and a cause.
pub(crate) fn parse(bytes: &[u8]) -> Result<(Cow<'_, str>, Value), (usize, String)> {
    if bytes.len() > MAX_BYTES {
        return Err((1, "it is over the limit of 64 MiB".into()));
    }
    let text =
        plumbing::text::decode(bytes).map_err(|error| (error.line, format!("it {error}")))?;
    let json: Value = serde_json::from_str(&text)
        .map_err(|error| (error.line().max(1), format!("it is not JSON: {error}")))?;
    match json["format"].as_i64() {
        Some(format) if format > format::VERSION => Err((
            1,
            format!("it has format {format}, from a newer version of the game"),
        )),
        _ => Ok((text, json)),
    }
}
