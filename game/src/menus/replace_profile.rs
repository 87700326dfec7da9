//! The two questions that replace a whole farm: starting over, and importing or restoring.

use bevy::prelude::*;
use save::{Import, Milestone};
use weeding::Farm;

use super::dialog::{dialog, dialog_heading, yes_or_no};
use crate::core::{Overlay, Screen, go_to, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::services::locale::Words;
use crate::state::{
    ArcadeProgress, Packs, Scores, Store, back_up, current_profile, install_profile,
    install_scores, new_world_seed, store_import,
};
use crate::ui::{Style, Toast, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::StartOver, default(), draw_start_over);
    add_overlay(app, Overlay::Import, default(), draw_import);
}

/// An import that waits for the player's yes.
#[derive(Resource)]
pub(crate) struct Incoming {
    import: Import,
    is_backup: bool,
}

impl Incoming {
    pub(crate) fn imported(import: Import) -> Self {
        Self {
            import,
            is_backup: false,
        }
    }

    pub(super) fn restored(import: Import) -> Self {
        Self {
            import,
            is_backup: true,
        }
    }

    pub(super) fn propose(self, world: &mut World) {
        world.insert_resource(self);
        set_overlay(world, Overlay::Import);
    }

    /// Of the keys of its title, of its side, of the yes, and of the toast.
    fn keys(&self) -> [&'static str; 4] {
        match self.is_backup {
            true => [
                "restore-title",
                "restore-incoming",
                "backup-restore",
                "toast-restored",
            ],
            false => [
                "import-title",
                "import-incoming",
                "import-confirm",
                "toast-imported",
            ],
        }
    }
}

fn start_over(world: &mut World) {
    if back_up(world, Milestone::NewGame) {
        let farm = Farm::new(new_world_seed());
        let profile = save::Profile {
            farm,
            valley: default(),
            ranch: default(),
            ..current_profile(world)
        };
        install_profile(world, profile);
        go_to(world, Screen::Title);
    }
}

fn import(world: &mut World) {
    let import = world.resource::<Incoming>().import.clone();
    let [.., toast] = world.resource::<Incoming>().keys();
    if store_import(world, &import) {
        install_profile(world, import.profile);
        Packs::refresh(world);
        if let Some(scores) = import.scores {
            install_scores(world, scores);
        }
        let text = world.resource::<Words>().get(toast);
        world.write_message(Toast::new("icons/import", text));
        go_to(world, Screen::Title);
    }
}

fn draw_start_over(ui: &mut Ui) {
    let words = &ui.data.words;
    dialog(ui, size::DIALOG_S, |ui| {
        dialog_heading(ui, "icons/warning", words.get("start-over-title"));
        ui.text(words.get("start-over-text"), font::LABEL);
        yes_or_no(
            ui,
            "button-cancel",
            "profile-new",
            Style::Danger,
            start_over,
        );
    });
}

fn draw_import(ui: &mut Ui) {
    let words = &ui.data.words;
    let incoming = ui.world.resource::<Incoming>().import.clone();
    let [title, their_side, yes, _] = ui.world.resource::<Incoming>().keys();
    let stars = ui.world.resource::<ArcadeProgress>().total_stars();
    let days = ui.world.resource::<Scores>().days.len();
    let their_days = incoming
        .scores
        .as_ref()
        .map_or(days, |scores| scores.days.len());
    let sides = [
        ("import-current", &ui.data.farm, stars, days, color::INSET),
        (
            their_side,
            &incoming.profile.farm,
            incoming.profile.arcade.total_stars(),
            their_days,
            color::PANEL_GOOD,
        ),
    ];
    dialog(ui, size::DIALOG_M, |ui| {
        dialog_heading(ui, "icons/import", words.get(title));
        ui.scroll("import", true, space::L, |ui| {
            ui.grid(2, space::XL).with(|ui| {
                for (key, farm, stars, days, color) in sides {
                    let mut side = ui.inset(space::XS).fill(color);
                    side.caption(&words.get(key));
                    side.remark(
                        "icons/sprout",
                        words.counted("status-harvest", farm.harvest.number()),
                    );
                    side.remark(
                        "icons/flag",
                        words.counted("field-number", farm.field.number()),
                    );
                    side.fact(
                        "icons/sun",
                        words.get("ending-days"),
                        words.count(farm.days_played),
                    );
                    side.fact("icons/star", words.get("arcade-title"), words.count(stars));
                    side.fact(
                        "icons/calendar",
                        words.get("daily-title"),
                        words.counted("daily-streak-days", days as u64),
                    );
                }
            });
            ui.text(words.get("import-text"), font::BODY);
            if !incoming.packs.is_empty() {
                ui.remark(
                    "icons/crate",
                    words.counted("import-packs", incoming.packs.len() as u64),
                );
            }
            if incoming.broken_replays > 0 {
                let broken = incoming.broken_replays as u64;
                ui.remark("icons/film", words.counted("import-broken-replays", broken));
            }
            let replaced = ui
                .world
                .resource::<Store>()
                .folder
                .packs_replaced_by(&incoming);
            if !replaced.is_empty() {
                let names = words.brief(&replaced.join(", "), 200);
                ui.remark(
                    "icons/warning",
                    words.with("import-replaces", &[("packs", &names)]),
                );
            }
        });
        yes_or_no(ui, "button-cancel", yes, Style::Danger, import);
    });
}
