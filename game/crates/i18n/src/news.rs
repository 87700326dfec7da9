//! The highlights of the newest release notes, for the game's card, the download page and stores.

use content::notes;

use crate::{Language, Notation, Texts};

pub struct News {
    pub version: &'static str,
    /// One sentence.
    pub about: String,
    pub highlights: Vec<Highlight>,
}

pub struct Highlight {
    /// Its name in the game's art.
    pub picture: String,
    pub text: String,
}

impl News {
    /// What a language lacks is in English. `None` where there are no notes.
    pub fn newest(language: Language) -> Option<Self> {
        let (version, english) = content::newest_notes("en")?;
        let own = content::newest_notes(language.into()).map(|(_, text)| text.to_owned());
        let texts = Texts::from_sources(language, Notation::Short, own, [english.to_owned()]);
        let highlight = |(key, picture)| Highlight {
            picture,
            text: texts.get(key),
        };
        Some(Self {
            version,
            about: texts.get(&notes::about_key(version)),
            highlights: notes::highlights(version, english).map(highlight).collect(),
        })
    }

    /// Plain text, for a store's "What's new".
    pub fn for_a_store(&self) -> String {
        let lines = self.highlights.iter().map(|it| format!("• {}\n", it.text));
        format!("{}\n\n{}", self.about, String::from_iter(lines))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Google Play's.
    const MAX_CHARACTERS: usize = 500;

    #[test]
    fn the_news_is_plain_has_its_pictures_and_fits_a_store_in_each_language() {
        let english = News::newest(Language::English).unwrap();
        assert!(!english.highlights.is_empty());
        for language in Language::spoken() {
            let news = News::newest(language).unwrap();
            let text = news.for_a_store();
            assert!(text.chars().count() <= MAX_CHARACTERS, "{text}");
            assert!(!text.contains(['*', '_', '{', '[']), "{text}");
            for Highlight { picture, .. } in &news.highlights {
                assert!(
                    content::art().iter().any(|it| it.name == picture),
                    "{picture}"
                );
            }
        }
        assert_ne!(
            News::newest(Language::Spanish).unwrap().about,
            english.about
        );
    }

    #[test]
    fn versions_are_ordered_by_their_numbers() {
        let versions = [
            "0.9.0",
            "0.10.0-beta.2",
            "0.10.0-beta.10",
            "0.10.0-rc.1",
            "0.10.0",
        ];
        assert!(versions.map(notes::order).is_sorted_by(|a, b| a < b));
    }
}
