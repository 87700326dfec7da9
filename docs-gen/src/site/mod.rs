//! The static site, made from the same Markdown that is committed.

mod document;
mod links;
mod search;

use std::collections::BTreeMap;
use std::sync::Arc;

use document::Document;
use i18n::Language;
use tera::{Context, Kwargs, State, Tera, Value};

use crate::manual::{self, Book, Format, Manual, Page, Voice};
use crate::output::Files;
use crate::sources::Sources;

/// What every language uses.
pub(crate) fn shared(sources: &Sources) -> Files {
    let mut files = Files::default();
    for (name, text) in sources
        .templates
        .iter()
        .filter(|(name, _)| name.ends_with(".css") || name.ends_with(".js"))
    {
        files.add(name.replacen("site/", "assets/", 1), text.as_str());
    }
    files.add("assets/title.ttf", content::TITLE_FONT);
    files.add("assets/text.ttf", content::TEXT_FONT);
    files.add("assets/bold.ttf", content::BOLD_FONT);
    files.add("assets/licences.txt", content::LICENCES.join("\n\n"));
    files.add("game_data.json", format!("{:#}\n", sources.data));
    for (name, bytes) in sources
        .pictures
        .iter()
        .filter(|(name, _)| !name.ends_with(".txt"))
    {
        files.add(format!("pictures/{name}"), bytes.as_slice());
    }
    files
}

pub(crate) fn in_language(sources: &Sources, manual: &Manual) -> anyhow::Result<Files> {
    let language = manual.voice.language;
    let engine = engine(sources, &manual.voice)?;
    let render = |template: &str, context: &Context| {
        engine
            .render(&format!("site/{template}.html"), context)
            .map_err(|error| sources.explain(&error))
    };
    let (books, documents) = read(sources, manual)?;
    links::check(sources, language, &documents)?;

    let from = |root: &str| {
        let mut context = Context::new();
        context.insert("root", root);
        let download_page = format!("{root}../index.html");
        context.insert(
            "game",
            sources.game_address.as_ref().unwrap_or(&download_page),
        );
        context
    };
    let listing = |template: &str, root: &str| {
        let mut context = from(root);
        context.insert("manuals", &books);
        render(template, &context)
    };
    let mut files = Files::default();
    let mut add = |root: &str,
                   nav: &str,
                   book: Option<&Book>,
                   page: &Page,
                   body: &str,
                   mut context: Context| {
        context.extend(from(root));
        let link = format!("href=\"{root}{language}/{}\"", page.path);
        context.insert_value(
            "nav",
            Value::safe_string(&nav.replacen(&link, &format!("{link} aria-current=\"page\""), 1)),
        );
        context.insert_value("body", Value::safe_string(body));
        context.insert("manual", book.map_or("", |book| &book.title));
        let is_english = book.is_some_and(|book| book.id == "reference");
        context.insert(
            "content_lang",
            &if is_english {
                Language::English
            } else {
                language
            }
            .to_string(),
        );
        for (name, value) in [
            ("path", &page.path),
            ("title", &page.title),
            ("about", &page.about),
        ] {
            context.insert(name, value);
        }
        files.add(
            format!("{language}/{}", page.path),
            render("page", &context)?,
        );
        anyhow::Ok(())
    };

    let nav = listing("nav", "../../")?;
    for book in &books {
        for (index, page) in book.pages.iter().enumerate() {
            let document = &documents[&page.path];
            let previous = index.checked_sub(1).map(|before| &book.pages[before]);
            let context = surroundings(&document.headings, previous, book.pages.get(index + 1));
            add("../../", &nav, Some(book), page, &document.html, context)?;
        }
    }
    let say = |key| {
        manual
            .voice
            .plain(key)
            .map_err(|error| sources.explain(&error))
    };
    let (title, about) = (say("site-home-title")?, say("title-tagline")?);
    let home = Page {
        secret: false,
        name: "index".into(),
        path: "index.html".into(),
        title,
        about,
        icon: String::new(),
    };
    add(
        "../",
        &listing("nav", "../")?,
        None,
        &home,
        &listing("home", "../")?,
        surroundings(&[], None, None),
    )?;

    files.add(
        format!("{language}/search-index.js"),
        search::index(&books, &documents),
    );
    if language == Language::English {
        files.add("index.html", render("languages", &from(""))?);
    }
    Ok(files)
}

fn surroundings(
    headings: &[document::Heading],
    previous: Option<&Page>,
    next: Option<&Page>,
) -> Context {
    let mut context = Context::new();
    context.insert(
        "headings",
        &headings
            .iter()
            .filter(|it| matches!(it.level, 2 | 3))
            .collect::<Vec<_>>(),
    );
    context.insert("previous", &previous);
    context.insert("next", &next);
    context
}

/// The manuals and the hand-written pages, with each page by its path in the language's folder.
fn read(
    sources: &Sources,
    manual: &Manual,
) -> anyhow::Result<(Vec<Book>, BTreeMap<String, Document>)> {
    let language = manual.voice.language;
    let mut documents = BTreeMap::new();
    for (name, body) in &manual.bodies {
        let document = Document::read(
            links::Origin::Generated {
                language,
                name: name.clone(),
            },
            body,
            manual,
        );
        documents.insert(format!("{name}.html"), document);
    }
    let say = |key| {
        manual
            .voice
            .plain(key)
            .map_err(|error| sources.explain(&error))
    };
    let title = say("site-reference-title")?;
    let about = say("site-reference-about")?;
    let mut reference = Book {
        id: "reference".into(),
        title,
        about,
        icon: "icons/help".into(),
        pages: Vec::new(),
    };
    for (file, text) in &sources.reference {
        let document = Document::read(links::Origin::HandWritten(file.clone()), text, manual);
        let name = format!("reference/{}", file.trim_end_matches(".md"));
        let path = format!("{name}.html");
        let title = document
            .headings
            .first()
            .map_or(file, |it| &it.text)
            .clone();
        documents.insert(path.clone(), document);
        reference.pages.push(Page {
            secret: false,
            name,
            path,
            title,
            about: String::new(),
            icon: "icons/letter".into(),
        });
    }
    reference.pages.sort_by(|a, b| a.title.cmp(&b.title));
    Ok((
        manual.books.iter().cloned().chain([reference]).collect(),
        documents,
    ))
}

fn engine(sources: &Sources, voice: &Arc<Voice>) -> anyhow::Result<Tera> {
    let mut engine = manual::engine(
        voice,
        Format::Html,
        &Value::from_serializable(&sources.data),
    );
    engine
        .global_context()
        .insert("languages", &sources.language_names);
    let own_or_english = vec![voice.language.into(), Language::English.into()];
    for (function, folders) in [("art", vec!["art"]), ("capture_path", own_or_english)] {
        let pictures = sources.pictures.clone();
        engine.register_function(function, move |arguments: Kwargs, _: &State| {
            let name: &str = arguments.must_get("name")?;
            let mut names = folders.iter().map(|folder| format!("{folder}/{name}.webp"));
            let found = names.find(|name| pictures.contains_key(name));
            tera::TeraResult::Ok(found.map(|it| format!("pictures/{it}")).unwrap_or_default())
        });
    }
    sources.compile(&mut engine, "site/", ".html")?;
    Ok(engine)
}
