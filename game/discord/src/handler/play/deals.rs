//! Buttons that spend or sell. Each keeps to the terms that its card showed, however old it is.

use valley::pack::{Amount, Mutation};
use valley::{Refusal, ShortId};

use crate::action::{Action, Deal};
use crate::handler::{Outcome, Turn};

fn written(subject: &str, number: u64, items: &[Amount]) -> ShortId {
    let items = items
        .iter()
        .map(|it| format!(" {} {}", it.item_key, it.qty));
    ShortId::of(&format!("{subject} {number}{}", String::from_iter(items)))
}

impl Turn<'_> {
    /// For a button, on today's terms. One that has none will be refused when it is pressed.
    pub(super) fn dealing(&self, deal: Deal) -> Action {
        let terms = self.terms(&deal).unwrap_or_else(|_| ShortId::of(""));
        Action::Deal(deal, terms)
    }

    pub(in crate::handler) async fn deal(&mut self, deal: &Deal, shown: &ShortId) -> Outcome {
        if self.terms(deal)? != *shown {
            let card = self.card_offering(deal).await?;
            return Ok(card.alert(self.say.get("bot-price-changed")));
        }
        match deal {
            Deal::Buy(offer, qty) => self.buy(&self.offer_for(offer)?, *qty).await,
            Deal::Sell(item, qty) => self.sell(&self.piece_for(item, None)?, Some(*qty)),
            Deal::SellCopy(copy) => self.sell(&self.piece_of(*copy)?, None),
            Deal::Craft(product) => self.craft(&self.item_for(product)?, 1),
            Deal::Mutate(copy, id) => self.mutate(*copy, &self.mutation_for(id)?.key.clone()),
            Deal::Repair(copy) => self.repair(*copy),
            Deal::Deliver(request) => self.deliver(request),
        }
    }

    fn terms(&self, deal: &Deal) -> Outcome<ShortId> {
        let catalogue = self.catalogue();
        let acorns = |price: Result<u64, Refusal>| price.map(|it| written("", it, &[]));
        Ok(match deal {
            Deal::Buy(id, _) => {
                let offer = &catalogue.offers[&self.offer_for(id)?];
                let price = &offer.price;
                written(offer.item_key.as_str(), price.coins, &price.items)
            }
            Deal::Sell(id, _) => {
                let item = &catalogue.items[&self.item_for(id)?];
                acorns(self.glance().visit().sell_price(item))?
            }
            Deal::SellCopy(copy) => acorns(self.glance().visit().sell_copy(*copy))?,
            Deal::Craft(id) => {
                let recipe = self.still_there(catalogue.recipes.get(&self.item_for(id)?))?;
                written("", recipe.qty, &recipe.ingredients)
            }
            Deal::Mutate(_, id) => {
                let price = &self.mutation_for(id)?.price;
                written("", price.coins, &price.items)
            }
            Deal::Repair(copy) => acorns(self.glance().visit().repair_price(*copy))?,
            Deal::Deliver(id) => {
                let wants = &catalogue.requests[&self.request_for(id)?].wants;
                written("", wants.coins, &wants.items)
            }
        })
    }

    async fn card_offering(&mut self, deal: &Deal) -> Outcome {
        match deal {
            Deal::Buy(offer, _) => self.offer_card(&self.offer_for(offer)?).await,
            Deal::Sell(item, _) => self.item_card(&self.piece_for(item, None)?),
            Deal::SellCopy(copy) | Deal::Repair(copy) => self.item_card(&self.piece_of(*copy)?),
            Deal::Craft(product) => self.recipe_card(&self.item_for(product)?),
            Deal::Mutate(copy, _) => self.mutations(*copy, 0),
            Deal::Deliver(_) => Ok(self.requests()),
        }
    }

    fn mutation_for(&self, id: &ShortId) -> Outcome<&Mutation> {
        let all = &self.catalogue().mutations;
        self.still_there(id.among(all.keys()).map(|key| &all[key]))
    }
}
