//! The staff's commands.

mod content;
mod editor;
mod editor_card;
mod entries;
mod forms;
mod log;
mod packs;
mod players;
mod role_rewards;
mod setup;

pub(super) use entries::kind_named;
pub(super) use role_rewards::titles_given;
