//! The command line. With no command, it plays.

mod export;
mod pack;
mod reload;
mod saves;
mod stats;
mod verify;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, ensure};
use bevy::app::App;
use bevy::math::Vec2;
use clap::{Args, Parser, Subcommand};
use i18n::Language;
use overrides::{Overrides, spoken_or_exit};
use plumbing::say;
use plumbing::text::printable;
use save::Folder;
use weeding::Tuning;

use crate::app::{self, Launch};
use crate::core::Host;
use crate::harness::bench::Benchmark;
use crate::harness::crashing::Crash;
use crate::harness::pictures::pictures;
use crate::harness::resolution::Resolution;
use crate::harness::smoke::smoke;
use crate::harness::studio::Studio;
use crate::services::viewport::SafeArea;
use crate::services::{crash, display, window_size};

/// Grandpa's Farm: clear the overgrown fields one short day at a time. With no command, it plays.
#[derive(Parser)]
#[command(
    name = "grandpas-farm",
    version,
    after_help = "Example:\n  grandpas-farm --lang pt --resolution 1920x1080"
)]
struct Cli {
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Flags {
    /// The language for this run: en, pt, es, or another folder of --locales [default: the saved
    /// one, else the system's]
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<String>,
    /// The window's size in pixels [default: as it was left, else 1280x720 or what fits]
    #[arg(long, global = true, value_name = "WxH")]
    resolution: Option<Resolution>,
    /// Keep the interface this many pixels from each edge, as on a phone with a notch
    #[arg(long, global = true, value_name = "LEFT,TOP,RIGHT,BOTTOM", value_parser = safe_area)]
    safe_area: Option<SafeArea>,
    /// Keep the profile in this folder [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Subcommand)]
enum Command {
    /// Write the game's ids and numbers as JSON
    #[command(after_help = "Example:\n  grandpas-farm export --out docs/game_data.json")]
    Export {
        /// Write to this file instead of standard output
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Print every stat for a field, a harvest and upgrade levels, as JSON
    #[command(
        after_help = "Example:\n  grandpas-farm stats --field 3 --progress 0.5 --level sharp_hoe=7 --level basket=4"
    )]
    Stats(stats::Question),
    /// Drive the real app through every screen on a throwaway profile, and check the results
    #[command(after_help = "Example:\n  grandpas-farm smoke")]
    Smoke {
        /// Instead, draw every screen in every language into DIR/LANG/NAME.png; needs a graphics
        /// device
        #[arg(long, value_name = "DIR")]
        pictures: Option<PathBuf>,
        /// Only the scenes, or the pictures, with this in their name
        #[arg(
            long,
            value_name = "TEXT",
            default_value = "",
            hide_default_value = true
        )]
        only: String,
    },
    /// Measure frame times in a real window, on a throwaway profile
    #[command(after_help = "Example:\n  grandpas-farm bench --json")]
    Bench(Benchmark),
    /// Play a few seconds of a day and then crash, to try the rescue, the log and the message
    #[command(after_help = "Example:\n  grandpas-farm crash graphics --save-dir ./spare")]
    Crash { how: Crash },
    /// Play a replay again, and print its score and whether it is valid, as JSON
    #[command(after_help = "Example:\n  grandpas-farm verify grandpas-farm-daily-2026-12-25-1.txt")]
    Verify {
        file: PathBuf,
        /// Refuse it, without playing it, unless it can be a record today
        #[arg(long)]
        official: bool,
    },
    /// Look at, export or import the profile
    #[command(subcommand, after_help = "Example:\n  grandpas-farm save show")]
    Save(saves::Command),
    /// Check a pack for the Valley, or print its format
    #[command(
        subcommand,
        after_help = "Example:\n  grandpas-farm pack check quarry.json"
    )]
    Pack(pack::Command),
    /// Print the licences of the game and its fonts
    #[command(after_help = "Example:\n  grandpas-farm licences")]
    Licences,
}

/// The desktop entry point.
pub fn run() -> ExitCode {
    let Cli { flags, command } = Cli::parse();
    match perform(&flags, command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let message = printable(&format!("{error:#}"));
            say!("error: {message}");
            // A double click there has no console to say it in.
            if cfg!(windows) && std::env::args_os().len() == 1 {
                crash::tell("Grandpa's Farm", &message);
            }
            ExitCode::FAILURE
        }
    }
}

