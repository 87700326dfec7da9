//! Instruments. Each gives one note that starts and ends in silence.

use std::f32::consts::{PI, TAU};

use crate::{RATE, pitch};

/// Samples `wave` over time, with a soft edge at each end so that nothing clicks.
fn shaped(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let sample = |index| {
        let time = index as f32 / RATE;
        wave(time) * (time / 0.003).min(1.0) * ((seconds - time) / (seconds * 0.25)).min(1.0)
    };
    (0..(seconds * RATE) as usize).map(sample).collect()
}

/// A sum of dying sine waves: each partial is a ratio to the pitch, a level and a decay a second.
fn ringing(hertz: f32, seconds: f32, partials: &[(f32, f32, f32)]) -> Vec<f32> {
    shaped(seconds, |time| {
        let partial = |&(ratio, level, decay): &(f32, f32, f32)| {
            level * (TAU * hertz * ratio * time).sin() * (-decay * time).exp()
        };
        partials.iter().map(partial).sum()
    })
}

/// A nylon string plucked a fifth of the way along. High harmonics die first.
pub(crate) fn string(note: u8, seconds: f32) -> Vec<f32> {
    let partials = [1.0, 2.0, 3.0, 4.0, 6.0, 7.0_f32]
        .map(|n| (n, (PI * n / 5.0).sin() / n.powf(1.5), 2.2 + 1.9 * n));
    ringing(pitch(note), seconds, &partials)
}

pub(crate) fn marimba(note: u8, seconds: f32) -> Vec<f32> {
    ringing(
        pitch(note),
        seconds,
        &[(1.0, 1.0, 6.5), (3.93, 0.22, 26.0), (9.2, 0.03, 70.0)],
    )
}

/// A thumb piano: sweeter than the marimba, and longer.
pub(crate) fn kalimba(note: u8, seconds: f32) -> Vec<f32> {
    ringing(
        pitch(note),
        seconds,
        &[(1.0, 1.0, 4.5), (2.0, 0.16, 9.0), (5.4, 0.05, 45.0)],
    )
}

pub(crate) fn bass(note: u8, seconds: f32) -> Vec<f32> {
    ringing(
        pitch(note),
        seconds,
        &[(1.0, 1.0, 3.2), (2.0, 0.5, 5.0), (3.0, 0.2, 9.0)],
    )
}

pub(crate) fn woodblock(hertz: f32) -> Vec<f32> {
    ringing(
        hertz,
        0.09,
        &[(1.0, 1.0, 60.0), (1.62, 0.45, 90.0), (2.7, 0.15, 130.0)],
    )
}

/// A tone that slides from one pitch to another: a drum going down, a cork going up.
pub(crate) fn slide(from: f32, to: f32, seconds: f32) -> Vec<f32> {
    let mut phase = 0.0;
    shaped(seconds, |time| {
        let through = time / seconds;
        phase += TAU * (to + (from - to) * (-6.0 * through).exp()) / RATE;
        (phase.sin() + 0.2 * (2.0 * phase).sin()) * (-3.5 * through).exp()
    })
}

/// Noise round a pitch that swells for `attack` seconds: leaves, paper, a swish or a shaker.
pub(crate) fn rustle(hertz: f32, attack: f32, seconds: f32) -> Vec<f32> {
    let tuning = 2.0 * (PI * hertz / RATE).sin();
    let mut seed = hertz.to_bits();
    let mut low = 0.0;
    let mut band = 0.0;
    let mut smooth = 0.0;
    shaped(seconds, |time| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = (seed >> 8) as f32 / 8_388_608.0 - 1.0;
        low += tuning * band;
        band += tuning * (white - low - 0.7 * band);
        smooth += tuning.min(1.0) * (band - smooth);
        2.0 * smooth * (time / attack).min(1.0) * (-5.0 * time / seconds).exp()
    })
}

/// A squeezebox: two reeds, a shade apart.
pub(crate) fn reed(note: u8, seconds: f32) -> Vec<f32> {
    let hertz = pitch(note);
    shaped(seconds, |time| {
        let one = |detune: f32| {
            let (sin, cos) = (TAU * hertz * detune * time).sin_cos();
            sin * (1.0 + 0.9 * cos + 0.3 * (3.0 - 4.0 * sin * sin))
        };
        0.3 * (one(0.997) + one(1.003)) * (time / 0.025).min(1.0)
    })
}

/// A throat whose pitch bends through three values, on a vowel that resonates at `vowel` hertz.
pub(crate) fn cry([start, middle, end]: [f32; 3], vowel: f32, seconds: f32) -> Vec<f32> {
    let mut phase = 0.0_f32;
    let tuning = 2.0 * (PI * vowel / RATE).sin();
    let mut low = 0.0;
    let mut band = 0.0;
    shaped(seconds, |time| {
        let through = time / seconds;
        let hertz = (start + (middle - start) * through) * (1.0 - through)
            + (middle + (end - middle) * through) * through;
        phase = (phase + hertz * (1.0 + 0.015 * (time * 37.0 + start).sin()) / RATE).fract();
        low += tuning * band;
        band += tuning * (phase - 0.5 - low - 0.35 * band);
        low * (through * 6.0).min(1.0)
    })
}
