//! The gift of each day, for a host that has no Story days to heal its players.

use jiff::civil::Date;
use jiff::tz::Offset;

use super::Visit;
use crate::Refusal;
use crate::pack::Reward;
use crate::story::BOSS_CHEST;

/// Enough for a first tool.
const FIRST_COINS: u64 = 40;
const MORE_COINS_A_DAY: u64 = 10;
/// The gift grows for this long, and each such stretch ends with a chest.
const WEEK: u32 = 7;
const DAY_SECONDS: i64 = 86_400;

/// Days in a row on which the gift was claimed. They are days of UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub last: Option<Date>,
    pub days: u32,
}

impl Visit<'_> {
    /// `None` when it can be claimed now.
    pub fn seconds_to_gift(&self, streak: Streak) -> Option<u64> {
        let is_claimed = streak.last == Some(self.today());
        let to_midnight = DAY_SECONDS - self.now.as_second().rem_euclid(DAY_SECONDS);
        is_claimed.then_some(to_midnight as u64)
    }

    /// Heals too. Gives what it granted.
    pub fn claim_gift(&mut self, streak: &mut Streak) -> Result<Vec<Reward>, Refusal> {
        if let Some(seconds) = self.seconds_to_gift(*streak) {
            return Err(Refusal::CoolingDown { seconds });
        }
        let is_unbroken = streak.last == self.today().yesterday().ok();
        *streak = Streak {
            last: Some(self.today()),
            days: if is_unbroken { streak.days + 1 } else { 1 },
        };
        let amount = FIRST_COINS + MORE_COINS_A_DAY * u64::from(streak.days.min(WEEK) - 1);
        let mut gift = vec![Reward::Coins { amount }];
        if streak.days.is_multiple_of(WEEK) {
            let item_key = BOSS_CHEST.into();
            gift.push(Reward::Item { item_key, qty: 1 });
        }
        self.adjust_hp(i64::MAX);
        Ok(self.grant_in_season(&gift, 1))
    }

    fn today(&self) -> Date {
        Offset::UTC.to_datetime(self.now).date()
    }
}
