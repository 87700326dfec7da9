//! One language's manuals, as Markdown.

mod captures;
mod escape;
mod figures;
mod links;
pub(crate) mod markup;
mod notes;
mod numbers;
mod voice;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) use captures::{record_captures, stale_captures};
pub(crate) use escape::slug;
use figures::Figures;
use i18n::Language;
use serde::Serialize;
use tera::{Context, Tera};
pub(crate) use voice::{Format, LanguageName, Voice};

use crate::contents::{about_key, title_key};
use crate::output::Files;
use crate::sources::Sources;

pub(crate) struct Manual {
    pub(crate) voice: Arc<Voice>,
    pub(crate) books: Vec<Book>,
    /// By their names, such as `guide/bank`: each with its title, but without the way to other
    /// pages.
    pub(crate) bodies: BTreeMap<String, String>,
    pub(crate) diagrams: BTreeMap<String, String>,
    /// The screens that it shows.
    pub(crate) captures: BTreeSet<String>,
    /// By their paths in the language's folder.
    framed: BTreeMap<String, String>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Book {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) about: String,
    pub(crate) icon: String,
    pub(crate) pages: Vec<Page>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Page {
    pub(crate) name: String,
    /// In the site, from the language's folder.
    pub(crate) path: String,
    pub(crate) title: String,
    pub(crate) about: String,
    pub(crate) icon: String,
    pub(crate) secret: bool,
}

pub(crate) fn render(sources: &Sources, language: Language) -> anyhow::Result<Manual> {
    let voice = Arc::new(Voice::new(sources, language));
    let figures = Arc::new(Figures::new(sources, voice.clone()));
    let books = books(sources, &voice)?;
    let data = tera::Value::from_serializable(&sources.data);

    let mut drawing = engine(&voice, Format::Html, &data);
    figures.register_for_diagrams(&mut drawing);
    sources.compile(&mut drawing, "diagrams/", ".svg")?;
    let mut diagrams = BTreeMap::new();
    for name in &figures.diagrams {
        let drawn = drawing.render(&format!("diagrams/{name}.svg"), &Context::new());
        diagrams.insert(
            name.clone(),
            escape::tidy(&drawn.map_err(|error| sources.explain(&error))?),
        );
    }

    let mut writing = engine(&voice, Format::Markdown, &data);
    figures.register(&mut writing);
    links::register(&mut writing, voice.clone(), &books);
    sources.compile(&mut writing, "pages/", ".md")?;
    writing
        .global_context()
        .insert("languages", &sources.language_names);
    let write = |template: &str, context: &Context| {
        let text = writing.render(&format!("pages/{template}.md"), context);
        text.map(|text| escape::tidy(&text))
            .map_err(|error| sources.explain(&error))
    };

    let mut bodies = BTreeMap::new();
    let mut framed = BTreeMap::new();
    for book in &books {
        for (index, page) in book.pages.iter().enumerate() {
            let mut context = Context::new();
            let template = if book.id == notes::BOOK {
                context.insert("keys", &notes::keys(sources, page));
                notes::BOOK
            } else {
                &page.name
            };
            let title = escape::text(&page.title);
            let body = format!("# {title}\n\n{}", write(template, &context)?);
            let mut context = Context::new();
            context.insert_value("body", tera::Value::safe_string(&body));
            context.insert("manual", &book.title);
            context.insert("page", page);
            context.insert(
                "previous",
                &index.checked_sub(1).map(|before| &book.pages[before]),
            );
            context.insert("next", &book.pages.get(index + 1));
            framed.insert(format!("{}.md", page.name), write("frame", &context)?);
            bodies.insert(page.name.clone(), body);
        }
    }
    let mut context = Context::new();
    context.insert("manuals", &books);
    framed.insert("index.md".into(), write("index", &context)?);
    Ok(Manual {
        captures: figures.captures(),
        voice,
        books,
        bodies,
        diagrams,
        framed,
    })
}

/// Tera decides on escaping by the file's suffix, so each kind of output has an engine that escapes
/// all.
pub(crate) fn engine(voice: &Arc<Voice>, format: Format, data: &tera::Value) -> Tera {
    let mut engine = Tera::new();
    engine.autoescape_on([""]);
    if format == Format::Markdown {
        engine.set_escape_fn(|text, out| out.write_all(escape::text(text).as_bytes()));
    }
    engine.global_context().insert_value("data", data.clone());
    engine
        .global_context()
        .insert("lang", &voice.language.to_string());
    engine.global_context().insert("share", &voice.share());
    voice.register(&mut engine, format);
    numbers::register(&mut engine, voice, data);
    engine
}

fn books(sources: &Sources, voice: &Voice) -> anyhow::Result<Vec<Book>> {
    let list = sources.templates_folder.join("contents.toml");
    let say = |key: String| {
        voice
            .plain(&key)
            .map_err(|error| anyhow::anyhow!("{}: {error}", list.display()))
    };
    let mut books = Vec::new();
    for book in &sources.contents.manuals {
        for icon in book.pages.iter().map(|page| &page.icon).chain([&book.icon]) {
            if !sources.pictures.contains_key(&format!("art/{icon}.webp")) {
                voice.warn(format!(
                    "{}: the picture art/{icon}.webp is missing",
                    list.display()
                ));
            }
        }
        let mut pages = Vec::new();
        for page in &book.pages {
            let name = format!("{}/{}", book.id, page.id);
            let title = say(title_key(&name))?;
            let about = say(about_key(&name))?;
            pages.push(Page {
                path: format!("{name}.html"),
                name,
                title,
                about,
                icon: page.icon.clone(),
                secret: page.secret,
            });
        }
        let title = say(title_key(&book.id))?;
        let about = say(about_key(&book.id))?;
        books.push(Book {
            id: book.id.clone(),
            title,
            about,
            icon: book.icon.clone(),
            pages,
        });
    }
    // After the guide, since they are for players too.
    let place = books.len().min(1);
    books.splice(place..place, notes::book(sources, voice)?);
    Ok(books)
}

impl Manual {
    /// By their paths under `docs/`.
    pub(crate) fn markdown(&self) -> Files {
        let mut files = Files::default();
        let language = self.voice.language;
        for (path, text) in &self.framed {
            files.add(format!("{language}/{path}"), text.as_str());
        }
        for (name, svg) in &self.diagrams {
            files.add(format!("{language}/diagrams/{name}.svg"), svg.as_str());
        }
        files
    }

    pub(crate) fn warnings(&self) -> BTreeSet<String> {
        self.voice.warnings()
    }
}
