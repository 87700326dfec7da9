//! The band's instruments, each a few sine waves that die away.

use strum::EnumString;

#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Instrument {
    Marimba,
    Kalimba,
    Bells,
    Guitar,
    Banjo,
    Bass,
    Flute,
    Fiddle,
    Accordion,
    Woodblock,
    Shaker,
    Drum,
}

/// A ratio to the pitch, a level, and a decay a second.
pub(super) type Partial = (f32, f32, f32);

/// The ear judges a note's loudness over about this many seconds.
const HEARD_OVER: f32 = 0.15;

impl Instrument {
    #[rustfmt::skip]
    pub(super) fn partials(self) -> &'static [Partial] {
        match self {
            Self::Marimba => &[(1.0, 1.0, 6.5), (3.93, 0.22, 26.0), (9.2, 0.03, 70.0)],
            Self::Kalimba => &[(1.0, 1.0, 4.5), (2.0, 0.16, 9.0), (5.4, 0.05, 45.0)],
            Self::Bells => &[(1.0, 1.0, 3.0), (2.76, 0.12, 8.0), (5.4, 0.03, 20.0)],
            Self::Guitar => &[(1.0, 1.0, 4.1), (2.0, 0.57, 6.0), (3.0, 0.31, 7.9), (4.0, 0.12, 9.8)],
            Self::Banjo => &[(1.0, 1.0, 8.0), (2.0, 0.7, 9.0), (3.0, 0.45, 12.0), (5.0, 0.2, 18.0)],
            Self::Bass => &[(1.0, 1.0, 3.2), (2.0, 0.5, 5.0), (3.0, 0.2, 9.0)],
            Self::Flute => &[(1.0, 1.0, 0.4), (2.0, 0.18, 0.8), (3.0, 0.05, 1.5)],
            // Two of a pair beat against each other, which passes for vibrato.
            Self::Fiddle => &[(1.0, 1.0, 0.4), (1.008, 0.22, 0.2), (2.0, 0.45, 0.6), (3.0, 0.22, 0.9)],
            Self::Accordion => &[(0.997, 1.0, 0.4), (1.003, 0.5, 0.4), (2.0, 0.5, 0.5), (3.0, 0.25, 0.6)],
            Self::Woodblock => &[(1.0, 1.0, 60.0), (1.62, 0.45, 90.0), (2.7, 0.15, 130.0)],
            // So short, and so out of tune with each other, that they are heard as a rustle.
            Self::Shaker => &[
                (1.0, 1.0, 70.0), (1.13, 0.9, 85.0), (1.21, 1.0, 60.0), (1.37, 0.8, 90.0),
                (1.49, 0.7, 75.0), (1.66, 0.5, 95.0), (1.79, 0.4, 80.0),
            ],
            Self::Drum => &[(1.0, 1.0, 16.0), (1.6, 0.5, 28.0), (2.3, 0.25, 45.0)],
        }
    }

    /// In hertz, for one that plays no notes.
    pub(super) fn fixed_pitch(self) -> Option<f32> {
        match self {
            Self::Woodblock => Some(520.0),
            Self::Shaker => Some(2500.0),
            Self::Drum => Some(78.0),
            _ => None,
        }
    }

    /// In seconds: how long a note takes to swell, and how long it rings past its written length.
    pub(super) fn envelope(self) -> (f32, f32) {
        match self {
            Self::Flute | Self::Fiddle => (0.05, 0.06),
            Self::Accordion => (0.03, 0.04),
            Self::Shaker => (0.012, 0.0),
            Self::Woodblock | Self::Drum => (0.003, 0.0),
            Self::Bass => (0.004, 0.15),
            Self::Guitar | Self::Banjo => (0.003, 0.25),
            Self::Marimba | Self::Kalimba | Self::Bells => (0.003, 0.35),
        }
    }

    /// Of a note of level 1 that sounds for so many seconds.
    pub(super) fn energy(self, seconds: f32) -> f32 {
        // About half of the swell is lost.
        let from = self.envelope().0.min(seconds) * 0.6;
        let each = self.partials().iter().map(|&(_, level, decay)| {
            let left = |time: f32| (-2.0 * decay * time).exp();
            level * level * (left(from) - left(seconds)) / (4.0 * decay)
        });
        each.sum()
    }

    /// Makes each instrument as loud as the others. A tap is held back, or its peak would leap out.
    pub(super) fn evening_gain(self) -> f32 {
        let tap = if self.fixed_pitch().is_some() {
            0.6
        } else {
            1.0
        };
        tap * (HEARD_OVER / self.energy(HEARD_OVER)).sqrt()
    }
}
