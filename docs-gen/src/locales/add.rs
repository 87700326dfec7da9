//! `locales add`.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use i18n::Language;
use unic_langid::LanguageIdentifier;

use super::{Locales, cell, file, ledger, spelling};
use crate::output;

/// Its texts come with the first import, each in the file of its English.
pub(super) fn add(
    locales: &Locales,
    root: &Path,
    code: &str,
    name: Option<&str>,
) -> anyhow::Result<Language> {
    let tag = code.trim().parse::<LanguageIdentifier>();
    let language = tag.ok().and_then(|tag| Language::named(&tag.to_string()));
    let language = language
        .with_context(|| format!("`{code}` is not a language's code, such as fr or pt-PT"))?;
    let mut known = locales.languages().into_iter();
    if let Some(same) = known.find(|&it| it == language || it.tag() == language.tag()) {
        let folder = locales.of(same).folder.display();
        return Err(anyhow!("{folder}: this is {language} already"));
    }

    let mut first_file = "# What is not translated here is shown in English.\n".to_owned();
    if let Some(name) = name.map(cell::tidy) {
        first_file += &format!("{}\n", cell::to_source("language-name", &name));
        let is_plain = !name.contains(['{', '\n']) && file::parse(&first_file).is_ok();
        ensure!(is_plain, "--name must be plain words on one line");
    }
    let folder = root.join(language.to_string());
    output::replace([
        (folder.join("common.ftl"), first_file),
        (folder.join(spelling::NAME), spelling::BLANK.into()),
    ])?;
    ledger::accept(Locales::load(root)?, &[language], &[])?;
    Ok(language)
}
