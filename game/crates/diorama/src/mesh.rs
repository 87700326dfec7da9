use glam::Vec3;

/// Where the light comes from: above, and a little from the south-east.
const LIGHT: Vec3 = Vec3::new(0.35, 0.85, 0.4);
pub(crate) const INK: Vec3 = Vec3::new(59.0, 42.0, 30.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub at: Vec3,
    /// In sRGB, from 0 to 255.
    pub color: Vec3,
}

/// Three vertices to a triangle, anticlockwise from the side that shows.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub faces: Vec<Vertex>,
    /// Each solid again, a little larger and inside out: only its rim shows, as an ink line.
    pub outlines: Vec<Vertex>,
    /// The lowest and the highest corner.
    pub bounds: Option<(Vec3, Vec3)>,
}

pub(crate) fn lit(color: Vec3, normal: Vec3) -> Vec3 {
    color * (0.86 + 0.14 * normal.dot(LIGHT))
}

impl Mesh {
    pub(crate) fn add(&mut self, triangle: [Vertex; 3]) {
        for Vertex { at, .. } in triangle {
            self.bounds = Some(
                self.bounds
                    .map_or((at, at), |(low, high)| (low.min(at), high.max(at))),
            );
        }
        self.faces.extend(triangle);
    }

    /// A little darker toward the floor, where less light reaches.
    pub(crate) fn grounded(mut self) -> Self {
        self.faces
            .iter_mut()
            .for_each(|it| it.color *= 0.9 + 0.1 * (it.at.y / 0.5).clamp(0.0, 1.0));
        self
    }

    /// The faces and then the outlines. A vertex is three little-endian floats, and four bytes of
    /// colour.
    pub fn bytes(&self) -> Vec<u8> {
        let words = |&Vertex { at, color }: &Vertex| {
            [
                at.x.to_le_bytes(),
                at.y.to_le_bytes(),
                at.z.to_le_bytes(),
                color.extend(255.0).to_array().map(|it| it as u8),
            ]
        };
        self.faces
            .iter()
            .chain(&self.outlines)
            .flat_map(words)
            .collect::<Vec<_>>()
            .into_flattened()
    }

    pub fn centre(&self) -> Vec3 {
        self.bounds
            .map_or(Vec3::ZERO, |(low, high)| low.midpoint(high))
    }

    /// Of the ball about its centre that holds it.
    pub fn radius(&self) -> f32 {
        self.bounds
            .map_or(0.0, |(low, high)| low.distance(high) / 2.0)
    }
}
