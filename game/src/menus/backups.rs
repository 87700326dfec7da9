//! The farm as it was on earlier days, and before each step that replaced it.

use bevy::prelude::*;
use save::{Backup, Settings};
use weeding::Site;

use super::dialog::{dialog, dialog_heading};
use super::question::Question;
use super::replace_profile::Incoming;
use super::title::progress_line;
use crate::core::{Overlay, OverlaySpec, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::services::locale::Words;
use crate::state::{Prefs, Store, remove_backup};
use crate::ui::{Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    let spec = OverlaySpec {
        survives_interruption: true,
        ..default()
    };
    add_overlay(app, Overlay::Backups, spec, draw);
}

/// The settings are the device's, and stay. What is worn was won by the farm.
fn restore(world: &mut World, backup: &Backup) {
    let mut import = backup.to_import();
    import.profile.settings = Settings {
        looks: import.profile.settings.looks,
        ..world.resource::<Prefs>().0.clone()
    };
    Incoming::restored(import).propose(world);
}

fn remove(world: &mut World, backup: &Backup) {
    let about = progress_line(world.resource::<Words>(), &backup.profile.farm);
    let backup = backup.clone();
    Question::ask(world, "remove-backup", &about, move |world| {
        remove_backup(world, &backup);
        set_overlay(world, Overlay::Backups);
    });
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let backups = ui.world.resource::<Store>().folder.backups();
    dialog(ui, size::DIALOG_L, |ui| {
        dialog_heading(ui, "icons/rewind", words.get("backups-title"));
        ui.scroll("backups", true, space::S, |ui| {
            if backups.is_empty() {
                let mut row = ui.inset(space::NONE).as_row(space::XL);
                row.icon("people/grandpa_portrait", size::PICTURE_L);
                row.text(words.get("backups-none"), font::LABEL).grow();
            }
            for (index, backup) in backups.into_iter().enumerate() {
                card(ui, index, backup);
            }
        });
        ui.button("button-back", Style::Plain, None)
            .closes_dialog()
            .rigid()
            .main()
            .way_back();
    });
}

fn card(ui: &mut Ui, index: usize, backup: Backup) {
    let words = &ui.data.words;
    let farm = &backup.profile.farm;
    let (fill, moment) = match backup.before {
        Some(milestone) => (color::PANEL_GOOD, format!("backup-before-{milestone}")),
        None => (color::INSET, "backup-day".into()),
    };
    let card = ui.inset(space::NONE).as_row(space::L).fill(fill);
    let mut card = card.pad(space::L, space::XS);
    let stage = farm.homestead.stage(Site::Porch);
    card.picture(&format!("homestead/porch_{stage}"), size::PICTURE_M);
    card.column(space::XXS).grow().with(|ui| {
        ui.caption(&words.get(&moment));
        ui.title(progress_line(words, farm), font::LABEL);
        ui.remark("icons/coin", words.coins(farm.coins));
    });
    // The others make way by themselves.
    if backup.before.is_some() {
        let backup = backup.clone();
        card.icon_button("icons/trash")
            .named(&format!("remove/{index}"))
            .on_press(move |world| remove(world, &backup));
    }
    card.button("backup-restore", Style::Good, None)
        .named(&format!("restore/{index}"))
        .rigid()
        .on_press(move |world| restore(world, &backup));
}
