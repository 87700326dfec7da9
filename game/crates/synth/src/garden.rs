//! The garden's effects and the King's march. Every burst is tuned to G, so a chain can be pitched.

use strum::VariantArray;

use crate::SAMPLE_RATE;
use crate::track::Track;
use crate::voices::{bass, cry, kalimba, marimba, reed, rustle, slide, string, woodblock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum GardenEffect {
    Lift,
    Leap,
    Water,
    Ripe,
    Carrot,
    Leek,
    Radish,
    Tomato,
    Chilli,
    Apples,
    Puff,
    Shower,
    Mole,
    Dandelion,
    Snail,
    Puffball,
    Bonk,
    Bugle,
    Curl,
    Caps,
    Sneeze,
    Scuttle,
    Roots,
    Toss,
    Curse,
    Sulk,
    Shatter,
    Sunflower,
    Pea,
    Watermelon,
    Magpie,
    Hedgehog,
    Rabbit,
    Goose,
    Raccoon,
}

impl GardenEffect {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        let peak = self.compose(&mut track);
        track.at_peak(peak)
    }

    /// Gives how loud it should be.
    fn compose(self, track: &mut Track) -> f32 {
        let thud = || slide(200.0, 60.0, 0.18);
        let bell = |note| kalimba(note, 0.5);
        let tap = |note| marimba(note, 0.2);
        let (_, peak) = match self {
            Self::Lift => (track.play(0.0, 1.0, slide(330.0, 590.0, 0.14)), 0.12),
            Self::Leap => (
                track
                    .play(0.0, 0.8, thud())
                    .play(0.09, 1.0, slide(170.0, 44.0, 0.35)),
                0.6,
            ),
            Self::Water => (
                track.crowd(5, 0.22, 0.8, |it| slide(520.0 + 300.0 * it, 1100.0, 0.06)),
                0.22,
            ),
            Self::Ripe => (track.run(0.0, 0.06, &[74, 83], bell), 0.2),
            Self::Carrot => (
                track
                    .play(0.0, 0.8, thud())
                    .play(0.0, 1.0, marimba(67, 0.5))
                    .play(0.0, 0.3, slide(392.0, 1568.0, 0.25)),
                0.5,
            ),
            Self::Leek => (
                track
                    .play(0.0, 0.8, thud())
                    .play(0.0, 1.2, string(67, 0.6))
                    .play(0.0, 0.4, rustle(1500.0, 0.05, 0.3)),
                0.5,
            ),
            Self::Radish => (
                track
                    .play(0.0, 0.7, woodblock(784.0))
                    .play(0.0, 1.0, marimba(79, 0.25)),
                0.42,
            ),
            Self::Tomato => (
                track
                    .play(0.0, 1.0, bass(55, 0.5))
                    .play(0.0, 0.6, marimba(67, 0.4))
                    .play(0.0, 0.9, rustle(500.0, 0.004, 0.25)),
                0.55,
            ),
            Self::Chilli => (
                track
                    .play(0.0, 0.8, thud())
                    .play(0.0, 1.0, reed(67, 0.25))
                    .crowd(6, 0.25, 0.4, |it| rustle(1200.0 + 600.0 * it, 0.001, 0.03)),
                0.5,
            ),
            Self::Sunflower => (track.run(0.0, 0.05, &[67, 74, 79], bell).in_a_room(), 0.45),
            Self::Pea => (track.run(0.0, 0.04, &[79; 5], tap), 0.42),
            Self::Watermelon => (
                track
                    .play(0.0, 1.0, bass(43, 0.6))
                    .play(0.0, 0.7, marimba(67, 0.4))
                    .crowd(6, 0.35, 0.5, |it| slide(480.0 + 300.0 * it, 1000.0, 0.06)),
                0.55,
            ),
            Self::Magpie => (
                track.run(0.0, 0.11, &[0; 3], |_| {
                    cry([900.0, 1100.0, 750.0], 1500.0, 0.09)
                }),
                0.34,
            ),
            Self::Hedgehog => (
                track.run(0.0, 0.13, &[0; 3], |_| rustle(650.0, 0.03, 0.1)),
                0.26,
            ),
            Self::Rabbit => (
                track.run(0.0, 0.16, &[0; 2], |_| slide(260.0, 620.0, 0.14)),
                0.32,
            ),
            Self::Goose => (
                track.run(0.0, 0.26, &[0; 2], |_| {
                    cry([330.0, 440.0, 390.0], 1100.0, 0.2)
                }),
                0.42,
            ),
            Self::Raccoon => (track.run(0.0, 0.09, &[62, 63, 66, 67], tap), 0.36),
            Self::Apples => (
                track
                    .play(0.0, 1.0, bell(67))
                    .crowd(5, 0.25, 0.6, |it| woodblock(240.0 + 120.0 * it)),
                0.45,
            ),
            Self::Puff => (
                track
                    .play(0.0, 0.8, bell(67))
                    .play(0.0, 1.0, rustle(320.0, 0.02, 0.4)),
                0.48,
            ),
            Self::Shower => (
                track
                    .run(0.0, 0.045, &[79, 83, 86, 83, 86, 91], bell)
                    .in_a_room(),
                0.36,
            ),
            Self::Mole => (
                track
                    .crowd(7, 0.6, 0.9, |it| rustle(170.0 + 120.0 * it, 0.01, 0.12))
                    .play(0.5, 0.6, cry([700.0, 1000.0, 800.0], 1300.0, 0.16)),
                0.4,
            ),
            Self::Dandelion => (
                track
                    .play(0.0, 0.5, rustle(1500.0, 0.25, 0.6))
                    .run(0.1, 0.14, &[81, 86], bell),
                0.26,
            ),
            Self::Snail => (
                track
                    .play(0.0, 1.0, cry([110.0, 150.0, 95.0], 480.0, 0.4))
                    .play(0.4, 0.8, cry([100.0, 140.0, 90.0], 420.0, 0.4)),
                0.32,
            ),
            Self::Puffball => (
                track.run(0.0, 0.16, &[0, 1, 2], |n| {
                    slide(130.0, 200.0 + 50.0 * f32::from(n), 0.16)
                }),
                0.3,
            ),
            Self::Bonk => (
                track
                    .play(0.0, 1.0, woodblock(400.0))
                    .play(0.02, 0.7, slide(700.0, 260.0, 0.22)),
                0.42,
            ),
            Self::Bugle => (
                track.run(0.7, 0.12, &[62, 67, 71, 74], |note| reed(note, 0.16)),
                0.34,
            ),
            Self::Curl => (
                track.run(0.0, 0.035, &[76, 74, 71, 69, 67, 64, 62], tap),
                0.32,
            ),
            Self::Caps => (
                track.run(0.5, 0.15, &[0, 1, 2], |n| {
                    slide(240.0, 480.0 + 90.0 * f32::from(n), 0.12)
                }),
                0.34,
            ),
            Self::Sneeze => (
                track
                    .play(0.0, 0.7, cry([300.0, 380.0, 520.0], 900.0, 0.2))
                    .play(0.22, 1.0, rustle(1500.0, 0.005, 0.25)),
                0.42,
            ),
            Self::Scuttle => (
                track.run(0.4, 0.07, &[0, 1, 0, 1, 0, 1, 0, 1], |n| {
                    woodblock(800.0 + 180.0 * f32::from(n))
                }),
                0.26,
            ),
            Self::Roots => (
                track.play(0.3, 1.0, cry([34.0, 60.0, 48.0], 420.0, 0.9)),
                0.38,
            ),
            Self::Toss => (
                track
                    .play(0.0, 0.8, slide(392.0, 1175.0, 0.3))
                    .play(0.05, 0.6, bell(86)),
                0.3,
            ),
            Self::Curse => (
                track
                    .run(0.0, 0.11, &[70, 64, 67, 61, 58], |note| kalimba(note, 0.7))
                    .in_a_room(),
                0.42,
            ),
            Self::Sulk => (
                track.play(0.0, 1.0, slide(140.0, 40.0, 0.5)).run(
                    0.15,
                    0.2,
                    &[43, 42, 39],
                    |note| reed(note, 0.3),
                ),
                0.55,
            ),
            Self::Shatter => (
                track
                    .crowd(10, 0.3, 0.6, |it| kalimba(84 + (it * 12.0) as u8, 0.3))
                    .run(0.1, 0.03, &[55, 62, 67, 71], |note| string(note, 0.9))
                    .in_a_room(),
                0.5,
            ),
        };
        peak
    }
}

