//! Every moving sprite and every icon, in one texture.

use std::collections::BTreeMap;

use crate::canvas::{parse, rasterise};
use crate::{Error, Picture, glyphs};

const WIDTH: u32 = 2048;
/// A third level would be coarser than the screen for sprites at their usual size, and blur them.
const MIPMAPS: u32 = 2;
/// Sprites start on multiples of this and lie this far apart, so that no mipmap mixes two.
const CELL: u32 = 1 << MIPMAPS;

/// Where a sprite is in the atlas, as left, top, right and bottom in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The SVG's whole box, for layout.
    pub whole: [u32; 4],
    /// Just what is drawn, for speed.
    pub trimmed: [u32; 4],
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
        sprites.sort_by_key(|(name, picture)| (std::cmp::Reverse(picture.height), *name));

        let (corners, height) = pack(sprites.iter().map(|(_, picture)| picture));
        let mut texture = Picture::blank(WIDTH, height);
        let mut frames = BTreeMap::new();
        for ((name, sprite), (left, top)) in sprites.iter().zip(corners) {
            for (y, row) in (top..).zip(sprite.pixels.chunks(sprite.width as usize)) {
                let start = texture.index(left, y);
                texture.pixels[start..start + row.len()].copy_from_slice(row);
            }
            let placed = |[x0, y0, x1, y1]: [u32; 4]| [left + x0, top + y0, left + x1, top + y1];
            let whole = [0, 0, sprite.width, sprite.height];
            frames.insert(
                (*name).into(),
                Frame { whole: placed(whole), trimmed: placed(drawn_part(sprite).unwrap_or(whole)) },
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

fn rasterise_all<'a>(sources: &'a [(String, &str)]) -> Result<Vec<(&'a str, Picture)>, Error> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(8);
    let share = |first: usize| -> Vec<_> {
        let mine = sources.iter().skip(first).step_by(threads);
        mine.map(|(name, svg)| Ok((name.as_str(), rasterise(&parse(name, svg)?, Atlas::SCALE)))).collect()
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

/// The box round every visible pixel, with room for filtering.
fn drawn_part(picture: &Picture) -> Option<[u32; 4]> {
    let visible = |x, y| picture.pixels[picture.index(x, y)][3] > 0;
    let columns = || (0..picture.width).filter(|&x| (0..picture.height).any(|y| visible(x, y)));
    let rows = || (0..picture.height).filter(|&y| (0..picture.width).any(|x| visible(x, y)));
    Some([
        columns().next()?.saturating_sub(2),
        rows().next()?.saturating_sub(2),
        (columns().next_back()? + 3).min(picture.width),
        (rows().next_back()? + 3).min(picture.height),
    ])
}
