//! What `locales check` reports.

use std::fmt;

use i18n::Language;
use plumbing::text::printable;
use serde::Serialize;

use crate::locales::{LocaleFile, Message};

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
pub(crate) enum Kind {
    Missing,
    Unused,
    Variables,
    Plural,
    Choice,
    Reference,
    Glyph,
    Garbled,
    Untranslated,
    Markup,
    Number,
    Outdated,
    Unrecorded,
}

/// What is wrong with a text, in words that follow its key.
#[derive(Serialize)]
pub(crate) struct Fault {
    pub(crate) severity: Severity,
    pub(crate) kind: Kind,
    pub(crate) detail: String,
}

impl Kind {
    pub(super) fn error(self, detail: impl Into<String>) -> Fault {
        Fault {
            severity: Severity::Error,
            kind: self,
            detail: detail.into(),
        }
    }

    pub(super) fn warning(self, detail: impl Into<String>) -> Fault {
        Fault {
            severity: Severity::Warning,
            ..self.error(detail)
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Finding {
    #[serde(flatten)]
    pub(crate) fault: Fault,
    pub(crate) language: &'static str,
    pub(crate) key: String,
    pub(super) file: String,
    pub(super) line: usize,
}

impl Finding {
    pub(super) fn new(
        language: Language,
        (file, message): (&LocaleFile, &Message),
        fault: Fault,
    ) -> Self {
        Self {
            fault,
            language: language.into(),
            key: message.key.clone(),
            file: file.path.display().to_string(),
            line: message.line,
        }
    }

    pub(crate) fn is_error(&self) -> bool {
        self.fault.severity == Severity::Error
    }

    pub(crate) fn without_severity(&self) -> String {
        let Self {
            fault: Fault { kind, detail, .. },
            file,
            line,
            key,
            language,
        } = self;
        printable(&format!(
            "{file}:{line}: {kind} ({language}): `{key}` {detail}"
        ))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.fault.severity, self.without_severity())
    }
}
