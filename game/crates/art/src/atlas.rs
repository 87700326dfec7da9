//! Every moving sprite and every icon, in one texture.

use std::collections::BTreeMap;

use crate::canvas::{parse, rasterise};
use crate::{Error, Picture, glyphs};

const WIDTH: u32 = 4096;
/// Desktops take no taller texture.
const MAX_HEIGHT: u32 = 8192;
/// Sprites start on multiples of this and lie this far apart, so that the half-size texture mixes
/// no two.
const CELL: u32 = 4;

/// Sprites are always rasterised at [`Atlas::SCALE`]. This is how much of that is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// One texture, half the size that the frames say.
    Half,
    /// The full texture, and the half as its mipmap. A third would only blur sprites at their usual
    /// size.
    Full,
}

/// A sprite, trimmed to what it draws. Both are left, top, right and bottom, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Where it is in the atlas.
    pub place: [u32; 4],
    /// How much of the SVG's box was trimmed from each side.
    pub margins: [u32; 4],
}

pub struct Atlas {
    /// As [`Detail`] says.
    pub mipmaps: Vec<Picture>,
    /// By file, such as `plants/weed`; a character is `glyphs/7`.
    pub frames: BTreeMap<String, Frame>,
    /// How far each character moves the pen, in units.
    pub advances: BTreeMap<char, f32>,
}

impl Atlas {
    /// Pixels to a unit.
    pub const SCALE: f32 = 2.5;

    pub fn bake(detail: Detail) -> Result<Self, Error> {
        let glyphs = glyphs::all();
        let files = content::art().iter().filter(|file| !is_left_out(file.name));
        let sources: Vec<(String, &str)> = files
            .map(|file| (file.name.into(), file.text))
            .chain(
                glyphs
                    .iter()
                    .map(|glyph| (format!("glyphs/{}", glyph.character), glyph.svg.as_str())),
            )
            .collect();
        let mut sprites = rasterise_all(&sources, detail)?;
        sprites.sort_by_key(|(name, sprite)| (std::cmp::Reverse(sprite.size.1), *name));

        let (corners, height) = pack(sprites.iter().map(|(_, sprite)| sprite.size));
        if height > MAX_HEIGHT {
            let cause =
                format!("the sprites need {height} rows of the atlas, which has {MAX_HEIGHT}");
            return Err(Error {
                name: "*".into(),
                cause,
            });
        }
        let shrink = if detail == Detail::Half { 2 } else { 1 };
        let mut texture = Picture::blank(WIDTH / shrink, height / shrink);
        let mut frames = BTreeMap::new();
        for (
            (
                name,
                Trimmed {
                    picture,
                    size,
                    margins,
                },
            ),
            (left, top),
        ) in sprites.into_iter().zip(corners)
        {
            for (y, row) in (top / shrink..).zip(picture.pixels.chunks(picture.width as usize)) {
                let start = texture.index(left / shrink, y);
                texture.pixels[start..start + row.len()].copy_from_slice(row);
            }
            frames.insert(
                name.into(),
                Frame {
                    place: [left, top, left + size.0, top + size.1],
                    margins,
                },
            );
        }
        let mipmap = (detail == Detail::Full).then(|| texture.halved());
        let mipmaps = std::iter::once(texture).chain(mipmap);
        Ok(Self {
            mipmaps: mipmaps.map(Picture::bled).collect(),
            frames,
            advances: glyphs
                .iter()
                .map(|glyph| (glyph.character, glyph.advance))
                .collect(),
        })
    }
}

/// What only backdrops draw, and what is drawn only when it is wanted.
pub(crate) fn is_left_out(name: &str) -> bool {
    let moves = ["farm/cloud", "farm/windmill_sails"]
        .iter()
        .any(|start| name.starts_with(start));
    !moves
        && [
            "scenery/",
            "farm/",
            "valley/",
            "ranch/",
            "homestead/",
            "fair/",
            "ribbons/",
            "app_icon",
        ]
        .iter()
        .any(|start| name.starts_with(start))
}

fn rasterise_all<'a>(
    sources: &'a [(String, &str)],
    detail: Detail,
) -> Result<Vec<(&'a str, Trimmed)>, Error> {
    let threads = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(8);
    let share = |first: usize| -> Vec<_> {
        let mine = sources.iter().skip(first).step_by(threads);
        mine.map(|(name, svg)| {
            Ok((
                name.as_str(),
                trim(&rasterise(&parse(name, svg)?, Atlas::SCALE), detail),
            ))
        })
        .collect()
    };
    std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads)
            .map(|first| scope.spawn(move || share(first)))
            .collect();
        let own = share(0);
        own.into_iter()
            .chain(
                helpers
                    .into_iter()
                    .flat_map(|helper| helper.join().expect("drawing does not panic")),
            )
            .collect()
    })
}

/// Drops each picture onto the lowest stretch of those before it. Gives its corner, and the height
/// used.
fn pack(sizes: impl Iterator<Item = (u32, u32)>) -> (Vec<(u32, u32)>, u32) {
    let cells = |side: u32| side.div_ceil(CELL) + 1;
    let mut skyline = vec![1; (WIDTH / CELL - 1) as usize];
    let mut place = |(width, height): (u32, u32)| {
        let width = cells(width) as usize;
        let stretches = skyline
            .windows(width)
            .map(|stretch| stretch.iter().copied().fold(0, u32::max));
        let (top, left) = stretches
            .zip(0..)
            .min()
            .expect("no sprite is as wide as the atlas");
        skyline[left..left + width].fill(top + cells(height));
        ((left as u32 + 1) * CELL, top * CELL)
    };
    let corners = sizes.map(&mut place).collect();
    (corners, skyline.into_iter().fold(0, u32::max) * CELL)
}

struct Trimmed {
    picture: Picture,
    /// At full detail, like the margins.
    size: (u32, u32),
    margins: [u32; 4],
}

/// Cuts to the box round every visible pixel, with room for filtering.
fn trim(picture: &Picture, detail: Detail) -> Trimmed {
    let visible = |x, y| picture.pixels[picture.index(x, y)][3] > 0;
    let span = |length: u32, drawn: &dyn Fn(u32) -> bool| {
        let (first, last) = (
            (0..length).find(|&at| drawn(at)),
            (0..length).rfind(|&at| drawn(at)),
        );
        let (start, end) = (
            first.unwrap_or(0).saturating_sub(2),
            (last.unwrap_or(0) + 4).min(length),
        );
        // An even length halves exactly.
        start..end - (end - start) % 2
    };
    let columns = span(picture.width, &|x| {
        (0..picture.height).any(|y| visible(x, y))
    });
    let rows = span(picture.height, &|y| columns.clone().any(|x| visible(x, y)));
    let pixels = rows
        .clone()
        .flat_map(|y| {
            columns
                .clone()
                .map(move |x| picture.pixels[picture.index(x, y)])
        })
        .collect();
    let margins = [
        columns.start,
        rows.start,
        picture.width - columns.end,
        picture.height - rows.end,
    ];
    let size = (columns.len() as u32, rows.len() as u32);
    let full = Picture {
        width: size.0,
        height: size.1,
        pixels,
    };
    Trimmed {
        picture: if detail == Detail::Half {
            full.halved()
        } else {
            full
        },
        size,
        margins,
    }
}
