//! Text that is not translated, or that its font cannot draw.

use std::collections::BTreeMap;

use bevy::prelude::*;
use i18n::Said;

use super::{Fault, Finding, Label};
use crate::services::locale::Words;

/// A shorter run of letters is a key's label or an exponent.
const MIN_WORD: usize = 3;
/// Fewer words may well be the same in two languages, as "Arcade" is.
const MIN_COPIED_WORDS: usize = 2;

/// Which texts of `locales/` a label was put together from.
pub(crate) struct Origin {
    /// The longest's.
    pub(super) key: Option<String>,
    /// All that it has, in whole words.
    pub(crate) parts: Vec<String>,
    /// The one that it is, from end to end.
    pub(crate) whole: Option<String>,
    /// One that is the English, word for word.
    copied: Option<String>,
    /// A word that is in none.
    stray: Option<String>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|word| word.chars().count() >= MIN_WORD)
}

impl Origin {
    pub(super) fn of(text: &str, said: &BTreeMap<String, Said>) -> Self {
        // Captions are set in capitals, and a letter's paragraphs are texts of their own.
        let mut rest = text.to_lowercase();
        let pieces = said
            .iter()
            .flat_map(|(text, said)| text.split("\n\n").map(move |it| (it.to_lowercase(), said)));
        let mut pieces: Vec<_> = pieces
            .filter(|(piece, _)| !piece.is_empty() && rest.contains(piece))
            .collect();
        pieces.sort_by_key(|(piece, _)| std::cmp::Reverse(piece.len()));
        let key = pieces.first().map(|(_, said)| said.key.clone());
        let has_whole = |piece: &str| {
            let ends_a_word = |next: Option<char>| !next.is_some_and(char::is_alphanumeric);
            rest.match_indices(piece).any(|(at, _)| {
                ends_a_word(rest[..at].chars().next_back())
                    && ends_a_word(rest[at + piece.len()..].chars().next())
            })
        };
        let parts = pieces.iter().filter(|(piece, _)| has_whole(piece));
        let parts = parts.map(|(_, said)| said.key.clone()).collect();
        let whole = key.clone().filter(|_| pieces[0].0 == rest);
        let mut copied = None;
        for (piece, said) in &pieces {
            // What was filled into it is the same in both languages by design.
            let inner = pieces.iter().filter(|(inner, _)| inner.len() < piece.len());
            let own = inner.fold(piece.clone(), |own, (inner, _)| own.replace(inner, " "));
            if said.is_english && words(&own).count() >= MIN_COPIED_WORDS {
                copied = Some(said.key.clone());
            }
            rest = rest.replace(piece, " ");
        }
        Self {
            key,
            parts,
            whole,
            copied,
            stray: words(&rest).next().map(String::from),
        }
    }
}

pub(super) fn findings(world: &World, labels: &[Label]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut missing = world.resource::<Words>().missing();
    for label in labels {
        let untranslated = |key: &str, what| Finding {
            key: Some(key.into()),
            ..label.finding(Fault::Untranslated, what)
        };
        let is_a_path = world
            .get::<TextLayout>(label.entity)
            .is_some_and(|layout| layout.linebreak == LineBreak::WordOrCharacter);
        // A key that even the English lacks is shown as itself.
        if let Some(key) = [label.origin.key.as_ref(), Some(&label.text)]
            .into_iter()
            .find_map(|key| missing.take(key?))
        {
            findings.push(untranslated(&key, "is missing or broken in this language"));
        } else if let Some(key) = &label.origin.copied {
            findings.push(untranslated(key, "is the same as the English"));
        } else if let Some(word) = label.origin.stray.as_ref().filter(|_| !is_a_path) {
            findings.push(label.finding(
                Fault::Untranslated,
                &format!("has “{word}”, which is not from locales/"),
            ));
        }
        if let Some(c) = lacking_glyph(world, label) {
            findings.push(label.finding(
                Fault::Glyph,
                &format!("has U+{:04X}, which its font lacks", u32::from(c)),
            ));
        }
    }
    let elsewhere = |key| {
        Finding::new(
            Fault::Untranslated,
            Some(key),
            "is missing or broken in this language".into(),
            default(),
        )
    };
    findings.extend(missing.into_iter().map(elsewhere));
    findings
}

fn lacking_glyph(world: &World, label: &Label) -> Option<char> {
    let FontSource::Handle(handle) = &world.get::<TextFont>(label.entity)?.font else {
        return None;
    };
    let face =
        ttf_parser::Face::parse(world.resource::<Assets<Font>>().get(handle)?.data.data(), 0)
            .ok()?;
    label
        .text
        .chars()
        .find(|&c| c != '\n' && face.glyph_index(c).is_none())
}
