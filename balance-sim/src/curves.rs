//! `curves`: the plots of the technical manual, in each language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use content::languages::code_of;
use i18n::Language;
use plumbing::{files, say};

use crate::campaigns::Plan;
use crate::charts::Words;
use crate::checkout;
use crate::lab::Lab;
use crate::output::{print, write_file};
use crate::studies::Studies;

const SHOWN: [&str; 8] = [
    "income",
    "progress",
    "damage",
    "purchases",
    "payback",
    "replanting",
    "arcade",
    "novelty",
];

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Draw them in each language of this folder [default: the checkout's locales]
    #[arg(long, value_name = "DIR")]
    locales: Option<PathBuf>,
}

impl Request {
    fn words(&self) -> anyhow::Result<BTreeMap<Language, Words>> {
        let locales = match &self.locales {
            Some(folder) => folder.clone(),
            None => checkout::holding("locales/en")?.join("locales"),
        };
        let files = files::under(&locales)?;
        let named = files
            .iter()
            .filter_map(|(name, _)| Language::named(code_of(name)));
        let languages = BTreeSet::from_iter(named.chain([Language::English]));
        let read = |language| Ok((language, Words::read(&locales, language)?));
        languages.into_iter().map(read).collect()
    }
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let languages = request.words()?;
    let folder = lab
        .output
        .folder
        .as_deref()
        .unwrap_or(Path::new("docs/pictures"));
    let summary = lab.summary(Plan::everything(&lab.tuning));
    let studies = Studies::of(lab, &summary);
    let mut files = Vec::new();
    for (language, words) in languages {
        for plot in words
            .story_plots(&summary, &studies)
            .iter()
            .filter(|plot| SHOWN.contains(&plot.name))
        {
            files.push(folder.join(format!("{language}/plot-{}.svg", plot.name)));
            write_file(&files[files.len() - 1], plot.svg()?.as_bytes())?;
        }
    }
    say!("{}: {} plots", folder.display(), files.len());
    if lab.output.json {
        print(&format!("{:#}\n", serde_json::json!({ "files": files })))
    } else {
        Ok(())
    }
}
