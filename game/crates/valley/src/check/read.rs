//! From a pack's bytes to its JSON. The limits are held before anything large is built.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::lines::Lines;
use super::{Fault, Problem, format};

pub const MAX_BYTES: usize = 64 << 20;

pub(crate) fn parse(bytes: &[u8]) -> Result<(Lines, Value), Box<Fault>> {
    let of_file = |line, problem| Box::new(Fault::new("", problem).on_line(line));
    if bytes.len() > MAX_BYTES {
        let mebibytes = MAX_BYTES >> 20;
        return Err(of_file(1, Problem::FileTooLarge { mebibytes }));
    }
    let text = plumbing::text::decode(bytes).map_err(|error| {
        let cause = error.to_string();
        of_file(error.line, Problem::NotText { cause })
    })?;
    let broken = |error: serde_json::Error| of_file(error.line().max(1), not_json(&text, &error));
    serde_json::from_str::<IgnoredAny>(&text).map_err(broken)?;
    let lines = Lines::of(&text)?;
    let json: Value = serde_json::from_str(&text).map_err(broken)?;
    match json["format"].as_i64() {
        Some(format) if format > format::VERSION => Err(of_file(1, Problem::Newer { format })),
        _ => Ok((lines, json)),
    }
}

fn not_json(text: &str, error: &serde_json::Error) -> Problem {
    let line = text.split('\n').nth(error.line().saturating_sub(1));
    let rest = line.and_then(|line| line.get(error.column().saturating_sub(1)..));
    let is_comment = |rest: &str| ["//", "/*", "#"].iter().any(|mark| rest.starts_with(mark));
    if rest.is_some_and(is_comment) {
        return Problem::Comment;
    }
    Problem::NotJson {
        cause: error.to_string(),
        column: error.column(),
    }
}
