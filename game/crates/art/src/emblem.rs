//! The app's icon in the shapes that systems and stores ask for, and the store's banner and
//! captions.

use crate::backdrop::homestead::{self, Hour, Stages};
use crate::canvas::{self, Canvas};
use crate::{Error, Picture, glyphs};

/// The side of `app_icon.svg`.
const SIDE: f32 = 108.0;
const WINDMILL_SAILS: &str = "farm/windmill_sails";
/// Android shows only this share of an adaptive icon's side, and the face then keeps inside its
/// safe circle.
const SAFE_SHARE: f32 = 72.0 / 108.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IconShape {
    /// With its own rounded frame, for desktops and the web.
    Framed,
    /// Opaque to the corners, for a store that rounds it.
    Square,
    /// The layers of an Android adaptive icon.
    Background,
    Foreground,
    Monochrome,
}

pub fn app_icon(shape: IconShape, pixels: u32) -> Result<Picture, Error> {
    let centre = SIDE / 2.0;
    let shrink = SAFE_SHARE;
    let inner = format!(
        r##"<use href="#portrait" transform="translate({centre} {centre}) scale({shrink}) translate(-{centre} -{centre})"/>"##
    );
    let parts = match shape {
        IconShape::Framed => return canvas::sprite("app_icon", pixels as f32 / SIDE),
        IconShape::Square => r##"<use href="#landscape"/><use href="#portrait"/>"##,
        IconShape::Background => r##"<use href="#landscape"/>"##,
        IconShape::Foreground | IconShape::Monochrome => &inner,
    };
    let whole = canvas::source("app_icon")?;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}"><defs>{whole}</defs>{parts}</svg>"#
    );
    let mut picture = canvas::rasterise(&canvas::parse("app_icon", &svg)?, pixels as f32 / SIDE);
    if shape == IconShape::Monochrome {
        // The system tints what is opaque, so the ink lines become holes.
        for pixel in &mut picture.pixels {
            let light =
                ((f32::from(pixel[0].max(pixel[1]).max(pixel[2])) - 70.0) / 100.0).clamp(0.0, 1.0);
            *pixel = [255, 255, 255, (f32::from(pixel[3]) * light) as u8];
        }
    }
    Ok(picture)
}

/// The farm with its people and weeds, under a title and a line.
pub fn banner(width: u32, height: u32, title: &str, line: &str) -> Result<Picture, Error> {
    // A squarer one shows more sky and grass, so that the title and the cast still fit.
    let scale = (height as f32 / 720.0).min(width as f32 / 1140.0);
    let mut canvas = Canvas::new(width as f32 / scale, height as f32 / scale, scale);
    homestead::draw(&mut canvas, Stages::WHOLE, Hour::Morning)?;
    let (hub_x, hub_y) = homestead::WINDMILL_HUB;
    let sails = canvas::load(WINDMILL_SAILS)?.size().height();
    let cast = [
        (
            WINDMILL_SAILS,
            hub_x,
            hub_y + homestead::SAILS_SIZE * sails / 2.0,
            homestead::SAILS_SIZE,
        ),
        ("bosses/king", 130.0, 300.0, 2.1),
        ("people/grandpa", -400.0, 345.0, 1.1),
        ("plants/burr", -60.0, 320.0, 1.5),
        ("plants/weed", -170.0, 345.0, 1.7),
        ("plants/mushroom", 300.0, 345.0, 1.6),
        ("animals/hen_stand", 430.0, 325.0, 1.5),
    ];
    cast.into_iter()
        .try_for_each(|(name, x, y, size)| canvas.stand(name, x, y, size))?;
    canvas.draw(&glyphs::line(title, "#ffc83d", 140.0, 1060.0, -175.0))?;
    canvas.draw(&glyphs::line(line, "#fff6e0", 44.0, 900.0, -92.0))?;
    Ok(canvas.finish_opaque())
}

/// A wooden sign with one line on it, to stand above a store's screenshot.
pub fn caption(width: u32, height: u32, line: &str) -> Result<Picture, Error> {
    const HEIGHT: f32 = 100.0;
    let scale = height as f32 / HEIGHT;
    let width = width as f32 / scale;
    let mut canvas = Canvas::new(width, HEIGHT, scale);
    let left = -width / 2.0;
    let planks = [
        (-50, 100, "#7a4c29"),
        (-19, 2, "#654022"),
        (14, 2, "#654022"),
        (44, 6, "#3b2a1e"),
    ];
    for (top, tall, fill) in planks {
        canvas.draw(&format!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{tall}" fill="{fill}"/>"#
        ))?;
    }
    canvas.draw(&glyphs::line(line, "#ffc83d", 58.0, 0.93 * width, 17.0))?;
    Ok(canvas.finish_opaque())
}
