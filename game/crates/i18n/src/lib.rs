//! Texts and numbers in the player's language.

mod language;
mod limits;
mod news;
mod numbers;
mod pseudo;
mod shape;
mod texts;

pub use language::{Code, Language, NotSpoken};
pub use limits::too_intricate;
pub use news::{Highlight, News};
pub use numbers::{Notation, Round};
pub use shape::{Choice, Shape};
pub use texts::{Said, Texts, syntax_error};
