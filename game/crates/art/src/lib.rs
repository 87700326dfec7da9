//! Turns the SVG sprites, the fonts and noise into pixels. It knows no engine.

mod atlas;
pub mod backdrop;
mod canvas;
mod check;
mod circle;
mod emblem;
mod glyphs;
mod looks;
mod picture;
mod postcard;

pub use atlas::{Atlas, Detail, Frame};
pub use canvas::{sprite, sprite_of_height};
pub use check::{Flaw, check};
pub use circle::{CIRCLE_MARGIN, circle, dressed_circle};
pub use emblem::{IconShape, app_icon, banner, caption};
pub use looks::sample_of;
pub use picture::Picture;
pub use postcard::{landscape, postcard};

#[derive(Debug, thiserror::Error)]
#[error("game/assets/art/{name}.svg: {cause}")]
pub struct Error {
    name: String,
    cause: String,
}

impl Error {
    /// Without the file's name.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// The outline of everything.
const INK: &str = "#3b2a1e";
