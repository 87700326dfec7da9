//! A day is a function of its set-up and its inputs, so a replay is just those, as a small text
//! file.

mod envelope;
mod inputs;
mod link;
mod referee;
mod v1;
mod v2;

use std::io::Read;

pub use link::{Link, LinkRefusal};
pub use referee::{Referee, Rejection, open_dailies};
use weeding::day::{Day, Input, Setup, Stars};
use weeding::{ArcadeRecord, Challenge, Standing, Tuning};

/// The size limit of a replay's text: sixteen times the largest that the game makes.
pub const MAX_BYTES: usize = 256 << 10;

/// A run that has been played through, so its outcome is real.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    challenge: Challenge,
    setup: Setup,
    inputs: Vec<Input>,
    outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Whole coins collected.
    pub score: u64,
    pub stars: Stars,
    pub ticks: u32,
    pub state_hash: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("is not a Grandpa's Farm replay")]
    NotAReplay,
    #[error("is cut short: its end is missing")]
    CutShort,
    #[error("was edited or damaged: {0}")]
    Edited(String),
    #[error("is from a newer version of the game ({0})")]
    Newer(String),
    #[error("is too large: over the size limit of 256 KiB")]
    TooLarge,
    #[error("cannot be read: {0}")]
    Unreadable(String),
}

impl Refusal {
    /// The text in `locales/` that tells a player so.
    pub fn text_key(&self) -> &'static str {
        match self {
            Self::NotAReplay => "replay-refused-not-a-replay",
            Self::CutShort => "replay-refused-cut-short",
            Self::Edited(_) => "replay-refused-edited",
            Self::Newer(_) => "replay-refused-newer",
            Self::TooLarge => "replay-refused-too-large",
            Self::Unreadable(_) => "replay-refused-unreadable",
        }
    }
}

impl Outcome {
    pub fn of(day: &Day) -> Self {
        Self {
            score: day.score(),
            stars: day.tally().stars,
            ticks: day.ticks(),
            state_hash: day.state_hash(),
        }
    }

    pub fn record(self) -> ArcadeRecord {
        ArcadeRecord {
            stars: self.stars,
            ticks: self.ticks,
        }
    }

    /// By stars and then time in Arcade, and by score in the Daily and at the Fair.
    pub fn beats(self, other: Self, challenge: Challenge) -> bool {
        match challenge {
            Challenge::Arcade(_) => self.stars > Stars::NONE && self.record().beats(other.record()),
            Challenge::Daily(_) | Challenge::Contest(_) => self.score > other.score,
        }
    }
}

impl Replay {
    /// Plays the inputs. If they run out first, the player called it a day there.
    pub fn record(challenge: Challenge, setup: Setup, mut inputs: Vec<Input>) -> Self {
        let mut day = Day::new(setup.clone());
        for &input in &inputs {
            day.step(input);
        }
        day.end();
        inputs.truncate(day.ticks() as usize);
        Self {
            challenge,
            setup,
            inputs,
            outcome: Outcome::of(&day),
        }
    }

    /// Opens a replay however a chat app or an editor has wrapped it, and plays it to check it.
    pub fn parse(text: &[u8]) -> Result<Self, Refusal> {
        v1::decode(&envelope::open(text)?)?.play()
    }

    /// Like [`Replay::parse`], without reading far past the size limit.
    pub fn read(source: impl Read) -> Result<Self, Refusal> {
        Self::parse(&read_text(source)?)
    }

    pub fn to_text(&self) -> String {
        envelope::seal(self.setup.rules_version(), &v1::encode(self))
    }

    /// Only a replay of the official set-up counts as a record.
    pub fn is_official(&self, tuning: &Tuning) -> bool {
        self.setup.plays_like(&self.challenge.setup(tuning))
    }

    /// Whether it went on until the breath ran out.
    pub fn ran_its_course(&self) -> bool {
        self.outcome.record().seconds() >= self.setup.kit.breath
    }

    /// A Daily that was left early with nothing gathered was looked at, not played, and sets no
    /// record.
    pub fn was_played(&self) -> bool {
        matches!(self.challenge, Challenge::Arcade(_))
            || self.outcome.score > 0
            || self.ran_its_course()
    }

    /// Its line in a ranking. `guest` is `None` for the player's own run.
    pub fn standing(&self, guest: Option<String>) -> Standing {
        Standing {
            guest,
            score: self.outcome.score,
            run: self.outcome.state_hash,
        }
    }

    pub fn challenge(&self) -> Challenge {
        self.challenge
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// One for each tick.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

fn read_text(source: impl Read) -> Result<Vec<u8>, Refusal> {
    plumbing::files::read_past_limit(source, MAX_BYTES as u64)
        .map_err(|error| Refusal::Unreadable(error.to_string()))
}

/// The earlier name of [`MAX_BYTES`].
pub const MOST_BYTES: usize = MAX_BYTES;
