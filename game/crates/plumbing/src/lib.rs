//! What any program needs, each as one library call in one place.

pub mod files;
mod print;
pub mod suggest;
pub mod text;
