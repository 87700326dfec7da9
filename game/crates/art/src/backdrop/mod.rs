//! The opaque picture behind each screen, baked once for the window's shape.

mod barn;
mod board;
mod field;
mod ground;
pub(crate) mod homestead;
mod props;
mod region;

pub use field::Field;
pub use homestead::{Hour, SAILS_SIZE, Stages, WINDMILL_HUB};
pub use region::Region;
use weeding::Rgb;

use crate::canvas::Canvas;
use crate::{Error, Picture};

#[derive(Clone, Debug, PartialEq)]
pub enum Backdrop {
    /// The homestead as far as it has been mended.
    Mending(Stages, Hour),
    /// The whole homestead by day.
    Homestead,
    /// The same at sunset, with bunting.
    Celebration,
    BarnWall,
    Field(Field),
    /// An SVG file of 1600×900, cropped about its centre.
    Painted(&'static str),
}

impl Backdrop {
    /// `width` and `height` are in units, and `scale` is pixels to a unit.
    pub fn bake(&self, width: f32, height: f32, scale: f32) -> Result<Picture, Error> {
        let mut canvas = Canvas::new(width, height, scale);
        match self {
            &Self::Mending(stages, hour) => homestead::draw(&mut canvas, stages, hour)?,
            Self::Homestead => homestead::draw(&mut canvas, Stages::WHOLE, Hour::Morning)?,
            Self::Celebration => homestead::draw(&mut canvas, Stages::WHOLE, Hour::Sunset)?,
            Self::BarnWall => barn::draw(&mut canvas)?,
            Self::Painted(name) => {
                let size = (width / 1600.0).max(height / 900.0);
                canvas.stand(name, 0.0, 450.0 * size, size)?;
            }
            Self::Field(field) => field.draw(&mut canvas)?,
        }
        Ok(canvas.finish_opaque())
    }
}

/// A colour for SVG, lighter above 1 and darker below.
fn shade(Rgb(channels): Rgb, light: f32) -> String {
    Rgb(channels.map(|channel| (f32::from(channel) * light) as u8)).into()
}

/// A random number for a drawing.
fn between(rng: &mut weeding::Rng, low: f32, high: f32) -> f32 {
    rng.between(low.into(), high.into()) as f32
}
