//! The command line.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};
use grandpas_farm::studio;
use overrides::Overrides;
use plumbing::say;
use serde_json::json;

use crate::{artwork, capture, diff, files, film, manual, store};

/// Photographs every screen of Grandpa's Farm with the real renderer, audits it, and compares runs.
#[derive(Parser)]
#[command(
    version,
    after_help = "Example:\n  shots capture --lang pt --screen title"
)]
struct Cli {
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(flatten)]
    overrides: Overrides,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Name every screen and overlay
    #[command(after_help = "Example:\n  shots list")]
    List,
    /// Photograph and audit screens into DIR/WxH/LANG/NAME.png, with a gallery in DIR/index.html
    #[command(after_help = "Example:\n  shots capture --lang pseudo --resolution 800x360 --strict")]
    Capture(capture::Request),
    /// Compare two folders of captures, or two pictures; the status is 1 if they differ
    #[command(after_help = "Example:\n  shots diff before dist/shots")]
    Diff(diff::Request),
    /// Render a replay or a screen as an animated GIF or WebP
    #[command(
        after_help = "Example:\n  shots film best.txt --from 10 --seconds 5 --out best.webp\n  shots film day-chain --from -1.5 --out chain.gif"
    )]
    Film(film::Request),
    /// Note the screens that each text is seen on, and its room there, for translators' sheets
    #[command(after_help = "Example:\n  shots texts")]
    Texts {
        #[arg(long, value_name = "FILE", default_value = "docs/text_places.json")]
        out: PathBuf,
    },
    /// Draw the icons, plants, bosses and biomes, and the app's icons
    #[command(after_help = "Example:\n  shots art --out art")]
    Art {
        #[arg(long, value_name = "DIR", default_value = "dist/art")]
        out: PathBuf,
    },
    /// Make a store's icon, feature graphic and captioned screenshots, in each language; the
    /// status is 1 if the audit finds anything
    #[command(after_help = "Example:\n  shots store --out store")]
    Store {
        #[arg(long, value_name = "DIR", default_value = "dist/store")]
        out: PathBuf,
    },
    /// Compress the art, and captures that are already taken, for the manuals
    #[command(after_help = "Example:\n  shots manual --screen title --screen day")]
    Manual(manual::Request),
    /// Time a capture of every screen in every language
    #[command(after_help = "Example:\n  shots bench --json")]
    Bench,
}

pub(crate) fn screen_names() -> PossibleValuesParser {
    PossibleValuesParser::new(studio::screens())
}

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let Cli {
        json,
        overrides,
        command,
    } = Cli::parse();
    let tuning = overrides.apply()?;
    let tell = |document: serde_json::Value, lines: Vec<String>| {
        let text = if json {
            format!("{document:#}\n")
        } else {
            lines.iter().map(|line| format!("{line}\n")).collect()
        };
        match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).context("cannot write to standard output")
            }
            _ => Ok(()),
        }
    };
    let wrote = |files: Vec<PathBuf>| {
        say!("{} pictures written.", files.len());
        tell(json!({ "files": files }), Vec::new())
    };
    let mut is_clean = true;
    match command {
        Command::List => {
            let screens: Vec<String> = studio::screens().map(String::from).collect();
            tell(json!({ "screens": screens }), screens)?;
        }
        Command::Capture(request) => {
            let report = capture::run(&request, &tuning)?;
            tell(
                json!(report),
                report.findings.iter().map(ToString::to_string).collect(),
            )?;
            let gallery = request.out.join("index.html");
            let taken = report.files.len();
            let found = report.findings.len();
            say!(
                "Pictures: {taken}. Findings: {found}. Gallery: {}",
                gallery.display()
            );
            is_clean = found == 0 || !request.strict;
        }
        Command::Diff(request) => {
            let report = diff::run(&request)?;
            tell(
                json!(report),
                report.changes.iter().map(ToString::to_string).collect(),
            )?;
            let page = request.out.join("index.html");
            let different = report.changes.len();
            say!(
                "Different: {different}. The same: {}. Report: {}",
                report.unchanged,
                page.display()
            );
            is_clean = different == 0;
        }
        Command::Art { out } => wrote(artwork::write(&out, &tuning)?)?,
        Command::Film(request) => {
            let report = film::run(&request, &tuning)?;
            tell(json!(report), Vec::new())?;
            let megabytes = report.bytes as f64 / 1e6;
            say!(
                "{}: {} frames, {megabytes:.2} MB",
                report.file.display(),
                report.frames
            );
        }
        Command::Texts { out } => {
            let places = studio::places(tuning)?;
            // A line for each, so that a change shows as one.
            let line = |(key, place)| format!("{}: {}", json!(key), json!(place));
            let lines = Vec::from_iter(places.iter().map(line)).join(",\n");
            files::write(&out, format!("{{\n{lines}\n}}\n").as_bytes())?;
            tell(json!({ "file": out, "texts": places.len() }), Vec::new())?;
            say!("{}: {} texts", out.display(), places.len());
        }
        Command::Store { out } => {
            let report = store::write(&out, &tuning)?;
            let lines = report.findings.iter().map(ToString::to_string);
            tell(json!(report), lines.collect())?;
            let found = report.findings.len();
            say!("Pictures: {}. Findings: {found}.", report.files.len());
            is_clean = found == 0;
        }
        Command::Manual(request) => wrote(manual::write(&request, &tuning)?)?,
        Command::Bench => {
            let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
            let started = Instant::now();
            let pictures =
                capture::run(&capture::Request::everything(folder.path().into()), &tuning)?
                    .files
                    .len();
            let seconds = started.elapsed().as_secs_f64();
            tell(
                json!({ "pictures": pictures, "seconds": seconds }),
                vec![format!("{pictures} pictures in {seconds:.1} s")],
            )?;
        }
    }
    Ok(if is_clean {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
