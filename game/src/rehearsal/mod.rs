//! Runs the real app without a player: for the smoke test, pictures and the benchmark.

mod audit;
mod bench;
mod catalogue;
mod driver;
mod flow;
mod glyphs;
mod hands;
mod pictures;
mod ranch_entries;
mod smoke;
mod studio;
mod valley_entries;

pub use audit::{Fault, Finding};
pub(crate) use bench::Bench;
pub(crate) use flow::WAYS;
pub(crate) use pictures::pictures;
pub(crate) use smoke::smoke;
pub use studio::{Shot, Studio, screens};
