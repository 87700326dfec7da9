use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use serde::Serialize;
use strum::{Display, EnumString, VariantArray};

use super::{Blow, Stars};
use crate::garden::{Crop, Pest};
use crate::{Coins, Kind, Seeds};

/// What a day brought. At dusk, `dropped` = `collected` + `carried_off` + `lost`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub pulled: BTreeMap<Kind, u32>,
    pub dropped: Coins,
    pub collected: Coins,
    /// By ants and magpies.
    pub carried_off: Coins,
    /// Left on the ground at dusk.
    pub lost: Coins,
    pub seeds: Seeds,
    pub stomps: u32,
    pub boss_came: bool,
    pub boss_kind: Option<Kind>,
    pub boss_beaten: bool,
    pub king_beaten: bool,
    /// The share of its health that the boss has lost.
    pub boss_worn: f64,
    /// Seconds from its landing to its fall, or to dusk.
    pub boss_life: f64,
    /// For a mission met; set at dusk.
    pub stars: Stars,
    /// By coffee, in seconds.
    pub breath_returned: f64,
    /// From lemonade, or while a bed was being moved, in seconds.
    pub breath_sipped: f64,
    /// How long the day lasted; set at dusk.
    pub seconds: f64,
    pub by_source: BySource,
    pub garden: GardenTally,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GardenTally {
    pub chains: u32,
    /// Of all chains together.
    pub links: u32,
    pub best_chain: u32,
    /// Of all chains together, and of the one that paid the most.
    pub chain_pay: Coins,
    pub best_pay: Coins,
    pub leaps: u32,
    /// Those that were burst.
    pub crops: BTreeMap<Crop, u32>,
    pub crops_lost: u32,
    pub pests_met: BTreeSet<Pest>,
    pub pests_beaten: u32,
    /// With the puffballs that were burst, and the hedgehogs and geese that were let be.
    pub beaten: BTreeMap<Pest, u32>,
    pub guards_raised: u32,
    /// Each wins a crown.
    pub guards_broken: u32,
}

/// What pulled a plant, did damage or dropped coins.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Strikes,
    Stomps,
    Leaps,
    Bursts,
    /// Their own worth, and all that a chain's length adds.
    Crops,
    Pests,
    Hens,
    Contraptions,
    /// Bounties and crowns, and the damage that a swarm does its boss.
    Bosses,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Credit {
    /// Dropped, whether or not they were gathered.
    pub coins: Coins,
    /// Health taken: what a blow has to spare is not counted.
    pub damage: f64,
    pub pulls: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BySource([Credit; Source::ALL.len()]);

impl Source {
    pub const ALL: &[Self] = Self::VARIANTS;
}

impl From<Blow> for Source {
    fn from(blow: Blow) -> Self {
        match blow {
            Blow::Strike => Self::Strikes,
            Blow::Stomp => Self::Stomps,
            Blow::Leap => Self::Leaps,
            Blow::Burst => Self::Bursts,
            Blow::Peck => Self::Hens,
            Blow::Pest => Self::Pests,
            Blow::Swarm => Self::Bosses,
            Blow::Gadget(_) => Self::Contraptions,
        }
    }
}

impl Index<Source> for BySource {
    type Output = Credit;
    fn index(&self, source: Source) -> &Credit {
        &self.0[source as usize]
    }
}

impl IndexMut<Source> for BySource {
    fn index_mut(&mut self, source: Source) -> &mut Credit {
        &mut self.0[source as usize]
    }
}

impl Tally {
    pub fn total_pulled(&self) -> u32 {
        self.pulled.values().sum()
    }

    pub(super) fn note_dropped(&mut self, coins: Coins, source: Source) {
        self.dropped += coins;
        self.by_source[source].coins += coins;
    }

    pub(super) fn note_damage(&mut self, damage: f64, blow: Blow) {
        let total = &mut self.by_source[blow.into()].damage;
        *total = crate::units::saturate(*total + damage);
    }
}
