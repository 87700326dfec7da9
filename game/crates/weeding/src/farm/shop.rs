//! Buying upgrades, in the tree and at the seed bank, and taking purchases back.

use super::Farm;
use crate::units::{round_up, saturate};
use crate::{Coins, Field, Harvest, Seeds, Situation, Stat, Tuning, Upgrade};

/// Always a whole amount.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Price {
    Coins(Coins),
    Seeds(Seeds),
}

impl Price {
    /// The price of an upgrade's next level.
    pub fn of(tuning: &Tuning, situation: &Situation, upgrade: Upgrade) -> Self {
        let level = f64::from(situation.levels.get(upgrade));
        let cost =
            |base: f64, growth: f64| round_up(saturate(base * libm::pow(growth, level))).max(1.0);
        match tuning.upgrades.get(&upgrade) {
            Some(node) => {
                let base = node.base_cost * situation.stat(tuning, Stat::BarnPrices);
                Self::Coins(Coins::new(cost(base, node.growth)))
            }
            None => {
                let entry = tuning.bank.get(&upgrade);
                Self::Seeds(Seeds::new(entry.map_or(u64::MAX, |entry| {
                    cost(entry.base_cost, entry.growth) as u64
                })))
            }
        }
    }

    pub fn amount(self) -> f64 {
        match self {
            Self::Coins(coins) => coins.get(),
            Self::Seeds(seeds) => seeds.get() as f64,
        }
    }
}

/// Where an upgrade stands for this farm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Affordable(Price),
    TooDear(Price),
    Locked(Lock),
    Maxed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Field(Field),
    Parent(Upgrade),
    Harvest(Harvest),
    /// This one was chosen instead, until the next replanting.
    Rival(Upgrade),
}

/// A purchase that did not happen, and the offer that stood in its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal(pub Offer);

impl Farm {
    pub fn offer(&self, tuning: &Tuning, upgrade: Upgrade) -> Offer {
        if tuning.max_level(upgrade).unwrap_or(u32::MAX) <= self.levels.get(upgrade) {
            return Offer::Maxed;
        }
        if let Some(node) = tuning.upgrades.get(&upgrade) {
            if self.harvest < node.harvest {
                return Offer::Locked(Lock::Harvest(node.harvest));
            }
            if let Some(rival) = tuning
                .rivals(upgrade)
                .find(|&rival| self.levels.get(rival) > 0)
            {
                return Offer::Locked(Lock::Rival(rival));
            }
            if self.field < node.field {
                return Offer::Locked(Lock::Field(node.field));
            }
            if let Some(parent) = node.parent.filter(|&parent| self.levels.get(parent) == 0) {
                return Offer::Locked(Lock::Parent(parent));
            }
        }
        match Price::of(tuning, &self.situation(tuning), upgrade) {
            price @ Price::Coins(coins) if coins <= self.coins => Offer::Affordable(price),
            price @ Price::Seeds(seeds) if seeds <= self.seeds => Offer::Affordable(price),
            price => Offer::TooDear(price),
        }
    }

    /// The nodes that the barn shows: a first harvest has only its own, and later ones see the
    /// next's too.
    pub fn tree(&self, tuning: &Tuning) -> impl Iterator<Item = Upgrade> {
        let furthest = if self.harvest == Harvest::FIRST {
            self.harvest
        } else {
            self.harvest.next()
        };
        tuning
            .upgrades
            .iter()
            .filter(move |(_, node)| node.harvest <= furthest)
            .map(|(&upgrade, _)| upgrade)
    }

    pub fn buy(&mut self, tuning: &Tuning, upgrade: Upgrade) -> Result<Price, Refusal> {
        let price = match self.offer(tuning, upgrade) {
            Offer::Affordable(price) => price,
            other => return Err(Refusal(other)),
        };
        match price {
            Price::Coins(coins) => self.coins -= coins,
            Price::Seeds(seeds) => self.seeds -= seeds,
        }
        self.levels.set(upgrade, self.levels.get(upgrade) + 1);
        Ok(price)
    }
}

/// The purchases of one visit to the barn. A new day or a new harvest ends the visit.
#[derive(Clone, Debug, Default)]
pub struct Purchases {
    began: (u32, Harvest),
    receipts: Vec<(Upgrade, Price)>,
}

impl Purchases {
    pub fn buy(
        &mut self,
        farm: &mut Farm,
        tuning: &Tuning,
        upgrade: Upgrade,
    ) -> Result<Price, Refusal> {
        let price = farm.buy(tuning, upgrade)?;
        if !self.is_on(farm) {
            *self = Self {
                began: (farm.days_played, farm.harvest),
                receipts: Vec::new(),
            };
        }
        self.receipts.push((upgrade, price));
        Ok(price)
    }

    /// Up to that many levels, and says how many that was.
    pub fn buy_up_to(
        &mut self,
        farm: &mut Farm,
        tuning: &Tuning,
        upgrade: Upgrade,
        most: u32,
    ) -> u32 {
        (0..most)
            .take_while(|_| self.buy(farm, tuning, upgrade).is_ok())
            .count() as u32
    }

    /// What [`Purchases::undo`] would take back.
    pub fn last(&self, farm: &Farm) -> Option<Upgrade> {
        self.receipts
            .last()
            .filter(|_| self.is_on(farm))
            .map(|&(upgrade, _)| upgrade)
    }

    /// Refunds the latest purchase in full. Going backwards never strands a node without its
    /// parent.
    pub fn undo(&mut self, farm: &mut Farm) -> Option<Upgrade> {
        self.last(farm)?;
        let (upgrade, price) = self.receipts.pop()?;
        match price {
            Price::Coins(coins) => farm.coins += coins,
            Price::Seeds(seeds) => farm.seeds += seeds,
        }
        farm.levels
            .set(upgrade, farm.levels.get(upgrade).saturating_sub(1));
        Some(upgrade)
    }

    fn is_on(&self, farm: &Farm) -> bool {
        self.began == (farm.days_played, farm.harvest)
    }
}
