//! The templates' `link`. Every page is one folder down, so the way to another never varies.

use std::collections::BTreeMap;
use std::sync::Arc;

use plumbing::suggest::did_you_mean;
use tera::{Error, Kwargs, State, Tera, Value};

use super::voice::filled;
use super::{Book, Voice, escape};

pub(super) fn register(engine: &mut Tera, voice: Arc<Voice>, books: &[Book]) {
    let pages = books.iter().flat_map(|book| &book.pages);
    let titles: BTreeMap<String, String> = pages
        .map(|page| (page.name.clone(), page.title.clone()))
        .collect();
    engine.register_function("link", move |arguments: Kwargs, _: &State| {
        let page: &str = arguments.must_get("page")?;
        let section = arguments.get::<&str>("section")?;
        let heading = section
            .map(|key| voice.plain(&filled(key, &arguments)?))
            .transpose()?;
        let (target, usual_label) = match (titles.get(page), heading) {
            (Some(_), Some(heading)) => {
                (format!("../{page}.md#{}", escape::slug(&heading)), heading)
            }
            (Some(title), None) => (format!("../{page}.md"), title.clone()),
            (None, _) if page.contains('.') => (
                format!("../../{page}"),
                page.split('#').next().unwrap_or(page).to_owned(),
            ),
            (None, _) => {
                let hint = did_you_mean(page, titles.keys().map(String::as_str));
                return Err(Error::message(format!("there is no page `{page}`{hint}")));
            }
        };
        let label = match arguments.get::<&Value>("text")? {
            Some(markdown) if markdown.is_safe() => markdown.to_string(),
            given => escape::text(&given.map_or(usual_label, Value::to_string)),
        };
        Ok(Value::safe_string(&format!("[{label}]({target})")))
    });
}
