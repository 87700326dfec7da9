//! Writes a text out with each of its variants, as the game would, to find what would fall back
//! to English.

use std::collections::{BTreeMap, BTreeSet};

use i18n::{Notation, Texts};
use plumbing::text::normalise;

use super::choices::COUNT;
use super::references::with_quoted;
use super::{Checker, Fault, Kind, Text};

/// Of the ways that one text's choices can combine.
const MAX_TRIALS: usize = 200;

impl Checker<'_> {
    /// With no English to fall back on, so that a fault keeps its own cause.
    pub(super) fn texts_alone(&self) -> Texts {
        let sources = || self.locale.files.iter().map(|file| normalise(&file.raw));
        Texts::from_sources(self.language, Notation::Short, sources(), sources())
    }

    pub(super) fn rendering(&self, texts: &Texts, Text { own, .. }: Text) -> Option<Fault> {
        let english = self.locales.english();
        let (_, source) = english.find(&own.key).filter(|_| !own.is_term())?;
        let quoted = with_quoted(self.locale, own);
        let mut needed = quoted.iter().flat_map(|it| &it.shape.references);
        // That is for the text that quotes it to report.
        if needed.any(|key| self.locale.find(key).is_none()) {
            return None;
        }

        let mut values: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
        for given in with_quoted(english, source) {
            let names = given.shape.variables.iter().map(String::as_str);
            values.extend(names.map(|name| (name, ["1".into()].into())));
        }
        for choice in quoted.iter().flat_map(|it| &it.shape.choices) {
            let picking = |variant: &String| match self.plurals.0.get(variant) {
                Some(number) if choice.variable == COUNT => number.to_string(),
                _ => variant.clone(),
            };
            if let Some(values) = values.get_mut(choice.variable.as_str()) {
                values.extend(choice.variants.iter().map(picking));
            }
        }
        let cause = trials(&values)
            .into_iter()
            .find_map(|trial| failure(texts, &own.key, &trial))?;
        Some(Kind::Reference.error(format!(
            "cannot be written, so the English would show: {cause}"
        )))
    }
}

type Trial<'a> = Vec<(&'a str, &'a str)>;

fn trials<'a>(values: &'a BTreeMap<&str, BTreeSet<String>>) -> Vec<Trial<'a>> {
    let mut trials = vec![Trial::new()];
    for (&name, values) in values {
        let with_each = |trial: Trial<'a>| {
            let with = move |value: &'a String| [&trial[..], &[(name, value.as_str())]].concat();
            values.iter().map(with)
        };
        trials = trials
            .into_iter()
            .flat_map(with_each)
            .take(MAX_TRIALS)
            .collect();
    }
    trials
}

fn failure(texts: &Texts, key: &str, trial: &Trial) -> Option<String> {
    let count = trial.iter().find(|(name, _)| *name == COUNT);
    let count = count.and_then(|(_, number)| number.parse().ok());
    match texts.checked(key, count, trial) {
        Err(cause) => Some(cause),
        // Fluent does not count this as an error.
        Ok(text) if text.contains("{$") => Some("a term is not given its variable".into()),
        Ok(_) => None,
    }
}
