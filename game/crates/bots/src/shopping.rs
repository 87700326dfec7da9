//! A visit to the barn: claim every goal, then buy what feels cheapest until nothing is affordable.

use weeding::{Farm, Kind, Offer, Rng, Tuning, Upgrade};

use crate::Skill;

/// Nobody clicks more often than this on one visit, however broken the economy.
const MOST_PURCHASES: usize = 500;
/// Damage and breath are what people go to the seed bank for: they feel this much cheaper.
const FAVOURITE_DISCOUNT: f64 = 0.4;

pub(crate) fn shop(farm: &mut Farm, tuning: &Tuning, skill: Skill, rng: &mut Rng) -> Vec<Upgrade> {
    for &kind in Kind::ALL {
        farm.claim(kind);
    }
    let next = || {
        let affordable = Upgrade::ALL.iter().filter_map(|&upgrade| match farm.offer(tuning, upgrade) {
            Offer::Affordable(price) => Some((upgrade, price.amount())),
            _ => None,
        });
        let felt = affordable.map(|(upgrade, price)| {
            let favourite = matches!(upgrade, Upgrade::StrongRoots | Upgrade::FamilyBreath);
            let discount = if favourite { FAVOURITE_DISCOUNT } else { 1.0 };
            (upgrade, price * discount * (1.0 + skill.impulse * rng.between(-1.0, 1.0)))
        });
        let (upgrade, _) = felt.min_by(|a, b| a.1.total_cmp(&b.1))?;
        farm.buy(tuning, upgrade).ok().map(|_| upgrade)
    };
    std::iter::from_fn(next).take(MOST_PURCHASES).collect()
}
