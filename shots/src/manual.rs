//! `manual`: the pictures that are committed with the manuals, and so must be small.

use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};
use grandpas_farm::studio::Resolution;
use i18n::Language;
use image::DynamicImage;
use image::imageops::FilterType;
use plumbing::say;
use rayon::prelude::*;
use weeding::Tuning;

use crate::{artwork, files};

const CAPTURE_WIDTH: u32 = 704;
const QUALITY: f32 = 40.0;
/// With its share of the art.
const MAX_BYTES_A_LANGUAGE: usize = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// A screen that the manuals show; `docs-gen captures` lists them
    #[arg(
        long = "screen",
        value_name = "NAME",
        required = true,
        value_parser = crate::cli::screen_names(),
        hide_possible_values = true,
    )]
    screens: Vec<String>,
    /// Where `shots capture` put them
    #[arg(long, value_name = "DIR", default_value = "dist/shots")]
    from: PathBuf,
    /// Where they go, in art/ and a folder for each language
    #[arg(long, value_name = "DIR", default_value = "docs/pictures")]
    out: PathBuf,
    /// Remove every other WebP picture from those folders
    #[arg(long)]
    prune: bool,
}

pub(crate) fn write(request: &Request, tuning: &Tuning) -> anyhow::Result<Vec<PathBuf>> {
    let languages = Language::spoken();
    let names = languages.iter().flat_map(|language| {
        request
            .screens
            .iter()
            .map(move |it| format!("{language}/{it}"))
    });
    let captures = names.collect::<Vec<_>>().into_par_iter().map(|name| {
        let path = request
            .from
            .join(format!("{}/{name}.png", Resolution::default()));
        let picture = files::read_png(&path).context("run `shots capture` first")?;
        Ok((
            name,
            picture.resize(CAPTURE_WIDTH, u32::MAX, FilterType::CatmullRom),
        ))
    });
    let art = artwork::illustrations(tuning)?
        .into_par_iter()
        .map(|(name, picture)| Ok((format!("art/{name}"), picture)));
    let compressed = captures.chain(art).map(|named: anyhow::Result<_>| {
        let (name, picture) = named?;
        Ok((
            request.out.join(format!("{name}.webp")),
            compress(picture).with_context(|| name.clone())?,
        ))
    });
    let compressed: Vec<(PathBuf, Vec<u8>)> = compressed.collect::<anyhow::Result<_>>()?;
    let total: usize = compressed.iter().map(|(_, bytes)| bytes.len()).sum();
    let max_bytes = MAX_BYTES_A_LANGUAGE * languages.len();
    ensure!(
        total <= max_bytes,
        "the manuals' pictures would take {total} bytes, over {max_bytes}: show fewer screens"
    );

    let written: Vec<PathBuf> = compressed
        .iter()
        .map(|(path, bytes)| files::write(path, bytes))
        .collect::<anyhow::Result<_>>()?;
    for folder in languages
        .iter()
        .map(<&str>::from)
        .chain(["art"])
        .filter(|_| request.prune)
    {
        let present = files::under(&request.out.join(folder), "webp")?;
        for path in present.values().filter(|path| !written.contains(path)) {
            files::remove(path)?;
            say!("Removed {}", path.display());
        }
    }
    Ok(written)
}

fn compress(picture: DynamicImage) -> anyhow::Result<Vec<u8>> {
    let mut config =
        webp::WebPConfig::new().map_err(|()| anyhow!("the WebP encoder cannot start"))?;
    // Sharp colour conversion keeps thin red and green outlines from bleeding.
    config.quality = QUALITY;
    config.method = 5;
    config.use_sharp_yuv = 1;
    let picture = picture.into_rgba8();
    let encoded = webp::Encoder::from_rgba(&picture, picture.width(), picture.height())
        .encode_advanced(&config);
    Ok(encoded
        .map_err(|error| anyhow!("cannot be compressed: {error:?}"))?
        .to_vec())
}
