//! `store`: what Google Play asks for. It takes no alpha channel, and no screenshot longer than
//! 2:1.

use std::path::{Path, PathBuf};

use art::IconShape;
use grandpas_farm::studio::Studio;
use i18n::{Language, Notation, Texts};
use weeding::Tuning;

use crate::files::{image_of, write_png};

/// A listing shows at most eight, and most people see only the first few.
const SCREENS: [&str; 8] = [
    "day-chain",
    "infestation",
    "barn-garden",
    "king",
    "barn-upgrades",
    "arcade",
    "daily",
    "title",
];

pub(crate) fn write(out: &Path, tuning: &Tuning) -> anyhow::Result<Vec<PathBuf>> {
    let icon = image_of(art::app_icon(IconShape::Square, 512)?);
    let mut files = vec![write_png(&out.join("icon.png"), icon.into_rgb8())?];
    let mut studio = Studio::with_tuning(
        "1920x1080".parse().map_err(anyhow::Error::msg)?,
        tuning.clone(),
    )?;
    let bar = crate::capture::progress(Language::ALL.len() * SCREENS.len())?;
    for language in Language::ALL {
        let texts = Texts::new(language, Notation::Short);
        let folder = out.join(language.to_string());
        let banner = art::banner(
            1024,
            500,
            &texts.get("game-title"),
            &texts.get("title-tagline"),
        )?;
        files.push(write_png(
            &folder.join("feature-graphic.png"),
            image_of(banner).into_rgb8(),
        )?);
        for (screen, number) in SCREENS.into_iter().zip(1..) {
            let shot = studio.shoot(screen, language.into())?;
            files.push(write_png(
                &folder.join(format!("screenshot-{number}-{screen}.png")),
                shot.picture,
            )?);
            bar.inc(1);
        }
    }
    Ok(files)
}
