//! `contents.toml`: the manuals and their pages.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::ensure;
use plumbing::text::line_at;
use serde::Deserialize;

use crate::text_file;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Contents {
    pub(crate) manuals: Vec<Book>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Book {
    pub(crate) id: String,
    pub(crate) icon: String,
    pub(crate) pages: Vec<Chapter>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chapter {
    pub(crate) id: String,
    pub(crate) icon: String,
    /// It gives the story away, so no search finds it.
    #[serde(default)]
    pub(crate) secret: bool,
}

impl Contents {
    pub(crate) fn load(templates: &Path) -> anyhow::Result<Self> {
        let path = templates.join("contents.toml");
        let text = text_file::read(&path)?;
        let place = |offset| format!("{}:{}", path.display(), line_at(&text, offset));
        let contents: Self = text_file::parse_toml(&path, &text)?;

        let mut seen = BTreeSet::from(["reference", "diagrams", "notes"].map(String::from));
        for book in &contents.manuals {
            let pages = book
                .pages
                .iter()
                .map(|page| (&page.id, format!("{}/{}", book.id, page.id)));
            for (id, name) in pages.chain([(&book.id, book.id.clone())]) {
                let here = || place(text.rfind(&format!("\"{id}\"")).unwrap_or(0));
                let is_plain = !id.is_empty()
                    && id
                        .chars()
                        .all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
                ensure!(
                    is_plain,
                    "{}: the id `{id}` may hold only plain letters, digits, - and _",
                    here()
                );
                let page = templates.join(format!("pages/{name}.md"));
                ensure!(
                    name == book.id || page.is_file(),
                    "{}: `{id}` has no template, {}",
                    here(),
                    page.display()
                );
                ensure!(seen.insert(name), "{}: the id `{id}` is taken", here());
            }
        }
        Ok(contents)
    }

    /// Such as `guide/bank`, in reading order.
    pub(crate) fn pages(&self) -> impl Iterator<Item = String> {
        self.manuals.iter().flat_map(|book| {
            book.pages
                .iter()
                .map(|page| format!("{}/{}", book.id, page.id))
        })
    }

    /// The texts that name and describe every manual and page.
    pub(crate) fn keys(&self) -> impl Iterator<Item = String> {
        let names = self
            .manuals
            .iter()
            .map(|book| book.id.clone())
            .chain(self.pages());
        names.flat_map(|name| [title_key(&name), about_key(&name)])
    }
}

pub(crate) fn title_key(name: &str) -> String {
    name.replace('/', "-") + "-title"
}

pub(crate) fn about_key(name: &str) -> String {
    name.replace('/', "-") + "-about"
}
