//! Looks texts up in the Fluent files.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use icu_decimal::DecimalFormatter;

use crate::{Language, Notation};

pub struct Texts {
    language: Language,
    /// The language's own, then English to fall back on.
    bundles: [FluentBundle<FluentResource>; 2],
    pub(crate) notation: Notation,
    missing: Mutex<BTreeSet<String>>,
}

impl Texts {
    pub fn new(language: Language, notation: Notation) -> Self {
        Self {
            language,
            bundles: [language, Language::English].map(bundle),
            notation,
            missing: Mutex::default(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub fn with(&self, key: &str, variables: &[(&str, &str)]) -> String {
        self.format(key, &variables.iter().copied().collect())
    }

    /// For a text about one whole number: `$n` is it written out, and `$count` picks the plural.
    pub fn counted(&self, key: &str, count: impl Into<u64>) -> String {
        self.counted_with(key, count, &[])
    }

    pub fn counted_with(&self, key: &str, count: impl Into<u64>, variables: &[(&str, &str)]) -> String {
        let count = count.into();
        let mut arguments: FluentArgs = variables.iter().copied().collect();
        arguments.set("n", self.count(count));
        arguments.set("count", count);
        self.format(key, &arguments)
    }

    /// The keys asked for that this language could not give whole.
    pub fn missing(&self) -> BTreeSet<String> {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Made for each use: it only borrows compiled data, and cannot be shared between threads.
    pub(crate) fn decimal_formatter(&self) -> DecimalFormatter {
        let locale: icu_locale_core::Locale = self.language.tag().parse().expect("a fixed, valid tag");
        DecimalFormatter::try_new(locale.into(), Default::default()).expect("the data is compiled in")
    }

    fn format(&self, key: &str, arguments: &FluentArgs) -> String {
        let whole = |bundle: &FluentBundle<FluentResource>| {
            let mut errors = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        };
        whole(&self.bundles[0]).unwrap_or_else(|| {
            self.missing.lock().unwrap_or_else(PoisonError::into_inner).insert(key.into());
            whole(&self.bundles[1]).unwrap_or_else(|| key.into())
        })
    }
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let tag: unic_langid::LanguageIdentifier = language.tag().parse().expect("a fixed, valid tag");
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    // The fonts would draw isolation marks as boxes.
    bundle.set_use_isolating(false);
    for file in content::texts(language.into()) {
        let source = file.text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        // A broken message is left out and falls back; the tests name it.
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest));
    }
    bundle
}
