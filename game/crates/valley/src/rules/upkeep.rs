//! Selling and repairing. Both go by how worn a copy is.

use super::Visit;
use crate::pack::{Gifts, Item, Offer};
use crate::player::MAX_COUNT;
use crate::{Catalogue, CopyId, ItemKey, Refusal};

impl Catalogue {
    /// Whether buying it and selling it back gains acorns without end, with every perk.
    pub fn resells_at_a_profit(&self, offer: &Offer) -> bool {
        let is_limited = offer.stock.or(offer.per_user_limit).is_some();
        let price = self.items.get(&offer.item_key).and_then(|it| it.sell_price);
        let best = price.map_or(0, |price| with_perks(price, &self.gifts(u64::MAX)));
        offer.enabled && !is_limited && offer.price.items.is_empty() && best > offer.price.coins
    }
}

fn with_perks(sell_price: u64, gifts: &Gifts) -> u64 {
    sell_price * u64::from(100 + gifts.sell_percent) / 100
}

impl Visit<'_> {
    /// Sells those that would be missed least, and gives the acorns that they fetched.
    pub fn sell(&mut self, key: &ItemKey, qty: u64) -> Result<u64, Refusal> {
        let item = self.item(key)?;
        let price = self.sell_price(item)?;
        self.all_or_nothing(|visit| {
            let copies = visit.player.copies.clone();
            visit.consume(key, qty)?;
            let sold = copies
                .iter()
                .filter(|it| !visit.player.copies.contains_key(it.0));
            let lost_to_wear: u64 = sold
                .map(|(_, copy)| worn_share(item, copy.wear, price))
                .sum();
            visit.earn(price.saturating_mul(qty) - lost_to_wear)
        })
    }

    /// As [`Visit::sell`], for that very copy.
    pub fn sell_copy(&mut self, id: CopyId) -> Result<u64, Refusal> {
        self.all_or_nothing(|visit| {
            let copy = visit.player.copies.remove(&id).ok_or(Refusal::NotOwned)?;
            let item = visit.item(&copy.item)?;
            let price = visit.sell_price(item)?;
            visit.take_off_what_is_gone();
            visit.earn(price - worn_share(item, copy.wear, price))
        })
    }

    /// For a new one, with the player's perks.
    pub fn sell_price(&self, item: &Item) -> Result<u64, Refusal> {
        let price = item
            .sell_price
            .ok_or_else(|| Refusal::NotWanted(item.key.clone()))?;
        Ok(with_perks(price, &self.gifts()))
    }

    fn earn(&mut self, coins: u64) -> Result<u64, Refusal> {
        self.adjust_purse(coins.min(MAX_COUNT + 1) as i64)
            .map(|()| coins)
    }

    /// For making that copy as good as new, with the player's perks.
    pub fn repair_price(&self, id: CopyId) -> Result<u64, Refusal> {
        let copy = self.player.copies.get(&id).ok_or(Refusal::NotOwned)?;
        let item = self.item(&copy.item)?;
        let whole = item.props.breakable.and_then(|it| it.repair_price);
        let whole = whole.ok_or_else(|| Refusal::PastRepair(item.key.clone()))?;
        if copy.wear == 0 {
            return Err(Refusal::Unworn);
        }
        let share = u64::from(100 - self.gifts().repair_percent);
        Ok((worn_share(item, copy.wear, whole) * share).div_ceil(100))
    }

    /// It keeps its mutations. Gives what it cost.
    pub fn repair(&mut self, id: CopyId) -> Result<u64, Refusal> {
        let price = self.repair_price(id)?;
        self.adjust_purse(-(price as i64))?;
        self.player
            .copies
            .entry(id)
            .and_modify(|copy| copy.wear = 0);
        Ok(price)
    }
}

/// The part of a price that stands for the durability used up, rounded against the player.
fn worn_share(item: &Item, wear: u64, price: u64) -> u64 {
    item.props.breakable.map_or(0, |breakable| {
        let whole = breakable.max_durability;
        (price * wear.min(whole)).div_ceil(whole)
    })
}
