//! The two questions that replace a whole farm: starting over, and importing.

use bevy::prelude::*;
use save::Milestone;
use weeding::Farm;

use super::{Notices, Overlay, add_view, choice, dialog, heading, on_confirm};
use crate::locale::Words;
use crate::look::palette::{MINT, STRAW};
use crate::profile::{self, ArcadeProgress, Incoming, Scores, Store, WholeProfile};
use crate::screens::Screen;
use crate::ui::{Style, Toast, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::StartOver, draw_start_over);
    add_view(app, Overlay::Import, draw_import);
    on_confirm(app, Overlay::StartOver, replace);
    on_confirm(app, Overlay::Import, replace);
}

fn replace(
    mut commands: Commands,
    (current, incoming, overlay): (WholeProfile, Option<Res<Incoming>>, Res<State<Overlay>>),
    (mut store, mut notices): (ResMut<Store>, ResMut<Notices>),
    mut next: (ResMut<NextState<Overlay>>, ResMut<NextState<Screen>>),
    (words, mut toasts): (Res<Words>, MessageWriter<Toast>),
) {
    let old = current.get();
    let (new, scores) = match incoming.filter(|_| *overlay.get() == Overlay::Import) {
        Some(incoming) if store.import(&old, &incoming.0, &mut notices) => {
            toasts.write(Toast::new("icons/import", words.get("toast-imported")));
            (incoming.0.profile.clone(), incoming.0.scores.clone())
        }
        None if store.back_up(&old, Milestone::NewGame, &mut notices) => (
            save::Profile {
                farm: Farm::new(profile::new_world_seed()),
                valley: default(),
                ranch: default(),
                ..old
            },
            None,
        ),
        _ => return,
    };
    commands.queue(|world: &mut World| {
        profile::install(world, new);
        scores
            .into_iter()
            .for_each(|scores| world.insert_resource(Scores(scores)));
    });
    next.0.set(Overlay::None);
    next.1.set(Screen::Title);
}

fn draw_start_over(ui: &mut Ui) {
    let words = &ui.kit.words;
    dialog(ui, 620.0, |ui| {
        heading(ui, "icons/warning", words.get("start-over-title"));
        ui.text(words.get("start-over-text"), 19.0);
        choice(ui, "button-cancel", "profile-new", Style::Danger);
    });
}

fn draw_import(ui: &mut Ui) {
    let (words, incoming) = (&ui.kit.words, ui.world.resource::<Incoming>().0.clone());
    let (stars, days) = (
        ui.world.resource::<ArcadeProgress>().total_stars(),
        ui.world.resource::<Scores>().days.len(),
    );
    let their_days = incoming
        .scores
        .as_ref()
        .map_or(days, |scores| scores.days.len());
    let sides = [
        ("import-current", &ui.kit.farm, stars, days, STRAW),
        (
            "import-incoming",
            &incoming.profile.farm,
            incoming.profile.arcade.total_stars(),
            their_days,
            MINT,
        ),
    ];
    dialog(ui, 700.0, |ui| {
        heading(ui, "icons/import", words.get("import-title"));
        ui.scroll("import", true, 12.0, |ui| {
            ui.grid(2, 16.0).with(|ui| {
                for (key, farm, stars, days, color) in sides {
                    let mut side = ui.inset(4.0).fill(color);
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
            ui.text(words.get("import-text"), 18.0);
        });
        choice(ui, "button-cancel", "import-confirm", Style::Danger);
    });
}
