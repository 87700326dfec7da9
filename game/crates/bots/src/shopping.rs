//! A visit to the barn: claim every goal, then buy what feels cheapest, or save for it.

use weeding::{Coins, Farm, Kind, Offer, Price, Rng, Tuning, Upgrade};

use crate::{Skill, UpgradeSet};

/// Nobody clicks more often than this on one visit, however broken the economy.
const MAX_PURCHASES: usize = 500;
/// Damage and breath are what people go to the seed bank for, and anything new catches the eye.
const FAVOURITE_DISCOUNT: f64 = 0.4;

#[derive(Clone)]
pub(crate) struct Shopper {
    pub(crate) skill: Skill,
    rng: Rng,
    /// In any harvest, and in those before this one.
    tried: UpgradeSet,
    earlier: UpgradeSet,
}

impl Shopper {
    pub(crate) fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            rng: Rng::new(!seed),
            tried: UpgradeSet::default(),
            earlier: UpgradeSet::default(),
        }
    }

    pub(crate) fn shop(
        &mut self,
        farm: &mut Farm,
        tuning: &Tuning,
        takings: Coins,
    ) -> Vec<Upgrade> {
        for &kind in Kind::ALL {
            farm.claim(kind);
        }
        let mut bought = Vec::new();
        // Seeds first: the bank can lower the tree's prices, and saving coins must not hold it up.
        for shop in [weeding::Shop::Bank, weeding::Shop::Tree] {
            while bought.len() < MAX_PURCHASES
                && let Some(upgrade) = self.choose(farm, tuning, shop.upgrades(), takings)
                && farm.buy(tuning, upgrade).is_ok()
            {
                self.tried = self.tried.with(upgrade);
                bought.push(upgrade);
            }
        }
        bought
    }

    fn choose(
        &mut self,
        farm: &Farm,
        tuning: &Tuning,
        shelf: impl Iterator<Item = Upgrade>,
        takings: Coins,
    ) -> Option<Upgrade> {
        let skill = self.skill;
        let mut best = None::<(Upgrade, f64)>;
        for upgrade in shelf {
            let price = match farm.offer(tuning, upgrade) {
                Offer::Affordable(price) => price.amount(),
                Offer::TooDear(Price::Coins(price))
                    if price <= farm.coins + takings * skill.patience =>
                {
                    price.get()
                }
                _ => continue,
            };
            if !self.would_take(tuning, upgrade) {
                continue;
            }
            let is_new_gadget = upgrade.gadget().is_some() && farm.levels.get(upgrade) == 0;
            let is_favourite =
                is_new_gadget || matches!(upgrade, Upgrade::StrongRoots | Upgrade::FamilyBreath);
            let pull = skill
                .order
                .filter(|order| order.upgrades.has(upgrade))
                .map_or(1.0, |order| order.pull);
            let whim = 1.0 + skill.impulse * self.rng.between(-1.0, 1.0);
            let felt = price
                * if is_favourite {
                    FAVOURITE_DISCOUNT
                } else {
                    1.0
                }
                * whim
                / pull;
            best = best.filter(|best| best.1 <= felt).or(Some((upgrade, felt)));
        }
        best.map(|(upgrade, _)| upgrade)
    }

    /// Where one purchase rules out others, it keeps to its build, or else to what it has not
    /// tried.
    fn would_take(&self, tuning: &Tuning, upgrade: Upgrade) -> bool {
        let mut rivals = tuning.rivals(upgrade).peekable();
        match self.skill.build {
            _ if rivals.peek().is_none() => true,
            Some(build) => build.has(upgrade),
            None => !self.earlier.has(upgrade) || rivals.all(|rival| self.earlier.has(rival)),
        }
    }

    pub(crate) fn start_harvest(&mut self) {
        self.earlier = self.tried;
    }
}
