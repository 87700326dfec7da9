//! A replay that has been opened and checked: watch it, race it or export it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use replay::{Link, Refusal, Replay};
use weeding::Challenge;
use weeding::day::Stars;

use super::attempt::{Role, grandpas_replay, start_attempt};
use super::daily::ranking::Rankings;
use super::day::run::Run;
use super::widgets::mission_line;
use crate::core::{Calendar, Overlay, OverlaySpec, Screen, current_screen, go_to, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{LinkGiven, ReplayGiven, dialog, dialog_heading, hand_out};
use crate::services::system::Errand;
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
    app.add_observer(|given: On<LinkGiven>, mut commands: Commands| {
        let link = given.0.clone();
        commands.queue(|world: &mut World| follow_link(world, link));
    });
}

#[derive(Resource)]
pub(crate) struct Opened {
    pub(crate) replay: Arc<Replay>,
    /// The key of the words that dare the player to race it, if it came by a link.
    pub(crate) dare: Option<&'static str>,
}

pub(super) fn open_replay(world: &mut World, replay: Arc<Replay>) {
    world.insert_resource(Opened { replay, dare: None });
    set_overlay(world, Overlay::Replay);
}

/// Nothing that is being played is left for it.
fn follow_link(world: &mut World, Link { date, ghost }: Link) {
    let is_at_rest = matches!(current_screen(world), Screen::Title | Screen::Arcade);
    if is_at_rest {
        go_to(world, Screen::Daily);
    }
    let is_todays = date == world.resource::<Calendar>().today.date;
    let dare = match ghost {
        Some(ghost) => {
            open_friends_replay(world, ghost.into(), String::new());
            "link-dare"
        }
        None if is_todays && is_at_rest => return,
        None => {
            let his = grandpas_replay(world, Challenge::Daily(date));
            open_replay(world, his.into());
            "link-dare-grandpa"
        }
    };
    world.resource_mut::<Opened>().dare = Some(dare);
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
    let replay = world.resource::<Opened>().replay.clone();
    let name = format!("grandpas-farm-{}", save::replay_name(replay.challenge()));
    hand_out(world, Handed::Replay, &name, "txt", &replay.to_text());
}

fn start_as(world: &mut World, role: fn(Arc<Replay>) -> Role) {
    let replay = world.resource::<Opened>().replay.clone();
    start_attempt(world, replay.challenge(), role(replay));
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let replay = ui.world.resource::<Opened>().replay.clone();
    let dare = ui.world.resource::<Opened>().dare;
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
            if let Some(dare) = dare {
                let mut row = ui.row(space::L);
                row.icon("icons/ghost", size::PICTURE_M);
                row.text(words.get(dare), font::LABEL).grow();
            } else {
                ui.remark("icons/check", words.get("replay-checked"));
                let (icon, key) = if official {
                    ("icons/check", "replay-official")
                } else {
                    ("icons/warning", "replay-unofficial")
                };
                ui.remark(icon, words.get(key));
            }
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
            .insert(Errand::Copy(replay.to_text()))
            .on_press(export);
        let race: Way = ("replay-race", "icons/ghost", Role::Race);
        let watch: Way = ("replay-watch", "icons/film", Role::Watch);
        let [lesser, chief] = if dare.is_some() {
            [watch, race]
        } else {
            [race, watch]
        };
        way_in(&mut buttons, lesser, Style::Good);
        let chief = way_in(&mut buttons, chief, Style::Main);
        if !is_live {
            chief.main();
        }
    });
}

/// A button's key, its icon, and the part that the player takes.
type Way = (&'static str, &'static str, fn(Arc<Replay>) -> Role);

fn way_in<'a>(ui: &'a mut Ui, (key, icon, role): Way, style: Style) -> Ui<'a> {
    ui.button(key, style, Some(icon))
        .on_press(move |world| start_as(world, role))
}
