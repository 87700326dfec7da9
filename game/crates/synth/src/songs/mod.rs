//! The long tunes. They are played as they are heard, so they cost no start-up time and no memory,
//! and any part can join at any moment.

mod band;
mod instruments;
mod score;

pub use band::Band;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Song {
    Meadow,
    Orchard,
    Marsh,
    Wilds,
    Barn,
    Boss,
    Valley,
    Fair,
    Bramble,
    Ending,
}

impl Song {
    pub const ALL: &[Self] = Self::VARIANTS;

    fn score(self) -> &'static str {
        match self {
            Self::Meadow => include_str!("../../tunes/meadow.txt"),
            Self::Orchard => include_str!("../../tunes/orchard.txt"),
            Self::Marsh => include_str!("../../tunes/marsh.txt"),
            Self::Wilds => include_str!("../../tunes/wilds.txt"),
            Self::Barn => include_str!("../../tunes/barn.txt"),
            Self::Boss => include_str!("../../tunes/boss.txt"),
            Self::Valley => include_str!("../../tunes/valley.txt"),
            Self::Fair => include_str!("../../tunes/fair.txt"),
            Self::Bramble => include_str!("../../tunes/bramble.txt"),
            Self::Ending => include_str!("../../tunes/ending.txt"),
        }
    }
}

/// Decides which parts play. Each counts from 0 up to [`Mood::FULLEST`]'s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mood {
    pub mended: u8,
    pub tension: u8,
}

impl Mood {
    pub const FULLEST: Self = Self {
        mended: 3,
        tension: 2,
    };

    fn reaches(self, cue: Self) -> bool {
        self.mended >= cue.mended && self.tension >= cue.tension
    }
}
