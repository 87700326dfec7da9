//! What is wrong with a pack, for its creator.

use i18n::Texts;
use serde_json::Value;

use super::Wording;
use crate::{Fault, Problem};

/// In characters, of anything that a fault quotes.
const MAX_QUOTED: usize = 120;

impl Wording {
    pub fn fault(&self, fault: &Fault) -> String {
        fault.in_words(&self.texts)
    }
}

impl Fault {
    /// The text `fault-CODE`, with the problem's fields for variables, and then any hint.
    pub fn in_words(&self, texts: &Texts) -> String {
        self.problem.in_words(texts, self.nearest.as_deref())
    }
}

impl Problem {
    pub fn in_words(&self, texts: &Texts, nearest: Option<&str>) -> String {
        let fields = serde_json::json!(self);
        let label = |key: String, otherwise: &str| {
            if texts.has(&key) {
                texts.get(&key)
            } else {
                otherwise.into()
            }
        };
        let word = |name: &str, value: &Value| match (name, value.as_str()) {
            ("kind", Some(kind)) => label(format!("workshop-one-{kind}"), kind),
            ("field" | "from" | "to", Some(field)) => label(format!("field-name-{field}"), field),
            (_, Some(text)) => texts.brief(text, MAX_QUOTED),
            _ => texts.exact(value.as_f64().unwrap_or_default()),
        };
        let words: Vec<(&str, String)> = (fields.as_object().into_iter().flatten())
            .map(|(name, value)| (name.as_str(), word(name, value)))
            .collect();
        let variables: Vec<_> = words
            .iter()
            .map(|(name, word)| (*name, &word[..]))
            .collect();
        let code = fields["code"].as_str().unwrap_or_default();
        let text = texts.with(&format!("fault-{code}"), &variables);
        match nearest {
            Some(name) => texts.with("fault-with-hint", &[("fault", &text), ("name", name)]),
            None => text,
        }
    }
}
