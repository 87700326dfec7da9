//! `--resolution`.

use std::fmt;
use std::str::FromStr;

use bevy::prelude::*;

use crate::services::viewport::{BASE, SMALLEST_WINDOW};

/// A window's size in physical pixels, written `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resolution(UVec2);

impl Resolution {
    const LARGEST_SIDE: u32 = 8192;

    pub fn width(self) -> u32 {
        self.0.x
    }

    pub fn height(self) -> u32 {
        self.0.y
    }

    pub(crate) fn pixels(self) -> UVec2 {
        self.0
    }
}

impl Default for Resolution {
    fn default() -> Self {
        Self(BASE.as_uvec2())
    }
}

impl fmt::Display for Resolution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.0.x, self.0.y)
    }
}

impl FromStr for Resolution {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| {
                Some(UVec2::new(width.parse().ok()?, height.parse().ok()?))
            });
        let size = sides.ok_or("write the width and the height, as in 1280x720")?;
        let fits = size.cmpge(SMALLEST_WINDOW).all() && size.max_element() <= Self::LARGEST_SIDE;
        fits.then_some(Self(size)).ok_or(format!(
            "must be from {} to {}",
            Self(SMALLEST_WINDOW),
            Self(UVec2::splat(Self::LARGEST_SIDE))
        ))
    }
}
