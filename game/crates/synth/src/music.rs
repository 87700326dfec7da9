//! A porch tune in G: eight bars at 100 beats a minute.

use crate::SAMPLE_RATE;
use crate::track::Track;
use crate::voices::{bass, kalimba, marimba, rustle, string, woodblock};

const BEAT: f32 = 0.6;
/// 19.2 seconds.
const LOOP_SAMPLES: usize = SAMPLE_RATE as usize * 192 / 10;
/// How late the second half of a beat comes.
const SWING: f32 = 0.56;
const REST: u8 = 0;

struct Bar {
    bass: [u8; 2],
    chord: [u8; 3],
    /// One note for each half beat.
    tune: [u8; 8],
}

const BARS: [Bar; 8] = [
    Bar {
        bass: [43, 50],
        chord: [59, 62, 67],
        tune: [74, REST, 71, 74, 79, REST, 74, REST],
    },
    Bar {
        bass: [40, 47],
        chord: [59, 64, 67],
        tune: [76, 74, 71, REST, 67, REST, REST, 71],
    },
    Bar {
        bass: [48, 43],
        chord: [60, 64, 67],
        tune: [72, REST, 76, 79, 76, REST, 72, 76],
    },
    Bar {
        bass: [50, 45],
        chord: [57, 62, 66],
        tune: [74, REST, REST, 69, REST, REST, 71, 72],
    },
    Bar {
        bass: [43, 47],
        chord: [59, 62, 67],
        tune: [74, REST, 71, 74, 79, REST, 81, 83],
    },
    Bar {
        bass: [48, 52],
        chord: [60, 64, 67],
        tune: [81, 79, 76, REST, 79, REST, REST, 76],
    },
    Bar {
        bass: [45, 50],
        chord: [57, 62, 66],
        tune: [74, 76, 74, 72, 69, REST, 71, 69],
    },
    Bar {
        bass: [43, 38],
        chord: [59, 62, 67],
        tune: [67, REST, REST, REST, REST, 62, 67, 71],
    },
];

/// The loop: its last sample leads into its first.
pub fn music() -> Vec<f32> {
    let mut track = Track::default();
    for (number, bar) in BARS.iter().enumerate() {
        let at = |half_beat: usize| {
            BEAT * ((number * 4 + half_beat / 2) as f32 + SWING * (half_beat % 2) as f32)
        };
        for (half_beat, &note) in bar.tune.iter().enumerate() {
            let on_beat = half_beat % 2 == 0;
            if note != REST {
                track.play(
                    at(half_beat),
                    if on_beat { 0.42 } else { 0.33 },
                    marimba(note, 0.7),
                );
                // The second half of the tune is doubled, so that the loop goes somewhere.
                if number >= 4 && on_beat {
                    track.play(at(half_beat), 0.16, kalimba(note - 12, 0.9));
                }
            }
            track.play(
                at(half_beat),
                if on_beat { 0.025 } else { 0.04 },
                rustle(3600.0, 0.015, 0.09),
            );
        }
        for (half, &note) in bar.bass.iter().enumerate() {
            track.play(at(half * 4), 0.4, bass(note, 1.1));
            track.play(at(half * 4 + 2), 0.07, woodblock(480.0));
        }
        for (half_beat, level) in [(2, 0.26), (3, 0.13), (6, 0.26)] {
            for (order, &note) in bar.chord.iter().enumerate() {
                track.play(
                    at(half_beat) + 0.014 * order as f32,
                    level,
                    string(note, 0.6),
                );
            }
        }
    }
    track.in_a_room().looped(LOOP_SAMPLES).at_peak(0.5)
}