fn perform(flags: &Flags, command: Option<Command>) -> anyhow::Result<()> {
    let tuning = Arc::new(flags.overrides.apply()?);
    let language = flags.lang.as_deref().map(spoken_or_exit);
    let launch = |tuning, folder| flags.launch(tuning, folder, language);
    match command {
        None => {
            let mut app = flags.open_window(launch(tuning, flags.folder()?))?;
            reload::watch(&mut app, &flags.overrides);
            ensure!(app.run().is_success(), "the game stopped unexpectedly");
            Ok(())
        }
        Some(Command::Crash { how }) => {
            let folder = flags.save_dir.as_ref().map(Folder::at);
            let folder = folder.context("it plays a day: pass --save-dir with a spare folder")?;
            how.crash(launch(tuning, folder), |launch| flags.open_window(launch))
        }
        Some(Command::Export { out }) => {
            flags.spare_the_profile(out.as_deref())?;
            deliver(&export::game_data(&tuning), out.as_deref())
        }
        Some(Command::Stats(question)) => print_json(&question.answer(&tuning)),
        Some(Command::Smoke {
            pictures: None,
            only,
        }) => smoke(&tuning, &only),
        Some(Command::Smoke {
            pictures: Some(folder),
            only,
        }) => {
            let resolution = flags.resolution.unwrap_or_default();
            let safe_area = flags.safe_area.unwrap_or_default();
            pictures(
                Studio::with(&tuning, resolution, safe_area)?,
                language,
                &only,
                &folder,
            )
        }
        Some(Command::Bench(bench)) => {
            let folder = tempfile::tempdir().context("cannot make a throwaway profile")?;
            deliver(&bench.run(launch(tuning, Folder::at(folder.path())))?, None)
        }
        Some(Command::Verify { file, official }) => verify::verify(&file, official),
        Some(Command::Save(command)) => {
            let home = flags.folder()?;
            flags.spare_the_profile(command.out())?;
            command.perform(&home.slot(home.last_slot()))
        }
        Some(Command::Pack(command)) => command.perform(),
        Some(Command::Licences) => deliver(&content::LICENCES.join("\n\n"), None),
    }
}

impl Flags {
    fn launch(&self, tuning: Arc<Tuning>, folder: Folder, language: Option<Language>) -> Launch {
        Launch {
            host: Host::Live,
            tuning,
            folder,
            language,
            resolution: self.resolution.map(Resolution::pixels),
            safe_area: self.safe_area.unwrap_or_default(),
        }
    }

    fn open_window(&self, launch: Launch) -> anyhow::Result<App> {
        display::require()?;
        crash::report_crashes(launch.folder.clone());
        let mut app = app::build(launch)?;
        if self.resolution.is_none() {
            app.add_plugins(window_size::plugin);
        }
        Ok(app)
    }

    /// Whether it is the one in use, the usual one, or one whose folder is written to.
    fn spare_the_profile(&self, out: Option<&Path>) -> anyhow::Result<()> {
        let Some(out) = out else {
            return Ok(());
        };
        let beside = Some(out.with_file_name("."))
            .filter(|folder| folder.join("lock").is_file())
            .map(Folder::at);
        let homes = [self.folder().ok(), Folder::usual(), beside];
        ensure!(
            !homes.iter().flatten().any(|home| home.owns(out)),
            "{}: the game keeps a profile there: choose another file",
            out.display()
        );
        Ok(())
    }

    fn folder(&self) -> anyhow::Result<Folder> {
        self.save_dir
            .clone()
            .map(Folder::at)
            .or_else(Folder::usual)
            .context("this user has no data folder: pass --save-dir DIR")
    }
}

fn safe_area(text: &str) -> Result<SafeArea, &'static str> {
    let sides: Option<Vec<f32>> = text
        .split(',')
        .map(|side| side.trim().parse::<u8>().ok().map(f32::from))
        .collect();
    match sides.as_deref() {
        Some(&[left, top, right, bottom]) => Ok(SafeArea {
            top_left: Vec2::new(left, top),
            bottom_right: Vec2::new(right, bottom),
        }),
        _ => Err("write four whole numbers up to 255, as in 44,0,0,16"),
    }
}

fn print_json(json: &serde_json::Value) -> anyhow::Result<()> {
    deliver(&format!("{json:#}\n"), None)
}

/// To standard output, or to a file that is replaced whole or not at all.
fn deliver(text: &str, file: Option<&Path>) -> anyhow::Result<()> {
    let Some(file) = file else {
        return match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(error).context("cannot write to standard output")
            }
            _ => Ok(()),
        };
    };
    let write = || {
        // A device or a pipe must be written to, never renamed over.
        if file.metadata().is_ok_and(|found| !found.is_file()) {
            return std::fs::write(file, text);
        }
        file.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut temporary = atomic_write_file::AtomicWriteFile::open(file)?;
        temporary.write_all(text.as_bytes())?;
        temporary.commit()
    };
    write().with_context(|| format!("{}: cannot be written", file.display()))
}
