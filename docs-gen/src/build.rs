//! `build`: makes everything in memory, and only then touches the disk.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::ensure;
use i18n::Language;
use plumbing::say;
use plumbing::text::printable;
use rayon::prelude::*;

use crate::output::Files;
use crate::project::Project;
use crate::sources::Sources;
use crate::{locales, manual, site};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Where the site goes [default: dist/manual]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Where the Markdown goes [default: docs, but nowhere when a flag replaces a source]
    #[arg(long, value_name = "DIR")]
    markdown: Option<PathBuf>,
    /// Write nothing, and fail if the Markdown, or the site in --out, is out of date
    #[arg(long)]
    check: bool,
    /// Leave out the languages that do not ship yet; no Markdown is written without --markdown
    #[arg(long)]
    no_drafts: bool,
    /// Where the site's Play button leads [default: the download page, in the folder above]
    #[arg(long, value_name = "URL")]
    game: Option<String>,
}

pub(crate) struct Built {
    pub(crate) markdown: Files,
    pub(crate) site: Files,
    pub(crate) warnings: BTreeSet<String>,
}

pub(crate) fn everything(sources: &Sources) -> anyhow::Result<Built> {
    let in_language = |&language: &Language| {
        let manual = manual::render(sources, language)?;
        let site = site::in_language(sources, &manual)?;
        anyhow::Ok((manual, site))
    };
    // Collected in order, so that the same fault always gives the same message.
    let languages = sources.locales.languages();
    let results: Vec<_> = languages.par_iter().map(in_language).collect();
    let warnings = locales::outdated(&sources.locales)
        .map(|found| found.without_severity())
        .collect();
    let mut built = Built {
        markdown: Files::default(),
        site: site::shared(sources),
        warnings,
    };
    for result in results {
        let (manual, site) = result?;
        built.markdown.extend(manual.markdown());
        built.site.extend(site);
        built.warnings.extend(manual.warnings());
    }
    built.warnings.extend(manual::stale_captures(sources));
    Ok(built)
}

pub(crate) fn run(project: &Project, request: &Request) -> anyhow::Result<()> {
    let mut sources = Sources::load(project)?;
    sources.game_address.clone_from(&request.game);
    if request.no_drafts {
        sources.drop_drafts();
    }
    let built = everything(&sources)?;
    built
        .warnings
        .iter()
        .for_each(|warning| say!("warning: {}", printable(warning)));

    // A what-if never replaces the committed manuals, though it may be compared with them.
    let is_what_if = project.is_what_if || request.no_drafts;
    let uses_docs = !is_what_if || request.check && request.out.is_none();
    let markdown = request
        .markdown
        .clone()
        .or_else(|| uses_docs.then(|| project.docs.clone()));
    let site = request
        .out
        .clone()
        .or_else(|| (!request.check).then(|| project.root.join("dist/manual")));
    // The site's list of files would replace the Markdown's, and the Markdown would then be
    // removed.
    let real = |folder: &PathBuf| {
        folder
            .canonicalize()
            .or_else(|_| std::path::absolute(folder))
            .ok()
    };
    if let Some(site) = &site {
        let is_taken = markdown
            .iter()
            .chain([&project.docs])
            .any(|taken| real(taken) == real(site));
        ensure!(
            !is_taken,
            "{}: the Markdown is kept there; the site needs a folder of its own",
            site.display()
        );
    }
    let outputs = [(markdown, &built.markdown), (site, &built.site)];
    let outputs = outputs
        .iter()
        .filter_map(|(folder, files)| Some((folder.as_deref()?, *files)));

    if request.check {
        let stale: Vec<PathBuf> = outputs
            .flat_map(|(folder, files)| files.stale_in(folder))
            .collect();
        stale
            .iter()
            .for_each(|file| say!("out of date: {}", file.display()));
        ensure!(
            stale.is_empty(),
            "the manuals are out of date: run `cargo xtask docs`, or this without --check"
        );
        say!("The manuals are up to date.");
        return Ok(());
    }
    let staged: Vec<_> = outputs
        .map(|(folder, files)| Ok((folder, files.len(), files.stage(folder)?)))
        .collect::<anyhow::Result<_>>()?;
    for (folder, count, staged) in staged {
        say!(
            "{}: {count} files, {} changed",
            folder.display(),
            staged.commit()?
        );
    }
    Ok(())
}
