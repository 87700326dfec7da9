//! The player's profile on disk: versioned, backed up, locked, and never silently lost.

mod backups;
mod day_log;
mod deeds;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
mod disk;
mod document;
mod error;
mod export;
mod fields;
mod folder;
mod import;
mod leftovers;
mod memos;
mod own_files;
mod packs;
mod profile;
mod replays;
mod scores_v1;
mod settings;
mod slots;
mod staging;
mod v1;
mod v3;
mod v4;
mod v4_long_game;

pub use backups::{Backup, Milestone};
pub use day_log::LoggedDay;
pub use deeds::Elsewhere;
pub use document::MAX_BYTES;
pub use error::Error;
pub use export::Export;
pub use fields::{LIMITS, Limits, SaveField, fields};
pub use folder::{Damage, Folder, Loaded, Writer};
pub use import::{Import, read_given};
pub use memos::Memo;
pub use profile::{Hint, Profile};
pub use replays::replay_name;
pub use settings::{
    Binding, Comfort, Degrees, FrameCap, MouseBinding, NumberStyle, Percent, Settings, StompMode,
};
pub use slots::Slot;
