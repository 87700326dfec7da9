//! What the rambler does between trips: requests, repairs, selling, making and buying.

use valley::pack::{Item, Tool};
use valley::{Board, Catalogue, ItemKey, Slot, Stock, Visit};

/// Of anything that stacks, it sells what it has beyond this.
const KEPT: u64 = 40;
/// It repairs a tool with this many uses left.
const NEARLY_WORN_OUT: u64 = 3;
/// It spends on an extra only from a purse this many times the price, and on a donation that comes
/// round again only when it has plainly nothing to save for.
const CUSHION: u64 = 2;
const RICHES: u64 = 10;
/// With this many acorns it swaps a request that it cannot meet, to see what else there is.
const IMPATIENT_FROM: u64 = 2000;

pub(super) struct Errands<'a, 'v> {
    pub(super) catalogue: &'a Catalogue,
    pub(super) visit: &'v mut Visit<'a>,
    pub(super) stock: &'v mut Stock,
    pub(super) board: &'v mut Board,
    /// What it paid acorns for that lasts: better gear, a mutation, or something to be had once.
    pub(super) treats: Vec<String>,
    pub(super) coins_spent: u64,
}

impl Errands<'_, '_> {
    pub(super) fn run(&mut self) {
        self.answer_requests();
        self.sell_and_repair();
        self.make();
        self.buy();
        self.dress();
    }

    fn coins(&self) -> u64 {
        self.visit.player().coins()
    }

    fn answer_requests(&mut self) {
        for request in self.visit.requests(self.board) {
            let price = request.wants.coins;
            let is_affordable = request.once || price * RICHES <= self.coins();
            if is_affordable && self.visit.deliver(self.board, &request.key).is_ok() {
                self.coins_spent += price;
                self.treats
                    .extend((request.once && price > 0).then(|| request.key.to_string()));
            } else if self.coins() >= IMPATIENT_FROM {
                self.visit.put_off(self.board, &request.key).ok();
            }
        }
    }

    fn sell_and_repair(&mut self) {
        for (key, count) in self.visit.player().stacks().clone() {
            if count > KEPT {
                self.visit.sell(&key, count - KEPT).ok();
            }
        }
        for (id, copy) in self.visit.player().copies().clone() {
            let breakable = self.catalogue.items[&copy.item].props.breakable;
            if breakable.is_some_and(|it| copy.wear + NEARLY_WORN_OUT >= it.max_durability) {
                self.coins_spent += self.visit.repair(id).unwrap_or(0);
            }
        }
    }

    fn make(&mut self) {
        let mut owned = self.visit.find("", "");
        for (key, recipe) in &self.catalogue.recipes {
            let is_due = self.visit.player().has_all(&recipe.ingredients)
                && (is_better(&owned, &self.catalogue.items[key]) || self.is_new_food(key));
            if is_due && self.visit.craft(key, 1).is_ok() {
                owned = self.visit.find("", "");
            }
        }
    }

    fn is_new_food(&self, key: &ItemKey) -> bool {
        self.catalogue.items[key].props.food.is_some() && self.visit.player().count(key) == 0
    }

    /// Tools come first.
    fn buy(&mut self) {
        let mut owned = self.visit.find("", "");
        let mut offers = self.visit.offers_on_sale();
        offers.sort_by_key(|it| self.catalogue.items[&it.item_key].props.tool.is_none());
        for offer in offers {
            let item = &self.catalogue.items[&offer.item_key];
            let is_rare =
                item.props.chest.is_some() && offer.per_user_limit.or(offer.stock).is_some();
            let is_spare_money = offer.price.coins * CUSHION <= self.coins();
            let is_treat = is_better(&owned, item) || is_rare && is_spare_money;
            let is_due = is_treat || self.is_new_food(&item.key) && is_spare_money;
            if is_due && self.visit.buy(self.stock, &offer.id, 1).is_ok() {
                self.coins_spent += offer.price.coins;
                self.treats.extend(is_treat.then(|| offer.id.to_string()));
                owned = self.visit.find("", "");
            }
        }
    }

    fn dress(&mut self) {
        let owned = self.visit.find("", "");
        for slot in Slot::ALL {
            let fitting = owned.iter().filter(|item| item.fits(slot));
            if let Some(best) = fitting.max_by_key(|item| item.props.strength(slot)) {
                self.visit.equip(slot, &best.key, None).ok();
            }
            let Some(copy) = self.visit.player().equipped_copy(slot) else {
                continue;
            };
            for (key, mutation) in &self.catalogue.mutations {
                let is_affordable = mutation.price.coins * CUSHION <= self.coins();
                if is_affordable && self.visit.mutate(copy, key).is_ok() {
                    self.coins_spent += mutation.price.coins;
                    self.treats.push(key.to_string());
                }
            }
        }
    }
}

/// Stronger than all that is owned for its slot, or a tool of a higher tier.
fn is_better(owned: &[&Item], item: &Item) -> bool {
    let beats = |slot| {
        let strength = item.props.strength(slot);
        strength.is_some() && owned.iter().all(|it| it.props.strength(slot) < strength)
    };
    let outranks = |tool: Tool| {
        let mut tools = owned.iter().filter_map(|it| it.props.tool);
        tools.all(|it| it.kind != tool.kind || it.tier < tool.tier)
    };
    let tool = item.props.tool.filter(|_| item.props.damage.is_none());
    Slot::ALL.into_iter().any(beats) || tool.is_some_and(outranks)
}
