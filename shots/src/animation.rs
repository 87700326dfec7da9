//! Frames into an animated GIF or WebP that loops.

use std::path::Path;

use anyhow::{anyhow, bail};
use image::RgbImage;

/// From 1, the best colours, to 30, the soonest.
const GIF_SPEED: i32 = 20;

pub(crate) enum Animation {
    Gif {
        encoder: gif::Encoder<Vec<u8>>,
        /// In hundredths of a second.
        delay: u16,
        last: Option<RgbImage>,
    },
    /// Its encoder takes all the frames at once.
    WebP {
        frames: Vec<RgbImage>,
        frames_a_second: u32,
        quality: u8,
    },
}

impl Animation {
    /// In the format that the file's ending names. Only WebP has a quality.
    pub(crate) fn new(
        file: &Path,
        (width, height): (u32, u32),
        frames_a_second: u32,
        quality: u8,
    ) -> anyhow::Result<Self> {
        let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
        match ending.to_str() {
            Some("gif") => {
                let mut encoder =
                    gif::Encoder::new(Vec::new(), width.try_into()?, height.try_into()?, &[])?;
                encoder.set_repeat(gif::Repeat::Infinite)?;
                Ok(Self::Gif {
                    encoder,
                    delay: (100 / frames_a_second).try_into()?,
                    last: None,
                })
            }
            Some("webp") => Ok(Self::WebP {
                frames: Vec::new(),
                frames_a_second,
                quality,
            }),
            _ => bail!(
                "{}: a film's name must end in .gif or .webp",
                file.display()
            ),
        }
    }

    pub(crate) fn add(&mut self, picture: RgbImage) -> anyhow::Result<()> {
        match self {
            Self::Gif {
                encoder,
                delay,
                last,
            } => {
                let mut pixels = changed_pixels(&picture, last.as_ref());
                let (width, height) = (picture.width().try_into()?, picture.height().try_into()?);
                let mut frame = gif::Frame::from_rgba_speed(width, height, &mut pixels, GIF_SPEED);
                frame.delay = *delay;
                frame.dispose = gif::DisposalMethod::Keep;
                encoder.write_frame(&frame)?;
                *last = Some(picture);
            }
            Self::WebP { frames, .. } => frames.push(picture),
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> anyhow::Result<Vec<u8>> {
        match self {
            Self::Gif { encoder, .. } => Ok(encoder.into_inner()?),
            Self::WebP {
                frames,
                frames_a_second,
                quality,
            } => encode_webp(&frames, frames_a_second, quality),
        }
    }
}

/// As RGBA, clear where nothing has changed: that is smaller, and what stands still cannot flicker
/// as each frame gets a palette of its own.
fn changed_pixels(picture: &RgbImage, last: Option<&RgbImage>) -> Vec<u8> {
    let pixel = |(x, y, &now): (u32, u32, &image::Rgb<u8>)| match last {
        Some(last) if *last.get_pixel(x, y) == now => [0; 4],
        _ => [now[0], now[1], now[2], u8::MAX],
    };
    picture.enumerate_pixels().flat_map(pixel).collect()
}

fn encode_webp(frames: &[RgbImage], frames_a_second: u32, quality: u8) -> anyhow::Result<Vec<u8>> {
    let mut config =
        webp::WebPConfig::new().map_err(|()| anyhow!("the WebP encoder cannot start"))?;
    config.quality = quality.into();
    let (width, height) = frames.first().map(RgbImage::dimensions).unwrap_or_default();
    let mut encoder = webp::AnimEncoder::new(width, height, &config);
    for (picture, index) in frames.iter().zip(0..) {
        let milliseconds = (1000 * index / frames_a_second).try_into()?;
        encoder.add_frame(webp::AnimFrame::from_rgb(
            picture,
            width,
            height,
            milliseconds,
        ));
    }
    let encoded = encoder.try_encode();
    Ok(encoded
        .map_err(|error| anyhow!("cannot be compressed: {error:?}"))?
        .to_vec())
}
