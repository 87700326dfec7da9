//! The languages that a screen can be photographed in.

use std::fmt;
use std::str::FromStr;

use bevy::prelude::*;
use i18n::{Language, Notation, Texts};

/// What a screen can be photographed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureLanguage {
    Real(Language),
    /// See [`Texts::pseudo`].
    Pseudo,
}

impl CaptureLanguage {
    pub const ALL: [Self; 4] = [
        Self::Real(Language::English),
        Self::Real(Language::Portuguese),
        Self::Real(Language::Spanish),
        Self::Pseudo,
    ];

    pub(crate) fn texts(self) -> Texts {
        match self {
            Self::Real(language) => Texts::new(language, Notation::Short),
            Self::Pseudo => Texts::pseudo(Notation::Short),
        }
    }
}

impl From<Language> for CaptureLanguage {
    fn from(language: Language) -> Self {
        Self::Real(language)
    }
}

impl fmt::Display for CaptureLanguage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if let Self::Real(language) = self {
            language.into()
        } else {
            "pseudo"
        })
    }
}

impl FromStr for CaptureLanguage {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let known = Self::ALL
            .into_iter()
            .find(|language| language.to_string() == code);
        known.ok_or_else(|| {
            format!(
                "choose among {}",
                Self::ALL.map(|it| it.to_string()).join(", ")
            )
        })
    }
}
