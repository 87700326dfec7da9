//! Every moving sprite and every icon, in one texture.

use std::collections::BTreeMap;

use crate::canvas::{parse, rasterise};
use crate::{Error, Picture, glyphs};

const WIDTH: u32 = 2048;
/// A third level would be coarser than the screen for sprites at their usual size, and blur them.
const MIPMAPS: u32 = 2;
/// Sprites start on multiples of this and lie this far apart, so that no mipmap mixes two.
const CELL: u32 = 1 << MIPMAPS;

/// A sprite, trimmed to what it draws. Both are left, top, right and bottom, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// Where it is in the atlas.
    pub place: [u32; 4],
    /// How much of the SVG's box was trimmed from each side.
    pub margins: [u32; 4],
}

pub struct Atlas {
    /// The texture, then each half the size of the last.
    pub mipmaps: Vec<Picture>,
    /// By file, such as `plants/weed`; a character is `glyphs/7`.
    pub frames: BTreeMap<String, Frame>,
    /// How far each character moves the pen, in units.
    pub advances: BTreeMap<char, f32>,
}

impl Atlas {
    /// Pixels to a unit.
    pub const SCALE: f32 = 2.5;

    pub fn bake() -> Result<Self, Error> {
        let glyphs = glyphs::all();
        let files = content::art().iter().filter(|file| !is_only_backdrop(file.name));
        let sources: Vec<(String, &str)> = files
            .map(|file| (file.name.into(), file.text))
            .chain(glyphs.iter().map(|glyph| (format!("glyphs/{}", glyph.character), glyph.svg.as_str())))
            .collect();
        let mut sprites = rasterise_all(&sources)?;
        sprites.sort_by_key(|(name, (picture, _))| (std::cmp::Reverse(picture.height), *name));

        let (corners, height) = pack(sprites.iter().map(|(_, (picture, _))| picture));
        let mut texture = Picture::blank(WIDTH, height);
        let mut frames = BTreeMap::new();
        for ((name, (sprite, margins)), (left, top)) in sprites.iter().zip(corners) {
            for (y, row) in (top..).zip(sprite.pixels.chunks(sprite.width as usize)) {
                let start = texture.index(left, y);
                texture.pixels[start..start + row.len()].copy_from_slice(row);
            }
            frames.insert(
                (*name).into(),
                Frame { place: [left, top, left + sprite.width, top + sprite.height], margins: *margins },
            );
        }
        let mut mipmaps = vec![texture];
        for level in 1..MIPMAPS as usize {
            mipmaps.push(mipmaps[level - 1].halved());
        }
        Ok(Self {
            mipmaps: mipmaps.into_iter().map(Picture::bled).collect(),
            frames,
            advances: glyphs.iter().map(|glyph| (glyph.character, glyph.advance)).collect(),
        })
    }
}

fn is_only_backdrop(name: &str) -> bool {
    let moves = ["farm/cloud", "farm/windmill_sails"].iter().any(|start| name.starts_with(start));
    !moves && ["scenery/", "farm/", "app_icon"].iter().any(|start| name.starts_with(start))
}

fn rasterise_all<'a>(sources: &'a [(String, &str)]) -> Result<Vec<(&'a str, Trimmed)>, Error> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(8);
    let share = |first: usize| -> Vec<_> {
        let mine = sources.iter().skip(first).step_by(threads);
        mine.map(|(name, svg)| Ok((name.as_str(), trim(&rasterise(&parse(name, svg)?, Atlas::SCALE)))))
            .collect()
    };
    std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map(|first| scope.spawn(move || share(first))).collect();
        let own = share(0);
        own.into_iter()
            .chain(helpers.into_iter().flat_map(|helper| helper.join().expect("drawing does not panic")))
            .collect()
    })
}

/// Drops each picture onto the lowest stretch of those before it. Gives its corner, and the height used.
fn pack<'a>(pictures: impl Iterator<Item = &'a Picture>) -> (Vec<(u32, u32)>, u32) {
    let cells = |side: u32| side.div_ceil(CELL) + 1;
    let mut skyline = vec![1; (WIDTH / CELL - 1) as usize];
    let mut place = |picture: &Picture| {
        let width = cells(picture.width) as usize;
        let stretches = skyline.windows(width).map(|stretch| stretch.iter().copied().fold(0, u32::max));
        let (top, left) = stretches.zip(0..).min().expect("no sprite is as wide as the atlas");
        skyline[left..left + width].fill(top + cells(picture.height));
        ((left as u32 + 1) * CELL, top * CELL)
    };
    let corners = pictures.map(&mut place).collect();
    (corners, skyline.into_iter().fold(0, u32::max) * CELL)
}

/// A picture, and the margins that were cut from it.
type Trimmed = (Picture, [u32; 4]);

/// Cuts to the box round every visible pixel, with room for filtering.
fn trim(picture: &Picture) -> Trimmed {
    let visible = |x, y| picture.pixels[picture.index(x, y)][3] > 0;
    let span = |length: u32, drawn: &dyn Fn(u32) -> bool| {
        let (first, last) = ((0..length).find(|&at| drawn(at)), (0..length).rfind(|&at| drawn(at)));
        first.unwrap_or(0).saturating_sub(2)..(last.unwrap_or(0) + 3).min(length)
    };
    let columns = span(picture.width, &|x| (0..picture.height).any(|y| visible(x, y)));
    let rows = span(picture.height, &|y| columns.clone().any(|x| visible(x, y)));
    let pixels = rows
        .clone()
        .flat_map(|y| columns.clone().map(move |x| picture.pixels[picture.index(x, y)]))
        .collect();
    let margins = [columns.start, rows.start, picture.width - columns.end, picture.height - rows.end];
    (Picture { width: columns.len() as u32, height: rows.len() as u32, pixels }, margins)
}
