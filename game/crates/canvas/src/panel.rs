//! Rectangles with round corners and a border.

use glam::{Affine2, Vec2, Vec4};

use crate::frame::{Area, Frame, Paint, TWO_TRIANGLES};

/// A smaller middle, in square pixels, is not worth triangles of its own.
const MIN_MIDDLE: f32 = 600.0;
/// Between four outer corners and the four inner ones after them.
const RING: [usize; 24] = [
    0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7,
];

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
        let has_middle = middle.size().max(Vec2::ZERO).element_product() >= MIN_MIDDLE;

        let local = [outer.grown(0.5).corners(), middle.corners()];
        let local = local.as_flattened();
        let points: [Vec2; 8] = std::array::from_fn(|at| panel.place.transform_point2(local[at]));
        let fill = premultiplied(panel.fill);
        if has_middle && fill.w > 0.0 {
            let paint = if fill.w >= 1.0 {
                Paint::OpaqueWash
            } else {
                Paint::Wash
            };
            self.add_triangles(paint, &points[4..], &TWO_TRIANGLES, |_| fill.to_array());
        }

        let inner_centre = inner.min.midpoint(inner.max);
        let rim = |point: usize| -> [f32; 18] {
            let mut numbers = [0.0; 18];
            local[point].write_to_slice(&mut numbers[0..]);
            (local[point] - inner_centre).write_to_slice(&mut numbers[2..]);
            outer.max.extend(panel.radius).write_to_slice(&mut numbers[4..]);
            let half_inner = inner.size() / 2.0;
            half_inner.extend(inner_radius).write_to_slice(&mut numbers[7..]);
            fill.write_to_slice(&mut numbers[10..]);
            premultiplied(panel.border_color).write_to_slice(&mut numbers[14..]);
            numbers
        };
        if has_middle {
            self.add_triangles(Paint::Rim, &points, &RING, rim);
        } else {
            self.add_triangles(Paint::Rim, &points[..4], &TWO_TRIANGLES, rim);
        }
    }
}

fn premultiplied(color: Vec4) -> Vec4 {
    (color.truncate() * color.w).extend(color.w)
}
