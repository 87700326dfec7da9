//! The title, the pause menu, notices and dialogs. A mode adds its own pages to the pause menu.

mod backups;
mod bringing_in;
pub(crate) mod dialog;
mod handing_out;
pub(crate) mod homestead;
mod news;
mod notice;
mod notice_words;
mod pause;
mod question;
mod quit;
pub(crate) mod rebind;
mod reminder;
pub(crate) mod replace_profile;
mod slots;
mod title;
mod typing;

use bevy::prelude::*;
pub(crate) use bringing_in::{Expected, LinkGiven, PictureGiven, ReplayGiven, bring_in};
pub(crate) use dialog::{dialog, dialog_heading, yes_or_no};
pub(crate) use handing_out::{hand_out, share_text};
pub(crate) use homestead::Occasion;
pub(crate) use notice::is_staying;
pub(crate) use pause::pages::{PausePage, set_pause_page, set_usual_pause_page};
pub(crate) use pause::{PauseTab, exit_to_title, settings};
pub(crate) use question::Question;
pub(crate) use quit::{UnsavedWork, add_unsaved_work};
pub(crate) use title::continue_story;
pub(crate) use typing::{Prompt, Suggestion, explain_empty_list, find_button};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        backups::plugin,
        bringing_in::plugin,
        dialog::plugin,
        homestead::plugin,
        news::plugin,
        notice::plugin,
        pause::plugin,
        question::plugin,
        quit::plugin,
        rebind::plugin,
        reminder::plugin,
        replace_profile::plugin,
        slots::plugin,
        title::plugin,
        typing::plugin,
    ));
}
