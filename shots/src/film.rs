//! `film`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use grandpas_farm::studio::{self, Resolution, Scene, Studio, Take};
use image::imageops::{self, FilterType};
use overrides::spoken_or_exit;
use plumbing::suggest::did_you_mean;
use replay::Replay;
use serde::Serialize;
use weeding::Tuning;

use crate::animation::Animation;
use crate::files;

const RATES: [&str; 5] = ["5", "10", "20", "25", "50"];
const SCREEN_SECONDS: f64 = 4.0;
const MAX_SECONDS: f64 = 600.0;
/// Of all its frames together, which a WebP holds in memory: 87 seconds with the usual flags.
const MAX_PIXELS: u64 = 400_000_000;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// A replay's file, or a screen that `shots list` names
    #[arg(value_name = "REPLAY|SCREEN")]
    subject: PathBuf,
    /// Its ending chooses the format
    #[arg(long, value_name = "FILE.gif|FILE.webp")]
    out: PathBuf,
    /// Seconds into the replay, or after the screen's moment; a day can begin before it, with less
    /// than 0
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = 0.0,
        allow_negative_numbers = true
    )]
    from: f64,
    /// How long it lasts [default: to a replay's end; 4 for a screen]
    #[arg(long, value_name = "SECONDS")]
    seconds: Option<f64>,
    /// Frames a second; a GIF can time only these
    #[arg(
        long,
        default_value = "20",
        value_parser = PossibleValuesParser::new(RATES).try_map(|it| it.parse::<u32>()),
    )]
    fps: u32,
    /// A language's code, or pseudo
    #[arg(long, value_name = "L", default_value = "en")]
    lang: String,
    /// What the game is laid out for
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    resolution: Resolution,
    /// The film's width in pixels, at most the resolution's
    #[arg(long, value_name = "N", default_value_t = 640, value_parser = value_parser!(u32).range(64..))]
    width: u32,
    /// Of a WebP, from 0 to 100
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u8).range(0..=100))]
    quality: u8,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) file: PathBuf,
    pub(crate) frames: u32,
    width: u32,
    height: u32,
    pub(crate) bytes: usize,
}

pub(crate) fn run(request: &Request, tuning: &Tuning) -> anyhow::Result<Report> {
    let screen = request.subject.to_str();
    let screen =
        screen.filter(|&name| studio::screens().any(|it| it == name) && !request.subject.is_file());
    let replay;
    let scene = match screen {
        Some(name) => Scene::Screen(name),
        None => {
            replay = read_replay(&request.subject)?;
            Scene::Replay(&replay)
        }
    };
    let take = Take {
        frames: request.frames(&scene)?,
        scene,
        language: spoken_or_exit(&request.lang),
        from: request.from,
        frames_a_second: request.fps,
    };
    let width = request.width.min(request.resolution.width());
    let height = (request.resolution.height() * width / request.resolution.width()).max(1);
    ensure!(
        u64::from(take.frames) * u64::from(width * height) <= MAX_PIXELS,
        "{} frames of {width}x{height} are over {} million pixels, the limit: \
         lower --seconds, --fps or --width",
        take.frames,
        MAX_PIXELS / 1_000_000
    );

    let mut animation =
        Animation::new(&request.out, (width, height), request.fps, request.quality)?;
    let bar = crate::capture::progress(take.frames as usize)?;
    Studio::with_tuning(request.resolution, tuning.clone())?.film(&take, |picture| {
        bar.inc(1);
        animation.add(imageops::resize(
            &picture,
            width,
            height,
            FilterType::CatmullRom,
        ))
    })?;
    bar.set_message("compressing");
    let bytes = animation.finish()?;
    Ok(Report {
        file: files::write(&request.out, &bytes)?,
        frames: take.frames,
        width,
        height,
        bytes: bytes.len(),
    })
}

impl Request {
    fn frames(&self, scene: &Scene) -> anyhow::Result<u32> {
        let from = self.from;
        let is_sound = from.abs() <= MAX_SECONDS
            && self.seconds.is_none_or(|it| it > 0.0 && it <= MAX_SECONDS);
        ensure!(
            is_sound,
            "--seconds must be over 0, and it and --from within {MAX_SECONDS}"
        );
        let seconds = match scene {
            Scene::Screen(_) => self.seconds.unwrap_or(SCREEN_SECONDS),
            Scene::Replay(replay) => {
                let length = replay.outcome().record().seconds();
                ensure!(
                    (0.0..length).contains(&from),
                    "{}: --from {from} is outside this replay, which lasts {length:.1} s",
                    self.subject.display()
                );
                self.seconds.unwrap_or(length).min(length - from)
            }
        };
        // A WebP of one frame would be a still picture.
        Ok(((seconds * f64::from(self.fps)).round() as u32).max(2))
    }
}

fn read_replay(path: &Path) -> anyhow::Result<Replay> {
    let name = path.display();
    let file = File::open(path).map_err(|cause| {
        let hint = did_you_mean(&name.to_string(), studio::screens());
        anyhow!("{name}: is no screen, and cannot be read: {cause}{hint}")
    })?;
    Replay::read(file).map_err(|refusal| anyhow!("{name}: {refusal}"))
}
