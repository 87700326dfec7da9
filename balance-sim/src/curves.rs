//! `curves`: the plots of the technical manual, in each language.

use std::path::Path;

use i18n::Language;

use crate::campaigns::Plan;
use crate::charts::Words;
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

pub(crate) fn run(lab: &Lab) -> anyhow::Result<()> {
    let folder = lab
        .output
        .folder
        .as_deref()
        .unwrap_or(Path::new("docs/pictures"));
    let summary = lab.summary(Plan::everything(&lab.tuning));
    let studies = Studies::of(lab, &summary);
    let mut files = Vec::new();
    for language in Language::ALL {
        for plot in Words::new(language)
            .story_plots(&summary, &studies)
            .iter()
            .filter(|plot| SHOWN.contains(&plot.name))
        {
            files.push(folder.join(format!("{language}/plot-{}.svg", plot.name)));
            write_file(&files[files.len() - 1], plot.svg()?.as_bytes())?;
        }
    }
    eprintln!("{}: {} plots", folder.display(), files.len());
    if lab.output.json {
        print(&format!("{:#}\n", serde_json::json!({ "files": files })))
    } else {
        Ok(())
    }
}
