//! All the content that there is: packs, one over another.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use crate::pack::{
    Area, Event, Item, Level, Mob, Mutation, Offer, Pack, Perk, Picture, Recipe, Request, Reward,
    Table, ToolNeed,
};
use crate::{AreaKey, EventKey, ItemKey, MobKey, MutationKey, OfferId, PerkKey, RequestKey, Slot};

/// Every key that an entry names is in it. It starts empty, and grows by [`Catalogue::with_pack`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Catalogue {
    pub items: BTreeMap<ItemKey, Item>,
    pub mobs: BTreeMap<MobKey, Mob>,
    pub areas: BTreeMap<AreaKey, Area>,
    pub offers: BTreeMap<OfferId, Offer>,
    pub events: BTreeMap<EventKey, Event>,
    /// By their products.
    pub recipes: BTreeMap<ItemKey, Recipe>,
    pub mutations: BTreeMap<MutationKey, Mutation>,
    pub perks: BTreeMap<PerkKey, Perk>,
    pub requests: BTreeMap<RequestKey, Request>,
    pub pictures: BTreeMap<String, Picture>,
}

impl Catalogue {
    /// An entry replaces the whole of one with the same key.
    pub(crate) fn layered(mut self, mut pack: Pack) -> Self {
        pack.areas
            .iter_mut()
            .for_each(|area| area.levels.sort_by_key(|level| level.level));
        self.items
            .extend(pack.items.into_iter().map(|it| (it.key.clone(), it)));
        self.mobs
            .extend(pack.mobs.into_iter().map(|it| (it.key.clone(), it)));
        self.areas
            .extend(pack.areas.into_iter().map(|it| (it.key.clone(), it)));
        self.offers
            .extend(pack.offers.into_iter().map(|it| (it.id.clone(), it)));
        self.events
            .extend(pack.events.into_iter().map(|it| (it.key.clone(), it)));
        self.recipes.extend(
            pack.recipes
                .into_iter()
                .map(|it| (it.product_key.clone(), it)),
        );
        self.mutations
            .extend(pack.mutations.into_iter().map(|it| (it.key.clone(), it)));
        self.perks
            .extend(pack.perks.into_iter().map(|it| (it.key.clone(), it)));
        self.requests
            .extend(pack.requests.into_iter().map(|it| (it.key.clone(), it)));
        self.pictures.extend(pack.pictures);
        self
    }

    /// Whether it is gear that some mutation can be put on.
    pub fn can_mutate(&self, key: &ItemKey) -> bool {
        self.items.get(key).is_some_and(|item| {
            let is_gear = Slot::ALL.into_iter().any(|slot| item.fits(slot));
            is_gear
                && self
                    .mutations
                    .keys()
                    .any(|it| item.props.mutation_policy.allows(it))
        })
    }

    /// What a player with an empty bag can come to own, given time, coins and strength enough.
    pub fn obtainable(&self) -> BTreeSet<&ItemKey> {
        self.obtainable_after(Timestamp::MIN)
    }

