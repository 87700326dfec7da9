//! What one frame shows, back to front, gathered into few draws.

use std::sync::Arc;

use glam::{Affine2, UVec2, Vec2, Vec3, Vec4};

use crate::solids::Scene;
use crate::texture::Texture;

/// A rectangle, with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn centred(size: Vec2) -> Self {
        Self {
            min: -size / 2.0,
            max: size / 2.0,
        }
    }

    pub(crate) fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, min.with_x(max.x), max, max.with_x(min.x)]
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self {
            min: self.min - by,
            max: self.max + by,
        }
    }

    fn round(points: &[Vec2]) -> Self {
        Self {
            min: points.iter().fold(Vec2::INFINITY, |min, &it| min.min(it)),
            max: points.iter().fold(-Vec2::INFINITY, |max, &it| max.max(it)),
        }
    }

    fn within(self, other: Self) -> Self {
        Self {
            min: self.min.max(other.min),
            max: self.max.min(other.max),
        }
    }

    fn meets(self, other: Self) -> bool {
        self.within(other).size().min_element() > 0.0
    }
}

pub struct Picture<'a> {
    pub texture: &'a Texture,
    /// The part of the texture to show, in texels.
    pub source: Area,
    /// Where it goes, before `place` moves it.
    pub area: Area,
    pub place: Affine2,
    /// Multiplies the texture.
    pub tint: Vec4,
}

/// How a triangle is coloured. Each has the cheapest shader that will do, since a weak device's
/// frame goes on pixels.
#[derive(Clone, PartialEq)]
pub(crate) enum Paint {
    Picture(wgpu::BindGroup),
    /// Opaque, and texel for pixel.
    Backdrop(wgpu::BindGroup),
    TintedBackdrop(wgpu::BindGroup),
    Wash,
    OpaqueWash,
    /// The corners and the border of a panel.
    Rim,
}

impl Paint {
    pub(crate) fn is_backdrop(&self) -> bool {
        matches!(self, Self::Backdrop(_) | Self::TintedBackdrop(_))
    }
}

pub(crate) struct Batch {
    pub(crate) paint: Paint,
    /// In whole pixels.
    pub(crate) clip: Area,
    bounds: Area,
    pub(crate) vertices: Vec<f32>,
    pub(crate) count: u32,
}

/// Measured in pixels, from the top left.
pub struct Frame {
    size: UVec2,
    pub(crate) background: Vec3,
    /// Drawn in place of the background.
    pub scene: Option<Arc<Scene>>,
    clip: Area,
    pub(crate) batches: Vec<Batch>,
}

/// Of a quadrilateral's corners.
const TWO_TRIANGLES: [usize; 6] = [0, 1, 2, 0, 2, 3];

impl Frame {
    pub fn new(size: UVec2, background: Vec3) -> Self {
        Self {
            size,
            background,
            scene: None,
            clip: whole(size),
            batches: Vec::new(),
        }
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// How many draws it will take.
    pub fn draws(&self) -> usize {
        self.batches.len()
    }

    /// What is added from now on shows only inside this.
    pub fn clip_to(&mut self, area: Option<Area>) {
        let area = area.map_or(whole(self.size), |area| area.within(whole(self.size)));
        self.clip = Area {
            min: area.min.round(),
            max: area.max.round(),
        };
    }

    pub fn add_picture(&mut self, picture: &Picture) {
        let sides = Vec2::new(picture.place.x_axis.length(), picture.place.y_axis.length());
        let shrinking = picture.source.size() / (picture.area.size() * sides);
        let level = picture.texture.shrunk_by(shrinking.max_element());
        self.add_textured(Paint::Picture(level.clone()), picture);
    }

    /// For an opaque picture whose texels fall on pixels: it needs no filtering and no blending.
    pub fn add_backdrop(&mut self, picture: &Picture) {
        let texture = picture.texture.unfiltered.clone();
        let paint = if picture.tint.abs_diff_eq(Vec4::ONE, 1e-3) {
            Paint::Backdrop(texture)
        } else {
            Paint::TintedBackdrop(texture)
        };
        self.add_textured(paint, picture);
    }

    fn add_textured(&mut self, paint: Paint, picture: &Picture) {
        let sources = picture.source.corners();
        let [red, green, blue, alpha] = picture.tint.to_array();
        self.add_area(paint, picture.area, picture.place, |corner| {
            let at = sources[corner] / picture.texture.size();
            [at.x, at.y, red, green, blue, alpha]
        });
    }

    /// `rest` gives what the paint's shader needs to know at one of the area's corners.
    pub(crate) fn add_area<const N: usize>(
        &mut self,
        paint: Paint,
        area: Area,
        place: Affine2,
        rest: impl Fn(usize) -> [f32; N],
    ) {
        let corners = area.corners().map(|it| place.transform_point2(it));
        let stretch = Vec2::new(2.0, -2.0) / self.size.as_vec2();
        let Some(batch) = self.batch_for(paint, Area::round(&corners)) else {
            return;
        };
        for corner in TWO_TRIANGLES {
            let place = corners[corner] * stretch + Vec2::new(-1.0, 1.0);
            batch.vertices.extend_from_slice(place.as_ref());
            batch.vertices.extend_from_slice(&rest(corner));
        }
        batch.count += TWO_TRIANGLES.len() as u32;
    }

    /// An earlier batch will do if nothing since then lies under this. `None` if it cannot be seen.
    fn batch_for(&mut self, paint: Paint, bounds: Area) -> Option<&mut Batch> {
        if !bounds.meets(self.clip) {
            return None;
        }
        let seen = bounds.within(self.clip);
        let all = whole(self.size);
        let is_cut = seen != bounds.within(all);
        let clip = if is_cut { self.clip } else { all };
        let suits = |batch: &Batch| {
            let keeps_it_whole = !is_cut && seen.within(batch.clip) == seen;
            batch.paint == paint && (batch.clip == clip || keeps_it_whole)
        };
        let batches = &mut self.batches;
        let found = batches
            .iter()
            .rposition(|batch| suits(batch) || batch.bounds.meets(seen))
            .filter(|&index| suits(&batches[index]));
        let index = found.unwrap_or_else(|| {
            batches.push(Batch {
                paint,
                clip,
                bounds: seen,
                vertices: Vec::new(),
                count: 0,
            });
            batches.len() - 1
        });
        let batch = &mut batches[index];
        batch.bounds = Area::round(&[batch.bounds.min, batch.bounds.max, seen.min, seen.max]);
        Some(batch)
    }
}

fn whole(size: UVec2) -> Area {
    Area {
        min: Vec2::ZERO,
        max: size.as_vec2(),
    }
}
