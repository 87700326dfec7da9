//! Runs the real app without a player: for the smoke test, pictures and the benchmark. Nothing that
//! it drives knows that it exists.

pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod capture_language;
mod catalogue;
pub(crate) mod crashing;
pub(crate) mod driver;
mod events;
mod farms;
mod file_entries;
pub(crate) mod film;
pub(crate) mod flow;
mod garden_entries;
mod glyphs;
mod homestead_entries;
pub(crate) mod pictures;
pub(crate) mod places;
mod ranch_entries;
mod reset;
pub(crate) mod resolution;
pub(crate) mod smoke;
mod staging;
mod stand_ins;
pub(crate) mod studio;
mod valley_entries;
mod workshop_entries;
