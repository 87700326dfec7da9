//! `art`: the game's SVGs and fields as pictures, and the app's icons.

use std::path::{Path, PathBuf};

use art::IconShape;
use image::DynamicImage;
use rayon::prelude::*;
use weeding::day::Day;
use weeding::{Biome, Farm, Tuning};

use crate::files::{self, image_of};

/// Folders and files under `game/assets/art` that the manuals may show, with their heights in
/// pixels.
const SPRITES: [(&str, f32); 17] = [
    ("valley/items/", 64.0),
    ("valley/mobs/", 96.0),
    ("valley/areas/", 96.0),
    ("ranch/tools/", 56.0),
    ("ranch/faces/", 80.0),
    ("icons/", 64.0),
    ("upgrades/", 112.0),
    ("plants/", 128.0),
    ("crops/", 80.0),
    ("features/", 80.0),
    ("pests/", 80.0),
    ("keepsakes/", 80.0),
    ("animals/", 96.0),
    ("bosses/", 192.0),
    ("people/", 320.0),
    ("farm/windmill_sails", 128.0),
    ("app_icon", 192.0),
];
/// Those up to 256 go in the Windows icon too.
const ICON_SIDES: [u32; 8] = [16, 24, 32, 48, 64, 128, 256, 512];
/// An adaptive icon's 108 dp at the highest density.
const ANDROID_SIDE: u32 = 432;

/// By name, such as `plants/weed` or `biomes/meadow`.
pub(crate) fn illustrations(tuning: &Tuning) -> anyhow::Result<Vec<(String, DynamicImage)>> {
    let sprite = |file: &content::File| {
        let (_, height) = SPRITES
            .iter()
            .find(|(start, _)| file.name.starts_with(start) && !file.name.ends_with("_hurt"))?;
        let picture = art::sprite(file.name, 1.0)
            .and_then(|plain| art::sprite(file.name, height / plain.height as f32));
        Some(picture.map(|picture| (file.name.to_owned(), image_of(picture))))
    };
    let mut pictures: Vec<_> = content::art()
        .par_iter()
        .filter_map(sprite)
        .collect::<Result<_, _>>()?;

    for number in 1..=tuning.biomes.len() as u32 {
        let farm = Farm {
            field: weeding::Field::new(number),
            ..Farm::new(1)
        };
        let biome = Biome::of(tuning, farm.world_seed, farm.field);
        let day = Day::new(farm.plan_day(tuning));
        pictures.push((
            format!("biomes/{}", biome.scenery),
            image_of(art::landscape(&day, &biome, 800)?)
                .into_rgb8()
                .into(),
        ));
    }
    Ok(pictures)
}

pub(crate) fn write(out: &Path, tuning: &Tuning) -> anyhow::Result<Vec<PathBuf>> {
    let mut pictures = illustrations(tuning)?;
    let mut windows = ico::IconDir::new(ico::ResourceType::Icon);
    for side in ICON_SIDES {
        let icon = image_of(art::app_icon(IconShape::Framed, side)?);
        if side <= 256 {
            let image = ico::IconImage::from_rgba_data(side, side, icon.as_bytes().into());
            windows.add_entry(ico::IconDirEntry::encode(&image)?);
        }
        pictures.push((format!("app/icon-{side}"), icon));
    }
    let layers = [
        ("background", IconShape::Background),
        ("foreground", IconShape::Foreground),
        ("monochrome", IconShape::Monochrome),
    ];
    for (layer, shape) in layers {
        pictures.push((
            format!("app/android-{layer}"),
            image_of(art::app_icon(shape, ANDROID_SIDE)?),
        ));
    }

    let mut bytes = Vec::new();
    windows.write(&mut bytes)?;
    let pngs = pictures
        .into_iter()
        .map(|(name, picture)| files::write_png(&out.join(format!("{name}.png")), picture));
    pngs.chain([files::write(&out.join("app/icon.ico"), &bytes)])
        .collect()
}
