//! Buying, crafting and mutating. Each pays first, which may make room for what it gets.

use super::Visit;
use crate::pack::{Amount, Price};
use crate::{CopyId, ItemKey, MutationKey, OfferId, Refusal, Stock};

impl Visit<'_> {
    pub fn buy(&mut self, stock: &mut Stock, id: &OfferId, qty: u64) -> Result<(), Refusal> {
        let offer = self
            .catalogue
            .offers
            .get(id)
            .ok_or_else(|| Refusal::unknown("offer", id))?;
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
        let (sold, bought) = (stock.sold(id), self.player.bought(id));
        let short = |limit: Option<u64>, used| {
            limit
                .map(|limit| limit.saturating_sub(used))
                .filter(|&left| left < qty)
        };
        short(offer.stock, sold).map_or(Ok(()), |left| Err(Refusal::SoldOut { left }))?;
        short(offer.per_user_limit, bought)
            .map_or(Ok(()), |left| Err(Refusal::PastLimit { left }))?;
        self.all_or_nothing(|visit| {
            visit.pay(&offer.price, qty)?;
            visit.add(&offer.item_key, qty)
        })?;
        self.player
            .bought
            .insert(id.clone(), bought.saturating_add(qty));
        stock.0.insert(id.clone(), sold.saturating_add(qty));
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
            let (equipped, mut copy) = (
                visit.player.equipped.clone(),
                visit.player.copies.remove(&id).ok_or(Refusal::NotOwned)?,
            );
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

    fn pay(&mut self, price: &Price, times: u64) -> Result<(), Refusal> {
        self.adjust_purse(-i64::try_from(price.coins.saturating_mul(times)).unwrap_or(i64::MAX))?;
        self.hand_in(&price.items, times)
    }

    fn hand_in(&mut self, amounts: &[Amount], times: u64) -> Result<(), Refusal> {
        amounts.iter().try_for_each(|amount| {
            self.within(self.item(&amount.item_key)?.usable())?;
            self.consume(&amount.item_key, amount.qty.saturating_mul(times))
        })
    }
}
