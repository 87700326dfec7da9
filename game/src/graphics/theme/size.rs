//! The sizes of things.

use super::Length;

/// Icons in rows, tiles and buttons, which are the same on every screen.
pub(crate) const ICON_XS: Length = Length::fixed(20.0);
pub(crate) const ICON_S: Length = Length::fixed(24.0);
pub(crate) const ICON_M: Length = Length::fixed(30.0);
pub(crate) const ICON_L: Length = Length::fixed(36.0);
pub(crate) const ICON_XL: Length = Length::fixed(44.0);
pub(crate) const ICON_XXL: Length = Length::fixed(54.0);
pub(crate) const ICON_XXXL: Length = Length::fixed(64.0);

/// Illustrations, which give way on a compact screen.
pub(crate) const PICTURE_XS: Length = Length::new(44.0, 30.0);
pub(crate) const PICTURE_S: Length = Length::new(54.0, 36.0);
pub(crate) const PICTURE_M: Length = Length::new(78.0, 54.0);
pub(crate) const PICTURE_L: Length = Length::new(104.0, 60.0);
pub(crate) const PICTURE_XL: Length = Length::new(140.0, 84.0);
pub(crate) const PICTURE_XXL: Length = Length::new(168.0, 104.0);

pub(crate) const BAR_THIN: Length = Length::fixed(11.0);
pub(crate) const BAR_SLIM: Length = Length::fixed(16.0);
pub(crate) const BAR_MEDIUM: Length = Length::new(22.0, 18.0);
pub(crate) const BAR_THICK: Length = Length::new(30.0, 26.0);

pub(crate) const CORNER_XS: Length = Length::fixed(6.0);
pub(crate) const CORNER_S: Length = Length::fixed(10.0);
pub(crate) const CORNER_M: Length = Length::fixed(12.0);
pub(crate) const CORNER_L: Length = Length::fixed(15.0);
pub(crate) const CORNER_XL: Length = Length::fixed(18.0);
/// A disc or a pill, whatever its size.
pub(crate) const CORNER_ROUND: Length = Length::fixed(999.0);

pub(crate) const BORDER_THIN: Length = Length::fixed(2.0);
pub(crate) const BORDER: Length = Length::fixed(3.0);
pub(crate) const BORDER_THICK: Length = Length::fixed(4.0);
/// The darker edge under a button or a card.
pub(crate) const LIP: Length = Length::fixed(5.0);

/// Heights.
pub(crate) const FOOTER: Length = Length::new(36.0, 28.0);
pub(crate) const VALUE_BOX: Length = Length::fixed(36.0);
pub(crate) const ROW: Length = Length::fixed(44.0);
pub(crate) const BUTTON_ROW: Length = Length::fixed(58.0);
pub(crate) const MAIN_BUTTON: Length = Length::new(68.0, 60.0);

/// Widths.
pub(crate) const COUNT_COLUMN: Length = Length::fixed(44.0);
pub(crate) const PERCENT_COLUMN: Length = Length::fixed(56.0);
pub(crate) const BUTTON_SQUAT: Length = Length::fixed(64.0);
pub(crate) const BUTTON_WIDE: Length = Length::fixed(240.0);
pub(crate) const BUTTON_WIDEST: Length = Length::fixed(330.0);
pub(crate) const DIALOG_S: Length = Length::fixed(620.0);
pub(crate) const DIALOG_M: Length = Length::fixed(700.0);
pub(crate) const DIALOG_L: Length = Length::fixed(800.0);
pub(crate) const DIALOG_XL: Length = Length::fixed(880.0);
pub(crate) const DIALOG_XXL: Length = Length::fixed(1060.0);
