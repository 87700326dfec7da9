//! The profile and the packs as resources, and saving them.

pub(crate) mod autosave;
mod notices;
mod packs;
mod profile;
mod rules;
mod saver;
mod store;

pub(crate) use autosave::{Autosave, SaveNow, SavedAgain};
use bevy::prelude::*;
pub(crate) use notices::{Handed, ImportFault, Notice, Notices, PackTrouble, notify};
pub(crate) use packs::{Packs, PacksReread};
pub(crate) use profile::{
    ArcadeProgress, Learned, PlayInProgress, Prefs, RanchProgress, Receipts, Scores, Slots, Story,
    ValleyProgress, add_play_in_progress, current_profile, install_profile, install_scores,
    new_world_seed, open_profile, switch_slot,
};
pub(crate) use rules::{Rules, boosted_rules, official, referee, valley_bonuses};
pub(crate) use saver::rescue;
pub(crate) use store::{Store, back_up, log_day, note_profile, remove_backup, store_import};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(autosave::plugin);
}
