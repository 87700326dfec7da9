//! What the compiler cannot see in the game's source: its layers, and the names that it gives as
//! strings.

mod layers;
mod names;
mod source;
