//! The spacing scale, for gaps, padding and margins. From `L` up, a compact screen takes less.

use super::Length;

pub(crate) const NONE: Length = Length::fixed(0.0);
pub(crate) const XXS: Length = Length::fixed(2.0);
pub(crate) const XS: Length = Length::fixed(4.0);
pub(crate) const S: Length = Length::fixed(6.0);
pub(crate) const M: Length = Length::fixed(8.0);
/// For a stack that only just fits on a compact screen.
pub(crate) const M_SQUEEZED: Length = Length::new(8.0, 4.0);
pub(crate) const L: Length = Length::new(12.0, 8.0);
pub(crate) const XL: Length = Length::new(16.0, 10.0);
pub(crate) const XXL: Length = Length::new(20.0, 10.0);
pub(crate) const XXXL: Length = Length::new(32.0, 12.0);
