//! The colours of the interface, by role.

use bevy::prelude::*;

use super::palette;

pub(crate) const TEXT: Color = palette::INK;
pub(crate) const TEXT_MUTED: Color = palette::FADED_INK;
/// The green and the red that are dark enough to read on a panel.
pub(crate) const TEXT_GOOD: Color = palette::DEEP_LEAF;
pub(crate) const TEXT_BAD: Color = palette::DEEP_RED;
pub(crate) const TEXT_ON_COLOR: Color = Color::WHITE;
pub(crate) const TEXT_ON_DARK: Color = palette::CREAM;
pub(crate) const TEXT_MUTED_ON_DARK: Color = palette::TAN;
pub(crate) const TEXT_BAD_ON_DARK: Color = palette::BLUSH;
pub(crate) const TEXT_CRITICAL: Color = palette::ORANGE;
/// A price in seeds that can be paid.
pub(crate) const TEXT_SEEDS: Color = palette::SEED;

pub(crate) const OUTLINE: Color = palette::INK;
pub(crate) const PANEL: Color = palette::CREAM;
pub(crate) const PANEL_GOOD: Color = palette::MINT;
pub(crate) const PANEL_BAD: Color = palette::BLUSH;
pub(crate) const PANEL_INFO: Color = palette::ICE;
/// A tinted part of a panel.
pub(crate) const INSET: Color = palette::STRAW;
pub(crate) const TEXT_FIELD: Color = Color::WHITE;
pub(crate) const HEADER: Color = palette::BARN;
pub(crate) const SCROLLBAR: Color = palette::WOOD;
/// Behind a dialog.
pub(crate) const SCRIM: Color = Color::srgba(0.12, 0.07, 0.04, 0.6);
/// What a screen fades from.
pub(crate) const DARKNESS: Color = palette::INK;

/// The dark ground of the tree, the bank and the comics.
pub(crate) const STAGE: Color = palette::LOFT;
pub(crate) const STAGE_CARD: Color = palette::SHELF;
pub(crate) const STAGE_OUTLINE: Color = palette::WOOD;
pub(crate) const STAGE_SELECTION: Color = palette::CREAM;
pub(crate) const STAGE_LINK: Color = palette::ROPE;
pub(crate) const STAGE_FLASHBACK: Color = palette::PLUM;

pub(crate) const BUTTON_MAIN: Color = palette::ORANGE;
pub(crate) const BUTTON_GOOD: Color = palette::GRASS;
pub(crate) const BUTTON_CLOSED_TAB: Color = palette::BARN_SHADE;

/// The focus ring, sliders and breath.
pub(crate) const ACCENT: Color = palette::SKY;
pub(crate) const PROGRESS: Color = palette::LEAF;
pub(crate) const REWARD: Color = palette::GOLD;
pub(crate) const DANGER: Color = palette::RED;
/// Where the player is now: today's bar, and the next level.
pub(crate) const CURRENT: Color = palette::ORANGE;
pub(crate) const DONE: Color = palette::GRASS;
/// What is empty, off or locked.
pub(crate) const INACTIVE: Color = palette::TAN;

pub(crate) const TIER_BRONZE: Color = palette::BRONZE;
pub(crate) const TIER_SILVER: Color = palette::SILVER;
pub(crate) const TIER_GOLD: Color = palette::GOLD;

pub(crate) const BRANCH_HOE: Color = palette::SCARLET;
pub(crate) const BRANCH_YARD: Color = palette::LEAF;
pub(crate) const BRANCH_BOOTS: Color = palette::PLUM;
pub(crate) const BRANCH_PANTRY: Color = palette::SKY;
pub(crate) const BRANCH_MARKET: Color = palette::GOLD;

/// What a picture is multiplied by.
pub(crate) const TINT_NONE: Color = Color::WHITE;
pub(crate) const TINT_FAINT: Color = Color::srgba(1.0, 1.0, 1.0, 0.3);
pub(crate) const TINT_SILHOUETTE: Color = Color::srgba(0.0, 0.0, 0.0, 0.3);
/// For a shape on the dark ground.
pub(crate) const TINT_OUTLINE: Color = Color::srgba(0.0, 0.0, 0.0, 0.6);
pub(crate) const TINT_LOCKED: Color = Color::srgba(0.9, 0.8, 0.7, 0.6);
pub(crate) const TINT_RULED_OUT: Color = Color::srgba(0.5, 0.45, 0.4, 0.35);
pub(crate) const TINT_SOAKED: Color = palette::SPRAY;
pub(crate) const TINT_SPENT: Color = Color::srgb(0.62, 0.66, 0.55);
pub(crate) const TINT_DUSK: Color = palette::DUSK;
