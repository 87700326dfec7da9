//! What counts as a record, for the game and for any other host.

use std::io::Read;
use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use weeding::day::Setup;
use weeding::{Challenge, Trophies, Tuning};

use crate::{Refusal, Replay, envelope, read_text, v1};

#[derive(Clone, Copy)]
pub struct Referee<'a> {
    /// The game's own tuning, whichever is being played.
    pub official: &'a Tuning,
    /// The latest date whose Daily has begun.
    pub today: Date,
}

/// Why somebody's run is no record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("was not played on the official set-up")]
    Unofficial,
    #[error("is the Daily of {0}, which has not begun")]
    Future(Date),
}

/// The dates whose Daily it is somewhere on Earth: from UTC−12 to UTC+14.
pub fn open_dailies(now: Timestamp) -> RangeInclusive<Date> {
    let date_at = |hours| Offset::constant(hours).to_datetime(now).date();
    date_at(-12)..=date_at(14)
}

impl Referee<'_> {
    /// Opens a replay only if it can be a record. The set-up is compared before it is played, so a
    /// stranger's file costs no more than an official day does.
    pub fn check(self, source: impl Read) -> Result<Replay, Rejection> {
        let claim = v1::decode(&envelope::open(&read_text(source)?)?)?;
        self.admit(claim.challenge, &claim.setup)?;
        Ok(claim.play()?)
    }

    /// The date in whose ranking somebody else's run belongs, if any.
    pub fn ranks(self, replay: &Replay) -> Option<Date> {
        match replay.challenge {
            Challenge::Daily(date) => self
                .admit(replay.challenge, &replay.setup)
                .ok()
                .map(|()| date),
            Challenge::Arcade(_) | Challenge::Contest(_) => None,
        }
    }

    /// Whether a run that the player starts now can set a record. An old Daily would fill a gap in
    /// the streak, and a friend's far level would skip the map.
    pub fn counts(self, challenge: Challenge, setup: &Setup, trophies: &Trophies) -> bool {
        let is_open = match challenge {
            Challenge::Arcade(level) => level <= trophies.frontier(),
            Challenge::Daily(date) => date == self.today,
            // Only a farm knows which it may enter.
            Challenge::Contest(_) => true,
        };
        is_open && self.admit(challenge, setup).is_ok()
    }

    fn admit(self, challenge: Challenge, setup: &Setup) -> Result<(), Rejection> {
        match challenge {
            Challenge::Daily(date) if date > self.today => Err(Rejection::Future(date)),
            _ if !setup.plays_like(&challenge.setup(self.official)) => Err(Rejection::Unofficial),
            _ => Ok(()),
        }
    }
}
