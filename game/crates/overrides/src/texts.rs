//! Finds what would make an edited text come out as its key, or in English.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::bail;
use content::languages::code_of;
use i18n::Shape;
use plumbing::suggest::did_you_mean;
use plumbing::text::line_at;

use crate::Edited;

/// The game gives a text that counts both of these, whichever the English uses.
const COUNTING: [&str; 2] = ["n", "count"];

/// The variables that the game gives to each text, by its key.
type Given = BTreeMap<String, BTreeSet<String>>;

pub(crate) fn check(edited: &[Edited]) -> anyhow::Result<()> {
    for file in edited {
        if let Some((offset, cause)) = i18n::syntax_error(&file.text) {
            bail!("{}: {cause}", place(file, offset));
        }
    }
    let given = given_variables();
    let codes: BTreeSet<&str> = edited.iter().map(|file| code_of(&file.name)).collect();
    for code in codes {
        check_language(code, edited, &given)?;
    }
    Ok(())
}

fn check_language(code: &str, edited: &[Edited], given: &Given) -> anyhow::Result<()> {
    let is_own = |name: &str| code_of(name) == code;
    let mut keys = keys(edited, is_own);
    // A draft may quote what it has yet to translate.
    if !content::built_in_texts().iter().any(|it| is_own(it.name)) {
        keys.extend(given.keys().cloned());
    }
    let own = || edited.iter().filter(|file| is_own(&file.name));
    let written: BTreeSet<String> = own().flat_map(|file| keys_in(&file.text)).collect();
    let unwritten = || given.keys().filter(|key| !written.contains(*key));
    for file in own() {
        for (offset, key, shape) in Shape::of_each(&file.text) {
            if let Some(cause) = fault(&shape, given.get(&key), &keys) {
                bail!("{}: {key}: {cause}", place(file, offset));
            }
            if !given.contains_key(&key) && !key.starts_with('-') {
                crate::refuse_slip(&place(file, offset), &key, unwritten())?;
            }
        }
    }
    for file in own() {
        let replaced = content::built_in_texts().iter();
        let mut needed = replaced
            .filter(|built_in| built_in.name == file.name)
            .flat_map(|built_in| keys_in(built_in.text));
        if let Some(lost) = needed.find(|key| given.contains_key(key) && !keys.contains(key)) {
            bail!("{}: lacks the text `{lost}`", file.path.display());
        }
    }
    Ok(())
}

fn keys_in(source: &str) -> impl Iterator<Item = String> + use<> {
    Shape::of_each(source).into_iter().map(|(_, key, _)| key)
}

fn place(file: &Edited, offset: usize) -> String {
    format!("{}:{}", file.path.display(), line_at(&file.text, offset))
}

/// Nothing is known to be `given` to a term, or to a text that this build does not have.
fn fault(
    shape: &Shape,
    given: Option<&BTreeSet<String>>,
    keys: &BTreeSet<String>,
) -> Option<String> {
    if let Some(given) = given
        && let Some(name) = shape.variables.difference(given).next()
    {
        let hint = did_you_mean(name, given.iter().map(String::as_str));
        return Some(format!(
            "has the variable ${name}, which the game does not give it{hint}"
        ));
    }
    let quoted = shape.references.difference(keys).next()?;
    let hint = did_you_mean(quoted, keys.iter().map(String::as_str));
    Some(format!("quotes `{quoted}`, which does not exist{hint}"))
}

/// Those that any built-in language uses.
fn given_variables() -> Given {
    let mut given = Given::new();
    let shapes = content::built_in_texts()
        .iter()
        .flat_map(|file| Shape::of_each(file.text));
    for (_, key, shape) in shapes.filter(|(_, key, _)| !key.starts_with('-')) {
        let variables = given.entry(key).or_default();
        variables.extend(shape.variables);
        if COUNTING.iter().any(|&name| variables.contains(name)) {
            variables.extend(COUNTING.map(String::from));
        }
    }
    given
}

/// Those that one language will have, once the edited files lie over its built-in ones.
fn keys(edited: &[Edited], is_own: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let mut files = BTreeMap::new();
    files.extend(
        content::built_in_texts()
            .iter()
            .map(|file| (file.name, file.text)),
    );
    files.extend(
        edited
            .iter()
            .map(|file| (file.name.as_str(), file.text.as_str())),
    );
    files.retain(|name, _| is_own(name));
    files.into_values().flat_map(keys_in).collect()
}
