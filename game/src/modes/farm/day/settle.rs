//! Counts a day exactly once: at dusk, or as far as it got when the player leaves it.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use weeding::Kind;

use super::outing::Outing;
use super::run::{DUSK, Phase, Run};
use crate::core::{Screen, Step};
use crate::modes::farm::attempt::enter_record;
use crate::modes::farm::results::{Before, Results};
use crate::modes::farm::summary::Summary;
use crate::services::locale::Words;
use crate::state::{PlayInProgress, Rules, Story, add_play_in_progress, log_day};
use crate::ui::Toast;

pub(super) fn plugin(app: &mut App) {
    let is_due = |run: Res<Run>, mut exits: MessageReader<AppExit>| {
        exits.read().count() > 0 || run.day.is_over() && !run.settled
    };
    add_play_in_progress(
        app,
        PlayInProgress {
            add_to: count_so_far,
            abandon,
        },
    );
    app.add_systems(
        Update,
        settle
            .run_if(in_state(Screen::Day).and_then(is_due))
            .in_set(Step::Derive),
    );
    app.add_systems(OnExit(Screen::Day), (settle, abandon).chain());
}

fn count_so_far(world: &World, profile: &mut save::Profile) {
    if let Some(tally) = world.get_resource::<Run>().and_then(Run::story_so_far) {
        profile.farm.finish_day(world.resource::<Rules>(), &tally);
    }
    let fight = world
        .get_resource::<Run>()
        .filter(|it| it.outing == Outing::Bramble && it.is_live());
    if let Some(tally) = fight.map(|run| run.day.tally()).filter(|it| it.boss_beaten) {
        profile.farm.finish_finale(tally);
    }
}

fn abandon(world: &mut World) {
    if let Some(mut run) = world.get_resource_mut::<Run>() {
        run.abandon();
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
        None if run.outing == Outing::Credits => {}
        None if run.outing == Outing::Bramble => {
            world.resource_mut::<Story>().finish_finale(&tally);
            if tally.boss_came && !tally.boss_beaten {
                let broken = tally.garden.guards_broken.into();
                let words = world.resource::<Words>();
                let text = words.progress("toast-finale-lost", broken, Kind::ALL.len() as u64);
                world.write_message(Toast::new("guards/crown", text));
            }
        }
        None => {
            log_day(world, &tally);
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
            let before = Before::of(world, attempt.challenge);
            let is_best = enter_record(world, &attempt, &replay);
            world.insert_resource(Results {
                attempt,
                replay,
                tally,
                is_best,
                before,
            });
        }
    }
}
