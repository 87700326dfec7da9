//! The title, the pause menu, notices and dialogs. A mode adds its own pages to the pause menu.

pub(crate) mod dialog;
pub(crate) mod homestead;
mod notice;
mod pause;
mod question;
mod quit;
pub(crate) mod rebind;
pub(crate) mod replace_profile;
mod slots;
mod title;
mod transfer;
mod typing;

use bevy::prelude::*;
pub(crate) use dialog::{dialog, dialog_heading, yes_or_no};
pub(crate) use homestead::Occasion;
pub(crate) use notice::is_staying;
pub(crate) use pause::pages::{PausePage, set_pause_page, set_usual_pause_page};
pub(crate) use pause::{PauseTab, exit_to_title, settings};
pub(crate) use question::Question;
pub(crate) use quit::{UnsavedWork, add_unsaved_work};
pub(crate) use title::continue_story;
pub(crate) use transfer::{
    Expected, PictureGiven, ReplayGiven, hand_out, request_paste, share_text,
};
pub(crate) use typing::{Prompt, Suggestion, explain_empty_list, find_button};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        dialog::plugin,
        homestead::plugin,
        notice::plugin,
        pause::plugin,
        question::plugin,
        quit::plugin,
        rebind::plugin,
        replace_profile::plugin,
        slots::plugin,
        title::plugin,
        transfer::plugin,
        typing::plugin,
    ));
}
