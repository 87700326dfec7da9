//! Texts and numbers in the player's language.

mod language;
mod numbers;
mod pseudo;
mod shape;
mod texts;

pub use language::Language;
pub use numbers::{Notation, Round};
pub use shape::Shape;
pub use texts::{Said, Texts, syntax_error};
