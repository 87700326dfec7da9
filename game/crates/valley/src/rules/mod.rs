//! The operations.

mod bag;
mod board;
mod body;
mod chests;
mod combat;
mod daily_gift;
mod expedition;
mod experience;
mod gear;
mod presents;
mod trade;
mod upkeep;
mod waits;

pub use board::Board;
pub use body::Stats;
pub use combat::{Blow, Fight, Stance};
pub use daily_gift::Streak;
pub use expedition::{Grade, Plan, Played, Report};
pub use experience::Standing;
pub use gear::Comparison;
use jiff::Timestamp;
pub use presents::Present;
pub use waits::Awaited;

use crate::pack::Item;
use crate::player::Cooldown;
use crate::{Catalogue, ItemKey, Player, Refusal, Window};

/// A source of chance.
pub trait Dice {
    /// From 0 up to, but not including, 1.
    fn unit(&mut self) -> f64;
}

impl Dice for weeding::Rng {
    fn unit(&mut self) -> f64 {
        Self::unit(self)
    }
}

/// One player in the Valley, at one moment.
pub struct Visit<'a> {
    catalogue: &'a Catalogue,
    player: &'a mut Player,
    now: Timestamp,
}

impl Catalogue {
    /// If the clock has been set back, each cooldown runs from `now`, and so lasts no more than its
    /// length.
    pub fn visit<'a>(&'a self, player: &'a mut Player, now: Timestamp) -> Visit<'a> {
        player
            .cooldowns
            .values_mut()
            .for_each(|(began, _)| *began = now.min(*began));
        Visit {
            catalogue: self,
            player,
            now,
        }
    }
}

impl<'a> Visit<'a> {
    pub fn player(&self) -> &Player {
        self.player
    }

    /// Works on a copy, which replaces the player only if every step succeeds.
    fn all_or_nothing<T>(
        &mut self,
        steps: impl FnOnce(&mut Visit) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut draft = self.player.clone();
        let result = steps(&mut Visit {
            catalogue: self.catalogue,
            player: &mut draft,
            now: self.now,
        })?;
        *self.player = draft;
        Ok(result)
    }

    fn item(&self, key: &ItemKey) -> Result<&'a Item, Refusal> {
        self.catalogue
            .items
            .get(key)
            .ok_or_else(|| Refusal::unknown("item", key))
    }

    /// One that is owned, and may be used today.
    fn in_hand(&self, key: &ItemKey) -> Result<&'a Item, Refusal> {
        let item = self.item(key)?;
        if self.player.count(key) == 0 {
            return Err(Refusal::Missing {
                item: key.clone(),
                short: 1,
            });
        }
        self.within(item.usable()).map(|()| item)
    }

    fn within(&self, window: Window) -> Result<(), Refusal> {
        window
            .holds(self.now)
            .then_some(())
            .ok_or(Refusal::Closed(window))
    }

    fn cooled(&self, cooldown: &Cooldown) -> Result<(), Refusal> {
        let left = |&(began, seconds): &(Timestamp, u32)| {
            f64::from(seconds) - self.now.duration_since(began).as_secs_f64()
        };
        match self.player.cooldowns.get(cooldown).map(left) {
            Some(left) if left > 0.0 => Err(Refusal::CoolingDown {
                seconds: left.ceil() as u64,
            }),
            _ => Ok(()),
        }
    }

    fn start(&mut self, cooldown: Cooldown, seconds: u32) {
        self.player.cooldowns.insert(cooldown, (self.now, seconds));
    }
}
