//! Boxes, tubes and balls: each is an outline turned about the y axis.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_4, PI, TAU};

use glam::Vec3;

#[derive(Clone, Copy)]
pub(crate) enum Solid {
    /// Its full size.
    Box(Vec3),
    /// The bottom and top radii, the height, and its sides.
    Tube(Vec3, u32),
    /// Three radii, and its sides.
    Ball(Vec3, u32),
}

impl Solid {
    /// Centred on the origin, and larger all round by `margin`.
    pub(crate) fn triangles(self, margin: f32) -> Vec<[Vec3; 3]> {
        let drum =
            |bottom, top, half: f32| [(0.0, -half), (bottom, -half), (top, half), (0.0, half)];
        match self {
            Self::Box(size) => turned(
                &drum(FRAC_1_SQRT_2, FRAC_1_SQRT_2, 0.5),
                4,
                FRAC_PI_4,
                size + 2.0 * margin,
            ),
            Self::Tube(size, sides) => turned(
                &drum(size.x + margin, size.y + margin, size.z / 2.0 + margin),
                sides,
                0.0,
                Vec3::ONE,
            ),
            Self::Ball(radii, sides) => {
                let bands = (sides * 5 / 8).max(2);
                let ring = |band: u32| {
                    let (sin, cos) = (PI * band as f32 / bands as f32).sin_cos();
                    (if band.is_multiple_of(bands) { 0.0 } else { sin }, -cos)
                };
                turned(
                    &(0..=bands).map(ring).collect::<Vec<_>>(),
                    sides,
                    0.0,
                    radii + margin,
                )
            }
        }
    }
}

/// Each ring is a radius and a height, from the bottom up.
fn turned(rings: &[(f32, f32)], sides: u32, phase: f32, scale: Vec3) -> Vec<[Vec3; 3]> {
    let point = |(radius, y): (f32, f32), side: u32| {
        let (sin, cos) = (TAU * (side % sides) as f32 / sides as f32 + phase).sin_cos();
        Vec3::new(radius * sin, y, radius * cos) * scale
    };
    let mut triangles = Vec::new();
    for (&low, &high) in rings.iter().zip(&rings[1..]) {
        for side in 0..sides {
            triangles.extend((low.0 > 0.0).then(|| {
                [
                    point(low, side),
                    point(low, side + 1),
                    point(high, side + 1),
                ]
            }));
            triangles.extend(
                (high.0 > 0.0)
                    .then(|| [point(low, side), point(high, side + 1), point(high, side)]),
            );
        }
    }
    triangles
}
