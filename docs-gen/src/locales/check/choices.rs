//! Plurals and other choices whose variants would never be picked, or would be picked wrongly.

use std::collections::BTreeMap;

use i18n::{Choice, Language};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::{Checker, Fault, Kind, Text};
use crate::locales::Message;

/// The one variable that is a number. Every other is text, already written out.
pub(super) const COUNT: &str = "count";
const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Past this, no language has a new form until the millions, which the game shortens.
const MAX_SAMPLE: u32 = 200;

/// The forms that a language needs, each with the least number that takes it.
pub(super) struct Plurals(pub(super) BTreeMap<String, u32>);

impl Plurals {
    pub(super) fn of(language: Language) -> Self {
        let rules = |tag: &str| {
            let tag: LanguageIdentifier = tag.parse().ok()?;
            PluralRules::create(tag, PluralRuleType::CARDINAL).ok()
        };
        // As Fluent does, which counts in English for a language that it does not know.
        let tags = [language.tag()].into_iter();
        let tags = tags.chain(language.tag().split('-').take(1)).chain(["en"]);
        let rules = tags.filter_map(rules).next();
        let form = |number: u32| {
            let form = rules.as_ref()?.select(number).ok()?;
            Some((format!("{form:?}").to_lowercase(), number))
        };
        let mut forms: BTreeMap<_, _> = (0..=MAX_SAMPLE).rev().filter_map(form).collect();
        forms.entry("other".into()).or_insert(MAX_SAMPLE);
        Self(forms)
    }

    pub(super) fn are_needed(&self) -> bool {
        self.0.len() > 1
    }
}

fn is_number(variant: &str) -> bool {
    variant.parse::<f64>().is_ok()
}

impl Checker<'_> {
    pub(super) fn choices(&self, Text { own, english, .. }: Text) -> Vec<Fault> {
        let mut faults = Vec::new();
        let on = |variable: &str| {
            let mut choices = english.shape.choices.iter();
            choices.find(|it| it.variable == variable)
        };
        for choice in &own.shape.choices {
            if choice.variable == COUNT {
                faults.extend(self.plural_faults(choice).map(|it| Kind::Plural.error(it)));
            } else {
                faults.extend(word_choice_fault(choice, on(&choice.variable), english));
            }
        }
        if !faults.is_empty() {
            return faults;
        }
        let is_made = |it: &Choice| {
            own.shape
                .choices
                .iter()
                .any(|own| own.variable == it.variable)
        };
        match english.shape.choices.iter().find(|it| !is_made(it)) {
            Some(lost) if lost.variable != COUNT => faults.push(Kind::Choice.error(format!(
                "makes no choice on ${}, though the English does",
                lost.variable
            ))),
            Some(_) if self.plurals.are_needed() => faults
                .push(Kind::Plural.error(
                    "has no plural forms, though the English does: give [one] and *[other]",
                )),
            _ => {}
        }
        faults
    }

    fn plural_faults(&self, choice: &Choice) -> impl Iterator<Item = String> {
        let has = |form: &str| choice.variants.contains(form);
        let lacking = self.plurals.0.keys().filter(move |form| !has(form));
        let unknown = choice
            .variants
            .iter()
            .filter(|form| !FORMS.contains(&form.as_str()) && !is_number(form));
        let lacks_zero = self.locale.spelling.zero_is_plural && has("one") && !has("0");
        let is_misstarred = has("other") && choice.default != "other";
        lacking
            .map(|form| format!("lacks the plural form [{form}]"))
            .chain(unknown.map(|form| format!("has [{form}], which is no plural form")))
            .chain(lacks_zero.then(|| "lacks [0], so 0 would take the words of [one]".into()))
            .chain(is_misstarred.then(|| "must have its star on *[other]".into()))
    }
}

/// For a choice on a word that the game gives, such as the device.
fn word_choice_fault(choice: &Choice, source: Option<&Choice>, english: &Message) -> Option<Fault> {
    let variable = &choice.variable;
    let counts = |it: &&String| is_number(it) || *it != "other" && FORMS.contains(&it.as_str());
    if let Some(form) = choice.variants.iter().find(counts) {
        return Some(Kind::Plural.error(format!(
            "chooses by ${variable}, which is text, so [{form}] never matches: choose by ${COUNT}"
        )));
    }
    let Some(source) = source else {
        return Some(Kind::Choice.error(format!(
            "chooses by ${variable}, but the English has no such variants"
        )));
    };
    let choices = english.shape.choices.iter();
    let same = choices.filter(|it| it.variable == *variable);
    let known = Vec::from_iter(same.flat_map(|it| &it.variants));
    let names = Vec::from_iter(source.variants.iter().map(|name| format!("[{name}]"))).join(" ");
    let detail = if let Some(name) = choice.variants.iter().find(|it| !known.contains(it)) {
        format!("has [{name}], but the English has no such variant: keep its names, {names}")
    } else if let Some(name) = source.variants.difference(&choice.variants).next() {
        format!("lacks the variant [{name}]")
    } else if choice.default != source.default {
        format!("must have its star on *[{}]", source.default)
    } else {
        return None;
    };
    Some(Kind::Choice.error(detail))
}
