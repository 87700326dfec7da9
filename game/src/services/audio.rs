//! Plays what `synth` makes. Without an audio device, or before the sounds are ready, it is silent.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume};
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::window::AppLifecycle;
use synth::{Effect, GardenEffect};

use crate::core::{Current, Host, Step, Tune};
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<TuneOverride>();
    if *app.world().resource::<Host>() == Host::Live {
        app.add_audio_source::<Clip>().init_resource::<Library>();
        app.add_systems(
            Update,
            (
                receive,
                follow_screen,
                play,
                expire,
                follow_volumes,
                hush_while_suspended,
            )
                .chain()
                .in_set(Step::Draw),
        );
    }
}

/// The same effect twice within this many seconds only sounds louder.
const MIN_GAP: f32 = 0.045;
/// Longer than any effect.
const LONGEST: f32 = 4.0;

/// Plays in place of the screen's own tune.
#[derive(Resource, Default)]
pub(crate) struct TuneOverride(pub(crate) Option<Tune>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum AnyEffect {
    Usual(Effect),
    Garden(GardenEffect),
}

impl From<Effect> for AnyEffect {
    fn from(effect: Effect) -> Self {
        Self::Usual(effect)
    }
}

impl From<GardenEffect> for AnyEffect {
    fn from(effect: GardenEffect) -> Self {
        Self::Garden(effect)
    }
}

impl AnyEffect {
    fn all() -> impl Iterator<Item = Self> {
        let usual = Effect::ALL.iter().copied().map(Self::Usual);
        usual.chain(GardenEffect::ALL.iter().copied().map(Self::Garden))
    }

    fn samples(self) -> Vec<f32> {
        match self {
            Self::Usual(effect) => effect.samples(),
            Self::Garden(effect) => effect.samples(),
        }
    }
}

#[derive(Message, Clone, Copy)]
pub(crate) struct Sound {
    effect: AnyEffect,
    semitones: f32,
}

impl Sound {
    pub(crate) fn of(effect: impl Into<AnyEffect>) -> Self {
        Self::pitched(effect, 0.0)
    }

    pub(crate) fn pitched(effect: impl Into<AnyEffect>, semitones: f32) -> Self {
        Self {
            effect: effect.into(),
            semitones,
        }
    }
}

#[derive(Component, Clone, Copy)]
enum Track {
    Music(Tune),
    Effects { started: f32 },
}

fn samples_of(tune: Tune) -> Vec<f32> {
    match tune {
        Tune::Porch => synth::music(),
        Tune::Cumbia => synth::cumbia(),
        Tune::Fairground => synth::fairground(),
        Tune::King => synth::kings_march(),
    }
}

impl Track {
    fn volume(self, prefs: &Prefs) -> Volume {
        let own = if matches!(self, Self::Music(_)) {
            prefs.music_volume
        } else {
            prefs.effects_volume
        };
        // A slider that feels even to the ear is steeper than a straight line.
        Volume::Linear((own.factor() * prefs.master_volume.factor()).powf(1.5))
    }
}

#[derive(Resource)]
struct Library {
    making: Option<Task<Vec<Clip>>>,
    /// Each with the time that it last played.
    effects: BTreeMap<AnyEffect, (Handle<Clip>, f32)>,
    /// Each is made when it is first wanted.
    tunes: BTreeMap<Tune, Result<Handle<Clip>, Task<Vec<Clip>>>>,
}

impl Default for Library {
    fn default() -> Self {
        let making = AsyncComputeTaskPool::get().spawn(async {
            AnyEffect::all()
                .map(|effect| Clip {
                    samples: effect.samples().into(),
                    loops: false,
                })
                .collect()
        });
        Self {
            making: Some(making),
            effects: BTreeMap::new(),
            tunes: BTreeMap::new(),
        }
    }
}

fn receive(mut library: ResMut<Library>, mut clips: ResMut<Assets<Clip>>) {
    if let Some(effects) = library.making.as_mut().and_then(check_ready) {
        library.making = None;
        library.effects = AnyEffect::all()
            .zip(effects)
            .map(|(effect, clip)| (effect, (clips.add(clip), 0.0)))
            .collect();
    }
    for tune in library.tunes.values_mut() {
        if let Some(clip) = tune
            .as_mut()
            .err()
            .and_then(check_ready)
            .and_then(|mut made| made.pop())
        {
            *tune = Ok(clips.add(clip));
        }
    }
}

fn follow_screen(
    mut commands: Commands,
    mut library: ResMut<Library>,
    playing: Query<(Entity, &Track)>,
    (current, instead): (Current, Res<TuneOverride>),
    prefs: Res<Prefs>,
) {
    let wanted = instead.0.unwrap_or(current.screen_spec().music);
    for (entity, &track) in &playing {
        match track {
            Track::Music(tune) if tune == wanted => return,
            Track::Music(_) => commands.entity(entity).despawn(),
            Track::Effects { .. } => {}
        }
    }
    let make = || {
        Err(AsyncComputeTaskPool::get().spawn(async move {
            vec![Clip {
                samples: samples_of(wanted).into(),
                loops: true,
            }]
        }))
    };
    if let Ok(clip) = library.tunes.entry(wanted).or_insert_with(make) {
        let track = Track::Music(wanted);
        commands.spawn((
            AudioPlayer(clip.clone()),
            PlaybackSettings::ONCE.with_volume(track.volume(&prefs)),
            track,
        ));
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    mut library: ResMut<Library>,
    prefs: Res<Prefs>,
    time: Res<Time>,
) {
    let now = time.elapsed_secs();
    for sound in sounds.read() {
        if let Some((clip, last)) = library.effects.get_mut(&sound.effect)
            && now - *last >= MIN_GAP
        {
            *last = now;
            let track = Track::Effects { started: now };
            let playback = PlaybackSettings::DESPAWN.with_volume(track.volume(&prefs));
            commands.spawn((
                AudioPlayer(clip.clone()),
                playback.with_speed((sound.semitones / 12.0).exp2()),
                track,
            ));
        }
    }
}

/// With no device nothing ever finishes playing, and the entities would pile up.
fn expire(mut commands: Commands, playing: Query<(Entity, &Track)>, time: Res<Time>) {
    for (entity, track) in &playing {
        if matches!(track, Track::Effects { started } if time.elapsed_secs() - started > LONGEST) {
            commands.entity(entity).try_despawn();
        }
    }
}

fn follow_volumes(prefs: Res<Prefs>, mut playing: Query<(&mut AudioSink, &Track)>) {
    if prefs.is_changed() {
        playing
            .iter_mut()
            .for_each(|(mut sink, track)| sink.set_volume(track.volume(&prefs)));
    }
}

fn hush_while_suspended(mut lifecycle: MessageReader<AppLifecycle>, playing: Query<&AudioSink>) {
    match lifecycle.read().last() {
        Some(AppLifecycle::WillSuspend | AppLifecycle::Suspended) => {
            playing.iter().for_each(AudioSink::pause);
        }
        Some(AppLifecycle::Running) => playing.iter().for_each(AudioSink::play),
        _ => {}
    }
}

#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    loops: bool,
}

struct Playhead {
    clip: Clip,
    next: usize,
}

impl Decodable for Clip {
    type Decoder = Playhead;

    fn decoder(&self) -> Playhead {
        Playhead {
            clip: self.clone(),
            next: 0,
        }
    }
}

impl Iterator for Playhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.clip.loops && self.next == self.clip.samples.len() {
            self.next = 0;
        }
        self.clip
            .samples
            .get(self.next)
            .copied()
            .inspect(|_| self.next += 1)
    }
}

impl Source for Playhead {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(synth::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
