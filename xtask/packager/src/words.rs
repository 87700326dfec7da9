//! Texts in each language, and the templates that use them.

use std::path::Path;
use std::sync::Arc;

use i18n::{Language, Notation, Texts};
use plumbing::{files, text};
use tera::{Kwargs, State, Tera};

/// The game's own, and those of `manual/download.ftl`.
pub(crate) fn texts(root: &Path, language: Language) -> anyhow::Result<Texts> {
    let sources = |language: Language| {
        let file = root.join(format!("locales/{language}/manual/download.ftl"));
        let own = text::normalise(&files::read_text(&file, 1)?);
        anyhow::Ok(
            content::texts(language.into())
                .map(|file| file.text.to_owned())
                .chain([own]),
        )
    };
    Ok(Texts::from_sources(
        language,
        Notation::Short,
        sources(language)?,
        sources(Language::English)?,
    ))
}

/// The template gets `t(key, id, …)`, where `id` fills `{}` in the key, and everything that it
/// writes is escaped for HTML and XML.
pub(crate) fn render(
    template: &str,
    texts: &Arc<Texts>,
    data: &serde_json::Value,
) -> anyhow::Result<String> {
    let mut engine = Tera::new();
    let texts = texts.clone();
    engine.autoescape_on([""]);
    engine.register_function("t", move |arguments: Kwargs, _: &State| {
        let variables: Vec<(String, String)> = arguments
            .iter()
            .map(|(name, value)| (name.to_string(), value.to_string()))
            .collect();
        let variables: Vec<(&str, &str)> = variables
            .iter()
            .map(|(name, value)| (&name[..], &value[..]))
            .collect();
        let key = arguments
            .must_get::<&str>("key")?
            .replace("{}", arguments.get("id")?.unwrap_or_default());
        texts
            .checked(&key, None, &variables)
            .map_err(tera::Error::message)
    });
    engine.add_raw_template("page", template)?;
    Ok(engine.render("page", &tera::Context::from_serialize(data)?)?)
}
