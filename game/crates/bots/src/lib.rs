//! Models of players. They see what a person sees, and act through the same inputs.

mod campaign;
mod fumbler;
mod gardener;
mod hand;
mod handyman;
mod planning;
mod player;
mod rambler;
mod shopping;

pub use campaign::{Campaign, DayLog};
pub use fumbler::play_game;
pub use hand::Hand;
pub use handyman::Handyman;
pub use player::{Models, Order, Player, Skill, UpgradeSet};
pub use rambler::Rambler;
