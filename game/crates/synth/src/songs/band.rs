//! Plays a score for ever, a block of samples at a time.

use std::f32::consts::TAU;

use super::instruments::Partial;
use super::score::{self, Note, Score};
use super::{Mood, Song};
use crate::RATE;

/// The root mean square of every song in every mood: that of the title's tune.
const LOUDNESS: f32 = 0.08;
/// In seconds: how soon the whole makes room for a part that has joined.
const GLIDE: f32 = 1.5;
/// The barn's walls, each a delay in seconds and a level.
const ECHOES: [(f32, f32); 3] = [(0.031, 0.16), (0.067, 0.12), (0.179, 0.08)];
/// In samples: longer than any of those.
const ROOM: usize = 8192;

pub struct Band {
    score: Score,
    mood: Mood,
    /// In samples, and the next note from there on.
    position: u32,
    next: usize,
    voices: Vec<Voice>,
    gain: f32,
    room: Vec<f32>,
    room_at: usize,
}

/// A note that is sounding.
struct Voice {
    waves: Vec<Wave>,
    /// In samples. It is negative until the note starts.
    age: i32,
    lasts: i32,
    swell: f32,
}

/// A dying sine wave, as a point that is turned and shrunk a little for each sample.
struct Wave {
    point: (f32, f32),
    turn: (f32, f32),
}

impl Band {
    /// From the start of the bar that holds this position, as [`Band::position`] gave it.
    pub fn new(song: Song, mood: Mood, position: u32) -> Self {
        let score = score::parse(song.score()).expect("the tests play every song");
        let position = position % score.length / score.bar * score.bar;
        let mut band = Self {
            next: score.notes.partition_point(|note| note.starts < position),
            score,
            mood,
            position,
            voices: Vec::new(),
            gain: 0.0,
            room: vec![0.0; ROOM],
            room_at: 0,
        };
        band.gain = band.even_gain();
        band
    }

    /// In samples, once round.
    pub fn length(&self) -> u32 {
        self.score.length
    }

    pub fn position(&self) -> u32 {
        self.position
    }

    /// A part joins or leaves with its next note.
    pub fn set_mood(&mut self, mood: Mood) {
        self.mood = mood;
    }

    /// How many parts are playing.
    pub fn players(&self) -> usize {
        let parts = self.score.parts.iter();
        parts.filter(|part| self.mood.reaches(part.cue)).count()
    }

    fn even_gain(&self) -> f32 {
        let playing = self
            .score
            .parts
            .iter()
            .filter(|it| self.mood.reaches(it.cue));
        LOUDNESS / playing.map(|part| part.power).sum::<f32>().sqrt()
    }

    pub fn fill(&mut self, mut block: &mut [f32]) {
        while !block.is_empty() {
            let to_the_end = (self.score.length - self.position) as usize;
            let (now, later) = block.split_at_mut(to_the_end.min(block.len()));
            self.fill_within_loop(now);
            block = later;
        }
    }

    fn fill_within_loop(&mut self, block: &mut [f32]) {
        let end = self.position + block.len() as u32;
        while let Some(&note) = self.score.notes.get(self.next).filter(|it| it.starts < end) {
            self.next += 1;
            if self.mood.reaches(self.score.parts[note.part].cue) {
                self.voices.push(self.voice(note));
            }
        }
        block.fill(0.0);
        self.voices.retain_mut(|voice| voice.add_to(block));
        let goal = self.even_gain();
        let echoes = ECHOES.map(|(delay, level)| (ROOM - (delay * RATE) as usize, level));
        for sample in block {
            self.gain += (goal - self.gain) / (GLIDE * RATE);
            self.room[self.room_at] = *sample;
            for (ahead, level) in echoes {
                *sample += level * self.room[(self.room_at + ahead) % ROOM];
            }
            self.room_at = (self.room_at + 1) % ROOM;
            *sample *= self.gain;
        }
        self.position = end % self.score.length;
        if self.position == 0 {
            self.next = 0;
        }
    }

    fn voice(&self, note: Note) -> Voice {
        let instrument = self.score.parts[note.part].instrument;
        let wave = |&(ratio, level, decay): &Partial| {
            let (sin, cos) = (TAU * note.hertz * ratio / RATE).sin_cos();
            let shrink = (-decay / RATE).exp();
            Wave {
                point: (level * note.level, 0.0),
                turn: (cos * shrink, sin * shrink),
            }
        };
        Voice {
            waves: instrument.partials().iter().map(wave).collect(),
            age: self.position as i32 - note.starts as i32,
            lasts: (note.seconds * RATE) as i32,
            swell: instrument.envelope().0 * RATE,
        }
    }
}

impl Voice {
    /// Says whether it goes on sounding.
    fn add_to(&mut self, block: &mut [f32]) -> bool {
        /// In samples: a note fades out over this many, so that it ends with no click.
        const FADE: f32 = 0.06 * RATE;
        /// Smaller numbers than this are slow to multiply, and far too quiet to hear.
        const SILENT: f32 = 1e-6;
        let waiting = (-self.age).max(0) as usize;
        for (sample, age) in block
            .iter_mut()
            .skip(waiting)
            .zip(self.age.max(0)..self.lasts)
        {
            let edge = (age as f32 / self.swell).min((self.lasts - age) as f32 / FADE);
            let mut sum = 0.0;
            for Wave { point, turn } in &mut self.waves {
                *point = (
                    point.0 * turn.0 - point.1 * turn.1,
                    point.0 * turn.1 + point.1 * turn.0,
                );
                sum += point.1;
            }
            *sample += sum * edge.min(1.0);
        }
        self.waves
            .retain(|wave| wave.point.0.abs() + wave.point.1.abs() > SILENT);
        self.age += block.len() as i32;
        self.age < self.lasts && !self.waves.is_empty()
    }
}
