//! Words that a spreadsheet, an encoding or a hurried translator left wrong.

use std::collections::BTreeSet;

use encoding_rs::WINDOWS_1252;
use i18n::Language;

use super::{Checker, Fault, Kind, Text};
use crate::locales::Message;
use crate::locales::ledger::Fingerprint;

/// A shorter run of letters is a unit or a key's label.
const MIN_WORD: usize = 3;

/// Without code, which a manual sets in another font, and which may hold anything.
pub(super) fn prose(text: Text) -> String {
    let words = &text.own.shape.words;
    if text.file.is_manual() {
        Vec::from_iter(words.split('`').step_by(2)).join(" ")
    } else {
        words.clone()
    }
}

/// Different ones, so that a unit in each of a plural's forms counts once.
fn word_count(message: &Message) -> usize {
    let outside_code = message.shape.words.split('`').step_by(2);
    let words = outside_code.flat_map(|part| part.split(|c: char| !c.is_alphabetic()));
    BTreeSet::from_iter(words.filter(|word| word.chars().count() >= MIN_WORD)).len()
}

pub(crate) fn is_left_in_english(own: &Message, english: &Message) -> bool {
    let letters = |it: &Message| Fingerprint::of(&it.cell.to_lowercase());
    letters(own) == letters(english) && word_count(own) > 0
}

impl Checker<'_> {
    pub(super) fn wording(&self, text: Text) -> Vec<Fault> {
        let cell = &text.own.cell;
        let prose = prose(text);
        let is_foreign =
            |&c: &char| self.locale.spelling.lacks(c) && !text.english.cell.contains(c);
        let garbled = if is_spreadsheet_error(cell) {
            Some("is a formula's error; type the text after an apostrophe".into())
        } else if let Some(sample) = misread_letter(cell) {
            Some(format!(
                "has garbled accents, “{sample}”: the language has no such letter; \
                 open and save the file as UTF-8"
            ))
        } else if let Some(letter) = prose.chars().find(is_foreign) {
            Some(format!(
                "has {letter}, and the language has no such letter; are its accents garbled? \
                 If not, add it to language.toml"
            ))
        } else if ["\\n", "\\r", "\\t"].iter().any(|it| prose.contains(it)) {
            Some("has a backslash and a letter, as in \\n, shown as typed: start a new line".into())
        } else if is_blank(text.own) && !is_blank(text.english) {
            Some("is empty, though the English is not".into())
        } else {
            None
        };
        let garbled = garbled.map(|detail: String| Kind::Garbled.error(detail));
        garbled.into_iter().chain(self.glyphs(&prose)).collect()
    }

    /// One word may well be the same in two languages, as "Arcade" is.
    pub(super) fn left_in_english(&self, Text { own, english, .. }: Text) -> Option<Fault> {
        let is_translation = self.language != Language::English && !std::ptr::eq(own, english);
        let detail = format!(
            "is the English, word for word: translate it, or mark it as still correct \
             (`docs-gen locales accept {}`)",
            own.key
        );
        let is_left = is_translation && !own.is_term() && is_left_in_english(own, english);
        is_left.then(|| match word_count(own) {
            1 => Kind::Untranslated.warning(detail),
            _ => Kind::Untranslated.error(detail),
        })
    }

    fn glyphs(&self, prose: &str) -> impl Iterator<Item = Fault> + use<> {
        let lacks =
            |&c: &char| c != '\n' && self.fonts.iter().any(|font| font.glyph_index(c).is_none());
        let letters = BTreeSet::from_iter(prose.chars());
        let lacking = Vec::from_iter(letters.into_iter().filter(lacks));
        lacking.into_iter().map(|c| {
            let code = u32::from(c);
            Kind::Glyph.error(format!(
                "has {c} (U+{code:04X}), for which the fonts have no glyph"
            ))
        })
    }
}

fn is_blank(message: &Message) -> bool {
    let shape = &message.shape;
    shape.words.trim().is_empty() && shape.variables.is_empty() && shape.references.is_empty()
}

/// `#NAME?`, `#¿NOMBRE?`, `#N/D`, `#NV`, `####` or `Err:510`, whatever language the spreadsheet is
/// in.
fn is_spreadsheet_error(cell: &str) -> bool {
    let is_shouted = |c: char| c.is_uppercase() || c.is_ascii_digit() || "#/_.!?¡¿ ".contains(c);
    let is_excels = cell.strip_prefix('#').is_some_and(|rest| {
        rest.chars().all(is_shouted) && rest.contains(|c: char| c.is_uppercase() || c == '#')
    });
    let is_libreoffices = cell.split_once(':').is_some_and(|(word, number)| {
        word.chars().all(char::is_alphabetic) && matches!(number.parse(), Ok(500..600))
    });
    is_excels || is_libreoffices
}

/// An accented letter or a mark that was saved as UTF-8 and read as Windows-1252, such as `Ã¡`.
fn misread_letter(text: &str) -> Option<String> {
    let mut starts = text.match_indices(['Â', 'Ã', 'Ä', 'Å', 'â']);
    starts.find_map(|(at, first)| {
        let length = if first == "â" { 3 } else { 2 };
        let sample: String = text[at..].chars().take(length).collect();
        let (bytes, _, is_unmappable) = WINDOWS_1252.encode(&sample);
        let is_one_letter = str::from_utf8(&bytes).is_ok_and(|it| it.chars().count() == 1);
        // A word may end so before a closing mark, as “IRMÃ” does.
        let is_closed = sample.ends_with(['”', '’', '»', '…']) && first != "â";
        (is_one_letter && !is_unmappable && !is_closed).then(|| sample.clone())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheets_error_is_known_in_any_language() {
        for error in [
            "#NAME?",
            "#¡DIV/0!",
            "#N/D",
            "#NV",
            "#ИМЯ?",
            "####",
            "Erro:502",
        ] {
            assert!(is_spreadsheet_error(error), "{error}");
        }
        for text in ["#1", "#{ $n }", "# de rondas", "Hora:12", "Total: 510"] {
            assert!(!is_spreadsheet_error(text), "{text}");
        }
    }

    #[test]
    fn misread_accents_are_told_from_real_ones() {
        for garbled in ["EstÃ¡", "Â¿Qu", "aÃ§Ã£o", "itâ€™s", "Å¡koda"] {
            assert!(misread_letter(garbled).is_some(), "{garbled}");
        }
        for sound in ["NÃO", "“IRMÃ”", "âmbar", "Ångström", "AMANHÃ…"] {
            assert_eq!(misread_letter(sound), None, "{sound}");
        }
    }
}
