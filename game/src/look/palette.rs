use bevy::prelude::*;

const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub(crate) const INK: Color = hex(0x3b2a1e);
pub(crate) const CREAM: Color = hex(0xfff6e0);
pub(crate) const GOLD: Color = hex(0xffc83d);
pub(crate) const RED: Color = hex(0xd9503f);
pub(crate) const LEAF: Color = hex(0x6cbf47);
pub(crate) const WOOD: Color = hex(0xa9713f);
pub(crate) const SKY: Color = hex(0x58b7e8);

pub(crate) const WHITE: Color = Color::WHITE;
/// Secondary text, and the greens and reds that are dark enough to read on cream.
pub(crate) const FADED_INK: Color = hex(0x775840);
pub(crate) const DEEP_LEAF: Color = hex(0x357f28);
pub(crate) const DEEP_RED: Color = hex(0xb5392c);
/// An inset on a card, and the empty part of a bar.
pub(crate) const STRAW: Color = hex(0xf2e3bf);
pub(crate) const TAN: Color = hex(0xdcc9a0);
pub(crate) const BLUSH: Color = hex(0xffe3d8);
pub(crate) const ICE: Color = hex(0xdff1fb);
pub(crate) const MINT: Color = hex(0xe0f1c8);
pub(crate) const ORANGE: Color = hex(0xf2a02e);
pub(crate) const GRASS: Color = hex(0x5cae40);
pub(crate) const SEED: Color = hex(0x5fd0b5);
pub(crate) const PLUM: Color = hex(0xa678d0);
pub(crate) const BRONZE: Color = hex(0xcd7f42);
pub(crate) const SILVER: Color = hex(0xc3d0d8);
pub(crate) const BARN: Color = hex(0xb93f30);
pub(crate) const BARN_SHADE: Color = hex(0x8f2f23);
pub(crate) const LOFT: Color = hex(0x4d311c);
pub(crate) const SHELF: Color = hex(0x654022);
pub(crate) const ROPE: Color = hex(0xdcae6c);
/// What the light is multiplied by at dusk.
pub(crate) const DUSK: Color = hex(0xc3b0dc);
/// Behind a dialog.
pub(crate) const SCRIM: Color = Color::srgba(0.12, 0.07, 0.04, 0.72);
