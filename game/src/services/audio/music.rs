//! Plays the screen's tune, in the mood that the farm and the day are in.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use rodio::Player;
use synth::Mood;

use super::clip::Clip;
use super::output::Output;
use super::{Cue, volume};
use crate::core::{Current, Tune};
use crate::state::{Prefs, Story};

/// In seconds, for a tune that another has taken over from.
const FADE: f32 = 0.7;
/// The homestead's stages that bring in each further instrument.
const MENDED_AT: [u32; Mood::FULLEST.mended as usize] = [1, 6, 12];

#[derive(Resource, Default)]
pub(super) struct Music {
    /// Each is made when it is first wanted.
    tunes: BTreeMap<Tune, Entry>,
    playing: Option<(Tune, Player)>,
    /// Each with the share of its volume that is left.
    fading: Vec<(Player, f32)>,
    /// Which of the outputs they play on.
    output: u32,
}

enum Entry {
    Making(Task<Clip>),
    Ready(Clip),
}

impl Entry {
    fn new(tune: Tune) -> Self {
        let make = match tune {
            Tune::Porch => synth::music,
            Tune::Cumbia => synth::cumbia,
            Tune::Fairground => synth::fairground,
            Tune::King => synth::kings_march,
            Tune::Song(song) => return Self::Ready(Clip::Live(song, default())),
        };
        Self::Making(AsyncComputeTaskPool::get().spawn(async move { Clip::Looped(make().into()) }))
    }

    fn clip(&mut self) -> Option<&Clip> {
        if let Self::Making(task) = self {
            *self = Self::Ready(check_ready(task)?);
        }
        match self {
            Self::Ready(clip) => Some(clip),
            Self::Making(_) => None,
        }
    }
}

pub(super) fn play(
    mut music: ResMut<Music>,
    (current, cue, output): (Current, Res<Cue>, Res<Output>),
    (prefs, story, time): (Res<Prefs>, Res<Story>, Res<Time<Real>>),
) {
    let music = &mut *music;
    if std::mem::replace(&mut music.output, output.opened) != output.opened {
        music.playing = None;
    }
    let wanted = cue.tune.unwrap_or(current.screen_spec().music);
    let replaced = music.playing.take_if(|(tune, _)| *tune != wanted);
    music
        .fading
        .extend(replaced.map(|(_, player)| (player, 1.0)));

    let entry = music.tunes.entry(wanted);
    let clip = entry.or_insert_with(|| Entry::new(wanted)).clip();
    if let Some(Clip::Live(_, baton)) = clip {
        let stages = story.homestead.stages_mended();
        baton.set(Mood {
            mended: MENDED_AT.iter().filter(|&&at| stages >= at).count() as u8,
            tension: cue.tension,
        });
    }
    let loudness = volume(prefs.music_volume, &prefs);
    match (&music.playing, clip, output.mixer()) {
        (Some((_, player)), ..) => player.set_volume(loudness),
        (None, Some(clip), Some(mixer)) => {
            let player = Player::connect_new(mixer);
            player.set_volume(loudness);
            player.append(clip.playhead());
            music.playing = Some((wanted, player));
        }
        (None, ..) => {}
    }
    music.fading.retain_mut(|(player, left)| {
        *left -= time.delta_secs() / FADE;
        player.set_volume(loudness * left.max(0.0));
        *left > 0.0
    });
}
