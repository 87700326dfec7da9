//! Texts that quote what is not there, or quote without end.

use std::collections::BTreeSet;

use super::{Checker, Fault, Kind, Text};
use crate::locales::{Locale, Message};

/// How many texts deep quotations may go.
const MAX_CHAIN: usize = 10;

/// The keys that these keys quote, then those that they quote, to one step past the limit.
pub(super) fn chain<'a>(
    locale: &'a Locale,
    first: BTreeSet<&'a String>,
) -> impl Iterator<Item = BTreeSet<&'a String>> {
    let onward = |keys: &BTreeSet<&String>| {
        let found = keys.iter().filter_map(|key| locale.find(key));
        Some(found.flat_map(|(_, it)| &it.shape.references).collect())
    };
    std::iter::successors(Some(first), onward)
        .take_while(|keys| !keys.is_empty())
        .take(MAX_CHAIN + 1)
}

/// The text itself, and all that it quotes.
pub(super) fn with_quoted<'a>(locale: &'a Locale, text: &'a Message) -> Vec<&'a Message> {
    let keys: BTreeSet<&String> = chain(locale, text.shape.references.iter().collect())
        .flatten()
        .collect();
    let quoted = keys.into_iter().filter_map(|key| locale.find(key));
    [text].into_iter().chain(quoted.map(|it| it.1)).collect()
}

impl Checker<'_> {
    pub(super) fn references(&self, text: Text) -> Vec<Fault> {
        let keys = text.own.shape.references.iter();
        keys.filter_map(|key| self.reference(text, key)).collect()
    }

    fn reference(&self, Text { file, own, .. }: Text, key: &String) -> Option<Fault> {
        let is_awaited = || {
            let english = self.locales.english().find(key);
            english.is_some_and(|(home, it)| !it.is_term() && (self.is_draft || home.is_manual()))
        };
        let detail = match self.locale.find(key) {
            None if key.ends_with("()") => format!(
                "calls {key}, but there are no functions: a number such as $n is already formatted"
            ),
            // It is shown in English until that is translated too.
            None if is_awaited() => return None,
            None => {
                let hint = self.hints.did_you_mean(key, self.locale.keys());
                format!("quotes `{key}`, which does not exist{hint}")
            }
            Some((home, _)) if home.is_manual() && !file.is_manual() => {
                format!("quotes `{key}` from the manual, which the game leaves out")
            }
            Some(_) => {
                let steps = Vec::from_iter(chain(self.locale, [key].into()));
                // Those that are in the loop report it.
                let is_a_loop = BTreeSet::from_iter(steps.iter().flatten()).len() <= MAX_CHAIN;
                if steps.iter().any(|keys| keys.contains(&own.key)) {
                    format!("quotes itself, through `{key}`")
                } else if steps.len() > MAX_CHAIN && !is_a_loop {
                    format!("quotes over {MAX_CHAIN} texts deep through `{key}`, the limit")
                } else {
                    return None;
                }
            }
        };
        Some(Kind::Reference.error(detail))
    }
}
