use weeding::Look;

use crate::canvas::Canvas;
use crate::{Error, INK, Picture};

/// How far the circle's picture reaches beyond its radius.
pub const CIRCLE_MARGIN: f32 = 6.0;

/// The player's circle, with the gold ring of its strong zone. Drawn to size, so its line never
/// thickens.
pub fn circle(radius: f32, strong_radius: f32, scale: f32) -> Result<Picture, Error> {
    dressed_circle(radius, strong_radius, scale, None)
}

/// Like [`circle`], in one of the wardrobe's looks.
pub fn dressed_circle(
    radius: f32,
    strong_radius: f32,
    scale: f32,
    look: Option<Look>,
) -> Result<Picture, Error> {
    let side = 2.0 * (radius + CIRCLE_MARGIN);
    let dash =
        std::f32::consts::TAU * strong_radius / (2.0 * (strong_radius / 3.0).round().max(4.0));
    let mut canvas = Canvas::new(side, side, scale);
    canvas.draw(&format!(
        r##"<circle r="{radius}" fill="#fff" fill-opacity=".045" stroke="{INK}" stroke-opacity=".5" stroke-width="7.5"/>
            <circle r="{radius}" fill="none" stroke="#fff" stroke-width="4"/>
            <circle r="{strong_radius}" fill="none" stroke="#ffc83d" stroke-width="3" stroke-dasharray="{dash}"/>"##
    ))?;
    if let Some(look) = look {
        canvas.draw(&crate::looks::outline(
            look,
            &format!(r#"circle r="{radius}""#),
        ))?;
    }
    Ok(canvas.finish().bled())
}
