//! `locales check`.

use std::collections::BTreeSet;
use std::fmt;

use i18n::{Language, Shape};
use plumbing::suggest::did_you_mean;
use serde::Serialize;
use ttf_parser::Face;

use super::ledger::Standing;
use super::{LocaleFile, Locales, Message, TRANSLATIONS, Usage};

/// All three languages tell one from the rest, and no more among the numbers that the game counts.
const NEEDED_PLURALS: [&str; 2] = ["one", "other"];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Copy, PartialEq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Copy, PartialEq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Kind {
    Missing,
    Unused,
    Variables,
    Plural,
    Reference,
    Glyph,
    Number,
    Outdated,
    Unrecorded,
}

#[derive(Serialize)]
pub(crate) struct Finding {
    pub(crate) severity: Severity,
    kind: Kind,
    language: &'static str,
    key: String,
    file: String,
    line: usize,
    detail: String,
}

impl Finding {
    fn new(
        language: Language,
        (file, message): (&LocaleFile, &Message),
        kind: Kind,
        detail: String,
    ) -> Self {
        Self {
            severity: if kind == Kind::Unrecorded {
                Severity::Warning
            } else {
                Severity::Error
            },
            kind,
            language: language.into(),
            key: message.key.clone(),
            file: file.path.display().to_string(),
            line: message.line,
            detail,
        }
    }

    pub(crate) fn without_severity(&self) -> String {
        let Self {
            file,
            line,
            kind,
            key,
            language,
            detail,
            ..
        } = self;
        format!("{file}:{line}: {kind} ({language}): `{key}` {detail}")
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.severity, self.without_severity())
    }
}

pub(crate) fn check(locales: &Locales, usage: &Usage) -> Vec<Finding> {
    let fonts = [content::TITLE_FONT, content::TEXT_FONT, content::BOLD_FONT]
        .map(|bytes| Face::parse(bytes, 0).expect("the embedded fonts are tested"));
    let mut findings: Vec<Finding> = TRANSLATIONS
        .into_iter()
        .flat_map(|it| standings(locales, it))
        .collect();
    for language in Language::ALL {
        let locale = locales.of(language);
        let quoted: BTreeSet<&String> = locale
            .messages()
            .flat_map(|(_, it)| &it.shape.references)
            .collect();
        for (file, message) in locale.messages() {
            let english = locales
                .english()
                .find(&message.key)
                .map(|(_, english)| &english.shape);
            let mut faults = faults_of(&message.shape, english.unwrap_or(&message.shape));
            faults.extend(broken_references(locales, language, file, message));
            faults.extend(lacking_glyphs(&fonts, &prose(file, message)));
            faults.extend(typed_number(&prose(file, message)).filter(|_| file.is_manual()));
            let is_term = message.key.starts_with('-');
            if english.is_none() && !is_term {
                let hint = did_you_mean(&message.key, locales.english().keys());
                faults.push((Kind::Unused, format!("is not in the English{hint}")));
            } else if (language == Language::English || is_term)
                && !quoted.contains(&message.key)
                && !usage.asks_for(&message.key)
            {
                faults.push((
                    Kind::Unused,
                    "is not used by the game, a template or another text".into(),
                ));
            }
            findings.extend(
                faults
                    .into_iter()
                    .map(|(kind, detail)| Finding::new(language, (file, message), kind, detail)),
            );
        }
    }
    findings.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    findings
}

/// The translations whose English has changed since.
pub(crate) fn outdated(locales: &Locales) -> impl Iterator<Item = Finding> {
    TRANSLATIONS
        .into_iter()
        .flat_map(|it| standings(locales, it))
        .filter(|found| found.kind == Kind::Outdated)
}

fn standings(locales: &Locales, language: Language) -> impl Iterator<Item = Finding> {
    // A term is one language's own business.
    locales
        .english()
        .messages()
        .filter(|(_, it)| !it.key.starts_with('-'))
        .filter_map(move |(file, english)| {
            let key = &english.key;
            let (kind, detail) = match locales.standing(language, key) {
                Standing::Current => return None,
                Standing::Missing => (
                    Kind::Missing,
                    format!(
                        "is not in {}",
                        locales.of(language).folder.join(&file.name).display()
                    ),
                ),
                Standing::Outdated => (
                    Kind::Outdated,
                    format!(
                        "was translated before its English changed: \
                         edit it, or run `docs-gen locales accept {key}`"
                    ),
                ),
                Standing::Unrecorded => (
                    Kind::Unrecorded,
                    "is new or edited: run `docs-gen locales accept`".into(),
                ),
            };
            Some(Finding::new(
                language,
                locales.of(language).find(key).unwrap_or((file, english)),
                kind,
                detail,
            ))
        })
}

