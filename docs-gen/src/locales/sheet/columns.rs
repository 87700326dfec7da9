//! A sheet's columns, and the titles that they go by.

use std::fmt;

use anyhow::{bail, ensure};
use i18n::Language;
use intl_pluralrules::{PluralRuleType, PluralRules};
use plumbing::suggest;
use unic_langid::LanguageIdentifier;

use crate::locales::Locales;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Column {
    Key,
    Text(Language),
    /// The English that this language's outdated text was made from.
    Previous(Language),
    /// The translator's mark. With no language, it is for each that the sheet has.
    StillCorrect(Option<Language>),
    Status,
    Room,
    Screens,
    Comment,
    File,
    Revision,
}

impl fmt::Display for Column {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key => write!(out, "key"),
            Self::Text(language) => write!(out, "{language}"),
            Self::Previous(language) => write!(out, "previous English ({language})"),
            Self::StillCorrect(Some(language)) => write!(out, "still correct ({language})"),
            Self::StillCorrect(None) => write!(out, "still correct"),
            Self::Status => write!(out, "status"),
            Self::Room => write!(out, "room"),
            Self::Screens => write!(out, "screens"),
            Self::Comment => write!(out, "comment"),
            Self::File => write!(out, "file"),
            Self::Revision => write!(out, "revision"),
        }
    }
}

fn all(locales: &Locales) -> Vec<Column> {
    use Column::*;
    let languages = locales.languages().into_iter();
    let own = languages.flat_map(|it| [Text(it), Previous(it), StillCorrect(Some(it))]);
    let shared = [Status, Room, Screens, Comment, File, Revision];
    [Key, StillCorrect(None)]
        .into_iter()
        .chain(own)
        .chain(shared)
        .collect()
}

/// A language also goes by a variety, as `pt-BR`, and by its own name.
fn named(title: &str, locales: &Locales) -> Option<Column> {
    let title = title.trim().to_lowercase();
    let mut columns = all(locales).into_iter();
    let languages = locales.languages();
    let is_called = |it: &&Language| {
        !title.is_empty() && locales.of(**it).cell("language-name").to_lowercase() == title
    };
    let is_a_tag = title.parse::<LanguageIdentifier>().is_ok_and(|it| {
        // Not `pt-notes`, which is well formed too.
        it.variants().len() == 0 && it.script.is_none()
    });
    let language = Language::nearest(&title, &languages).filter(|_| is_a_tag);
    let language = language.or_else(|| languages.iter().find(is_called).copied());
    columns
        .find(|column| column.to_string().to_lowercase() == title)
        .or(language.map(Column::Text))
}

pub(super) fn names_the_key(cells: &[String]) -> bool {
    cells.iter().any(|it| it.trim().eq_ignore_ascii_case("key"))
}

pub(super) fn is_header(cells: &[String], locales: &Locales) -> bool {
    let is_language = |title: &String| matches!(named(title, locales), Some(Column::Text(_)));
    names_the_key(cells) && cells.iter().any(is_language)
}

/// `None` for a column that a translator added.
pub(super) fn of(header: &[String], locales: &Locales) -> anyhow::Result<Vec<Option<Column>>> {
    let titles = Vec::from_iter(all(locales).iter().map(ToString::to_string));
    let mut columns = Vec::new();
    for title in header.iter().map(|title| title.trim()) {
        let column = named(title, locales);
        if let Some(column) = column {
            let is_taken = columns.contains(&Some(column));
            ensure!(!is_taken, "two columns are named `{column}`");
        } else if is_another_language(title) {
            bail!(
                "the column `{title}` is of a language that has no folder: \
                 run `docs-gen locales add {title}`, or delete the column"
            );
        } else if let Some(meant) = suggest::one_edit_from(title, &titles)
            && title.len() > 1
        {
            let hint = suggest::hint(meant);
            bail!("the column `{title}` is not one that import knows{hint}");
        }
        columns.push(column);
    }
    ensure!(
        is_header(header, locales),
        "no column is named for a language, such as `pt`"
    );
    for column in columns.iter().flatten() {
        if let Column::StillCorrect(Some(language)) = column {
            ensure!(
                columns.contains(&Some(Column::Text(*language))),
                "no column is named `{language}`; was it renamed?"
            );
        }
    }
    Ok(columns)
}

/// `id` and `no` far more often number the rows than mean Indonesian and Norwegian.
fn is_another_language(title: &str) -> bool {
    let known = PluralRules::get_locales(PluralRuleType::CARDINAL);
    let code = title
        .split(['-', '_'])
        .next()
        .unwrap_or(title)
        .to_lowercase();
    let is_code = |it: &LanguageIdentifier| it.language.as_str() == code;
    code.len() == 2 && !["id", "no"].contains(&code.as_str()) && known.iter().any(is_code)
}
