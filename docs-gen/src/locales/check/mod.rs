//! `locales check`.

mod choices;
mod finding;
mod manuals;
mod references;
mod rendering;
mod wording;

use std::collections::BTreeSet;

use choices::Plurals;
use finding::Fault;
pub(super) use finding::{Finding, Kind};
use i18n::Language;
use plumbing::suggest::Hints;
use rayon::prelude::*;
use ttf_parser::Face;
pub(super) use wording::is_left_in_english;

use super::ledger::Standing;
use super::usage::Usage;
use super::{Locale, LocaleFile, Locales, Message};

/// What the checks of one language's texts share.
struct Checker<'a> {
    locales: &'a Locales,
    language: Language,
    locale: &'a Locale,
    is_draft: bool,
    plurals: Plurals,
    fonts: [Face<'static>; 3],
    hints: Hints,
}

/// A text, and its English. Where it has none, it stands for its own.
#[derive(Clone, Copy)]
struct Text<'a> {
    file: &'a LocaleFile,
    own: &'a Message,
    english: &'a Message,
}

pub(super) fn check(locales: &Locales, usage: &Usage) -> Vec<Finding> {
    let mut findings: Vec<Finding> = locales
        .translations()
        .flat_map(|language| standings(locales, language))
        .collect();
    for language in locales.languages() {
        findings.extend(unused(locales, language, usage));
    }
    findings.extend(faulty_texts(locales, locales));
    findings.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    findings
}

/// Those that would come out wrong when given what their English is given in `source`.
pub(super) fn faulty_texts(locales: &Locales, source: &Locales) -> Vec<Finding> {
    let in_language = |language: Language| {
        let checker = Checker {
            locales: source,
            language,
            locale: locales.of(language),
            is_draft: !source.ships(language),
            plurals: Plurals::of(language),
            fonts: [content::TITLE_FONT, content::TEXT_FONT, content::BOLD_FONT]
                .map(|bytes| Face::parse(bytes, 0).expect("the embedded fonts are tested")),
            hints: Hints::default(),
        };
        checker.findings(locales)
    };
    let languages = locales.languages().into_par_iter();
    languages.flat_map_iter(in_language).collect()
}

impl Checker<'_> {
    fn findings(&self, locales: &Locales) -> Vec<Finding> {
        let texts = self.texts_alone();
        let mut findings = Vec::new();
        for (file, own) in self.locale.messages() {
            let english = locales.english().find(&own.key).map_or(own, |it| it.1);
            let text = Text { file, own, english };
            let mut faults = self.variables(text);
            faults.extend(self.choices(text));
            faults.extend(self.references(text));
            // It would only say the same again, and less clearly.
            if faults.is_empty() {
                faults.extend(self.rendering(&texts, text));
            }
            faults.extend(self.wording(text));
            if locales.standing(self.language, &own.key) != Standing::Current {
                faults.extend(self.left_in_english(text));
            }
            if file.is_manual() {
                faults.extend(manuals::faults(text));
            }
            let located = |fault| Finding::new(self.language, (file, own), fault);
            findings.extend(faults.into_iter().map(located));
        }
        findings
    }

    fn variables(&self, text: Text) -> Vec<Fault> {
        let own = &text.own.shape.variables;
        let source = self.locales.english().find(&text.own.key);
        let english = &source.map_or(text.own, |it| it.1).shape.variables;
        let added = own.difference(english).map(|name| {
            let hint = self.hints.did_you_mean(name, english);
            format!("has the variable ${name}, which the English lacks{hint}")
        });
        let lacking = english
            .difference(own)
            .filter(|&name| name != choices::COUNT || self.plurals.are_needed())
            .map(|name| format!("lacks the variable ${name}"));
        let details = added.chain(lacking);
        details.map(|it| Kind::Variables.error(it)).collect()
    }
}

fn unused(locales: &Locales, language: Language, usage: &Usage) -> Vec<Finding> {
    let messages = || locales.of(language).messages();
    let quoted: BTreeSet<&String> = messages()
        .flat_map(|(_, it)| &it.shape.references)
        .collect();
    let hints = Hints::default();
    let finding = |(file, message): (&LocaleFile, &Message)| {
        let key = &message.key;
        let detail = if locales.english().find(key).is_none() && !message.is_term() {
            let hint = hints.did_you_mean(key, locales.english().keys());
            format!("is not in the English{hint}")
        } else if (language == Language::English || message.is_term())
            && !file.is_release_notes()
            && !quoted.contains(key)
            && !usage.asks_for(key)
        {
            "is not used by the game, a template or another text".into()
        } else {
            return None;
        };
        let fault = Kind::Unused.error(detail);
        Some(Finding::new(language, (file, message), fault))
    };
    messages().filter_map(finding).collect()
}

/// The translations whose English has changed since.
pub(crate) fn outdated(locales: &Locales) -> impl Iterator<Item = Finding> {
    locales
        .translations()
        .flat_map(|it| standings(locales, it))
        .filter(|found| found.fault.kind == Kind::Outdated)
}

fn standings(locales: &Locales, language: Language) -> impl Iterator<Item = Finding> {
    let must_follow = locales.duty(language);
    let locale = locales.of(language);
    let messages = locales.english().messages();
    messages.filter_map(move |(file, english)| {
        let key = &english.key;
        let fault = match locales.standing(language, key) {
            _ if english.is_term() => return None,
            Standing::Missing if must_follow(file) => {
                let home = locale.folder.join(&file.name);
                Kind::Missing.error(format!("is not in {}", home.display()))
            }
            Standing::Outdated if must_follow(file) => Kind::Outdated.error(format!(
                "was translated before its English changed: \
                 edit it, or run `docs-gen locales accept {key}`"
            )),
            Standing::Unrecorded => {
                Kind::Unrecorded.warning("is new or edited: run `docs-gen locales accept`")
            }
            _ => return None,
        };
        let place = locale.find(key).unwrap_or((file, english));
        Some(Finding::new(language, place, fault))
    })
}
