//! A replay that has been opened and checked: watch it, race it or export it.

use std::sync::Arc;

use bevy::prelude::*;
use replay::{Refusal, Replay};
use weeding::Challenge;
use weeding::day::Stars;

use super::{Notice, Notices, Overlay, add_view, dialog, heading};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::look::palette::DEEP_LEAF;
use crate::profile::{self, Store};
use crate::screens::{Results, Run, mission_line, stars};
use crate::ui::{Style, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::Replay, draw);
    app.add_systems(Update, open.in_set(Step::Act));
}

#[derive(Resource, Deref)]
pub(crate) struct Opened(pub(crate) Arc<Replay>);

fn open(
    mut commands: Commands,
    mut pressed: MessageReader<Pressed>,
    (store, results): (Res<Store>, Option<Res<Results>>),
    (mut notices, mut overlay): (ResMut<Notices>, ResMut<NextState<Overlay>>),
) {
    for &Pressed(action) in pressed.read() {
        let replay = match (action, &results) {
            (Action::OpenBest(challenge), _) => store
                .best_replay(challenge)
                .ok_or_else(|| save::replay_name(challenge)),
            (Action::OpenLast, Some(results)) => Ok(results.replay.clone()),
            _ => continue,
        };
        match replay {
            Ok(replay) => {
                commands.insert_resource(Opened(replay));
                overlay.set(Overlay::Replay);
            }
            Err(name) => {
                notices.push_back(Notice::ReplayRefused(Refusal::Unreadable(format!(
                    "replays/{name}.txt"
                ))));
            }
        }
    }
}

fn draw(ui: &mut Ui) {
    let (words, replay) = (&ui.kit.words, ui.world.resource::<Opened>().0.clone());
    let (outcome, official) = (replay.outcome(), replay.is_official(profile::official()));
    let is_live = ui.world.get_resource::<Run>().is_some_and(Run::is_live);
    let (mode, name) = match replay.challenge() {
        Challenge::Arcade(level) => (
            "arcade-title",
            words.counted("arcade-level", level.number()),
        ),
        Challenge::Daily(date) => ("daily-title", words.date(date, "date-medium")),
    };
    dialog(ui, 760.0, |ui| {
        heading(ui, "icons/film", format!("{} · {name}", words.get(mode)));
        ui.scroll("replay", true, 8.0, |ui| {
            ui.inset(0.0).as_row(14.0).with(|ui| {
                mission_line(ui, replay.setup(), 22.0).grow();
                match (replay.setup().mission, outcome.stars) {
                    (None, _) => {
                        _ = ui
                            .bold(words.count(outcome.score), 40.0)
                            .color(DEEP_LEAF)
                            .one_line()
                    }
                    (Some(_), Stars::NONE) => _ = ui.note(words.get("replay-unfinished")),
                    (Some(_), earned) => {
                        stars(ui, earned, 40.0);
                        ui.bold(words.seconds(outcome.record().seconds()), 28.0)
                            .one_line();
                    }
                }
            });
            ui.remark("icons/check", words.get("replay-checked"));
            let (icon, key) = if official {
                ("icons/check", "replay-official")
            } else {
                ("icons/warning", "replay-unofficial")
            };
            ui.remark(icon, words.get(key));
            if is_live {
                ui.remark("icons/warning", words.get("replay-ends-day"));
            }
        });
        let mut buttons = ui
            .grid(4, 10.0)
            .rigid()
            .node(|node| node.min_height = px(58));
        let back = buttons.button(Action::Close, Style::Plain, None, "button-back");
        if is_live { back.main() } else { back }.way_back();
        buttons.button(
            Action::ExportReplay,
            Style::Plain,
            Some("icons/export"),
            "replay-export",
        );
        buttons.button(
            Action::Race,
            Style::Good,
            Some("icons/ghost"),
            "replay-race",
        );
        let watch = buttons.button(
            Action::Watch,
            Style::Main,
            Some("icons/film"),
            "replay-watch",
        );
        if !is_live {
            watch.main();
        }
    });
}
