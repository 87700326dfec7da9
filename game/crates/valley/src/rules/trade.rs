//! Buying, crafting and mutating. Each pays first, which may make room for what it gets.

use super::Visit;
use crate::pack::{Amount, Offer, Price};
use crate::{CopyId, ItemKey, MutationKey, OfferId, Refusal, Stock};

impl<'a> Visit<'a> {
    /// What the shop shows today, sold out or locked or not: the events' offers first, and then by price.
    pub fn offers_on_sale(&self) -> Vec<&'a Offer> {
        let mut offers: Vec<_> = self
            .catalogue
            .offers
            .values()
            .filter(|it| self.on_sale(it).is_ok())
            .collect();
        offers.sort_by_key(|offer| (offer.event_key.is_none(), offer.price.coins));
        offers
    }

    /// How many more this player may buy; `None` where there is no limit.
    pub fn left_to_buy(&self, stock: &Stock, offer: &Offer) -> Option<u64> {
        left_in_stock(stock, offer)
            .into_iter()
            .chain(self.left_of_allowance(offer))
            .min()
    }

    fn on_sale(&self, offer: &Offer) -> Result<(), Refusal> {
        offer.enabled.then_some(()).ok_or(Refusal::NotOnSale)?;
        self.within(offer.window())?;
        let is_off = |key: &&_| {
            !self
                .catalogue
                .events
                .get(*key)
                .is_some_and(|event| event.is_on(self.now))
        };
        if let Some(key) = offer.event_key.as_ref().filter(is_off) {
            return Err(Refusal::EventOver(key.clone()));
        }
        self.within(self.item(&offer.item_key)?.available())
    }

    fn left_of_allowance(&self, offer: &Offer) -> Option<u64> {
        Some(
            offer
                .per_user_limit?
                .saturating_sub(self.player.bought(&offer.id)),
        )
    }

    pub fn buy(&mut self, stock: &mut Stock, id: &OfferId, qty: u64) -> Result<(), Refusal> {
        let offer = self
            .catalogue
            .offers
            .get(id)
            .ok_or_else(|| Refusal::unknown("offer", id))?;
        self.on_sale(offer)?;
        if let Some(level) = offer.min_level.filter(|&it| it > self.standing().level) {
            return Err(Refusal::Inexperienced { level });
        }
        if let Some(left) = left_in_stock(stock, offer).filter(|&left| left < qty) {
            return Err(Refusal::SoldOut { left });
        }
        if let Some(left) = self.left_of_allowance(offer).filter(|&left| left < qty) {
            return Err(Refusal::PastLimit { left });
        }
        self.all_or_nothing(|visit| {
            visit.pay(&offer.price, qty)?;
            visit.add(&offer.item_key, qty)
        })?;
        self.player
            .bought
            .insert(id.clone(), self.player.bought(id).saturating_add(qty));
        stock
            .0
            .insert(id.clone(), stock.sold(id).saturating_add(qty));
        Ok(())
    }

    /// Follows the product's recipe this many times.
    pub fn craft(&mut self, product: &ItemKey, times: u64) -> Result<(), Refusal> {
        let recipe = self
            .catalogue
            .recipes
            .get(product)
            .ok_or_else(|| Refusal::unknown("recipe", product))?;
        self.all_or_nothing(|visit| {
            visit.hand_in(&recipe.ingredients, times)?;
            visit.add(product, recipe.qty.saturating_mul(times))
        })
    }

    /// A copy takes each mutation once.
    pub fn mutate(&mut self, id: CopyId, key: &MutationKey) -> Result<(), Refusal> {
        let mutation = self
            .catalogue
            .mutations
            .get(key)
            .ok_or_else(|| Refusal::unknown("mutation", key))?;
        self.all_or_nothing(|visit| {
            // Set aside, so that it cannot be spent as its own price.
            let equipped = visit.player.equipped.clone();
            let mut copy = visit.player.copies.remove(&id).ok_or(Refusal::NotOwned)?;
            if !visit.item(&copy.item)?.props.mutation_policy.allows(key) {
                return Err(Refusal::Incompatible {
                    item: copy.item,
                    mutation: key.clone(),
                });
            }
            copy.mutations
                .insert(key.clone())
                .then_some(())
                .ok_or_else(|| Refusal::AlreadyMutated(key.clone()))?;
            visit.pay(&mutation.price, 1)?;
            visit.player.copies.insert(id, copy);
            visit.player.equipped = equipped;
            visit.take_off_what_is_gone();
            Ok(())
        })
    }

    pub(super) fn pay(&mut self, price: &Price, times: u64) -> Result<(), Refusal> {
        self.adjust_purse(-i64::try_from(price.coins.saturating_mul(times)).unwrap_or(i64::MAX))?;
        self.hand_in(&price.items, times)
    }

    fn hand_in(&mut self, amounts: &[Amount], times: u64) -> Result<(), Refusal> {
        let lacking = self.player.lacking(amounts, times);
        if lacking.len() > 1 {
            return Err(Refusal::MissingSeveral(lacking));
        }
        amounts.iter().try_for_each(|amount| {
            self.within(self.item(&amount.item_key)?.usable())?;
            self.consume(&amount.item_key, amount.qty.saturating_mul(times))
        })
    }
}

fn left_in_stock(stock: &Stock, offer: &Offer) -> Option<u64> {
    Some(offer.stock?.saturating_sub(stock.sold(&offer.id)))
}
