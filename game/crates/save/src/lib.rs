//! The player's profile on disk: versioned, backed up, locked, and never silently lost.

mod backups;
mod day_log;
mod deeds;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod disk;
mod document;
mod error;
mod fields;
mod folder;
mod packs;
mod profile;
mod replays;
mod scores_v1;
mod settings;
mod slots;
mod transfer;
mod v1;
mod v3;
mod v4;
mod v4_long_game;

pub use backups::Milestone;
pub use day_log::LoggedDay;
pub use deeds::Elsewhere;
pub use error::Error;
pub use fields::{LIMITS, Limits, SaveField, fields};
pub use folder::{Damage, Folder, Loaded, Writer};
pub use profile::{Hint, Profile};
pub use replays::replay_name;
pub use settings::{
    Binding, Comfort, Degrees, MouseBinding, NumberStyle, Percent, Settings, StompMode,
};
pub use slots::Slot;
pub use transfer::{Export, Import, read_given};
