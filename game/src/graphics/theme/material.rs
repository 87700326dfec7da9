//! The colours of particles and props, by what they are made of.

use bevy::prelude::*;

use super::palette;

pub(crate) const BURR: Color = palette::PLUM;
pub(crate) const CARROT: Color = palette::ORANGE;
pub(crate) const CONFETTI_BLUE: Color = palette::SKY;
pub(crate) const CONFETTI_RED: Color = palette::RED;
pub(crate) const CURSE: Color = palette::VIOLET;
pub(crate) const DUST: Color = palette::TAN;
pub(crate) const EMBER: Color = palette::ORANGE;
pub(crate) const FOLIAGE: Color = palette::LEAF;
pub(crate) const LEEK: Color = palette::LIME;
pub(crate) const MUSHROOM: Color = palette::RED;
pub(crate) const OPEN_SKY: Color = palette::SKY;
pub(crate) const PEA: Color = palette::LEAF;
pub(crate) const PUFF: Color = palette::CREAM;
pub(crate) const RADISH: Color = palette::PINK;
pub(crate) const SHIELD: Color = palette::SPRAY;
pub(crate) const SPARK: Color = palette::GOLD;
pub(crate) const STONE: Color = palette::SILVER;
pub(crate) const STRAW: Color = palette::STRAW;
pub(crate) const THREAD: Color = Color::WHITE;
pub(crate) const TOMATO: Color = palette::SCARLET;
pub(crate) const WATER: Color = palette::SKY;
pub(crate) const WOOD: Color = palette::ROPE;
