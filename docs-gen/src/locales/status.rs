//! How far each language has got.

use std::fmt;
use std::path::PathBuf;

use content::languages::{Progress, SHIPPED_MARK, ships};
use i18n::Language;
use serde::Serialize;

use super::ledger::Standing;
use super::{LocaleFile, Locales};

const SHIPPED_TEXT: &str =
    "This language has been whole. While this file is here, it ships even if a text is missing.\n";

#[derive(Serialize)]
pub(super) struct Status {
    language: &'static str,
    game_percent: u8,
    manuals_percent: u8,
    outdated: usize,
    ships: bool,
}

impl Locales {
    /// Of the game and the manuals together.
    pub(crate) fn whole_progress(&self, language: Language) -> Progress {
        self.progress(language, |_| true)
    }

    fn game_progress(&self, language: Language) -> Progress {
        self.progress(language, |file| !file.is_manual())
    }

    fn progress(&self, language: Language, is_counted: fn(&LocaleFile) -> bool) -> Progress {
        let sources = |language| {
            let files = self.files(language).iter();
            files
                .filter(move |file| is_counted(file))
                .map(|file| file.raw.as_str())
        };
        Progress::of(sources(language), sources(Language::English))
    }

    pub(super) fn ships(&self, language: Language) -> bool {
        ships(&self.of(language).folder, self.game_progress(language))
    }

    /// Which of the English files a language must keep up with: a draft none, and a later language
    /// that ships only the game's.
    pub(crate) fn duty(&self, language: Language) -> impl Fn(&LocaleFile) -> bool + use<> {
        let is_first = Language::ALL.contains(&language);
        let ships = is_first || self.ships(language);
        move |file| is_first || ships && !file.is_manual()
    }

    /// For each later language whose game text is whole.
    pub(super) fn shipped_marks(&self) -> impl Iterator<Item = (PathBuf, String)> {
        self.translations()
            .filter(|it| !Language::ALL.contains(it) && self.ships(*it))
            .map(|it| (self.of(it).folder.join(SHIPPED_MARK), SHIPPED_TEXT.into()))
    }

    pub(super) fn statuses(&self) -> Vec<Status> {
        let status = |language: Language| {
            let keys = self.english().keys();
            Status {
                language: language.into(),
                game_percent: self.game_progress(language).percent(),
                manuals_percent: self.progress(language, LocaleFile::is_manual).percent(),
                outdated: keys
                    .filter(|key| self.standing(language, key) == Standing::Outdated)
                    .count(),
                ships: self.ships(language),
            }
        };
        self.translations().map(status).collect()
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}: {}% of the game, {}% of the manuals, {} outdated; {}",
            self.language,
            self.game_percent,
            self.manuals_percent,
            self.outdated,
            if self.ships {
                "it ships"
            } else {
                "it will ship once the game is whole"
            }
        )
    }
}
