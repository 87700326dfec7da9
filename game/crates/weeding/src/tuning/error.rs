//! Says which file, which line, which key and why.

use std::fmt;
use std::ops::Range;

use plumbing::suggest;
use plumbing::text::{NotText, line_at};
use toml::de::{DeTable, DeValue};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TuningError {
    file: String,
    line: Option<usize>,
    key: Option<String>,
    cause: String,
}

impl TuningError {
    pub(super) fn about_file(file: &str, cause: String) -> Self {
        Self {
            file: file.into(),
            line: None,
            key: None,
            cause,
        }
    }

    pub(super) fn not_text(file: &str, error: NotText) -> Self {
        Self {
            file: file.into(),
            line: Some(error.line),
            key: None,
            cause: error.to_string(),
        }
    }

    /// For any TOML file: finds the line of a dotted key.
    pub fn at_key(file: &str, text: &str, key: String, cause: String) -> Self {
        let line = offset_of(text, &key).map(|offset| line_at(text, offset));
        Self {
            file: file.into(),
            line,
            key: Some(key),
            cause,
        }
    }

    /// For any TOML file: names the key, and suggests the nearest for an unknown one.
    pub fn from_toml(file: &str, text: &str, error: &toml::de::Error) -> Self {
        let document = DeTable::parse(text).map(|table| DeValue::Table(table.into_inner()));
        let key = document
            .as_ref()
            .ok()
            .zip(error.span())
            .and_then(|(document, span)| key_at(document, &span));
        let line = error.span().map(|span| line_at(text, span.start));
        let cause = match (document, line.and_then(|line| text.lines().nth(line - 1))) {
            // Broken syntax has no key yet, so show the line.
            (Err(_), Some(source)) => {
                let shown: String = source
                    .trim()
                    .chars()
                    .take_while(|c| !c.is_control())
                    .take(100)
                    .collect();
                let hint = if has_decimal_comma(source) {
                    " (decimals take a point, as in 1.5)"
                } else {
                    ""
                };
                format!("{} in `{shown}`{hint}", error.message())
            }
            _ => reworded(error.message()),
        };
        Self {
            file: file.into(),
            line,
            key: key.map(|key| key.trim_start_matches('.').into()),
            cause,
        }
    }
}

impl fmt::Display for TuningError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.file)?;
        if let Some(line) = self.line {
            write!(formatter, ":{line}")?;
        }
        if let Some(key) = &self.key {
            write!(formatter, ": {key}")?;
        }
        write!(formatter, ": {}", self.cause)
    }
}

pub(super) fn unknown<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> String {
    let hint = suggest::nearest(name, known).map(|nearest| suggest::hint(nearest.as_ref()));
    format!("`{name}` is unknown{}", hint.unwrap_or_default())
}

/// Serde lists every name that it knows, which is too many to read.
fn reworded(message: &str) -> String {
    if let Some((name, known)) = suggest::names_in(message) {
        return unknown(name, known);
    }
    message
        .strip_prefix("missing field ")
        .map_or(message.into(), |name| format!("{name} is missing"))
}

fn has_decimal_comma(line: &str) -> bool {
    line.as_bytes()
        .windows(3)
        .any(|w| w[0].is_ascii_digit() && w[1] == b',' && w[2].is_ascii_digit())
}

/// Where a dotted key is written, or failing that the nearest table round it.
fn offset_of(text: &str, key: &str) -> Option<usize> {
    let document = DeTable::parse(text).ok()?;
    let mut table = document.get_ref();
    let mut offset = None;
    for part in key.split('.') {
        let Some((name, value)) = table.iter().find(|(name, _)| name.get_ref() == part) else {
            break;
        };
        offset = Some(name.span().start);
        let DeValue::Table(inner) = value.get_ref() else {
            break;
        };
        table = inner;
    }
    offset
}

/// The path, such as `.biomes[1].mix`, of the key or value written at `span`.
fn key_at(value: &DeValue, span: &Range<usize>) -> Option<String> {
    let through = |step: String, is_it: bool, inner: &DeValue| match key_at(inner, span) {
        Some(rest) => Some(step + &rest),
        None => is_it.then_some(step),
    };
    match value {
        DeValue::Table(table) => table.iter().find_map(|(name, inner)| {
            through(
                format!(".{}", name.get_ref()),
                name.span() == *span || inner.span() == *span,
                inner.get_ref(),
            )
        }),
        DeValue::Array(items) => (items.iter().enumerate()).find_map(|(index, inner)| {
            through(format!("[{index}]"), inner.span() == *span, inner.get_ref())
        }),
        _ => None,
    }
}
