//! Which tune a day has, and how tense it is.

use bevy::prelude::*;
use synth::Song;
use weeding::day::Day;
use weeding::{Biome, BiomeName, Challenge, Scenery};

use super::Showing;
use super::outing::Outing;
use super::run::Run;
use crate::core::{Screen, Tune};
use crate::services::audio::Cue;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, cue.in_set(Showing));
    app.add_systems(OnExit(Screen::Day), |mut cue: ResMut<Cue>| *cue = default());
}

/// The shares of breath left at which the music grows tenser.
const TENSE_FROM: [f64; 2] = [0.6, 0.25];

pub(super) fn song_of(biome: &Biome) -> Song {
    match (biome.name, biome.scenery) {
        (BiomeName::Generated(..), _) => Song::Wilds,
        (_, Scenery::Meadow) => Song::Meadow,
        (_, Scenery::Orchard | Scenery::Flats) => Song::Orchard,
        (_, Scenery::Marsh | Scenery::Hollow) => Song::Marsh,
    }
}

fn tension(day: &Day) -> u8 {
    let left = day.breath() / day.setup().kit.breath;
    let by_clock = TENSE_FROM.iter().filter(|&&share| left < share).count() as u8;
    let has_pests = !day.garden().visitors().is_empty();
    let by_threat = if day.boss().is_some() {
        2
    } else {
        has_pests.into()
    };
    by_clock.max(by_threat)
}

fn cue(run: Res<Run>, mut cue: ResMut<Cue>) {
    let challenge = run.attempt.as_ref().map(|it| it.challenge);
    let song = match (run.outing, challenge) {
        (Outing::Credits, _) => Song::Ending,
        (Outing::Bramble, _) => Song::Bramble,
        (_, Some(Challenge::Contest(_))) => Song::Fair,
        // To the end of the day: a lord seldom lasts two bars.
        _ if run.day.tally().boss_came => Song::Boss,
        _ => run.song,
    };
    let is_king = run.outing == Outing::Field && challenge.is_none() && run.is_kings_day();
    *cue = Cue {
        tune: Some(if is_king {
            Tune::King
        } else {
            Tune::Song(song)
        }),
        tension: tension(&run.day),
    };
}
