//! Opening chests.

use super::Visit;
use crate::pack::Reward;
use crate::player::{Cooldown, MAX_COUNT};
use crate::{ItemKey, Refusal};

const DAY_SECONDS: u32 = 86_400;

impl Visit<'_> {
    /// Gives what was in it.
    pub fn open_chest(&mut self, key: &ItemKey) -> Result<Vec<Reward>, Refusal> {
        self.open(key, 1)
    }

    /// Opens every chest in the bag that will open, but none that was inside another.
    pub fn open_all_chests(&mut self) -> Result<Vec<Reward>, Refusal> {
        let owned: Vec<_> = (self.usable_items())
            .filter(|item| item.props.chest.is_some())
            .map(|item| (&item.key, self.player.count(&item.key)))
            .collect();
        let opened: Vec<_> = (owned.into_iter())
            .filter_map(|(key, count)| self.open(key, count).ok())
            .collect();
        if opened.is_empty() {
            return Err(Refusal::NothingToOpen);
        }
        Ok(Reward::heaped(&opened.concat()))
    }

    /// One that is not used up opens once, however many there are.
    fn open(&mut self, key: &ItemKey, count: u64) -> Result<Vec<Reward>, Refusal> {
        let chest = self.in_hand(key)?.props.chest.as_ref();
        let chest = chest.ok_or_else(|| Refusal::NotAChest(key.clone()))?;
        if chest.consume_on_open {
            self.consume(key, count)?;
            return Ok(self.grant_in_season(&chest.rewards, count));
        }
        self.cooled(&Cooldown::Chest(key.clone()))?;
        self.start(Cooldown::Chest(key.clone()), DAY_SECONDS);
        Ok(self.grant_in_season(&chest.rewards, 1))
    }

    /// Gives what it granted.
    pub(super) fn grant_in_season(&mut self, rewards: &[Reward], times: u64) -> Vec<Reward> {
        let mut granted = rewards.to_vec();
        granted.retain(|reward| self.is_in_season(reward));
        for reward in &mut granted {
            if let Some(count) = reward.count_mut() {
                *count = count.saturating_mul(times).min(MAX_COUNT);
            }
            self.grant(reward);
        }
        granted
    }
}
