//! Mixes notes into one sound.

use crate::RATE;

#[derive(Default)]
pub(crate) struct Track(Vec<f32>);

impl Track {
    pub(crate) fn play(&mut self, at_seconds: f32, level: f32, note: Vec<f32>) -> &mut Self {
        let start = (at_seconds * RATE) as usize;
        self.0.resize(self.0.len().max(start + note.len()), 0.0);
        self.0[start..]
            .iter_mut()
            .zip(note)
            .for_each(|(mix, sample)| *mix += level * sample);
        self
    }

    /// Plays notes one after another, `step` seconds apart.
    pub(crate) fn run(
        &mut self,
        start: f32,
        step: f32,
        notes: &[u8],
        voice: impl Fn(u8) -> Vec<f32>,
    ) -> &mut Self {
        for (index, &note) in notes.iter().enumerate() {
            self.play(start + step * index as f32, 0.7, voice(note));
        }
        self
    }

    /// Many of one sound, spread unevenly over some seconds. `voice` is given a number from 0 to 1
    /// to vary by.
    pub(crate) fn crowd(
        &mut self,
        count: u16,
        seconds: f32,
        level: f32,
        voice: impl Fn(f32) -> Vec<f32>,
    ) -> &mut Self {
        for index in (0..count).map(f32::from) {
            let when = (index * index * 0.618_034).fract();
            let which = (index * 0.754_878).fract();
            self.play(when * seconds, level * (1.0 - 0.5 * when), voice(which));
        }
        self
    }

    /// Adds a few soft echoes, as off the walls of a barn.
    pub(crate) fn in_a_room(&mut self) -> &mut Self {
        let dry = self.0.clone();
        for (delay, level) in [
            (0.031, 0.16),
            (0.067, 0.12),
            (0.113, 0.09),
            (0.179, 0.06),
            (0.271, 0.04),
        ] {
            self.play(delay, level, dry.clone());
        }
        self
    }

    /// Folds what rings past the end back onto the start, so that the loop has no seam.
    pub(crate) fn looped(&mut self, samples: usize) -> &mut Self {
        self.0.resize(self.0.len().max(samples), 0.0);
        let tail = self.0.split_off(samples);
        self.play(0.0, 1.0, tail)
    }

    pub(crate) fn at_peak(&self, peak: f32) -> Vec<f32> {
        let loudest = self
            .0
            .iter()
            .fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
        self.0
            .iter()
            .map(|sample| sample * peak / loudest)
            .collect()
    }
}
