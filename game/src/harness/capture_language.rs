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
    /// Those that every build has.
    pub const ALL: [Self; 4] = [
        Self::Real(Language::English),
        Self::Real(Language::Portuguese),
        Self::Real(Language::Spanish),
        Self::Pseudo,
    ];

    /// Every language that the game has now, and the pseudo-language.
    pub fn spoken() -> Vec<Self> {
        let real = Language::spoken().into_iter().map(Self::Real);
        real.chain([Self::Pseudo]).collect()
    }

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
        let spoken = Self::spoken();
        let codes = Vec::from_iter(spoken.iter().map(ToString::to_string));
        let place = codes.iter().position(|known| known == code);
        place.map(|place| spoken[place]).ok_or_else(|| {
            format!(
                "choose among {}, or bring its folder with --locales",
                codes.join(", ")
            )
        })
    }
}
