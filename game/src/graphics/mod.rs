//! What every screen draws with: the theme, sprites, the backdrop, the camera and particles.

mod backdrop;
mod camera;
pub(crate) mod drawing;
pub(crate) mod particles;
mod solids;
mod sprites;
pub(crate) mod theme;
mod visibility;

pub(crate) use backdrop::{BackdropSprite, CurrentBackdrop, baking_scale};
use bevy::prelude::*;
pub(crate) use camera::Shake;
pub(crate) use particles::{Particle, Particles, Space};
pub(crate) use solids::{DrawList, Lens, Solids};
pub(crate) use sprites::{Pose, Sprites, image_of};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        backdrop::plugin,
        camera::plugin,
        drawing::plugin,
        particles::plugin,
        solids::plugin,
        sprites::plugin,
        visibility::plugin,
    ));
}

/// What is in front of what, in the world.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Backdrop,
    Ground,
    /// Sorted by how far down the screen it stands.
    Standing,
    Bars,
    Coins,
    Particles,
    /// Pests and a guard's props. No effect may hide them, or the boss.
    Visitors,
    Boss,
    Circle,
    Air,
    Numbers,
    Warnings,
}

impl Depth {
    pub(crate) fn at(self, place: Vec2) -> Vec3 {
        place.extend(f32::from(self as u8) * 10.0 - place.y / 1000.0)
    }
}

/// From 0 to 1 as `through` goes from 0 to 1, overshooting a little on the way.
pub(crate) fn spring(through: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped(through)
}

/// From 0 up to 1 and back as `through` goes from 0 to 1, and 0 outside that.
pub(crate) fn arch(through: f32) -> f32 {
    (4.0 * through * (1.0 - through)).max(0.0)
}

/// What is in front of what, in the interface. Only the frontmost layer with controls takes input.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Screen,
    Effects,
    Overlay,
    Toasts,
    Curtain,
}

impl Layer {
    pub(crate) fn z(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}
