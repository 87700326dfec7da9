//! Texts in each language, and the templates that use them.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use content::languages::{code_of, shipped_texts};
use i18n::{Language, Notation, Texts};
use plumbing::{files, text};
use tera::{Kwargs, State, Tera};

/// In each language that ships, English first: the game's own, and `manual/download.ftl`.
pub(crate) fn shipped(root: &Path) -> anyhow::Result<Vec<Arc<Texts>>> {
    let locales = root.join("locales");
    let game = shipped_texts(&locales)?;
    let sources = |language: Language| {
        let code = language.to_string();
        let own = game.iter().filter(|(name, _)| code_of(name) == code);
        let mut sources = Vec::from_iter(own.map(|(_, text)| text.clone()));
        let download = locales.join(code).join("manual/download.ftl");
        if download.exists() {
            sources.push(text::normalise(&files::read_text(&download, 1)?));
        }
        anyhow::Ok(sources)
    };
    let english = sources(Language::English)?;
    let load = |language| {
        let own = sources(language)?;
        Ok(Texts::from_sources(language, Notation::Short, own, english.clone()).into())
    };
    let languages = game
        .iter()
        .filter_map(|(name, _)| Language::named(code_of(name)));
    let languages = BTreeSet::from_iter(languages.chain([Language::English]));
    languages.into_iter().map(load).collect()
}

/// The template gets `t(key, id, …)`, where `id` fills `{}` in the key, and everything that it
/// writes is escaped for HTML and XML. It may include `preview`, and extend `frame`.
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
    engine.add_raw_templates([
        ("preview", include_str!("../templates/preview.html")),
        ("frame", include_str!("../templates/frame.html")),
        ("page", template),
    ])?;
    Ok(engine.render("page", &tera::Context::from_serialize(data)?)?)
}
