//! Plays what `synth` makes. Without an audio device, or before the sounds are ready, it is silent.

mod clip;
mod music;
mod output;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use clip::Clip;
use output::Output;
use rodio::Source;
use save::Percent;
use synth::{Effect, GardenEffect};

use crate::core::{Host, Step, Tune};
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Cue>();
    if *app.world().resource::<Host>() == Host::Live {
        app.init_resource::<Output>()
            .init_resource::<Library>()
            .init_resource::<music::Music>();
        let systems = (output::keep_open, receive, music::play, play);
        app.add_systems(Update, systems.chain().in_set(Step::Draw));
    }
}

/// The same effect twice within this many seconds only sounds louder.
const MIN_GAP: f32 = 0.045;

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

fn volume(own: Percent, prefs: &Prefs) -> f32 {
    // A slider that feels even to the ear is steeper than a straight line.
    (own.factor() * prefs.master_volume.factor()).powf(1.5)
}

#[derive(Resource)]
struct Library {
    making: Option<Task<Vec<Clip>>>,
    /// Each with the time that it last played.
    effects: BTreeMap<AnyEffect, (Clip, f32)>,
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

fn receive(mut library: ResMut<Library>) {
    if let Some(effects) = library.making.as_mut().and_then(check_ready) {
        library.making = None;
        let unplayed = effects.into_iter().map(|clip| (clip, 0.0));
        library.effects = AnyEffect::all().zip(unplayed).collect();
    }
}

fn play(
    mut sounds: MessageReader<Sound>,
    mut library: ResMut<Library>,
    (output, prefs, time): (Res<Output>, Res<Prefs>, Res<Time<Real>>),
) {
    let now = time.elapsed_secs();
    for sound in sounds.read() {
        if let Some(mixer) = output.mixer()
            && let Some((clip, last)) = library.effects.get_mut(&sound.effect)
            && now - *last >= MIN_GAP
        {
            *last = now;
            let pitched = clip.playhead().speed((sound.semitones / 12.0).exp2());
            mixer.add(pitched.amplify(volume(prefs.effects_volume, &prefs)));
        }
    }
}
