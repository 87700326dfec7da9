//! Draws pictures, panels and solids with wgpu, straight into a window or into memory.
//!
//! Colours are sRGB and are blended as they are, like a browser's and the SVG art's. That spares
//! two conversions a pixel, and a pass to copy the result to the window.

mod device;
mod flat;
mod frame;
mod panel;
mod photograph;
mod solids;
mod stream;
mod texture;
mod window;

pub use device::{Canvas, Error};
pub use frame::{Area, Frame, Picture};
pub use panel::Panel;
pub use solids::{Scene, Solid};
pub use texture::Texture;
