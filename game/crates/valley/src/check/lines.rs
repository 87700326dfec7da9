//! Goes once through JSON that is known to be valid, to find the line of each path, which the
//! parser does not keep, and to stop at the first limit that is passed.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::format::MAX_ENTRIES;
use super::walk::child;
use super::{Fault, Problem};
use crate::pack::Picture;

/// A value takes some thirty times its text once it is read, so the file's size is no bound.
const MAX_VALUES: usize = 3_000_000;
const MAX_DEPTH: usize = 128;
/// The parts that are free in form, with how many mebibytes each may have in the whole pack.
const FREE_PARTS: [(&str, usize); 2] = [("meta", 4), ("pictures", Picture::MAX_MEBIBYTES_A_PACK)];

#[derive(Default)]
pub(crate) struct Lines {
    /// By [`digest`], since a large pack has a million paths.
    by_path: HashMap<u64, usize>,
    /// Paths that an object has twice, of which the parser keeps only the last.
    pub(super) repeated: Vec<String>,
}

enum Open {
    Object { path: String, wants_key: bool },
    List { path: String, next: usize },
}

impl Lines {
    pub(super) fn of(text: &str) -> Result<Self, Box<Fault>> {
        let mut lines = Self::default();
        let bytes = text.as_bytes();
        let mut at = 0;
        let mut line = 1;
        let mut open = Vec::new();
        let mut path = String::new();
        let mut free_bytes = [0; FREE_PARTS.len()];
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            let mut passed = None;
            at += 1;
            match (byte, open.last_mut()) {
                (b'\n', _) => line += 1,
                (b'}' | b']', _) => drop(open.pop()),
                (b',', Some(Open::Object { wants_key, .. })) => *wants_key = true,
                (b',' | b':' | b' ' | b'\t' | b'\r', _) => {}
                (
                    _,
                    Some(Open::Object {
                        path: outer,
                        wants_key,
                    }),
                ) if *wants_key => {
                    at = end_of_token(bytes, start);
                    let name: String = serde_json::from_str(&text[start..at]).unwrap_or_default();
                    path = child(outer, &name);
                    if lines.by_path.insert(digest(&path), line).is_some() {
                        lines.repeated.push(path.clone());
                    }
                    *wants_key = false;
                    let is_outermost = !outer.contains(".meta");
                    let part = FREE_PARTS.iter().position(|part| part.0 == name);
                    if let Some(part) = part.filter(|_| is_outermost) {
                        let (name, mebibytes) = FREE_PARTS[part];
                        free_bytes[part] += length_of_value(&text[at..]);
                        passed = (free_bytes[part] > mebibytes << 20)
                            .then_some(Problem::PartTooLarge { name, mebibytes });
                    }
                }
                (_, Some(Open::List { path: outer, next }))
                    if *next == MAX_ENTRIES && !outer.contains(".meta") =>
                {
                    path = outer.clone();
                    passed = Some(Problem::TooMany { most: MAX_ENTRIES });
                }
                (_, innermost) => {
                    at = end_of_token(bytes, start);
                    if let Some(Open::List { path: outer, next }) = innermost {
                        path = format!("{outer}[{next}]");
                        lines.by_path.insert(digest(&path), line);
                        *next += 1;
                    }
                    open.extend(Open::by(byte, &path));
                }
            }
            if open.len() > MAX_DEPTH {
                path.truncate(path.find(['[', '.']).unwrap_or_default());
                passed = Some(Problem::TooDeep { most: MAX_DEPTH });
            } else if lines.by_path.len() + lines.repeated.len() > MAX_VALUES {
                passed = Some(Problem::TooManyValues { most: MAX_VALUES });
            }
            if let Some(problem) = passed {
                return Err(Fault::new(&path, problem)
                    .on_line(lines.line_of(&path))
                    .into());
            }
        }
        Ok(lines)
    }

    /// For a field that is missing, the line of what should hold it.
    pub(super) fn line_of(&self, path: &str) -> usize {
        let outer = path.rfind(['.', '[']).map(|end| &path[..end]);
        self.by_path
            .get(&digest(path))
            .copied()
            .or_else(|| outer.map(|outer| self.line_of(outer)))
            .unwrap_or(1)
    }
}

impl Open {
    fn by(bracket: u8, path: &str) -> Option<Self> {
        match bracket {
            b'{' => Some(Self::Object {
                path: path.into(),
                wants_key: true,
            }),
            b'[' => Some(Self::List {
                path: path.into(),
                next: 0,
            }),
            _ => None,
        }
    }
}

fn digest(path: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(path)
}

/// In bytes, of the value that follows a key.
fn length_of_value(after_key: &str) -> usize {
    let value = after_key.split_once(':').unwrap_or_default().1;
    let mut values = serde_json::Deserializer::from_str(value).into_iter::<serde::de::IgnoredAny>();
    values.next();
    values.byte_offset()
}

fn end_of_token(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    match bytes[start] {
        b'{' | b'[' => at,
        b'"' => {
            while bytes[at] != b'"' {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            at + 1
        }
        _ => {
            at + bytes[at..]
                .iter()
                .take_while(|byte| !b",]} \t\r\n".contains(byte))
                .count()
        }
    }
}
