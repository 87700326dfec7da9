//! Plays what `synth` makes. Without an audio device, or before the sounds are ready, it is silent.

mod clip;
mod music;

use std::collections::BTreeMap;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy::window::AppLifecycle;
use clip::Clip;
use synth::{Effect, GardenEffect};

use crate::core::{Host, Step, Tune};
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Cue>();
    if *app.world().resource::<Host>() == Host::Live {
        app.add_audio_source::<Clip>()
            .init_resource::<Library>()
            .init_resource::<music::Tunes>();
        app.add_systems(
            Update,
            (
                receive,
                music::follow_screen,
                music::fade,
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

/// What a screen asks of the music from moment to moment.
#[derive(Resource, Default)]
pub(crate) struct Cue {
    /// Plays in place of the screen's own.
    pub(crate) tune: Option<Tune>,
    pub(crate) tension: u8,
}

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
}

impl Default for Library {
    fn default() -> Self {
        let making = AsyncComputeTaskPool::get().spawn(async {
            AnyEffect::all()
                .map(|effect| Clip::Once(effect.samples().into()))
                .collect()
        });
        Self {
            making: Some(making),
            effects: BTreeMap::new(),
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
