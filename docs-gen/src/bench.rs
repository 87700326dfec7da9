//! `bench`: times whole builds, from files to files, of the manuals and of ten copies of them.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::Context;
use serde::Serialize;

use crate::build;
use crate::contents::{about_key, title_key};
use crate::project::Project;
use crate::sources::Sources;

const COPIES: usize = 10;
const ROUNDS: usize = 5;

#[derive(Serialize)]
struct Timing {
    /// In one language.
    pages: usize,
    texts: usize,
    /// The median.
    seconds: f64,
}

pub(crate) fn run(project: &Project, json: bool) -> anyhow::Result<String> {
    let scratch = tempfile::tempdir().context("cannot make a scratch folder")?;
    let larger = multiplied(project, scratch.path())?;
    let usual = time(project)?;
    let tenfold = time(&larger)?;
    let ratio = tenfold.seconds / usual.seconds;
    if json {
        return Ok(format!(
            "{:#}\n",
            serde_json::json!({ "usual": usual, "tenfold": tenfold, "ratio": ratio })
        ));
    }
    let row = |Timing {
                   pages,
                   texts,
                   seconds,
               }| format!("{pages:>4} pages, {texts:>6} texts: {seconds:.3} s\n");
    Ok(format!(
        "{}{}{ratio:.1} times as long\n",
        row(usual),
        row(tenfold)
    ))
}

/// Each round writes into an empty folder, so none is spared any work.
fn time(project: &Project) -> anyhow::Result<Timing> {
    let mut rounds = Vec::new();
    let mut size = (0, 0);
    for _ in 0..ROUNDS {
        let out = tempfile::tempdir()?;
        let started = Instant::now();
        let sources = Sources::load(project)?;
        let built = build::everything(&sources)?;
        built
            .markdown
            .stage(&out.path().join("markdown"))?
            .commit()?;
        built.site.stage(&out.path().join("site"))?.commit()?;
        rounds.push(started.elapsed().as_secs_f64());
        size = (
            sources.contents.pages().count(),
            sources.locales.english().len(),
        );
    }
    rounds.sort_by(f64::total_cmp);
    Ok(Timing {
        pages: size.0,
        texts: size.1,
        seconds: rounds[ROUNDS / 2],
    })
}

/// The project again, with every page and text several times over.
fn multiplied(project: &Project, folder: &Path) -> anyhow::Result<Project> {
    let sources = Sources::load(project)?;
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, text))
    };
    for (name, text) in &sources.templates {
        write(&format!("templates/{name}"), text)?;
    }
    let prefixes = || {
        (0..COPIES).map(|copy| {
            if copy == 0 {
                String::new()
            } else {
                format!("copy{copy}")
            }
        })
    };
    let languages = || sources.locales.languages().into_iter();
    let mut contents = String::new();
    for book in &sources.contents.manuals {
        contents += &format!("[[manuals]]\nid = {:?}\nicon = {:?}\n", book.id, book.icon);
        for (prefix, page) in
            prefixes().flat_map(|prefix| book.pages.iter().map(move |page| (prefix.clone(), page)))
        {
            let [name, copy] =
                ["", &prefix].map(|prefix| format!("{}/{prefix}{}", book.id, page.id));
            contents += &format!(
                "[[manuals.pages]]\nid = \"{prefix}{}\"\nicon = {:?}\n",
                page.id, page.icon
            );
            write(
                &format!("templates/pages/{copy}.md"),
                &sources.templates[&format!("pages/{name}.md")],
            )?;
            for language in languages().filter(|_| name != copy) {
                let names = [title_key, about_key]
                    .map(|key| format!("{} = {{ {} }}\n", key(&copy), key(&name)));
                write(
                    &format!("locales/{language}/manual/{copy}.ftl"),
                    &names.concat(),
                )?;
            }
        }
    }
    write("templates/contents.toml", &contents)?;
    for (prefix, language) in
        prefixes().flat_map(|prefix| languages().map(move |language| (prefix.clone(), language)))
    {
        let files = sources.locales.files(language).iter();
        for file in files.filter(|file| !file.is_release_notes()) {
            let copy = file
                .messages
                .iter()
                .map(|message| format!("{prefix}{}\n", &file.raw[message.span.clone()]));
            write(
                &format!("locales/{language}/{}.{prefix}.ftl", file.name),
                &copy.collect::<String>(),
            )?;
        }
    }
    Ok(Project {
        root: project.root.clone(),
        docs: project.docs.clone(),
        data: project.data.clone(),
        locales: folder.join("locales"),
        templates: folder.join("templates"),
        pictures: project.pictures.clone(),
        is_what_if: true,
    })
}
