//! The wardrobe's circles and fences. Each is a few strokes along one outline.

use weeding::{Garment, Look};

use crate::canvas::Canvas;
use crate::{Error, INK, Picture};

/// A colour, a width and a pattern of dashes. A dash of no length is a dot.
type Stroke = (&'static str, f32, &'static str);

const SOLID: &str = "none";

/// The last is on top.
#[rustfmt::skip]
fn strokes(look: Look) -> &'static [Stroke] {
    match look {
        Look::DaisyCircle => &[("#8fd45f", 4.0, SOLID), ("#fff", 10.0, "0 17"), ("#ffc83d", 4.0, "0 17")],
        Look::RopeCircle => &[("#f0cf92", 6.0, SOLID), ("#a9713f", 4.0, "0 7")],
        Look::CandyCircle => &[("#fff", 6.0, SOLID), ("#ff5a45", 6.0, "4 16")],
        Look::RainbowCircle => &[("#ff5a45", 6.0, SOLID), ("#ffc83d", 6.0, "36 18"), ("#58b7e8", 6.0, "15 39")],
        Look::GoldenCircle => &[("#ffc83d", 7.0, SOLID), ("#fff6c8", 2.5, "14 12")],
        Look::PicketFence => &[("#d9d2bd", 11.0, SOLID), (INK, 17.0, "0 21"), ("#fffdf5", 13.0, "0 21")],
        Look::HedgeFence => &[(INK, 23.0, "0 15"), ("#4f9e3a", 19.0, "0 15"), ("#7fce55", 9.0, "0 30"), ("#ff9ac2", 5.0, "0 47")],
        Look::StoneFence => &[("#6f747c", 13.0, SOLID), (INK, 17.0, "12 17"), ("#b9c2ca", 13.0, "12 17")],
        Look::PaintedFence => &[("#58b7e8", 12.0, SOLID), ("#ff7fb0", 12.0, "30 54"), ("#fff6e0", 5.0, "0 21")],
        Look::GildedFence => &[("#ffc83d", 12.0, SOLID), ("#fff6c8", 3.0, "40 22"), (INK, 12.0, "0 84"), ("#ff5a45", 8.0, "0 84")],
        _ => &[],
    }
}

/// `shape` is an SVG element with no paint, such as `circle r="40"`.
pub(crate) fn outline(look: Look, shape: &str) -> String {
    let stroke = |(colour, width, dashes): &Stroke| {
        format!(
            r#"<{shape} fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"/>"#
        )
    };
    strokes(look).iter().map(stroke).collect()
}

/// A square picture of it, this many pixels a side.
pub fn sample_of(look: Look, pixels: u32) -> Result<Picture, Error> {
    const SIDE: f32 = 100.0;
    let mut canvas = Canvas::new(SIDE, SIDE, pixels as f32 / SIDE);
    let (shape, edge) = match look.garment() {
        Garment::Hat => {
            canvas.stand(&format!("hats/{look}"), 0.0, 36.0, 1.5)?;
            return Ok(canvas.finish().bled());
        }
        Garment::Circle => (r#"circle r="38""#, 9.5),
        Garment::Fence => (
            r#"rect x="-36" y="-36" width="72" height="72" rx="5""#,
            17.0,
        ),
    };
    canvas.draw(&format!(
        r##"<{shape} fill="#8a5a33" stroke="{INK}" stroke-width="{edge}"/>{}"##,
        outline(look, shape)
    ))?;
    Ok(canvas.finish().bled())
}
