//! One language's texts, and the templates' `t`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use i18n::{Language, Notation, Texts};
use plumbing::suggest::did_you_mean;
use plumbing::text::normalise;
use serde::Serialize;
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::escape;
use crate::sources::Sources;

/// Stands for a backtick of the manual's prose, so that one in a name of the game's stays a
/// backtick.
const CODE_MARK: char = '\u{f8fd}';
/// Goes round the number of a variable that is Markdown already, such as a link, while the rest is
/// escaped.
const INSERT_MARK: char = '\u{f8fe}';

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Markdown,
    Html,
}

pub(crate) struct Voice {
    pub(crate) language: Language,
    pub(super) texts: Texts,
    /// Every English key, with its place, and whether it may have paragraphs.
    known: BTreeMap<String, (String, bool)>,
    warnings: Mutex<BTreeSet<String>>,
}

#[derive(Serialize)]
pub(crate) struct LanguageName {
    code: &'static str,
    name: String,
    /// The game's.
    title: String,
}

impl Voice {
    pub(crate) fn new(sources: &Sources, language: Language) -> Self {
        let read = |language| {
            sources.locales.files(language).iter().map(|file| {
                let text = normalise(&file.raw).replace([CODE_MARK, INSERT_MARK], "");
                if file.is_manual() {
                    text.replace('`', &CODE_MARK.to_string())
                } else {
                    text
                }
            })
        };
        let known = sources.locales.english().messages();
        Self {
            language,
            texts: Texts::from_sources(
                language,
                Notation::Short,
                read(language),
                read(Language::English),
            ),
            known: known
                .map(|(file, it)| (it.key.clone(), (file.place(it), file.is_manual())))
                .collect(),
            warnings: Mutex::default(),
        }
    }

    /// Each language, as it calls itself.
    pub(crate) fn languages(sources: &Sources) -> [LanguageName; 3] {
        Language::ALL.map(|language| {
            let [name, title] = ["language-name", "game-title"].map(|key| {
                let found = sources.locales.of(language).find(key);
                let source =
                    found.map(|(file, message)| normalise(&file.raw[message.span.clone()]));
                Texts::from_sources(language, Notation::Short, source, None).get(key)
            });
            LanguageName {
                code: language.into(),
                name,
                title,
            }
        })
    }

    pub(crate) fn warn(&self, warning: String) {
        self.warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(warning);
    }

    pub(super) fn warnings(&self) -> BTreeSet<String> {
        let fell_back = self.texts.missing().into_iter().filter_map(|key| {
            let place = &self.known.get(&key)?.0;
            let language = self.language;
            Some(format!(
                "{place}: `{key}` is missing or broken in {language}, so the English is shown"
            ))
        });
        self.warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .cloned()
            .chain(fell_back)
            .collect()
    }

    /// A text with no variables, on one line.
    pub(crate) fn plain(&self, key: &str) -> TeraResult<String> {
        Ok(one_line(&self.say(key, None, &[])?).replace(CODE_MARK, ""))
    }

    fn say(&self, key: &str, count: Option<f64>, variables: &[(&str, &str)]) -> TeraResult<String> {
        let Some((place, _)) = self.known.get(key) else {
            let hint = did_you_mean(key, self.known.keys().map(String::as_str));
            return Err(Error::message(format!(
                "the English has no text `{key}`{hint}"
            )));
        };
        let text = self.texts.checked(key, count, variables);
        text.map_err(|cause| {
            Error::message(format!("`{key}` ({place}) cannot be written: {cause}"))
        })
    }

    pub(super) fn register(self: &Arc<Self>, engine: &mut Tera, format: Format) {
        let voice = self.clone();
        engine.register_function("t", move |arguments: Kwargs, _: &State| {
            voice.translate(&arguments, format)
        });
    }

    fn translate(&self, arguments: &Kwargs, format: Format) -> TeraResult<Value> {
        let key = filled(arguments.must_get("key")?, arguments)?;
        let mut variables = Vec::new();
        let mut inserts = Vec::new();
        for (name, value) in arguments.iter() {
            let text = match (value.as_str(), value.as_f64()) {
                (Some(markdown), _) if value.is_safe() && format == Format::Markdown => {
                    inserts.push(markdown);
                    format!("{INSERT_MARK}{}{INSERT_MARK}", inserts.len() - 1)
                }
                (Some(text), _) => text.replace([CODE_MARK, INSERT_MARK], ""),
                (_, Some(number)) => self.texts.exact(number),
                _ => {
                    return Err(Error::message(format!(
                        "`{name}` must be a text or a number, not {}",
                        value.name()
                    )));
                }
            };
            variables.push((name.to_string(), text));
        }
        let variables: Vec<(&str, &str)> = variables
            .iter()
            .map(|(name, text)| (&name[..], &text[..]))
            .collect();
        let text = self.say(&key, arguments.get("count")?, &variables)?;
        if format == Format::Html {
            return Ok(Value::normal_string(
                &one_line(&text).replace(CODE_MARK, ""),
            ));
        }
        let paragraphs: Vec<&str> = if self.known[&key].1 {
            text.split("\n\n").collect()
        } else {
            vec![&text]
        };
        let paragraphs: Vec<String> = paragraphs
            .iter()
            .map(|it| to_markdown(&one_line(it), &inserts))
            .collect();
        Ok(Value::safe_string(&paragraphs.join("\n\n")))
    }
}

/// The key, with the argument `id` in place of its `{}`.
pub(super) fn filled(key: &str, arguments: &Kwargs) -> TeraResult<String> {
    Ok(arguments
        .get::<&Value>("id")?
        .map_or(key.into(), |id| key.replace("{}", &id.to_string())))
}

fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

fn to_markdown(line: &str, inserts: &[&str]) -> String {
    let mut out = String::new();
    for (index, stretch) in line.split(CODE_MARK).enumerate() {
        for (part_index, part) in stretch
            .split(INSERT_MARK)
            .enumerate()
            .filter(|(_, part)| !part.is_empty())
        {
            match part
                .parse::<usize>()
                .ok()
                .filter(|_| part_index % 2 == 1)
                .and_then(|at| inserts.get(at))
            {
                Some(insert) => {
                    // "!" before a link would make it a picture.
                    if out.ends_with('!') {
                        out.insert(out.len() - 1, '\\');
                    }
                    out += insert;
                }
                None if index % 2 == 1 => out += &escape::code(part),
                None => out += &escape::text(part),
            }
        }
    }
    out
}
