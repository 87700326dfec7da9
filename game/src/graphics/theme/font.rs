//! The type scale. A compact screen takes a smaller size, except where one is `fixed`.

use super::Length;

/// Every text is set in one of these sizes, because each font at each size takes 2 MB of textures.
/// At the smallest interface scale the first is 12 pixels.
pub(crate) const TYPE_SCALE: [f32; 10] =
    [15.0, 17.0, 20.0, 23.0, 27.0, 33.0, 42.0, 52.0, 62.0, 96.0];

pub(crate) const SMALL: TextSize = TextSize::fixed(15.0);
/// Text that gives way on a compact screen, as `PROSE` does.
pub(crate) const DETAIL: TextSize = TextSize::new(17.0, 15.0);
pub(crate) const BODY: TextSize = TextSize::fixed(17.0);
pub(crate) const PROSE: TextSize = TextSize::new(20.0, 17.0);
/// Under a picture that needs the room.
pub(crate) const CAPTION: TextSize = TextSize::new(20.0, 15.0);
pub(crate) const LABEL: TextSize = TextSize::fixed(20.0);
/// A name in a narrow side panel.
pub(crate) const NAMEPLATE: TextSize = TextSize::new(23.0, 17.0);
pub(crate) const SUBHEADING: TextSize = TextSize::new(23.0, 20.0);
pub(crate) const HEADING: TextSize = TextSize::new(27.0, 23.0);
pub(crate) const TITLE: TextSize = TextSize::new(33.0, 27.0);
pub(crate) const BANNER: TextSize = TextSize::new(42.0, 33.0);
pub(crate) const DISPLAY: TextSize = TextSize::new(52.0, 33.0);
pub(crate) const HERO: TextSize = TextSize::new(62.0, 42.0);
pub(crate) const LOGO: TextSize = TextSize::new(96.0, 62.0);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TextSize(Length);

impl TextSize {
    const fn new(roomy: f32, compact: f32) -> Self {
        Self(Length::new(roomy, compact))
    }

    const fn fixed(units: f32) -> Self {
        Self::new(units, units)
    }

    /// For a text that must match something that is not on the scale.
    pub(crate) fn nearest(units: f32) -> Self {
        let distance = |size: &f32| (size - units).abs();
        let nearest = TYPE_SCALE
            .into_iter()
            .rev()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        Self::fixed(nearest.unwrap_or(units))
    }

    pub(crate) const fn height(self) -> Length {
        self.0
    }
}

/// Of the outline round letters of this size.
pub(crate) fn outline_width(size: f32) -> f32 {
    0.9 + 0.06 * size
}
