//! The hues. Views never name one: they name its role, in `color` or `material`.

use bevy::prelude::*;

const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub(super) const INK: Color = hex(0x3b2a1e);
pub(super) const CREAM: Color = hex(0xfff6e0);
pub(super) const GOLD: Color = hex(0xffc83d);
pub(super) const RED: Color = hex(0xd9503f);
pub(super) const LEAF: Color = hex(0x6cbf47);
pub(super) const WOOD: Color = hex(0xa9713f);
pub(super) const SKY: Color = hex(0x58b7e8);
pub(super) const FADED_INK: Color = hex(0x775840);
pub(super) const DEEP_LEAF: Color = hex(0x357f28);
pub(super) const DEEP_RED: Color = hex(0xb5392c);
pub(super) const STRAW: Color = hex(0xf2e3bf);
pub(super) const TAN: Color = hex(0xdcc9a0);
pub(super) const BLUSH: Color = hex(0xffe3d8);
pub(super) const ICE: Color = hex(0xdff1fb);
pub(super) const MINT: Color = hex(0xe0f1c8);
pub(super) const ORANGE: Color = hex(0xf2a02e);
pub(super) const GRASS: Color = hex(0x5cae40);
pub(super) const SEED: Color = hex(0x5fd0b5);
pub(super) const PLUM: Color = hex(0xa678d0);
pub(super) const BRONZE: Color = hex(0xcd7f42);
pub(super) const SILVER: Color = hex(0xc3d0d8);
pub(super) const BARN: Color = hex(0xb93f30);
pub(super) const BARN_SHADE: Color = hex(0x8f2f23);
pub(super) const LOFT: Color = hex(0x4d311c);
pub(super) const SHELF: Color = hex(0x654022);
pub(super) const ROPE: Color = hex(0xdcae6c);
pub(super) const DUSK: Color = hex(0xc3b0dc);
pub(super) const SPRAY: Color = hex(0x9fdcff);
pub(super) const LIME: Color = hex(0xc4f57a);
pub(super) const PINK: Color = hex(0xff7fb0);
pub(super) const SCARLET: Color = hex(0xff5a45);
pub(super) const VIOLET: Color = hex(0xd58cff);
