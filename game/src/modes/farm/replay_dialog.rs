//! A replay that has been opened and checked: watch it, race it or export it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use replay::{Refusal, Replay};
use weeding::Challenge;
use weeding::day::Stars;

use super::attempt::{Role, start_attempt};
use super::daily::ranking::Rankings;
use super::day::run::Run;
use super::widgets::mission_line;
use crate::core::{Overlay, OverlaySpec, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{ReplayGiven, dialog, dialog_heading, hand_out};
use crate::state::{Handed, Notice, Scores, Store, notify, official, referee};
use crate::ui::{Style, Ui, add_overlay, stars};

pub(super) fn plugin(app: &mut App) {
    add_overlay(
        app,
        Overlay::Replay,
        OverlaySpec {
            survives_interruption: true,
            ..default()
        },
        draw,
    );
    app.add_observer(|given: On<ReplayGiven>, mut commands: Commands| {
        let replay = given.replay.clone();
        let friend = given.file.as_deref().map(friend_of).unwrap_or_default();
        commands.queue(|world: &mut World| open_friends_replay(world, replay, friend));
    });
}

#[derive(Resource, Deref)]
pub(crate) struct Opened(pub(crate) Arc<Replay>);

pub(super) fn open_replay(world: &mut World, replay: Arc<Replay>) {
    world.insert_resource(Opened(replay));
    set_overlay(world, Overlay::Replay);
}

pub(super) fn open_best_replay(world: &mut World, challenge: Challenge) {
    match world.resource::<Store>().best_replay(challenge) {
        Some(replay) => open_replay(world, replay),
        None => {
            let file = format!("replays/{}.txt", save::replay_name(challenge));
            notify(world, Notice::ReplayRefused(Refusal::Unreadable(file)));
        }
    }
}

fn open_friends_replay(world: &mut World, replay: Arc<Replay>, friend: String) {
    if let Some(date) = referee(world).ranks(&replay) {
        world.resource_scope(|world, mut scores: Mut<Scores>| {
            world.resource_mut::<Rankings>().submit(
                &mut scores,
                date,
                replay.standing(Some(friend)),
            );
        });
    }
    open_replay(world, replay);
}

/// A friend's name, taken from their file's, is cut to this many characters.
const NAME_LENGTH: usize = 16;

/// `Ana.txt` is Ana's. A file that still has the name that the game gave it is nobody's.
fn friend_of(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let drawable = stem
        .chars()
        .filter(|c| (' '..='~').contains(c) || ('À'..='ÿ').contains(c));
    if stem.starts_with("grandpas-farm-") {
        String::new()
    } else {
        drawable.take(NAME_LENGTH).collect()
    }
}

fn export(world: &mut World) {
    let replay = world.resource::<Opened>().0.clone();
    let name = format!("grandpas-farm-{}", save::replay_name(replay.challenge()));
    hand_out(world, Handed::Replay, &name, "txt", &replay.to_text());
}

fn start_as(world: &mut World, role: fn(Arc<Replay>) -> Role) {
    let replay = world.resource::<Opened>().0.clone();
    start_attempt(world, replay.challenge(), role(replay));
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let replay = ui.world.resource::<Opened>().0.clone();
    let outcome = replay.outcome();
    let official = replay.is_official(official());
    let is_live = ui.world.get_resource::<Run>().is_some_and(Run::is_live);
    let (mode, name) = match replay.challenge() {
        Challenge::Arcade(level) => (
            "arcade-title",
            words.counted("arcade-level", level.number()),
        ),
        Challenge::Daily(date) => ("daily-title", words.date(date, "date-medium")),
        Challenge::Contest(contest) => (
            "homestead-tab-fair",
            words.get(&format!("contest-{contest}")),
        ),
    };
    dialog(ui, size::DIALOG_L, |ui| {
        dialog_heading(ui, "icons/film", format!("{} · {name}", words.get(mode)));
        ui.scroll("replay", true, space::M, |ui| {
            ui.inset(space::NONE).as_row(space::L).with(|ui| {
                mission_line(ui, replay.setup(), font::SUBHEADING).grow();
                match (replay.setup().mission, outcome.stars) {
                    (None, _) => {
                        _ = ui
                            .bold(words.count(outcome.score), font::BANNER)
                            .color(color::TEXT_GOOD)
                            .one_line();
                    }
                    (Some(_), Stars::NONE) => _ = ui.note(words.get("replay-unfinished")),
                    (Some(_), earned) => {
                        stars(ui, earned, size::ICON_L);
                        ui.bold(words.seconds(outcome.record().seconds()), font::HEADING)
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
        let mut buttons = ui.grid(4, space::M).rigid().min_height(size::BUTTON_ROW);
        let back = buttons
            .button("button-back", Style::Plain, None)
            .closes_dialog();
        if is_live { back.main() } else { back }.way_back();
        buttons
            .button("replay-export", Style::Plain, Some("icons/export"))
            .on_press(export);
        buttons
            .button("replay-race", Style::Good, Some("icons/ghost"))
            .on_press(|world| start_as(world, Role::Race));
        let watch = buttons
            .button("replay-watch", Style::Main, Some("icons/film"))
            .on_press(|world| start_as(world, Role::Watch));
        if !is_live {
            watch.main();
        }
    });
}
