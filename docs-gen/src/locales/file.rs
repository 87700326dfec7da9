//! One Fluent file, with the place of each message, so that one can be replaced and the rest left
//! alone.

use std::ops::Range;
use std::path::PathBuf;

use anyhow::bail;
use fluent_syntax::ast::{Comment, Entry};
use i18n::Shape;
use plumbing::text::line_at;
use plumbing::text::normalise;

use super::cell;

use crate::text_file;

/// Where release notes are kept in a language's folder, one file a version.
pub(crate) const NOTES: &str = content::notes::FOLDER;

#[derive(Clone)]
pub(crate) struct LocaleFile {
    /// Its path in the language's folder.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// As it is stored, less its byte order mark.
    pub(crate) raw: String,
    pub(crate) messages: Vec<Message>,
}

/// A message, or a term, whose key starts with `-`.
#[derive(Clone)]
pub(crate) struct Message {
    pub(crate) key: String,
    pub(super) line: usize,
    /// From its key to its last character, in `raw`.
    pub(crate) span: Range<usize>,
    /// What a translator sees and edits.
    pub(crate) cell: String,
    /// The comments on its group and on itself.
    pub(super) comment: String,
    pub(super) shape: Shape,
}

impl LocaleFile {
    pub(super) fn load(name: String, path: PathBuf) -> anyhow::Result<Self> {
        let raw = text_file::read_raw(&path)?;
        Self::of(name, path, raw)
    }

    pub(super) fn of(name: String, path: PathBuf, raw: String) -> anyhow::Result<Self> {
        match parse(&raw) {
            Ok(messages) => Ok(Self {
                name,
                path,
                raw,
                messages,
            }),
            Err((line, cause)) => bail!("{}:{line}: {cause}", path.display()),
        }
    }

    /// Whether it is the manuals' prose, which the game leaves out.
    pub(crate) fn is_manual(&self) -> bool {
        self.name.starts_with("manual/")
    }

    pub(crate) fn is_release_notes(&self) -> bool {
        self.name.starts_with(NOTES)
    }

    pub(crate) fn place(&self, message: &Message) -> String {
        format!("{}:{}", self.path.display(), message.line)
    }
}

impl Message {
    /// A term is one language's own business.
    pub(crate) fn is_term(&self) -> bool {
        self.key.starts_with('-')
    }
}

/// The error is a line and a cause.
pub(super) fn parse(raw: &str) -> Result<Vec<Message>, (usize, String)> {
    if let Some((offset, cause)) = i18n::too_intricate(raw) {
        return Err((line_at(raw, offset), cause));
    }
    let resource = fluent_syntax::parser::parse(raw).map_err(|(_, errors)| {
        // An open brace is noticed only further on, so name the line where its message starts.
        let start = errors[0]
            .slice
            .as_ref()
            .map_or(errors[0].pos.start, |entry| entry.start);
        let entry = errors[0].slice.clone().and_then(|entry| raw.get(entry));
        let hint = entry.and_then(reserved_start).unwrap_or_default();
        (
            line_at(raw, start),
            format!("this is not valid Fluent: {}{hint}", errors[0].kind),
        )
    })?;
    // The parser keeps no positions, but what it gives are slices of the source.
    let offset = |slice: &str| slice.as_ptr().addr() - raw.as_ptr().addr();
    let joined = |comment: &Comment<&str>| comment.content.join(" ");

    let mut found = Vec::new();
    let mut group = String::new();
    for entry in &resource.body {
        let (start, key, value, attributes, own) = match entry {
            Entry::Message(it) => (
                offset(it.id.name),
                it.id.name.into(),
                it.value.as_ref(),
                &it.attributes,
                &it.comment,
            ),
            Entry::Term(it) => (
                offset(it.id.name) - 1,
                format!("-{}", it.id.name),
                Some(&it.value),
                &it.attributes,
                &it.comment,
            ),
            Entry::GroupComment(comment) => {
                group = joined(comment);
                continue;
            }
            _ => continue,
        };
        let comment = [group.clone(), own.as_ref().map(joined).unwrap_or_default()].join("\n");
        let shape = Shape::of(
            value
                .into_iter()
                .chain(attributes.iter().map(|attribute| &attribute.value)),
        );
        found.push((start, key, normalise(comment.trim()), shape));
    }

    let limits: Vec<usize> = found
        .iter()
        .skip(1)
        .map(|next| next.0)
        .chain([raw.len()])
        .collect();
    let mut line = 1;
    let mut counted = 0;
    let message =
        |((start, key, comment, shape), limit): ((usize, String, String, Shape), usize)| {
            let source = &raw[start..limit];
            let source = source[..source.find("\n#").unwrap_or(source.len())]
                .trim_end_matches([' ', '\r', '\n']);
            line += raw[std::mem::replace(&mut counted, start)..start]
                .matches('\n')
                .count();
            let cell = cell::from_source(&normalise(
                source.split_once('=').map_or("", |(_, value)| value),
            ));
            Message {
                key,
                line,
                span: start..start + source.len(),
                cell,
                comment,
                shape,
            }
        };
    Ok(found.into_iter().zip(limits).map(message).collect())
}

/// Words to end a message with, where a line of prose starts as one of Fluent's own would.
fn reserved_start(entry: &str) -> Option<String> {
    let firsts = entry.lines().map(|line| line.trim_start().chars().next());
    let reserved = firsts.flatten().find(|&c| "*[.".contains(c))?;
    let mut hint = format!("; to start a line with {reserved}, write {{ \"{reserved}\" }}");
    if reserved == '*' {
        hint += ", or in a manual `- ` for a list and `__` for bold";
    }
    (!entry.contains("->")).then_some(hint)
}
