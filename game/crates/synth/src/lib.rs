//! The game's effects and music, made from plucked strings, wooden bars and filtered noise.

mod effects;
mod garden;
mod music;
mod ranch;
mod songs;
mod track;
mod voices;

pub use effects::Effect;
pub use garden::{GardenEffect, kings_march};
pub use music::music;
pub use ranch::{cumbia, fairground};
pub use songs::{Band, Mood, Song};

/// Samples a second. Everything is mono, from -1 to 1.
pub const SAMPLE_RATE: u32 = 44_100;

const RATE: f32 = SAMPLE_RATE as f32;

/// A MIDI note's frequency in hertz.
fn pitch(note: u8) -> f32 {
    440.0 * ((f32::from(note) - 69.0) / 12.0).exp2()
}
