//! The planks of the barn's inside wall.

use weeding::{Rgb, Rng};

use super::{between, shade};
use crate::Error;
use crate::canvas::Canvas;

const WOOD: Rgb = Rgb([0x86, 0x55, 0x30]);
const PLANK: f32 = 80.0;

pub(super) fn draw(canvas: &mut Canvas) -> Result<(), Error> {
    let mut rng = Rng::new(4);
    let (top, height) = (-canvas.half_height, 2.0 * canvas.half_height);
    let dark = shade(WOOD, 0.7);
    let nail = shade(WOOD, 0.52);
    let mut parts = Vec::new();
    for index in 0..(2.0 * canvas.half_width / PLANK).ceil() as u32 {
        let left = index as f32 * PLANK - canvas.half_width;
        let fill = shade(WOOD, between(&mut rng, 0.9, 1.06));
        parts.push(format!(
            r#"<rect x="{left}" y="{top}" width="{PLANK}" height="{height}" fill="{fill}" stroke="{dark}" stroke-width="3"/>"#
        ));
        for _ in 0..(height / 150.0) as u32 {
            let (x, y) = (
                left + between(&mut rng, 12.0, PLANK - 12.0),
                top + between(&mut rng, 0.0, height),
            );
            let bend = between(&mut rng, -6.0, 6.0);
            let length = between(&mut rng, 50.0, 130.0);
            parts.push(format!(
                r#"<path d="M{x} {y}q{bend} {} 0 {length}" fill="none" stroke="{dark}" stroke-opacity=".55" stroke-width="2"/>"#,
                length / 2.0
            ));
        }
        let joint = top + between(&mut rng, 0.15, 0.95) * height;
        parts.push(format!(
            r#"<g transform="translate({left} {joint})" fill="{nail}"><path d="M0 0H{PLANK}" stroke="{dark}" stroke-width="3"/>
               <circle cx="16" cy="12" r="2.6"/><circle cx="64" cy="12" r="2.6"/><circle cx="16" cy="-12" r="2.6"/><circle cx="64" cy="-12" r="2.6"/></g>"#
        ));
    }
    canvas.draw(&parts.concat())
}
