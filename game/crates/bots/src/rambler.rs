//! Lives in the Valley: goes on trips, opens chests, and buys or makes whatever takes it further.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use valley::pack::{Amount, Item, Reward};
use valley::{Catalogue, ItemKey, Plan, Player, Slot, Stock, Visit};
use weeding::Rng;

/// A trip's game, its fights and the menus round them, in seconds.
const TRIP: i64 = 20;
/// It goes home for a story day, which heals, this often and for this long.
const DAY_EVERY: i64 = 300;
const DAY: i64 = 45;

#[derive(Clone, Debug)]
pub struct Rambler<'a> {
    catalogue: &'a Catalogue,
    pub player: Player,
    stock: Stock,
    rng: Rng,
    skill: f64,
    start: Timestamp,
    /// Since the start.
    pub seconds: i64,
    last_day: i64,
    pub coins_earned: u64,
    pub defeats: u32,
    /// When each item was first owned.
    pub firsts: BTreeMap<ItemKey, i64>,
}

impl<'a> Rambler<'a> {
    pub fn new(
        catalogue: &'a Catalogue,
        player: crate::Player,
        start: Timestamp,
        seed: u64,
    ) -> Self {
        let skill = match player {
            crate::Player::Novice => 0.3,
            crate::Player::Casual => 0.65,
            crate::Player::Expert => 0.95,
        };
        let player = Player::default();
        let stock = Stock::default();
        let rng = Rng::new(seed);
        Self {
            catalogue,
            player,
            stock,
            rng,
            skill,
            start,
            seconds: 0,
            last_day: 0,
            coins_earned: 0,
            defeats: 0,
            firsts: BTreeMap::new(),
        }
    }

    pub fn stats(&self) -> valley::Stats {
        self.catalogue
            .visit(&mut self.player.clone(), self.now())
            .stats()
    }

    fn now(&self) -> Timestamp {
        self.start + SignedDuration::from_secs(self.seconds)
    }

    /// One trip, or one wait, and the shopping after it.
    pub fn go_on(&mut self) {
        let catalogue = self.catalogue;
        let now = self.now();
        let plan = self.choose_trip();
        let mut visit = catalogue.visit(&mut self.player, now);
        let mut loot = Vec::new();
        if let Some(report) = plan.and_then(|plan| visit.go(&plan, &mut self.rng).ok()) {
            self.defeats += u32::from(!report.won);
            loot.extend(report.loot.into_iter().filter(|_| report.won));
        }
        for item in visit.find("", "") {
            self.firsts.entry(item.key.clone()).or_insert(self.seconds);
            loot.extend(visit.open_chest(&item.key).unwrap_or_default());
            if visit.stats().hp * 2 < visit.stats().max_hp {
                visit.eat(&item.key).ok();
            }
        }
        let coins = loot.iter().map(|reward| {
            if let Reward::Coins { amount } = reward {
                *amount
            } else {
                0
            }
        });
        self.coins_earned = coins.fold(self.coins_earned, u64::saturating_add);
        visit.unpack_crate();
        shop(catalogue, &mut visit, &mut self.stock);
        self.seconds += TRIP;
        if self.seconds - self.last_day >= DAY_EVERY {
            visit.adjust_hp(i64::MAX);
            (self.seconds, self.last_day) = (self.seconds + DAY, self.seconds + DAY);
        }
    }

    /// In any area that is ready, mostly the highest level that a trial run with other dice
    /// survives.
    fn choose_trip(&mut self) -> Option<Plan> {
        let now = self.now();
        let played_well = self.rng.chance(self.skill);
        let mut open = Vec::new();
        for area in self.catalogue.areas.values() {
            let plans = area.levels.iter().rev().map(|it| Plan {
                area: area.key.clone(),
                level: it.level,
                tool: None,
                played_well,
            });
            let below = usize::from(self.rng.chance(0.25)) + usize::from(self.rng.chance(0.1));
            let survives = |plan: &Plan| {
                self.catalogue
                    .visit(&mut self.player.clone(), now)
                    .go(plan, &mut self.rng)
                    .is_ok_and(|it| it.won)
            };
            open.extend(plans.filter(survives).take(1 + below).last());
        }
        (!open.is_empty()).then(|| self.rng.pick(&open).clone())
    }
}

fn power(item: &Item, slot: Slot) -> Option<u32> {
    match slot {
        Slot::Weapon => item.props.damage,
        Slot::Armour => item.props.defense,
        Slot::Cape => item.props.max_hp_bonus,
    }
}

fn shop(catalogue: &Catalogue, visit: &mut Visit, stock: &mut Stock) {
    let is_wanted = |owned: &[&Item], key: &ItemKey| {
        let item = &catalogue.items[key];
        let beats = |slot| {
            owned
                .iter()
                .all(|other| power(other, slot) < power(item, slot))
                && power(item, slot).is_some()
        };
        let outranks = |tool: valley::pack::Tool| {
            owned
                .iter()
                .filter_map(|it| it.props.tool)
                .all(|it| it.kind != tool.kind || it.tier < tool.tier)
        };
        let is_new_food = item.props.food.is_some() && owned.iter().all(|it| it.key != *key);
        Slot::ALL.into_iter().any(beats)
            || item
                .props
                .tool
                .filter(|_| item.props.damage.is_none())
                .is_some_and(outranks)
            || is_new_food
    };
    let mut owned = visit.find("", "");
    for recipe in catalogue.recipes.values() {
        let is_begun = |needs: &[Amount]| {
            needs
                .iter()
                .all(|it| visit.player().count(&it.item_key) > 0)
        };
        if is_begun(&recipe.ingredients)
            && is_wanted(&owned, &recipe.product_key)
            && visit.craft(&recipe.product_key, 1).is_ok()
        {
            owned = visit.find("", "");
        }
    }
    // Tools come first, and luxuries only from a full purse.
    for is_luxury in [false, true] {
        for offer in catalogue.offers.values() {
            let item = &catalogue.items[&offer.item_key];
            let is_limited_chest =
                item.props.chest.is_some() && offer.per_user_limit.or(offer.stock).is_some();
            let is_due = if is_luxury {
                offer.price.coins * 2 <= visit.player().coins()
            } else {
                item.props.tool.is_some()
            };
            if is_due
                && (is_limited_chest || is_wanted(&owned, &item.key))
                && visit.buy(stock, &offer.id, 1).is_ok()
            {
                owned = visit.find("", "");
            }
        }
    }
    for slot in Slot::ALL {
        if let Some(best) = owned
            .iter()
            .filter(|item| item.fits(slot))
            .max_by_key(|item| power(item, slot))
        {
            visit.equip(slot, &best.key, None).ok();
        }
        for mutation in catalogue.mutations.values() {
            if let Some(copy) = visit
                .player()
                .equipped_copy(slot)
                .filter(|_| mutation.price.coins * 3 <= visit.player().coins())
            {
                visit.mutate(copy, &mutation.key).ok();
            }
        }
    }
}
