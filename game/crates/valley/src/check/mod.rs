//! Reads a pack, and finds all that is wrong with it in one pass.

pub(crate) mod format;
mod joint;
mod lines;
mod links;
mod problem;
mod read;
pub(crate) mod shape;
mod walk;

pub use problem::{Expected, Problem};
pub use read::MAX_BYTES;
pub(crate) use read::parse;
use serde::Serialize;
use serde_json::{Value, json};
use walk::Walk;

use crate::{Catalogue, Pack};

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
    /// The problem and the hint, in English.
    pub cause: String,
    pub problem: Problem,
    /// A known name that what is written may be a slip for.
    pub nearest: Option<String>,
}

impl Fault {
    pub(crate) fn new(path: &str, problem: Problem) -> Self {
        Self {
            severity: if problem.is_warning() {
                Severity::Warning
            } else {
                Severity::Error
            },
            path: path.into(),
            line: 1,
            cause: problem.to_string(),
            problem,
            nearest: None,
        }
    }

    fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }

    fn suggesting(mut self, nearest: Option<&str>) -> Self {
        self.cause.extend(nearest.map(plumbing::suggest::hint));
        self.nearest = nearest.map(String::from);
        self
    }

    fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self {
            severity,
            path,
            line,
            cause,
            ..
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
        let (lines, mut json) = match parse(bytes) {
            Ok(parsed) => parsed,
            Err(fault) => {
                return Checked {
                    catalogue: None,
                    faults: vec![*fault],
                };
            }
        };
        let mut walk = Walk::default();
        walk.check(format::PACK, &mut json);
        let mut faults = self.broken_links(&walk);
        let repeated = lines.repeated.iter();
        faults.extend(repeated.map(|path| Fault::new(path, Problem::Repeated)));
        faults.append(&mut walk.faults);

        let mut catalogue = None;
        if !faults.iter().any(Fault::is_error) {
            match serde_json::from_value::<Pack>(json) {
                Ok(pack) => {
                    let whole = catalogue.insert(self.clone().layered(pack));
                    faults.extend(whole.out_of_reach(&walk.defined));
                }
                Err(error) => {
                    let cause = error.to_string();
                    faults.push(Fault::new("", Problem::Unreadable { cause }));
                }
            }
        }
        for fault in &mut faults {
            fault.line = lines.line_of(&fault.path);
        }
        faults.sort_by_key(|fault| fault.line);
        if let Some(first) = faults.iter().find(|it| it.problem.is_past_a_limit()) {
            faults = vec![first.clone()];
        }
        Checked { catalogue, faults }
    }
}
