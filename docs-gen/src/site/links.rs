//! Where a link in Markdown leads in the site, and whether anything is there.

use std::collections::BTreeMap;

use anyhow::ensure;
use i18n::Language;
use plumbing::suggest::did_you_mean;
use plumbing::text::line_at;
use plumbing::text::normalise;

use super::document::Document;
use crate::locales::Message;
use crate::manual::markup;
use crate::sources::Sources;

pub(super) enum Origin {
    /// Its name is such as `guide/bank`.
    Generated { language: Language, name: String },
    /// A file of `docs/`.
    HandWritten(String),
}

#[derive(Debug, PartialEq)]
pub(super) enum Target {
    Web,
    /// By its path in a language's folder, which is empty for the page itself.
    Page {
        language: Option<Language>,
        path: String,
        anchor: Option<String>,
    },
    Diagram(String),
    /// A picture or the export, by its path in the site and under `docs/` alike.
    Shared(String),
    /// Any other file of the project, by its path from `docs/`.
    Source(String),
}

pub(super) struct Link {
    pub(super) written: String,
    /// In a hand-written page.
    pub(super) line: usize,
    pub(super) target: Target,
}

impl Origin {
    pub(super) fn resolve(&self, written: &str) -> Target {
        if ["http://", "https://", "mailto:"]
            .iter()
            .any(|scheme| written.starts_with(scheme))
        {
            return Target::Web;
        }
        let decoded =
            |part: &str| normalise(&percent_encoding::percent_decode_str(part).decode_utf8_lossy());
        let (path, anchor) = written
            .split_once('#')
            .map_or((written, None), |(path, it)| (path, Some(decoded(it))));
        if path.is_empty() {
            return Target::Page {
                language: None,
                path: String::new(),
                anchor,
            };
        }
        let from_docs = match self {
            Self::Generated { language, name } => format!("{language}/{name}/../{}", decoded(path)),
            Self::HandWritten(_) => decoded(path),
        };
        let mut parts = Vec::new();
        for part in from_docs.split('/').filter(|&part| part != ".") {
            if part == ".." && parts.last().is_some_and(|&last| last != "..") {
                parts.pop();
            } else {
                parts.push(part);
            }
        }
        let is_language = |code: &str| Language::named(code).is_some();
        let page = |language, path: String| Target::Page {
            language,
            path: format!("{}.html", path.trim_end_matches(".md")),
            anchor,
        };
        match parts[..] {
            [code, "diagrams", file] if is_language(code) => Target::Diagram(file.into()),
            [code, ref rest @ ..]
                if let Some(language) = Language::named(code)
                    && path.ends_with(".md") =>
            {
                page(Some(language), rest.join("/"))
            }
            [file] if file.ends_with(".md") => page(None, format!("reference/{file}")),
            ["pictures", _, ..] | ["game_data.json"] => Target::Shared(parts.join("/")),
            _ => Target::Source(parts.join("/")),
        }
    }
}

impl Target {
    /// From any page of the site but a front page; `None` for what is not in the site.
    pub(super) fn address(&self, reader: Language) -> Option<String> {
        match self {
            Self::Page {
                language,
                path,
                anchor,
            } => {
                // The reader stays in their language, where another's anchor means nothing.
                let anchor = anchor
                    .as_ref()
                    .filter(|_| language.is_none_or(|it| it == reader))
                    .map(|anchor| format!("#{anchor}"))
                    .unwrap_or_default();
                Some(if path.is_empty() {
                    anchor
                } else {
                    format!("../{path}{anchor}")
                })
            }
            Self::Diagram(file) => Some(format!("../diagrams/{file}")),
            Self::Shared(path) => Some(format!("../../{path}")),
            Self::Web | Self::Source(_) => None,
        }
    }
}

/// Lists every broken link at once.
pub(super) fn check(
    sources: &Sources,
    reader: Language,
    documents: &BTreeMap<String, Document>,
) -> anyhow::Result<()> {
    let mut faults = Vec::new();
    for document in documents.values() {
        for link in &document.links {
            if let Some(cause) = fault(sources, reader, documents, document, &link.target) {
                faults.push(format!(
                    "{}: the link to {} {cause}",
                    place(sources, &document.origin, link),
                    link.written
                ));
            }
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn fault(
    sources: &Sources,
    reader: Language,
    documents: &BTreeMap<String, Document>,
    from: &Document,
    target: &Target,
) -> Option<String> {
    let exists = match target {
        Target::Web => true,
        Target::Page {
            path, anchor: None, ..
        } if path == "index.html" => true,
        // That language's own check sees to it.
        Target::Page {
            language: Some(other),
            ..
        } if *other != reader => true,
        Target::Page { path, anchor, .. } => {
            let page = if path.is_empty() {
                Some(from)
            } else {
                documents.get(path)
            };
            if let (Some(page), Some(anchor)) = (page, anchor)
                && !page.headings.iter().any(|heading| &heading.id == anchor)
            {
                let hint = did_you_mean(
                    anchor,
                    page.headings.iter().map(|heading| heading.id.as_str()),
                );
                return Some(format!("names no heading of that page{hint}"));
            }
            page.is_some()
        }
        Target::Diagram(file) => sources.templates.contains_key(&format!("diagrams/{file}")),
        Target::Shared(path) => path
            .strip_prefix("pictures/")
            .is_none_or(|name| sources.pictures.contains_key(name)),
        Target::Source(path) => sources.docs_folder.join(path).exists(),
    };
    (!exists).then(|| "leads nowhere".into())
}

fn place(sources: &Sources, origin: &Origin, link: &Link) -> String {
    match origin {
        Origin::HandWritten(file) => {
            format!("{}:{}", sources.docs_folder.join(file).display(), link.line)
        }
        Origin::Generated { language, name } => {
            let written = link.written.trim_start_matches("../");
            let page = written.strip_suffix(".md").unwrap_or(written);
            let mut prose = sources.locales.of(*language).messages();
            let links_there = |it: &Message| markup::link_targets(&it.cell).contains(&page);
            if let Some((file, message)) = prose.find(|(_, it)| links_there(it)) {
                return file.place(message);
            }
            let template = format!("pages/{name}.md");
            let source = sources.templates.get(&template).map_or("", String::as_str);
            // A link that `link` made is found by its page.
            let offset = source
                .find(written)
                .or_else(|| source.find(written.split(".md").next()?));
            let line = line_at(source, offset.unwrap_or(0));
            format!(
                "{}:{line} (in {language})",
                sources.templates_folder.join(template).display()
            )
        }
    }
}
