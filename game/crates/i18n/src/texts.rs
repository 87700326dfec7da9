//! Looks texts up in the Fluent files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, PoisonError};

use content::languages::Progress;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use icu_decimal::DecimalFormatter;

use crate::{Language, Notation, pseudo, too_intricate};

pub struct Texts {
    language: Language,
    progress: Progress,
    /// The language's own, then English to fall back on.
    bundles: [FluentBundle<FluentResource>; 2],
    pub(crate) notation: Notation,
    is_pseudo: bool,
    missing: Mutex<BTreeSet<String>>,
    /// Kept only for an audit.
    trace: Option<Mutex<BTreeMap<String, Said>>>,
}

/// Where a text that was given out came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Said {
    pub key: String,
    /// Whether another language gave the very words of the English.
    pub is_english: bool,
}

impl Texts {
    /// The game's own.
    pub fn new(language: Language, notation: Notation) -> Self {
        let embedded =
            |language: Language| content::texts(language.into()).map(|file| file.text.to_owned());
        Self::from_sources(
            language,
            notation,
            embedded(language),
            embedded(Language::English),
        )
    }

    /// From the contents of Fluent files: the language's, and the English to fall back on.
    pub fn from_sources(
        language: Language,
        notation: Notation,
        own: impl IntoIterator<Item = String>,
        english: impl IntoIterator<Item = String>,
    ) -> Self {
        let own = Vec::from_iter(own);
        let english = Vec::from_iter(english);
        Self {
            language,
            progress: Progress::of(
                own.iter().map(String::as_str),
                english.iter().map(String::as_str),
            ),
            bundles: [bundle(language, own), bundle(Language::English, english)],
            notation,
            is_pseudo: false,
            missing: Mutex::default(),
            trace: None,
        }
    }

    /// English with accents, and 40% longer: it shows what a wordy translation would break.
    pub fn pseudo(notation: Notation) -> Self {
        let mut texts = Self {
            is_pseudo: true,
            ..Self::new(Language::English, notation)
        };
        texts.bundles[0].set_transform(Some(pseudo::stretch));
        texts
    }

    /// Remembers every text that it gives, for [`Texts::said`].
    pub fn traced(self) -> Self {
        Self {
            trace: Some(Mutex::default()),
            ..self
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// As it calls itself, or its code until it does.
    pub fn language_name(&self) -> String {
        if self.bundles[0].has_message("language-name") {
            self.get("language-name")
        } else {
            self.verbatim(self.language.into())
        }
    }

    /// Such as `42%`; `None` once every text is translated.
    pub fn share_translated(&self) -> Option<String> {
        let share = f64::from(self.progress.percent()) / 100.0;
        (!self.progress.is_whole()).then(|| self.percent(share))
    }

    pub fn is_pseudo(&self) -> bool {
        self.is_pseudo
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundles[1].has_message(key)
    }

    /// Text that is not from `locales/`, such as a pack's: plain, on one line, and known to an
    /// audit.
    pub fn verbatim(&self, text: &str) -> String {
        let text = text.replace(char::is_control, " ");
        if let Some(trace) = &self.trace {
            let said = Said {
                key: "(given)".into(),
                is_english: false,
            };
            trace
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(text.clone())
                .or_insert(said);
        }
        text
    }

    /// Somebody's own text, as [`Texts::verbatim`] gives it, cut to at most this many characters.
    pub fn brief(&self, text: &str, max_length: usize) -> String {
        if text.chars().nth(max_length).is_none() {
            return self.verbatim(text);
        }
        let start = text.chars().take(max_length.saturating_sub(1));
        self.verbatim(&start.chain(['…']).collect::<String>())
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub fn with(&self, key: &str, variables: &[(&str, &str)]) -> String {
        self.format(key, &variables.iter().copied().collect())
            .unwrap_or_else(|_| key.into())
    }

    /// For a text about one whole number: `$n` is it written out, and `$count` picks the plural.
    pub fn counted(&self, key: &str, count: impl Into<u64>) -> String {
        self.counted_with(key, count, &[])
    }

    pub fn counted_with(
        &self,
        key: &str,
        count: impl Into<u64>,
        variables: &[(&str, &str)],
    ) -> String {
        let count = count.into();
        let mut arguments: FluentArgs = variables.iter().copied().collect();
        arguments.set("n", self.count(count));
        arguments.set("count", count);
        self.format(key, &arguments).unwrap_or_else(|_| key.into())
    }

    /// Where even the English cannot be given whole, this says why instead of showing the key.
    pub fn checked(
        &self,
        key: &str,
        count: Option<f64>,
        variables: &[(&str, &str)],
    ) -> Result<String, String> {
        let mut arguments: FluentArgs = variables.iter().copied().collect();
        if let Some(count) = count {
            arguments.set("count", count);
        }
        self.format(key, &arguments)
    }

    /// The keys asked for that this language could not give whole.
    pub fn missing(&self) -> BTreeSet<String> {
        self.missing
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Every text given so far, if it is [traced](Texts::traced).
    pub fn said(&self) -> BTreeMap<String, Said> {
        self.trace
            .as_ref()
            .map(|trace| trace.lock().unwrap_or_else(PoisonError::into_inner).clone())
            .unwrap_or_default()
    }

    /// Made for each use: it only borrows compiled data, and cannot be shared between threads.
    pub(crate) fn decimal_formatter(&self) -> DecimalFormatter {
        let locale: icu_locale_core::Locale = self
            .language
            .tag()
            .parse()
            .expect("a language is a valid tag");
        DecimalFormatter::try_new(locale.into(), Default::default())
            .expect("the data is compiled in")
    }

    fn format(&self, key: &str, arguments: &FluentArgs) -> Result<String, String> {
        let whole = |bundle: &FluentBundle<FluentResource>| {
            let pattern = bundle
                .get_message(key)
                .and_then(|message| message.value())
                .ok_or("it has no value")?;
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
            errors
                .first()
                .map_or_else(|| Ok(text.into_owned()), |error| Err(error.to_string()))
        };
        let text = whole(&self.bundles[0]).or_else(|_| {
            self.missing
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(key.into());
            whole(&self.bundles[1])
        })?;
        if let Some(trace) = &self.trace {
            let is_english = self.language != Language::English
                && whole(&self.bundles[1]).is_ok_and(|it| it == text);
            let said = Said {
                key: key.into(),
                is_english,
            };
            trace
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(text.clone(), said);
        }
        Ok(text)
    }
}

fn bundle(
    language: Language,
    sources: impl IntoIterator<Item = String>,
) -> FluentBundle<FluentResource> {
    let tag: unic_langid::LanguageIdentifier =
        language.tag().parse().expect("a language is a valid tag");
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    // The fonts would draw isolation marks as boxes.
    bundle.set_use_isolating(false);
    let readable = sources
        .into_iter()
        .filter(|source| too_intricate(source).is_none());
    for source in readable {
        // A broken message is left out and falls back; `docs-gen locales check` names it.
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest),
        );
    }
    bundle
}

/// The first place where a file is not valid Fluent: the offset of that entry, and the cause.
pub fn syntax_error(source: &str) -> Option<(usize, String)> {
    if let Some(fault) = too_intricate(source) {
        return Some(fault);
    }
    let (_, errors) = FluentResource::try_new(source.into()).err()?;
    let first = errors.first()?;
    // An open brace is noticed only further on, so name where its message starts.
    let offset = first
        .slice
        .as_ref()
        .map_or(first.pos.start, |entry| entry.start);
    Some((offset, format!("this is not valid Fluent: {}", first.kind)))
}
