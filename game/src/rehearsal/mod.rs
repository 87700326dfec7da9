//! Runs the real app without a player: for the smoke test, pictures and the benchmark.

mod bench;
mod catalogue;
mod driver;
mod hands;
mod layout;
mod pictures;
mod smoke;

pub(crate) use bench::Bench;
pub(crate) use pictures::pictures;
pub(crate) use smoke::smoke;
