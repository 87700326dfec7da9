//! Counts a day exactly once: at dusk, or as far as it got when the player leaves it.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;

use super::Run;
use super::run::{DUSK, Phase};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::challenge;
use crate::overlays::Overlay;
use crate::profile::{Rules, Story};
use crate::screens::Screen;
use crate::screens::results::Results;
use crate::screens::summary::Summary;

pub(super) fn plugin(app: &mut App) {
    let is_due = |run: Res<Run>, mut exits: MessageReader<AppExit>| {
        exits.read().count() > 0 || run.day.is_over() && !run.settled
    };
    app.add_systems(
        Update,
        call_it_a_day
            .run_if(in_state(Screen::Day))
            .in_set(Step::Act),
    );
    app.add_systems(
        Update,
        settle
            .run_if(in_state(Screen::Day).and_then(is_due))
            .in_set(Step::Derive),
    );
    app.add_systems(
        OnExit(Screen::Day),
        (settle, |mut run: ResMut<Run>| run.abandon()).chain(),
    );
}

fn call_it_a_day(
    mut pressed: MessageReader<Pressed>,
    mut run: ResMut<Run>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    if pressed.read().any(|pressed| pressed.0 == Action::EndDay) {
        run.day.end();
        overlay.set(Overlay::None);
    }
}

fn settle(world: &mut World) {
    let mut run = world.resource_mut::<Run>();
    // A day whose clock never started was not played.
    if run.settled || run.day.ticks() == 0 && !run.day.is_over() {
        return;
    }
    run.day.end();
    run.abandon();
    run.phase = Phase::Dusk { left: DUSK };
    let tally = run.day.tally().clone();
    match run.attempt.clone() {
        None => {
            let rules = world.resource::<Rules>().clone();
            let dusk = world.resource_mut::<Story>().finish_day(&rules, &tally);
            world.insert_resource(Summary { dusk, tally });
        }
        Some(attempt) => {
            let replay = Arc::new(Replay::record(
                attempt.challenge,
                run.day.setup().clone(),
                std::mem::take(&mut run.inputs),
            ));
            let is_best = challenge::enter(world, &attempt, &replay);
            world.insert_resource(Results {
                attempt,
                replay,
                tally,
                is_best,
            });
        }
    }
}
