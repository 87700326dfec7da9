//! Every effect. The tuned ones are in G major, like the music.

use strum::VariantArray;

use crate::track::Track;
use crate::voices::{bass, cry, kalimba, marimba, rustle, slide, string, woodblock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Effect {
    Strike,
    Critical,
    Stomp,
    Pull,
    Coin,
    Peck,
    Theft,
    BossArrives,
    BossBeaten,
    Dawn,
    LowBreath,
    Dusk,
    Click,
    Buy,
    Refuse,
    Star,
    Letter,
    Fanfare,
    Spray,
    Munch,
    Swat,
    Spores,
    Quake,
    Swish,
    Buzz,
    Engine,
    Oink,
    Drip,
    Pop,
    Twinkle,
    Sip,
    Gust,
    Splat,
    Clog,
    Clink,
    Splash,
    Clang,
    Sparkle,
    Thump,
    Booing,
    Applause,
    Meow,
    Giggle,
    Whoop,
    Crash,
    Footstep,
    Creak,
    Crackle,
}

impl Effect {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        let short = |note| marimba(note, 0.35);
        let long = |note| kalimba(note, 0.9);
        let plucked = |note| string(note, 1.1);
        match self {
            Self::Strike => track
                .play(0.0, 0.8, rustle(1300.0, 0.02, 0.12))
                .play(0.02, 0.7, woodblock(330.0))
                .at_peak(0.3),
            Self::Critical => track
                .play(0.0, 1.0, woodblock(620.0))
                .play(0.0, 0.6, marimba(86, 0.25))
                .at_peak(0.36),
            Self::Stomp => track
                .play(0.0, 1.0, slide(190.0, 58.0, 0.22))
                .play(0.0, 0.9, rustle(420.0, 0.004, 0.15))
                .at_peak(0.55),
            Self::Pull => track
                .play(0.0, 1.0, slide(260.0, 640.0, 0.1))
                .play(0.01, 0.3, rustle(2200.0, 0.01, 0.14))
                .at_peak(0.33),
            Self::Coin => track
                .play(0.0, 0.7, kalimba(79, 0.1))
                .play(0.04, 1.0, kalimba(86, 0.24))
                .at_peak(0.2),
            Self::Peck => track
                .play(0.0, 1.0, woodblock(900.0))
                .play(0.07, 0.6, woodblock(1040.0))
                .at_peak(0.14),
            Self::Theft => track
                .run(0.0, 0.07, &[71, 67, 62], |note| string(note, 0.2))
                .at_peak(0.22),
            Self::BossArrives => track
                .play(0.0, 1.3, slide(150.0, 45.0, 0.6))
                .run(0.16, 0.17, &[52, 52, 55, 46], |note| string(note, 0.8))
                .play(0.67, 0.8, bass(34, 0.9))
                .in_a_room()
                .at_peak(0.62),
            Self::BossBeaten => track
                .play(0.0, 1.0, slide(220.0, 60.0, 0.3))
                .run(0.08, 0.075, &[67, 71, 74, 79, 83, 86], short)
                .run(0.55, 0.02, &[55, 62, 67, 71, 79], plucked)
                .in_a_room()
                .at_peak(0.55),
            Self::Dawn => track
                .run(0.0, 0.11, &[62, 67, 71, 74], plucked)
                .in_a_room()
                .at_peak(0.32),
            Self::LowBreath => track.play(0.0, 1.0, woodblock(520.0)).at_peak(0.26),
            Self::Dusk => track
                .run(0.0, 0.16, &[79, 74, 71, 67], long)
                .play(0.48, 0.5, bass(43, 1.0))
                .in_a_room()
                .at_peak(0.36),
            Self::Click => track.play(0.0, 1.0, woodblock(700.0)).at_peak(0.24),
            Self::Buy => track
                .play(0.0, 0.6, woodblock(440.0))
                .run(0.02, 0.07, &[74, 79], short)
                .at_peak(0.4),
            Self::Refuse => track
                .run(0.0, 0.1, &[50, 47], |note| marimba(note, 0.2))
                .at_peak(0.34),
            Self::Star => track
                .run(0.0, 0.065, &[79, 83, 86, 91], long)
                .in_a_room()
                .at_peak(0.4),
            Self::Letter => track
                .play(0.0, 0.7, rustle(2400.0, 0.05, 0.2))
                .play(0.13, 0.6, rustle(1700.0, 0.04, 0.25))
                .run(0.22, 0.12, &[71, 74], long)
                .at_peak(0.28),
            Self::Fanfare => track
                .run(0.0, 0.13, &[67, 67, 67, 72, 76], short)
                .run(0.7, 0.15, &[74, 78, 79], long)
                .run(1.0, 0.025, &[43, 55, 62, 67, 71], plucked)
                .in_a_room()
                .at_peak(0.52),
            // The contraptions. Those that sound all day long are the quietest.
            Self::Spray => track
                .run(0.0, 0.07, &[0, 1, 2, 3], |n| {
                    rustle(1900.0 - 120.0 * f32::from(n), 0.01, 0.1)
                })
                .at_peak(0.2),
            Self::Munch => track
                .play(0.0, 1.0, rustle(700.0, 0.005, 0.07))
                .play(0.1, 0.8, rustle(560.0, 0.005, 0.08))
                .at_peak(0.16),
            Self::Swat => track
                .play(0.0, 1.0, rustle(1000.0, 0.03, 0.1))
                .play(0.05, 0.5, woodblock(260.0))
                .at_peak(0.15),
            Self::Spores => track
                .run(0.0, 0.04, &[74, 79, 83], |note| marimba(note, 0.14))
                .at_peak(0.18),
            Self::Quake => track
                .play(0.0, 1.0, slide(110.0, 36.0, 0.55))
                .play(0.0, 1.0, rustle(180.0, 0.02, 0.6))
                .at_peak(0.58),
            Self::Swish => track
                .play(0.0, 1.0, rustle(1600.0, 0.07, 0.2))
                .play(0.06, 0.12, kalimba(91, 0.16))
                .at_peak(0.2),
            Self::Buzz => track
                .play(0.0, 1.0, slide(250.0, 196.0, 0.14))
                .play(0.0, 0.8, slide(520.0, 415.0, 0.14))
                .at_peak(0.11),
            Self::Engine => track
                .run(0.0, 0.1, &[31, 31, 33, 35, 35, 38, 38, 38], |note| {
                    bass(note, 0.09)
                })
                .play(0.0, 0.4, marimba(62, 0.3))
                .at_peak(0.32),
            Self::Oink => track
                .play(0.0, 1.0, slide(330.0, 170.0, 0.1))
                .play(0.12, 1.0, slide(240.0, 420.0, 0.13))
                .run(0.24, 0.06, &[79, 86], long)
                .at_peak(0.36),
            Self::Drip => track
                .play(0.0, 1.0, slide(620.0, 1250.0, 0.08))
                .at_peak(0.13),
            Self::Pop => track
                .play(0.0, 1.0, slide(760.0, 210.0, 0.07))
                .play(0.0, 0.4, woodblock(480.0))
                .at_peak(0.24),
            Self::Twinkle => track
                .run(0.0, 0.05, &[86, 83, 88, 91], |note| kalimba(note, 0.4))
                .in_a_room()
                .at_peak(0.22),
            Self::Sip => track
                .run(0.0, 0.09, &[0, 1, 2], |n| {
                    slide(300.0, 480.0 + 90.0 * f32::from(n), 0.08)
                })
                .play(0.3, 0.8, long(79))
                .at_peak(0.32),
            Self::Gust => track
                .play(0.0, 1.0, rustle(520.0, 0.25, 0.9))
                .play(0.15, 0.5, rustle(900.0, 0.2, 0.7))
                .at_peak(0.26),
            Self::Splat => track
                .play(0.0, 1.0, slide(260.0, 48.0, 0.4))
                .play(0.0, 1.0, rustle(800.0, 0.005, 0.35))
                .run(0.2, 0.06, &[67, 74, 79], short)
                .at_peak(0.56),
            Self::Clog => track
                .play(0.0, 1.0, woodblock(196.0))
                .play(0.0, 0.6, bass(43, 0.15))
                .at_peak(0.18),
            // The Valley.
            Self::Clink => track
                .play(0.0, 1.0, kalimba(91, 0.3))
                .play(0.0, 1.0, woodblock(800.0))
                .play(0.02, 0.8, rustle(500.0, 0.004, 0.25))
                .at_peak(0.4),
            Self::Splash => track
                .play(0.0, 1.0, rustle(900.0, 0.02, 0.35))
                .crowd(5, 0.2, 0.2, |it| slide(400.0, 800.0 + 500.0 * it, 0.06))
                .at_peak(0.26),
            Self::Clang => track
                .run(0.0, 0.004, &[62, 68, 77], |note| kalimba(note, 0.45))
                .play(0.0, 1.0, woodblock(240.0))
                .at_peak(0.42),
            // The Ranch.
            Self::Sparkle => track
                .run(0.0, 0.04, &[74, 79, 83, 86, 88, 91, 95], |note| {
                    kalimba(note, 0.5)
                })
                .in_a_room()
                .at_peak(0.34),
            Self::Thump => track
                .play(0.0, 1.0, slide(170.0, 45.0, 0.3))
                .play(0.0, 0.7, woodblock(180.0))
                .run(0.2, 0.11, &[86, 83, 86, 83], |note| {
                    kalimba(note, 0.12).iter().map(|it| it * 0.2).collect()
                })
                .at_peak(0.6),
            Self::Booing => track
                .crowd(14, 0.5, 1.0, |it| {
                    cry(
                        [130.0, 135.0, 95.0].map(|hertz| hertz * (1.0 + 0.8 * it)),
                        340.0,
                        1.5 + 0.5 * it,
                    )
                })
                .in_a_room()
                .at_peak(0.5),
            Self::Applause => track
                .crowd(170, 2.6, 1.0, |it| rustle(900.0 + 800.0 * it, 0.001, 0.04))
                .crowd(9, 0.9, 0.3, |it| {
                    cry(
                        [230.0, 420.0, 280.0].map(|hertz| hertz * (1.0 + 0.7 * it)),
                        800.0,
                        1.0 + 0.4 * it,
                    )
                })
                .in_a_room()
                .at_peak(0.55),
            Self::Meow => track
                .play(0.0, 1.0, cry([480.0, 950.0, 420.0], 1150.0, 0.65))
                .at_peak(0.4),
            Self::Giggle => track
                .run(0.0, 0.12, &[0, 1, 2, 3, 4], |n| {
                    cry(
                        [620.0, 720.0, 560.0].map(|hertz| hertz - 25.0 * f32::from(n)),
                        1300.0,
                        0.09,
                    )
                })
                .at_peak(0.38),
            Self::Whoop => track
                .play(0.0, 1.0, cry([170.0, 360.0, 330.0], 450.0, 0.3))
                .play(0.32, 1.0, cry([380.0, 400.0, 190.0], 520.0, 0.55))
                .at_peak(0.44),
            Self::Crash => track
                .play(0.0, 1.0, slide(150.0, 50.0, 0.3))
                .play(0.0, 1.0, rustle(1100.0, 0.003, 0.4))
                .crowd(9, 0.4, 0.3, |it| kalimba(84 + (11.0 * it) as u8, 0.14))
                .at_peak(0.55),
            Self::Footstep => track
                .play(0.0, 1.0, slide(120.0, 70.0, 0.08))
                .play(0.0, 0.6, rustle(380.0, 0.004, 0.07))
                .at_peak(0.12),
            Self::Creak => track
                .play(0.0, 1.0, woodblock(300.0))
                .play(0.08, 0.7, cry([38.0, 95.0, 140.0], 760.0, 0.8))
                .at_peak(0.3),
            Self::Crackle => track
                .play(0.0, 0.5, rustle(190.0, 0.4, 1.8))
                .crowd(22, 1.4, 0.5, |it| rustle(1200.0 + 900.0 * it, 0.001, 0.02))
                .at_peak(0.22),
        }
    }
}
