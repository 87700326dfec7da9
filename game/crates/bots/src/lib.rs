//! Models of players. They see what a person sees, and act through the same inputs.

mod campaign;
mod hand;
mod player;
mod shopping;

pub use campaign::{Campaign, DayLog};
pub use hand::Hand;
pub use player::{Models, Order, Player, Skill, UpgradeSet};
