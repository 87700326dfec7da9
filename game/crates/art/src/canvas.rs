//! Draws SVG, from the embedded files or written on the spot, in units of the 1280×720 screen.

use std::collections::BTreeMap;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::{Error, Picture};

pub(crate) fn parse(name: &str, svg: &str) -> Result<Tree, Error> {
    Tree::from_str(svg, &Options::default(), &Resolvers::default()).map_err(|cause| Error {
        name: name.into(),
        cause: cause.to_string(),
    })
}

pub(crate) fn source(name: &str) -> Result<&'static str, Error> {
    let file = content::art().iter().find(|file| file.name == name);
    Ok(file
        .ok_or_else(|| Error {
            name: name.into(),
            cause: "there is no such file".into(),
        })?
        .text)
}

pub(crate) fn load(name: &str) -> Result<Tree, Error> {
    parse(name, source(name)?)
}

pub(crate) fn rasterise(tree: &Tree, scale: f32) -> Picture {
    let mut pixmap = pixmap(tree.size().width() * scale, tree.size().height() * scale);
    resvg::render(
        tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Picture::from_pixmap(&pixmap)
}

/// One SVG file, such as `plants/weed`, at this many pixels a unit.
pub fn sprite(name: &str, scale: f32) -> Result<Picture, Error> {
    Ok(rasterise(&load(name)?, scale))
}

/// One SVG file, this many pixels tall.
pub fn sprite_of_height(name: &str, pixels: u32) -> Result<Picture, Error> {
    let tree = load(name)?;
    Ok(rasterise(&tree, pixels as f32 / tree.size().height()).bled())
}

fn pixmap(width: f32, height: f32) -> Pixmap {
    let side = |pixels: f32| (pixels.round() as u32).clamp(1, 16_384);
    Pixmap::new(side(width), side(height)).expect("each side is within bounds")
}

/// Its origin is its centre, and y is down.
pub(crate) struct Canvas {
    pub(crate) pixmap: Pixmap,
    pub(crate) half_width: f32,
    pub(crate) half_height: f32,
    pub(crate) scale: f32,
    sprites: BTreeMap<String, Tree>,
}

impl Canvas {
    pub(crate) fn new(width: f32, height: f32, scale: f32) -> Self {
        let pixmap = pixmap(width * scale, height * scale);
        Self {
            pixmap,
            half_width: width / 2.0,
            half_height: height / 2.0,
            scale,
            sprites: BTreeMap::new(),
        }
    }

    /// Draws SVG elements.
    pub(crate) fn draw(&mut self, elements: &str) -> Result<(), Error> {
        let (left, top, width, height) = (
            -self.half_width,
            -self.half_height,
            2.0 * self.half_width,
            2.0 * self.half_height,
        );
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" width="{width}" height="{height}"
                stroke-linecap="round" stroke-linejoin="round">{elements}</svg>"#
        );
        resvg::render(
            &parse("(generated)", &svg)?,
            Transform::from_scale(self.scale, self.scale),
            &mut self.pixmap.as_mut(),
        );
        Ok(())
    }

    /// Stands a sprite with the middle of its bottom edge here. A negative size mirrors it.
    pub(crate) fn stand(&mut self, name: &str, x: f32, y: f32, size: f32) -> Result<(), Error> {
        if !self.sprites.contains_key(name) {
            self.sprites.insert(name.into(), load(name)?);
        }
        let tree = &self.sprites[name];
        let place = Transform::from_translate(-tree.size().width() / 2.0, -tree.size().height())
            .post_scale(size, size.abs())
            .post_translate(x + self.half_width, y + self.half_height)
            .post_scale(self.scale, self.scale);
        resvg::render(tree, place, &mut self.pixmap.as_mut());
        Ok(())
    }

    pub(crate) fn finish_opaque(self) -> Picture {
        let mut picture = self.finish();
        // Rounding the size can leave the last row or column partly covered.
        picture
            .pixels
            .iter_mut()
            .for_each(|pixel| pixel[3] = u8::MAX);
        picture
    }

    pub(crate) fn finish(self) -> Picture {
        Picture::from_pixmap(&self.pixmap)
    }
}
