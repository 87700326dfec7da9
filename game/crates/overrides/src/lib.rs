//! `--locales`, `--art` and `--tuning`: edited files in place of the built-in ones.
//!
//! Each is checked whole before any of it is used, so a fault leaves the last good version in
//! place.

mod texts;

use std::fmt::Display;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, anyhow, bail, ensure};
use i18n::Language;
use plumbing::{files, suggest, text};
use weeding::Tuning;

const MAX_MEBIBYTES: u64 = 4;
const MAX_FILES: usize = 5000;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct Overrides {
    /// Use the Fluent files in DIR/en and the other languages' folders instead of the built-in
    /// ones of the same names
    #[arg(long, global = true, value_name = "DIR")]
    pub locales: Option<PathBuf>,
    /// Use the SVG files in this folder, such as DIR/plants/weed.svg, instead of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pub art: Option<PathBuf>,
    /// Use this tuning file: a whole one, or only what it changes in the game's own
    #[arg(long, global = true, value_name = "FILE")]
    pub tuning: Option<PathBuf>,
}

impl Overrides {
    /// Puts the texts and the art in place for the whole program, and gives the tuning to play.
    pub fn apply(&self) -> anyhow::Result<Tuning> {
        self.locales.as_deref().map(apply_locales).transpose()?;
        self.art.as_deref().map(apply_art).transpose()?;
        match &self.tuning {
            Some(file) => read_tuning(file),
            None => Ok(Tuning::parse("tuning.toml", content::TUNING)?),
        }
    }
}

/// For `--lang`, which clap cannot check before `--locales` has brought its languages. Ends the
/// program as clap would.
pub fn spoken_or_exit<L: FromStr<Err: Display>>(code: &str) -> L {
    code.parse().unwrap_or_else(|cause| {
        let message = format!("invalid value for '--lang': {cause}\n");
        clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).exit()
    })
}

pub fn read_tuning(file: &Path) -> anyhow::Result<Tuning> {
    let name = file.display().to_string();
    let opened = File::open(file).with_context(|| format!("{name}: cannot be read"))?;
    Ok(Tuning::read_over(content::TUNING, &name, opened)?)
}

pub fn apply_locales(folder: &Path) -> anyhow::Result<()> {
    // The manuals' prose is no part of the game.
    let is_the_games = |name: &str| {
        name.split_once('/').is_some_and(|(code, rest)| {
            Language::named(code).is_some() && !rest.starts_with("manual/")
        })
    };
    let edited = read_folder(folder, ".ftl", is_the_games)?;
    ensure!(
        !edited.is_empty(),
        "{}: has no .ftl file in en/, pt/ or es/, or in another language's folder",
        folder.display()
    );
    texts::check(&edited)?;
    content::replace_texts(named(edited));
    Ok(())
}

pub fn apply_art(folder: &Path) -> anyhow::Result<()> {
    let edited = read_folder(folder, ".svg", |_| true)?;
    let built_in = || content::built_in_art().iter().map(|file| file.name);
    let is_known = |file: &Edited| built_in().any(|name| name == file.name);
    ensure!(
        edited.iter().any(is_known),
        "{}: has none of the game's pictures, such as plants/weed.svg",
        folder.display()
    );
    for file in edited.iter().filter(|file| !is_known(file)) {
        let unedited = built_in().filter(|name| edited.iter().all(|file| file.name != *name));
        refuse_slip(&file.path.display().to_string(), &file.name, unedited)?;
    }
    for file in &edited {
        art::check(&file.name, &file.text)
            .map_err(|flaw| anyhow!("{}:{}: {}", file.path.display(), flaw.line, flaw.cause))?;
    }
    let last_good = content::art()
        .iter()
        .map(|file| (file.name.into(), file.text.into()))
        .collect();
    content::replace_art(named(edited));
    // Sprites that are each fine may still be too much together.
    art::Atlas::bake(art::Detail::Half)
        .map(drop)
        .map_err(|error| {
            content::replace_art(last_good);
            anyhow!("{}: {}", folder.display(), error.cause())
        })
}

/// A new name may be meant for a later build. One that is a letter off something which the folder
/// leaves alone is a slip, and the edit would never show.
fn refuse_slip(
    place: &str,
    unknown: &str,
    unedited: impl Iterator<Item = impl AsRef<str>>,
) -> anyhow::Result<()> {
    if let Some(meant) = suggest::one_edit_from(unknown, unedited) {
        let hint = suggest::hint(meant.as_ref());
        bail!("{place}: the game has no `{unknown}`{hint}");
    }
    Ok(())
}

struct Edited {
    /// As `content` names it.
    name: String,
    path: PathBuf,
    text: String,
}

fn read_folder(
    folder: &Path,
    ending: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> anyhow::Result<Vec<Edited>> {
    let mut edited = Vec::new();
    for (name, path) in files::under(folder)? {
        if let Some(name) = name.strip_suffix(ending).filter(|name| is_wanted(name)) {
            ensure!(
                edited.len() < MAX_FILES,
                "{}: has over {MAX_FILES} files, the limit",
                folder.display()
            );
            let text = text::normalise(&files::read_text(&path, MAX_MEBIBYTES)?);
            edited.push(Edited {
                name: name.into(),
                path,
                text,
            });
        }
    }
    Ok(edited)
}

fn named(edited: Vec<Edited>) -> Vec<(String, String)> {
    edited
        .into_iter()
        .map(|file| (file.name, file.text))
        .collect()
}