    /// As [`Catalogue::obtainable`], but without what has ended for good by `now`.
    pub fn obtainable_after(&self, now: Timestamp) -> BTreeSet<&ItemKey> {
        let mut search = Search {
            catalogue: self,
            now,
            owned: BTreeSet::new(),
            fresh: Vec::new(),
        };
        let is_over = |key: &EventKey| {
            self.events
                .get(key)
                .is_some_and(|it| !it.yearly && it.end_at.is_some_and(|end| end.0 < now))
        };
        let top_level = self.standing(u64::MAX).level;
        let is_within_reach = |level: Option<u32>| level.is_none_or(|level| level <= top_level);
        let offers = self
            .offers
            .values()
            .filter(|it| is_within_reach(it.min_level));
        let offers = offers.filter(|it| {
            let has_ended =
                it.window().has_ended(now) || it.event_key.as_ref().is_some_and(is_over);
            it.enabled && it.stock != Some(0) && it.per_user_limit != Some(0) && !has_ended
        });
        let fits = |key: &ItemKey, qty: u64| {
            self.items
                .get(key)
                .and_then(|item| item.max_per_inventory)
                .is_none_or(|most| qty <= most)
        };
        let recipes = self
            .recipes
            .values()
            .filter(|it| fits(&it.product_key, it.qty));
        let requests = self
            .requests
            .values()
            .filter(|it| is_within_reach(it.min_level));
        let thanks = requests.flat_map(|it| {
            let given = it.rewards.iter().filter_map(item_of);
            given.map(|key| (key, &it.wants.items))
        });
        let trades: Vec<_> = (offers.map(|it| (&it.item_key, &it.price.items)))
            .chain(recipes.map(|it| (&it.product_key, &it.ingredients)))
            .chain(thanks)
            .filter(|(_, needs)| needs.iter().all(|need| fits(&need.item_key, need.qty)))
            .collect();

        // Each trade waits for its last ingredient, so that a long chain of recipes is walked only
        // once.
        let (mut lacking, mut wanted_by) = (Vec::new(), BTreeMap::<&ItemKey, Vec<usize>>::new());
        for (index, (product, needs)) in trades.iter().enumerate() {
            lacking.push(needs.len());
            needs
                .iter()
                .for_each(|need| wanted_by.entry(&need.item_key).or_default().push(index));
            search.gain(needs.is_empty().then_some(*product));
        }
        let mut shut: Vec<&[Level]> = self.areas.values().map(|area| &area.levels[..]).collect();
        let mut tools: Vec<&Item> = Vec::new();
        loop {
            let can_meet = |need: &ToolNeed| tools.iter().any(|tool| need.is_met_by(tool));
            for levels in &mut shut {
                let open = levels
                    .iter()
                    .take_while(|level| {
                        level.tool_needed().is_none_or(can_meet)
                            && !level.available().has_ended(now)
                    })
                    .count();
                levels
                    .split_off(..open)
                    .into_iter()
                    .flatten()
                    .for_each(|level| search.explore(level));
            }
            let known_tools = tools.len();
            while let Some(item) = search.fresh.pop() {
                tools.extend(item.props.tool.map(|_| item));
                search.gain(
                    item.props
                        .chest
                        .iter()
                        .flat_map(|chest| &chest.rewards)
                        .filter_map(item_of),
                );
                for &trade in wanted_by.get(&item.key).into_iter().flatten() {
                    lacking[trade] -= 1;
                    search.gain((lacking[trade] == 0).then_some(trades[trade].0));
                }
            }
            if tools.len() == known_tools {
                return search.owned;
            }
        }
    }
}

struct Search<'a> {
    catalogue: &'a Catalogue,
    now: Timestamp,
    owned: BTreeSet<&'a ItemKey>,
    /// Owned, but not yet opened or traded.
    fresh: Vec<&'a Item>,
}

impl<'a> Search<'a> {
    fn gain(&mut self, keys: impl IntoIterator<Item = &'a ItemKey>) {
        let items = keys
            .into_iter()
            .filter_map(|key| self.catalogue.items.get(key));
        self.fresh.extend(
            items.filter(|item| {
                !item.available().has_ended(self.now) && self.owned.insert(&item.key)
            }),
        );
    }

    fn explore(&mut self, level: &'a Level) {
        let mobs = drawn(&level.mobs).filter_map(|it| self.catalogue.mobs.get(&it.mob_key));
        self.gain(
            mobs.flat_map(|mob| drawn(&mob.drops))
                .chain(drawn(&level.rewards))
                .filter_map(item_of),
        );
    }
}

pub(crate) fn drawn<T>(table: &Table<T>) -> impl Iterator<Item = &T> {
    table
        .odds()
        .filter(|_| table.draws > 0)
        .map(|(outcome, _)| outcome)
}

pub(crate) fn item_of(reward: &Reward) -> Option<&ItemKey> {
    if let Reward::Item { item_key, .. } = reward {
        Some(item_key)
    } else {
        None
    }
}
