//! Runs the real app without a player: for the smoke test, and for pictures.

mod catalogue;
mod driver;
mod hands;
mod layout;
mod pictures;
mod smoke;

pub(crate) use pictures::pictures;
pub(crate) use smoke::smoke;
