//! `capture`.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anyhow::Context;
use grandpas_farm::studio::{self, CaptureLanguage, Finding, Resolution, Shot, Studio};
use i18n::Language;
use indicatif::{ProgressBar, ProgressStyle};
use overrides::spoken_or_exit;
use serde::Serialize;
use weeding::Tuning;

use crate::files::{self, FINDINGS};
use crate::{gallery, marks};

#[derive(clap::Args)]
pub(crate) struct Request {
    /// A screen that `shots list` names [default: all]
    #[arg(
        long = "screen",
        value_name = "NAME",
        value_parser = crate::cli::screen_names(),
        hide_possible_values = true,
    )]
    screens: Vec<String>,
    /// A language's code, or pseudo, which is 40% longer than English, or all, for each of those
    /// [default: every real language]
    #[arg(long = "lang", value_name = "L")]
    languages: Vec<String>,
    /// Under 480 pixels tall, it is laid out as a phone [default: 1280x720]
    #[arg(long = "resolution", value_name = "WxH")]
    resolutions: Vec<Resolution>,
    #[arg(long, value_name = "DIR", default_value = "dist/shots")]
    pub(crate) out: PathBuf,
    /// End with status 1 if the audit finds anything
    #[arg(long)]
    pub(crate) strict: bool,
}

#[derive(Default, Serialize)]
pub(crate) struct Report {
    pub(crate) files: Vec<PathBuf>,
    pub(crate) findings: Vec<Located>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Subject {
    pub(crate) resolution: String,
    pub(crate) language: String,
    pub(crate) screen: String,
}

#[derive(Serialize)]
pub(crate) struct Located {
    #[serde(flatten)]
    subject: Subject,
    #[serde(flatten)]
    finding: Finding,
}

impl Request {
    pub(crate) fn everything(out: PathBuf) -> Self {
        Self {
            screens: Vec::new(),
            languages: Vec::new(),
            resolutions: Vec::new(),
            out,
            strict: false,
        }
    }
}

impl Subject {
    /// From the folder of captures.
    pub(crate) fn file(&self, extension: &str) -> String {
        format!(
            "{}/{}/{}.{extension}",
            self.resolution, self.language, self.screen
        )
    }
}

impl Located {
    pub(crate) fn all(subject: &Subject, findings: Vec<Finding>) -> impl Iterator<Item = Self> {
        findings.into_iter().map(|finding| Self {
            subject: subject.clone(),
            finding,
        })
    }
}

impl fmt::Display for Located {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Subject {
            resolution,
            language,
            screen,
        } = &self.subject;
        let Finding {
            fault, key, detail, ..
        } = &self.finding;
        let key = key
            .as_ref()
            .map(|key| format!(" `{key}`"))
            .unwrap_or_default();
        write!(
            out,
            "{screen} in {language} at {resolution}: {fault}{key}: {}",
            detail.replace('\n', " ")
        )
    }
}

/// What was asked for, once each, or else the usual.
fn chosen<T: PartialEq + Clone>(asked: &[T], usual: impl IntoIterator<Item = T>) -> Vec<T> {
    let firsts = asked
        .iter()
        .enumerate()
        .filter(|&(index, it)| !asked[..index].contains(it));
    if asked.is_empty() {
        usual.into_iter().collect()
    } else {
        firsts.map(|(_, it)| it.clone()).collect()
    }
}

pub(crate) fn progress(total: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} {msg}")?;
    Ok(ProgressBar::new(total as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear))
}

pub(crate) fn run(request: &Request, tuning: &Tuning) -> anyhow::Result<Report> {
    let named = |code: &String| match code.as_str() {
        "all" => CaptureLanguage::spoken(),
        code => vec![spoken_or_exit(code)],
    };
    let asked = Vec::from_iter(request.languages.iter().flat_map(named));
    let languages = chosen(&asked, Language::spoken().into_iter().map(Into::into));
    let out = &request.out;
    std::fs::create_dir_all(out)
        .with_context(|| format!("{}: cannot be made a folder", out.display()))?;
    let screens = chosen(&request.screens, studio::screens().map(String::from));
    let resolutions = chosen(&request.resolutions, [Resolution::default()]);
    let bar = progress(screens.len() * languages.len() * resolutions.len())?;

    let (sender, receiver) = mpsc::sync_channel(2);
    let report = std::thread::scope(|scope| {
        // Pictures are compressed on another core while the next is staged.
        let developer = scope.spawn(|| {
            let mut report = Report::default();
            receiver
                .into_iter()
                .try_for_each(|(subject, shot)| develop(out, &subject, shot, &mut report))?;
            anyhow::Ok(report)
        });
        'shooting: for resolution in resolutions {
            let mut studio = Studio::with_tuning(resolution, tuning.clone())?;
            for (screen, &language) in screens
                .iter()
                .flat_map(|screen| languages.iter().map(move |it| (screen, it)))
            {
                let subject = Subject {
                    resolution: resolution.to_string(),
                    language: language.to_string(),
                    screen: screen.clone(),
                };
                bar.set_message(subject.file("png"));
                if sender
                    .send((subject, studio.shoot(screen, language)?))
                    .is_err()
                {
                    break 'shooting;
                }
                bar.inc(1);
            }
        }
        drop(sender);
        developer
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    gallery::write(out)?;
    Ok(report)
}

/// The picture itself stays clean, for the manuals and for `diff`; findings are outlined on a copy.
fn develop(
    out: &Path,
    subject: &Subject,
    mut shot: Shot,
    report: &mut Report,
) -> anyhow::Result<()> {
    shot.findings.extend(marks::blank(&shot.picture));
    let [outlined, list] =
        ["png", "json"].map(|extension| out.join(FINDINGS).join(subject.file(extension)));
    if shot.findings.is_empty() {
        files::remove(&outlined)?;
        files::remove(&list)?;
    } else {
        files::write_png(&outlined, marks::outlined(&shot.picture, &shot.findings))?;
        files::write(&list, &serde_json::to_vec_pretty(&shot.findings)?)?;
    }
    report.files.push(files::write_png(
        &out.join(subject.file("png")),
        shot.picture,
    )?);
    report.findings.extend(Located::all(subject, shot.findings));
    Ok(())
}
