//! Finds the line of each path in JSON that is known to be valid. The parser keeps no positions.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::walk::child;

pub(super) struct Lines {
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
    pub(super) fn of(text: &str) -> Self {
        let mut lines = Self {
            by_path: HashMap::new(),
            repeated: Vec::new(),
        };
        let bytes = text.as_bytes();
        let mut at = 0;
        let mut line = 1;
        let mut open = Vec::new();
        let mut path = String::new();
        while let Some(&byte) = bytes.get(at) {
            let start = at;
            at += 1;
            match (byte, open.last_mut()) {
                (b'\n', _) => line += 1,
                (b'}' | b']', _) => drop(open.pop()),
                (b',', Some(Open::Object { wants_key, .. })) => *wants_key = true,
                (b',' | b':' | b' ' | b'\t' | b'\r', _) => {}
                (_, innermost) => {
                    at = end_of_token(bytes, start);
                    match innermost {
                        Some(Open::Object {
                            path: outer,
                            wants_key: wants_key @ true,
                        }) => {
                            path = child(
                                outer,
                                &serde_json::from_str::<String>(&text[start..at])
                                    .unwrap_or_default(),
                            );
                            lines.repeated.extend(
                                lines
                                    .by_path
                                    .insert(digest(&path), line)
                                    .map(|_| path.clone()),
                            );
                            *wants_key = false;
                        }
                        Some(Open::List { path: outer, next }) => {
                            path = format!("{outer}[{next}]");
                            lines.by_path.insert(digest(&path), line);
                            *next += 1;
                        }
                        _ => {}
                    }
                    match byte {
                        b'{' => open.push(Open::Object {
                            path: path.clone(),
                            wants_key: true,
                        }),
                        b'[' => open.push(Open::List {
                            path: path.clone(),
                            next: 0,
                        }),
                        _ => {}
                    }
                }
            }
        }
        lines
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

fn digest(path: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(path)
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
