//! Reads a score from `tunes/`. `docs/music.md` has the format.

use super::Mood;
use super::instruments::Instrument;
use crate::{RATE, pitch};

/// Seconds between the strings of a strummed chord.
const STRUM: f32 = 0.014;

pub(super) struct Score {
    /// In samples.
    pub(super) length: u32,
    pub(super) bar: u32,
    pub(super) parts: Vec<Part>,
    /// In the order that they start.
    pub(super) notes: Vec<Note>,
}

pub(super) struct Part {
    pub(super) instrument: Instrument,
    /// The least of each in which it plays.
    pub(super) cue: Mood,
    level: f32,
    /// Its mean square, over the whole tune.
    pub(super) power: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub(super) part: usize,
    /// In samples.
    pub(super) starts: u32,
    pub(super) seconds: f32,
    pub(super) hertz: f32,
    pub(super) level: f32,
}

/// Its root's place in the octave, and the semitones up to its third, fifth and seventh.
#[derive(Clone, Copy)]
struct Chord(u8, [u8; 3]);

#[derive(Default)]
struct Sheet<'a> {
    tempo: f32,
    steps: usize,
    swing: f32,
    chords: Vec<Chord>,
    /// Each with the words of its bars.
    parts: Vec<(Part, Vec<&'a str>)>,
}

/// The error is the line or the word that makes no sense.
pub(super) fn parse(text: &str) -> Result<Score, String> {
    let mut sheet = Sheet::default();
    let lines = text.lines().map(str::trim);
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        sheet.read(line).ok_or(line)?;
    }
    let length = (sheet.seconds_at(sheet.chords.len() * sheet.steps) * RATE).round() as u32;
    let mut notes = Vec::new();
    for part in 0..sheet.parts.len() {
        let own = sheet.notes_of(part)?;
        let part = &mut sheet.parts[part].0;
        let energy = |note: &Note| note.level.powi(2) * part.instrument.energy(note.seconds);
        part.power = own.iter().map(energy).sum::<f32>() * RATE / length as f32;
        notes.extend(own);
    }
    notes.sort_by_key(|note| note.starts);
    Ok(Score {
        length,
        bar: length / sheet.chords.len().max(1) as u32,
        parts: sheet.parts.into_iter().map(|it| it.0).collect(),
        notes,
    })
}

impl<'a> Sheet<'a> {
    fn read(&mut self, line: &'a str) -> Option<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["tempo", tempo] => self.tempo = tempo.parse().ok()?,
            ["steps", steps] => self.steps = steps.parse().ok()?,
            ["swing", swing] => self.swing = swing.parse().ok()?,
            ["chords", ref names @ ..] => {
                for name in names {
                    self.chords.push(chord(name)?);
                }
            }
            ["part", instrument, cue, level] => {
                let part = Part {
                    instrument: instrument.parse().ok()?,
                    cue: mood(cue)?,
                    level: level.parse().ok()?,
                    power: 0.0,
                };
                self.parts.push((part, Vec::new()));
            }
            _ => {
                let words = &mut self.parts.last_mut()?.1;
                for bar in line.split('|').map(str::trim).filter(|bar| !bar.is_empty()) {
                    let rests = std::iter::repeat_n(".", if bar == "_" { self.steps } else { 0 });
                    let own = bar.split_whitespace().filter(|&word| word != "_");
                    let bar: Vec<&str> = rests.chain(own).collect();
                    words.extend(Some(bar).filter(|bar| bar.len() == self.steps)?);
                }
            }
        }
        Some(())
    }

    fn seconds_at(&self, step: usize) -> f32 {
        ((step / 2) as f32 + self.swing * (step % 2) as f32) * 60.0 / self.tempo
    }

    fn notes_of(&self, number: usize) -> Result<Vec<Note>, String> {
        let (part, words) = &self.parts[number];
        let all_steps = self.chords.len() * self.steps;
        if !all_steps.is_multiple_of(words.len()) {
            return Err(format!(
                "the bars of part {} do not fill the tune",
                number + 1
            ));
        }
        let word_at = |step: usize| words[step % words.len()];
        let mut notes = Vec::new();
        for step in (0..all_steps).filter(|&step| !matches!(word_at(step), "." | "-")) {
            let held = (step + 1..all_steps)
                .take_while(|&it| word_at(it) == "-")
                .count();
            let pitches = match part.instrument.fixed_pitch() {
                Some(hertz) => vec![hertz],
                None => {
                    pitches(word_at(step), self.chords[step / self.steps]).ok_or(word_at(step))?
                }
            };
            let accent = if step % 2 == 0 { 1.0 } else { 0.8 };
            let level = part.level * accent * part.instrument.evening_gain();
            let starts = self.seconds_at(step);
            let written = self.seconds_at(step + held + 1) - starts;
            notes.extend(pitches.iter().zip(0_u8..).map(|(&hertz, string)| Note {
                part: number,
                starts: ((starts + STRUM * f32::from(string)) * RATE) as u32,
                seconds: written + part.instrument.envelope().1,
                hertz,
                level: level / (pitches.len() as f32).sqrt(),
            }));
        }
        Ok(notes)
    }
}

fn mood(cue: &str) -> Option<Mood> {
    let number = |prefix| cue.strip_prefix(prefix).and_then(|it| it.parse().ok());
    let mood = Mood {
        mended: number("mended").unwrap_or(0),
        tension: number("tense").unwrap_or(0),
    };
    ((cue == "always") == (mood == Mood::default())).then_some(mood)
}

/// Its place in the octave, and what follows its name.
fn pitch_class(word: &str) -> Option<(i16, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as i16;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

fn chord(name: &str) -> Option<Chord> {
    let (root, quality) = pitch_class(name)?;
    let (quality, top) = quality
        .strip_suffix('7')
        .map_or((quality, 12), |it| (it, 10));
    let tones = match quality {
        "" => [4, 7, top],
        "m" => [3, 7, top],
        "dim" => [3, 6, top],
        _ => return None,
    };
    Some(Chord(root.rem_euclid(12) as u8, tones))
}

/// In hertz.
fn pitches(word: &str, Chord(root, [third, fifth, seventh]): Chord) -> Option<Vec<f32>> {
    let note = |class: i16, octave: &str| {
        let octave: i16 = octave.parse().ok().filter(|it| (0..=8).contains(it))?;
        Some(pitch((12 * (octave + 1) + class) as u8))
    };
    let (tone, octave) = word.split_at_checked(1)?;
    let above_root = match tone {
        "r" => vec![0],
        "t" => vec![third],
        "f" => vec![fifth],
        "s" => vec![seventh],
        "c" if seventh == 12 => vec![0, third, fifth],
        "c" => vec![0, third, fifth, seventh],
        _ => {
            let (class, octave) = pitch_class(word)?;
            return Some(vec![note(class, octave)?]);
        }
    };
    above_root
        .iter()
        .map(|&up| note((root + up).into(), octave))
        .collect()
}
