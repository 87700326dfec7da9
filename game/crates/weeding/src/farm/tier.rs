use strum::Display;

use crate::{Tuning, Upgrade};

/// How far along an upgrade is. It changes only how the node looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Tier {
    Bronze = 1,
    Silver = 2,
    Gold = 3,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn stars(self) -> u32 {
        self as u32
    }

    /// The level at which an upgrade reaches this tier.
    pub fn level(self, tuning: &Tuning, upgrade: Upgrade) -> u32 {
        match tuning.max_level(upgrade) {
            Some(max) => (max * self.stars()).div_ceil(Self::Gold.stars()),
            None => tuning.tiers.endless_step * self.stars(),
        }
    }

    pub fn at(tuning: &Tuning, upgrade: Upgrade, level: u32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .rfind(|tier| tier.level(tuning, upgrade) <= level)
    }

    pub fn after(tuning: &Tuning, upgrade: Upgrade, level: u32) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|tier| tier.level(tuning, upgrade) > level)
    }
}
