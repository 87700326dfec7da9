//! Plays the screen's tune, in the mood that the farm and the day are in.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use synth::Mood;

use super::clip::{Baton, Clip};
use super::{Cue, Track};
use crate::core::{Current, Tune};
use crate::state::{Prefs, Story};

/// In seconds, for a tune that another has taken over from.
const FADE: f32 = 0.7;
/// The homestead's stages that bring in each further instrument.
const MENDED_AT: [u32; Mood::FULLEST.mended as usize] = [1, 6, 12];

/// Each is made when it is first wanted.
#[derive(Resource, Default)]
pub(super) struct Tunes(BTreeMap<Tune, Entry>);

enum Entry {
    Making(Task<Clip>),
    Ready(Handle<Clip>, Option<Arc<Baton>>),
}

/// The share of its volume that is left.
#[derive(Component)]
pub(super) struct Fading(f32);

impl Entry {
    fn new(tune: Tune, clips: &mut Assets<Clip>) -> Self {
        let make = match tune {
            Tune::Porch => synth::music,
            Tune::Cumbia => synth::cumbia,
            Tune::Fairground => synth::fairground,
            Tune::King => synth::kings_march,
            Tune::Song(song) => {
                let baton = Arc::<Baton>::default();
                return Self::Ready(clips.add(Clip::Live(song, baton.clone())), Some(baton));
            }
        };
        Self::Making(AsyncComputeTaskPool::get().spawn(async move { Clip::Looped(make().into()) }))
    }
}

pub(super) fn follow_screen(
    mut commands: Commands,
    (mut tunes, mut clips): (ResMut<Tunes>, ResMut<Assets<Clip>>),
    playing: Query<(Entity, &Track), Without<Fading>>,
    (current, cue): (Current, Res<Cue>),
    (prefs, story): (Res<Prefs>, Res<Story>),
) {
    let wanted = cue.tune.unwrap_or(current.screen_spec().music);
    let mut is_playing = false;
    for (entity, &track) in &playing {
        match track {
            Track::Music(tune) if tune == wanted => is_playing = true,
            Track::Music(_) => _ = commands.entity(entity).insert(Fading(1.0)),
            Track::Effects { .. } => {}
        }
    }
    let entry = tunes
        .0
        .entry(wanted)
        .or_insert_with(|| Entry::new(wanted, &mut clips));
    if let Entry::Making(task) = entry
        && let Some(clip) = check_ready(task)
    {
        *entry = Entry::Ready(clips.add(clip), None);
    }
    let Entry::Ready(clip, baton) = entry else {
        return;
    };
    if let Some(baton) = baton {
        let stages = story.homestead.stages_mended();
        baton.set(Mood {
            mended: MENDED_AT.iter().filter(|&&at| stages >= at).count() as u8,
            tension: cue.tension,
        });
    }
    if !is_playing {
        let track = Track::Music(wanted);
        let playback = PlaybackSettings::ONCE.with_volume(track.volume(&prefs));
        commands.spawn((AudioPlayer(clip.clone()), playback, track));
    }
}

pub(super) fn fade(
    mut commands: Commands,
    mut fading: Query<(Entity, &Track, &mut Fading, Option<&mut AudioSink>)>,
    (prefs, time): (Res<Prefs>, Res<Time<Real>>),
) {
    for (entity, track, mut left, sink) in &mut fading {
        left.0 -= time.delta_secs() / FADE;
        match sink {
            Some(mut sink) if left.0 > 0.0 => {
                sink.set_volume(track.volume(&prefs) * bevy::audio::Volume::Linear(left.0));
            }
            _ => commands.entity(entity).despawn(),
        }
    }
}
