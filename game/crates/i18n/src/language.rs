//! A language is a folder of `locales/`.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use content::languages::FIRST;
use unic_langid::LanguageIdentifier;

/// Its code names its folder. They are in the order that a picker shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    #[default]
    English,
    Portuguese,
    Spanish,
    Other(Code),
}

/// Such as `fr` or `pt-PT`. Only [`Language::named`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(&'static str);

impl Language {
    /// Those that every build has. For all that this one has, see [`Language::spoken`].
    pub const ALL: [Self; 3] = [Self::English, Self::Portuguese, Self::Spanish];

    /// Those that the game has texts in: the ones that ship, and any that `--locales` brings.
    pub fn spoken() -> Vec<Self> {
        let codes: BTreeSet<&str> = content::language_codes().collect();
        let languages: BTreeSet<Self> = codes.into_iter().filter_map(Self::named).collect();
        languages.into_iter().collect()
    }

    /// Spoken or not. `None` unless the code is well formed, and in its usual capitals.
    pub fn named(code: &str) -> Option<Self> {
        static CODES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

        if let Some(first) = Self::ALL.into_iter().find(|it| it.code() == code) {
            return Some(first);
        }
        let tag: LanguageIdentifier = code.parse().ok()?;
        let is_plain = tag.language.as_str().len() <= 3 && tag.variants().len() == 0;
        let usual = tag.to_string();
        if !is_plain || usual != code {
            return None;
        }
        let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
        let code = codes.get(code).copied().unwrap_or_else(|| usual.leak());
        codes.insert(code);
        Some(Self::Other(Code(code)))
    }

    /// The first that the game speaks among a system's locales, such as `pt_BR.UTF-8` or `es-MX`.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = Self::spoken();
        let mut locales = locales.into_iter();
        locales
            .find_map(|locale| Self::nearest(&locale, &spoken))
            .unwrap_or_default()
    }

    /// The very variety that a locale names, or else any of its language.
    pub fn nearest(locale: &str, among: &[Self]) -> Option<Self> {
        let wanted = locale.split(['.', '@']).next()?.replace('_', "-");
        let sharing = |parts: usize| {
            let start = |code: &str| Vec::from_iter(code.split('-').take(parts)).join("-");
            let is_like = |it: &&Self| start(it.code()).eq_ignore_ascii_case(&start(&wanted));
            among.iter().find(is_like).copied()
        };
        (1..=3).rev().find_map(sharing)
    }

    /// The variety whose plurals and separators are used.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Portuguese => "pt-BR",
            Self::Spanish => "es-419",
            other => other.code(),
        }
    }

    fn code(self) -> &'static str {
        match self {
            Self::English => FIRST[0],
            Self::Portuguese => FIRST[1],
            Self::Spanish => FIRST[2],
            Self::Other(Code(code)) => code,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.code())
    }
}

impl From<Language> for &'static str {
    fn from(language: Language) -> Self {
        language.code()
    }
}

impl From<&Language> for &'static str {
    fn from(language: &Language) -> Self {
        language.code()
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no language `{}`: choose among {}, or bring its folder with --locales",
    code.escape_debug(),
    spoken.join(", ")
)]
pub struct NotSpoken {
    code: String,
    spoken: Vec<&'static str>,
}

/// Only one that is [spoken](Language::spoken).
impl FromStr for Language {
    type Err = NotSpoken;

    fn from_str(code: &str) -> Result<Self, NotSpoken> {
        let spoken = Self::spoken();
        let found = spoken.iter().find(|language| language.code() == code);
        found.copied().ok_or_else(|| NotSpoken {
            code: code.into(),
            spoken: spoken.iter().map(Into::into).collect(),
        })
    }
}
