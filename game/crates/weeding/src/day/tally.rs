use std::collections::BTreeMap;

use super::Stars;
use crate::{Coins, Kind, Seeds};

/// What a day brought. At dusk, `dropped` = `collected` + `carried_off` + `lost`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub pulled: BTreeMap<Kind, u32>,
    pub dropped: Coins,
    pub collected: Coins,
    /// By ants.
    pub carried_off: Coins,
    /// Left on the ground at dusk.
    pub lost: Coins,
    pub seeds: Seeds,
    pub stomps: u32,
    pub boss_came: bool,
    pub boss_beaten: bool,
    pub king_beaten: bool,
    /// The share of its health that the boss has lost.
    pub boss_worn: f64,
    /// For a mission met; set at dusk.
    pub stars: Stars,
    /// By coffee, in seconds.
    pub breath_returned: f64,
    /// From lemonade, in seconds.
    pub breath_sipped: f64,
    /// How long the day lasted; set at dusk.
    pub seconds: f64,
}

impl Tally {
    pub fn total_pulled(&self) -> u32 {
        self.pulled.values().sum()
    }
}