/// What would make a text come out wrong when it is given what its English is given.
pub(super) fn faults_of(shape: &Shape, english: &Shape) -> Vec<(Kind, String)> {
    let mut faults = Vec::new();
    for name in shape.variables.difference(&english.variables) {
        let hint = did_you_mean(name, english.variables.iter().map(String::as_str));
        faults.push((
            Kind::Variables,
            format!("has the variable ${name}, which the English lacks{hint}"),
        ));
    }
    if shape.plurals.is_empty() && !english.plurals.is_empty() {
        faults.push((
            Kind::Plural,
            "has no plural forms, though the English does: give [one] and *[other]".into(),
        ));
    }
    for name in english.variables.difference(&shape.variables) {
        faults.push((Kind::Variables, format!("lacks the variable ${name}")));
    }
    for forms in &shape.plurals {
        let lacking = NEEDED_PLURALS.iter().filter(|&&form| !forms.contains(form));
        faults
            .extend(lacking.map(|form| (Kind::Plural, format!("lacks the plural form [{form}]"))));
        let unknown = forms
            .iter()
            .filter(|form| !PLURALS.contains(&form.as_str()));
        faults.extend(unknown.map(|form| {
            (
                Kind::Plural,
                format!("has [{form}], which is no plural form"),
            )
        }));
    }
    faults
}

pub(super) fn broken_references(
    locales: &Locales,
    language: Language,
    file: &LocaleFile,
    message: &Message,
) -> Vec<(Kind, String)> {
    let locale = locales.of(language);
    let fault = |key: &String| match locale.find(key) {
        None => Some(format!(
            "quotes `{key}`, which does not exist{}",
            did_you_mean(key, locale.keys())
        )),
        Some((home, _)) if home.is_manual() && !file.is_manual() => Some(format!(
            "quotes `{key}` from the manual, which the game leaves out"
        )),
        Some(_) => {
            let mut waiting = vec![key];
            let mut seen = BTreeSet::new();
            while let Some(next) = waiting.pop() {
                let onward = locale.find(next).filter(|_| seen.insert(next));
                waiting.extend(
                    onward
                        .into_iter()
                        .flat_map(|(_, quoted)| &quoted.shape.references),
                );
            }
            seen.contains(&message.key)
                .then(|| format!("quotes itself, through `{key}`"))
        }
    };
    message
        .shape
        .references
        .iter()
        .filter_map(fault)
        .map(|detail| (Kind::Reference, detail))
        .collect()
}

/// Without a manual's code, which is set in another font and may hold any number.
fn prose(file: &LocaleFile, message: &Message) -> String {
    let words = &message.shape.words;
    if file.is_manual() {
        words.split('`').step_by(2).collect::<Vec<_>>().join(" ")
    } else {
        words.clone()
    }
}

fn lacking_glyphs(fonts: &[Face], text: &str) -> Vec<(Kind, String)> {
    let lacks = |&c: &char| c != '\n' && fonts.iter().any(|font| font.glyph_index(c).is_none());
    let lacking: BTreeSet<char> = text.chars().filter(lacks).collect();
    let fault = |c: char| {
        (
            Kind::Glyph,
            format!(
                "has {c} (U+{:04X}), for which the fonts have no glyph",
                u32::from(c)
            ),
        )
    };
    lacking.into_iter().map(fault).collect()
}

/// Digits in a name, as in X11, UTF-8 or 3D, are no number; those in 10s, 7x7 and x2 are.
fn typed_number(text: &str) -> Option<(Kind, String)> {
    let is_number = |word: &&str| {
        let digits = word.trim_start_matches(['-', 'x']);
        digits.starts_with(|c: char| c.is_ascii_digit())
            && !word.ends_with('D')
            && !word.starts_with("x86")
    };
    let number = text
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .find(is_number)?;
    Some((
        Kind::Number,
        format!("has the number {number} typed in; pass it from the export as a variable"),
    ))
}

#[cfg(test)]
mod tests {
    use super::typed_number;

    #[test]
    fn a_number_is_found_with_its_unit_but_not_in_a_name() {
        assert!(
            ["in 10s", "a 7x7 board", "x2 coins", "×3", "-4"]
                .iter()
                .all(|it| typed_number(it).is_some())
        );
        assert!(
            ["X11", "UTF-8", "in 3D", "x86-64", "SHA256"]
                .iter()
                .all(|it| typed_number(it).is_none())
        );
    }
}