const BEAT: f32 = 0.4;
/// 12.8 seconds.
const LOOP_SAMPLES: usize = SAMPLE_RATE as usize * 128 / 10;
const REST: u8 = 0;

/// Each bar's root, and a note for each half beat. It is in E minor, which shares G's notes, so a
/// chain's tune still fits over it.
const MARCH: [(u8, [u8; 8]); 8] = [
    (40, [64, REST, REST, 64, 67, REST, 71, REST]),
    (40, [70, 71, 67, REST, 64, REST, REST, REST]),
    (36, [64, REST, REST, 64, 67, REST, 72, REST]),
    (35, [71, 69, 67, 66, 63, REST, 59, REST]),
    (40, [76, REST, REST, 76, 74, REST, 71, REST]),
    (45, [72, 71, 69, REST, 72, REST, 76, REST]),
    (35, [75, REST, 71, REST, 69, 67, 66, 63]),
    (40, [64, REST, 59, REST, 64, REST, 59, 63]),
];

/// A pompous loop for squeezebox and drum.
pub fn kings_march() -> Vec<f32> {
    let mut track = Track::default();
    for (bar, (root, tune)) in MARCH.into_iter().enumerate() {
        for (half_beat, note) in tune.into_iter().enumerate() {
            let at = BEAT * (bar as f32 * 4.0 + half_beat as f32 / 2.0);
            if note != REST {
                track.play(at, 0.3, reed(note, 0.24));
                track.play(at, 0.22, marimba(note - 12, 0.5));
            }
            match half_beat {
                0 | 4 => {
                    track
                        .play(at, 0.5, bass(root, 0.7))
                        .play(at, 0.35, slide(130.0, 50.0, 0.25))
                }
                2 | 6 => track.play(at, 0.35, bass(root + 7, 0.5)).play(
                    at,
                    0.12,
                    rustle(1500.0, 0.004, 0.12),
                ),
                _ => track.play(at, 0.05, woodblock(380.0)),
            };
        }
    }
    track.in_a_room().looped(LOOP_SAMPLES).at_peak(0.5)
}
