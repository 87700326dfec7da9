//! Texts and numbers in the player's language.

mod language;
mod numbers;
mod pseudo;
mod texts;

pub use language::Language;
pub use numbers::{Notation, Round};
pub use texts::{Said, Texts};
