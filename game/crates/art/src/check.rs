//! Whether somebody's SVG file can be drawn.

use resvg::usvg::{self, Options, Resolvers, Tree};

use crate::atlas::is_left_out;

/// In units: the sides of a sprite in the atlas, and of any other picture.
const MIN_SIDE: f32 = 2.0;
const MAX_SPRITE_SIDE: f32 = 1000.0;
const MAX_PICTURE_SIDE: f32 = 4096.0;

#[derive(Debug, PartialEq, Eq)]
pub struct Flaw {
    pub line: usize,
    pub cause: String,
}

/// `name` is such as `plants/weed`.
pub fn check(name: &str, svg: &str) -> Result<(), Flaw> {
    let tree =
        Tree::from_str(svg, &Options::default(), &Resolvers::default()).map_err(|error| {
            let line = match &error {
                usvg::Error::ParsingFailed(xml) => xml.pos().row as usize,
                _ => 1,
            };
            Flaw {
                line,
                cause: error.to_string(),
            }
        })?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let max_side = if is_left_out(name) {
        MAX_PICTURE_SIDE
    } else {
        MAX_SPRITE_SIDE
    };
    if width.min(height) < MIN_SIDE || width.max(height) > max_side {
        let cause = format!(
            "it is {width} by {height}, but each side must be from {MIN_SIDE} to {max_side}"
        );
        return Err(Flaw { line: 1, cause });
    }
    Ok(())
}
