//! One language's texts, and the templates' `t`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use i18n::{Language, Notation, Texts};
use plumbing::suggest::did_you_mean;
use plumbing::text::normalise;
use serde::Serialize;
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::markup;
use crate::locales::Locales;
use crate::sources::Sources;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Markdown,
    Html,
}

pub(crate) struct Voice {
    pub(crate) language: Language,
    pub(super) texts: Texts,
    /// Every English text, by its key.
    known: BTreeMap<String, Source>,
    warnings: Mutex<BTreeSet<String>>,
}

struct Source {
    place: String,
    is_prose: bool,
    /// Whether this language is expected to have it.
    is_due: bool,
}

#[derive(Serialize)]
pub(crate) struct LanguageName {
    code: &'static str,
    name: String,
    /// The game's.
    title: String,
    /// How much is translated, unless all is.
    share: String,
}

impl Voice {
    pub(crate) fn new(sources: &Sources, language: Language) -> Self {
        let read = |language| {
            sources.locales.files(language).iter().map(|file| {
                let text = normalise(&file.raw);
                if file.is_manual() {
                    markup::marked(&text)
                } else {
                    markup::disarmed(&text)
                }
            })
        };
        let must_follow = sources.locales.duty(language);
        let known = sources.locales.english().messages().map(|(file, it)| {
            let source = Source {
                place: file.place(it),
                is_prose: file.is_manual(),
                is_due: must_follow(file),
            };
            (it.key.clone(), source)
        });
        Self {
            language,
            texts: Texts::from_sources(
                language,
                Notation::Short,
                read(language),
                read(Language::English),
            ),
            known: known.collect(),
            warnings: Mutex::default(),
        }
    }

    /// Each language, as it calls itself.
    pub(crate) fn languages(locales: &Locales) -> Vec<LanguageName> {
        let named = |language: Language| {
            let few = |language| {
                let keys = ["language-name", "game-title", "number-percent"];
                let found = keys.map(|key| locales.of(language).find(key));
                let found = found.into_iter().flatten();
                found.map(|(file, message)| normalise(&file.raw[message.span.clone()]))
            };
            let texts = Texts::from_sources(
                language,
                Notation::Short,
                few(language),
                few(Language::English),
            );
            let progress = locales.whole_progress(language);
            let share = texts.percent(f64::from(progress.percent()) / 100.0);
            LanguageName {
                code: language.into(),
                name: texts.language_name(),
                title: texts.get("game-title"),
                share: if progress.is_whole() {
                    String::new()
                } else {
                    share
                },
            }
        };
        locales.languages().into_iter().map(named).collect()
    }

    /// How much of this language is translated, unless all is.
    pub(crate) fn share(&self) -> String {
        self.texts.share_translated().unwrap_or_default()
    }

    pub(crate) fn warn(&self, warning: String) {
        self.warnings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(warning);
    }

    pub(super) fn warnings(&self) -> BTreeSet<String> {
        let fell_back = self.texts.missing().into_iter().filter_map(|key| {
            let place = &self.known.get(&key).filter(|it| it.is_due)?.place;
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
        Ok(markup::plain(&self.say(key, None, &[])?))
    }

    fn say(&self, key: &str, count: Option<f64>, variables: &[(&str, &str)]) -> TeraResult<String> {
        let Some(Source { place, .. }) = self.known.get(key) else {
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
                    markup::insert(inserts.len() - 1)
                }
                (Some(text), _) => markup::disarmed(text),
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
        Ok(match format {
            Format::Html => Value::normal_string(&markup::plain(&text)),
            Format::Markdown => {
                let is_prose = self.known[&key].is_prose;
                Value::safe_string(&markup::to_markdown(&text, is_prose, &inserts))
            }
        })
    }
}

/// The key, with the argument `id` in place of its `{}`.
pub(super) fn filled(key: &str, arguments: &Kwargs) -> TeraResult<String> {
    Ok(arguments
        .get::<&Value>("id")?
        .map_or(key.into(), |id| key.replace("{}", &id.to_string())))
}
