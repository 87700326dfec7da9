//! `store`: what Google Play asks for. It takes no alpha channel, and no screenshot longer than
//! 2:1.

use std::path::Path;

use art::IconShape;
use grandpas_farm::studio::{self, Resolution, Studio};
use i18n::{Language, Notation, Texts};
use image::{RgbImage, imageops};
use weeding::Tuning;

use crate::capture::{Located, Report, Subject};
use crate::files::{self, image_of, write_png};

/// A listing shows at most eight, and most people see only the first few. Every mode has one.
const SCREENS: [&str; 8] = [
    "day-chain",
    "king",
    "homestead",
    "valley-lagoon",
    "ranch-kitchen",
    "arcade-race",
    "daily-grandpa",
    "workshop-area",
];
/// With the caption above it, where it hides nothing, a screenshot is 1920×1080.
const GAME: &str = "1920x940";
const CAPTION_HEIGHT: u32 = 140;

pub(crate) fn write(out: &Path, tuning: &Tuning) -> anyhow::Result<Report> {
    let icon = image_of(art::app_icon(IconShape::Square, 512)?);
    let mut report = Report::default();
    report
        .files
        .push(write_png(&out.join("icon.png"), icon.into_rgb8())?);
    let resolution: Resolution = GAME.parse().map_err(anyhow::Error::msg)?;
    let mut studio = Studio::with_tuning(resolution, tuning.clone())?;
    let languages = Language::spoken();
    let bar = crate::capture::progress(languages.len() * SCREENS.len())?;
    for language in languages {
        let texts = Texts::new(language, Notation::Short);
        let folder = out.join(language.to_string());
        let banner = art::banner(
            1024,
            500,
            &texts.get("game-title"),
            &texts.get("title-tagline"),
        )?;
        let banner = image_of(banner).into_rgb8();
        report
            .files
            .push(write_png(&folder.join("feature-graphic.png"), banner)?);
        for (screen, number) in SCREENS.into_iter().zip(1..) {
            let shot = studio.shoot_best(screen, language.into())?;
            let picture = captioned(&shot.picture, &texts.get(&format!("store-{screen}")))?;
            let file = folder.join(format!("screenshot-{number}-{screen}.png"));
            report.files.push(write_png(&file, picture)?);
            let subject = Subject {
                resolution: GAME.into(),
                language: language.to_string(),
                screen: screen.into(),
            };
            report
                .findings
                .extend(Located::all(&subject, shot.findings));
            bar.inc(1);
        }
        // One from an earlier choice of screens would be uploaded with the rest.
        for (name, path) in files::under(&folder, "png")? {
            if is_a_screenshot(&name) && !report.files.contains(&path) {
                files::remove(&path)?;
            }
        }
    }
    Ok(report)
}

fn captioned(game: &RgbImage, caption: &str) -> anyhow::Result<RgbImage> {
    let sign = image_of(art::caption(game.width(), CAPTION_HEIGHT, caption)?);
    let mut picture = RgbImage::new(game.width(), CAPTION_HEIGHT + game.height());
    imageops::replace(&mut picture, &sign.into_rgb8(), 0, 0);
    imageops::replace(&mut picture, game, 0, CAPTION_HEIGHT.into());
    Ok(picture)
}

/// As this command names them.
fn is_a_screenshot(name: &str) -> bool {
    let named = |screen| (1..=SCREENS.len()).map(move |it| format!("screenshot-{it}-{screen}.png"));
    studio::screens().flat_map(named).any(|it| it == name)
}
