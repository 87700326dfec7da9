//! The bot's texts, loaded once for each language.

use std::sync::{Arc, LazyLock};

use i18n::{Language, Notation, Texts};

static SPOKEN: LazyLock<Vec<Arc<Texts>>> = LazyLock::new(|| {
    let load = |language| Texts::new(language, Notation::Short).into();
    Language::spoken().into_iter().map(load).collect()
});

/// In every language, English first.
pub(crate) fn spoken() -> impl Iterator<Item = &'static Arc<Texts>> {
    SPOKEN.iter()
}

pub(crate) fn texts(language: Language) -> &'static Arc<Texts> {
    let found = spoken().find(|texts| texts.language() == language);
    found.expect("every language is loaded")
}

/// From one of Discord's locales, such as `pt-BR`.
pub(crate) fn language_of(locale: &str) -> Language {
    Language::preferred([locale.to_owned()])
}

/// For comparing what people type: case, accents and the marks between words do not count.
pub(crate) fn plain(text: &str) -> String {
    plumbing::text::slug(text, "-")
}
