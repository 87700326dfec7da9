//! A replay that is being watched can be stopped, and wound to any moment.

use bevy::prelude::*;
use weeding::day::{TICK, TICKS_PER_SECOND};

use super::run::{Run, change_replay_speed};
use crate::core::{Overlay, Screen, Step};
use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::attempt::Role;
use crate::services::input::Intent;
use crate::ui::{Shortcut, Slide, Style, Ui};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Day).and_then(in_state(Overlay::None));
    app.add_systems(Update, wind_by_keys.run_if(is_open).in_set(Step::Act));
}

/// Seconds of the replay for each second that a key or the stick is held.
const WINDING: f32 = 10.0;

/// Marks what stands for a plant or a coin. Winding makes them all afresh.
#[derive(Component)]
pub(super) struct OfTheMoment;

#[derive(Component)]
pub(crate) struct ReplayCard;

/// In ticks; `None` unless a replay is being watched.
fn length(run: &Run) -> Option<u32> {
    match &run.attempt.as_ref()?.role {
        Role::Watch(replay) => Some(replay.outcome().ticks),
        _ => None,
    }
}

/// It stops short of the last tick, which would end the replay under the player's finger.
fn wind_to(world: &mut World, tick: impl FnOnce(u32, u32) -> u32) {
    let run = world.resource::<Run>();
    let Some(length) = length(run).filter(|_| !run.settled) else {
        return;
    };
    let goal = tick(run.day.ticks(), length).min(length.saturating_sub(TICKS_PER_SECOND / 2));
    wind(world, goal);
}

/// For a day that a script plays.
pub(crate) fn wind(world: &mut World, tick: u32) {
    world.resource_mut::<Run>().wind_to(tick);
    let mut shown = world.query_filtered::<Entity, With<OfTheMoment>>();
    for entity in shown.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
}

fn wind_by_keys(world: &mut World) {
    let lean = world.resource::<Intent>().steer.x;
    let ticks = lean * WINDING * world.resource::<Time>().delta_secs() / TICK as f32;
    if ticks.abs() >= 1.0 {
        wind_to(world, |now, _| now.saturating_add_signed(ticks as i32));
    }
}

fn slide(world: &mut World, slide: Slide) {
    wind_to(world, |now, length| match slide {
        Slide::To(share) => (share * length as f32) as u32,
        Slide::By(steps) => now.saturating_add_signed(i32::from(steps) * TICKS_PER_SECOND as i32),
    });
}

pub(super) fn card(ui: &mut Ui) {
    let words = &ui.data.words;
    let mut card = ui
        .card(space::XS)
        .insert(ReplayCard)
        .fill(color::PANEL_INFO)
        .pad(space::M, space::M);
    card.row(space::M).wrapping().with(|ui| {
        ui.icon("icons/film", size::ICON_M);
        ui.title(words.get("replay-title"), font::LABEL).grow();
        ui.bold("", font::BODY).one_line().saying(
            |world| world.resource::<Run>().day.elapsed().floor(),
            |words, &seconds| words.seconds(seconds),
        );
    });
    let share = |world: &World| {
        let run = world.resource::<Run>();
        run.day.ticks() as f32 / length(run).unwrap_or(0).max(1) as f32
    };
    card.live_slider("timeline", share, slide);
    let mut buttons = card.grid(3, space::S);
    buttons
        .icon_button("icons/rewind")
        .on_press(|world| wind_to(world, |_, _| 0));
    freeze_button(&mut buttons);
    buttons
        .button_with("replay-speed", Style::Plain, |ui| {
            ui.bold("", font::BODY).one_line().saying(
                |world| world.resource::<Run>().replay_speed,
                |words, &speed| words.factor(speed),
            );
        })
        .shortcut(Shortcut::Tab)
        .on_press(change_replay_speed);
}

fn freeze_button(ui: &mut Ui) {
    let icon = |world: &World| match world.resource::<Run>().is_frozen {
        true => "icons/play",
        false => "icons/pause",
    };
    ui.button_with("replay-freeze", Style::Plain, |ui| {
        ui.row(space::NONE)
            .follow(icon, |ui, icon| _ = ui.icon(icon, size::ICON_S));
    })
    .on_press(|world| world.resource_mut::<Run>().is_frozen ^= true);
}
