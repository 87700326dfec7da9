//! What is played: samples that were made beforehand, or a band that makes them as it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};
use synth::{Band, Mood, Song};

/// Samples that a band plays between two looks at the baton.
const BLOCK: usize = 512;

#[derive(Clone)]
pub(super) enum Clip {
    Once(Arc<[f32]>),
    Looped(Arc<[f32]>),
    Live(Song, Arc<Baton>),
}

/// What the game and one song's band tell each other, across the audio thread.
#[derive(Default)]
pub(super) struct Baton {
    mended: AtomicU8,
    tension: AtomicU8,
    /// A day is shorter than a song, so each takes up where it was left.
    position: AtomicU32,
}

impl Baton {
    pub(super) fn set(&self, mood: Mood) {
        self.mended.store(mood.mended, Ordering::Relaxed);
        self.tension.store(mood.tension, Ordering::Relaxed);
    }

    fn mood(&self) -> Mood {
        Mood {
            mended: self.mended.load(Ordering::Relaxed),
            tension: self.tension.load(Ordering::Relaxed),
        }
    }
}

pub(super) enum Playhead {
    Recorded {
        samples: Arc<[f32]>,
        loops: bool,
        next: usize,
    },
    Live {
        band: Band,
        baton: Arc<Baton>,
        block: Vec<f32>,
        next: usize,
    },
}

impl Clip {
    pub(super) fn playhead(&self) -> Playhead {
        match self.clone() {
            Self::Once(samples) | Self::Looped(samples) => Playhead::Recorded {
                samples,
                loops: matches!(self, Self::Looped(_)),
                next: 0,
            },
            Self::Live(song, baton) => Playhead::Live {
                band: Band::new(song, baton.mood(), baton.position.load(Ordering::Relaxed)),
                baton,
                block: vec![0.0; BLOCK],
                next: BLOCK,
            },
        }
    }
}

impl Iterator for Playhead {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let (samples, next): (&[f32], _) = match self {
            Self::Recorded {
                samples,
                loops,
                next,
            } => {
                if *loops && *next == samples.len() {
                    *next = 0;
                }
                (samples, next)
            }
            Self::Live {
                band,
                baton,
                block,
                next,
            } => {
                if *next == BLOCK {
                    band.set_mood(baton.mood());
                    band.fill(block);
                    baton.position.store(band.position(), Ordering::Relaxed);
                    *next = 0;
                }
                (block, next)
            }
        };
        samples.get(*next).copied().inspect(|_| *next += 1)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_song_goes_on_from_where_it_was_left_and_a_recording_ends_or_loops() {
        let clip = Clip::Live(Song::Barn, Arc::default());
        let heard = |count| clip.playhead().take(count).collect::<Vec<_>>();
        let opening = heard(10 * synth::SAMPLE_RATE as usize);
        assert!(opening.iter().any(|sample| sample.abs() > 0.05));
        assert_ne!(heard(5000), opening[..5000]);

        let samples: Arc<[f32]> = [0.1, 0.2].into();
        let played = |clip: Clip| clip.playhead().take(3).collect::<Vec<_>>();
        assert_eq!(played(Clip::Once(samples.clone())), [0.1, 0.2]);
        assert_eq!(played(Clip::Looped(samples)), [0.1, 0.2, 0.1]);
    }
}
