//! Weeding: the story's days and its barn, the homestead, the Arcade and the Daily.

pub(crate) mod arcade;
pub(crate) mod attempt;
pub(crate) mod barn;
pub(crate) mod daily;
pub(crate) mod day;
pub(crate) mod ending;
pub(crate) mod evening;
mod help;
pub(crate) mod homestead;
mod keepsake_offer;
mod letter;
mod replant;
pub(crate) mod replay_dialog;
pub(crate) mod results;
pub(crate) mod ribbons;
mod status;
mod summary;
mod wardrobe;
mod widgets;

use bevy::prelude::*;

use crate::menus::{PausePage, set_usual_pause_page};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        arcade::plugin,
        attempt::plugin,
        barn::plugin,
        daily::plugin,
        day::plugin,
        ending::plugin,
        keepsake_offer::plugin,
        letter::plugin,
        replant::plugin,
        replay_dialog::plugin,
        results::plugin,
        summary::plugin,
    ));
    app.add_plugins((
        evening::plugin,
        homestead::plugin,
        ribbons::plugin,
        wardrobe::plugin,
    ));
    set_usual_pause_page(app, PausePage::Status, status::draw);
    set_usual_pause_page(app, PausePage::Help, help::draw);
}
