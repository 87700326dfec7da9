//! Rectangles with round corners and a border.

use glam::{Affine2, Vec2, Vec4};

use crate::frame::{Area, Frame, Paint};

/// A smaller middle, in square pixels, is not worth triangles of its own.
const MIN_MIDDLE: f32 = 600.0;

pub struct Panel {
    pub size: Vec2,
    /// Of its centre.
    pub place: Affine2,
    pub radius: f32,
    /// The border's widths: left and top, then right and bottom.
    pub border: [Vec2; 2],
    pub fill: Vec4,
    pub border_color: Vec4,
}

impl Frame {
    /// Only the rim needs the shader that finds edges. The middle is a plain wash, or nothing.
    pub fn add_panel(&mut self, panel: &Panel) {
        let outer = Area::centred(panel.size);
        let inner = Area {
            min: outer.min + panel.border[0],
            max: outer.max - panel.border[1],
        };
        let widest = panel.border[0].max(panel.border[1]).max_element();
        let inner_radius = (panel.radius - widest)
            .min(inner.size().min_element() / 2.0)
            .max(0.0);
        // A round corner cuts in by under a third of its radius, and smoothing by a pixel more.
        let middle = inner.grown(-inner_radius / 3.0 - 1.0);
        // The seams of one that is turned would not meet exactly.
        let is_upright = panel.place.x_axis.y == 0.0;
        let is_large = middle.size().max(Vec2::ZERO).element_product() >= MIN_MIDDLE;
        let fill = premultiplied(panel.fill);

        let mut shape = [0.0; 14];
        outer
            .max
            .extend(panel.radius)
            .write_to_slice(&mut shape[0..]);
        (inner.size() / 2.0)
            .extend(inner_radius)
            .write_to_slice(&mut shape[3..]);
        fill.write_to_slice(&mut shape[6..]);
        premultiplied(panel.border_color).write_to_slice(&mut shape[10..]);
        let inner_centre = inner.min.midpoint(inner.max);
        let add_rim = |frame: &mut Self, part: Area| {
            frame.add_area(Paint::Rim, part, panel.place, |corner| {
                let at = part.corners()[corner];
                let mut numbers = [0.0; 18];
                at.write_to_slice(&mut numbers[0..]);
                (at - inner_centre).write_to_slice(&mut numbers[2..]);
                numbers[4..].copy_from_slice(&shape);
                numbers
            });
        };
        // With room for the smoothing.
        let whole = outer.grown(0.5);
        if !(is_upright && is_large) {
            return add_rim(self, whole);
        }
        if fill.w > 0.0 {
            let paint = if fill.w < 1.0 {
                Paint::Wash
            } else {
                Paint::OpaqueWash
            };
            self.add_area(paint, middle, panel.place, |_| fill.to_array());
        }
        for strip in strips(whole, middle) {
            add_rim(self, strip);
        }
    }
}

/// The parts of `outer` round `hole`: above, below, left and right.
fn strips(outer: Area, hole: Area) -> [Area; 4] {
    let strip = |left, top, right, bottom| Area {
        min: Vec2::new(left, top),
        max: Vec2::new(right, bottom),
    };
    [
        strip(outer.min.x, outer.min.y, outer.max.x, hole.min.y),
        strip(outer.min.x, hole.max.y, outer.max.x, outer.max.y),
        strip(outer.min.x, hole.min.y, hole.min.x, hole.max.y),
        strip(hole.max.x, hole.min.y, outer.max.x, hole.max.y),
    ]
}

fn premultiplied(color: Vec4) -> Vec4 {
    (color.truncate() * color.w).extend(color.w)
}
