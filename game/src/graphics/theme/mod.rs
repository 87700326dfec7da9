//! How the interface looks: colours by role, and scales of type, space and size.
//!
//! A view names a step of a scale, and the step knows what it becomes on a compact screen.

pub(crate) mod color;
pub(crate) mod font;
pub(crate) mod material;
pub(crate) mod motion;
mod palette;
pub(crate) mod size;
pub(crate) mod space;

pub(crate) use font::{TYPE_SCALE, TextSize};

use crate::services::viewport::Viewport;

/// In interface units. A bare number becomes one that is the same on every screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length {
    roomy: f32,
    compact: f32,
}

impl Length {
    pub(crate) const fn new(roomy: f32, compact: f32) -> Self {
        Self { roomy, compact }
    }

    pub(crate) const fn fixed(units: f32) -> Self {
        Self::new(units, units)
    }

    pub(crate) const fn times(self, factor: f32) -> Self {
        Self::new(self.roomy * factor, self.compact * factor)
    }

    pub(crate) fn resolve(self, viewport: &Viewport) -> f32 {
        if viewport.is_compact() {
            self.compact
        } else {
            self.roomy
        }
    }
}

impl From<f32> for Length {
    fn from(units: f32) -> Self {
        Self::fixed(units)
    }
}
