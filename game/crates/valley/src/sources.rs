//! Where an item comes from, and what it is good for.

use crate::catalogue::{drawn, item_of};
use crate::pack::{Amount, Item, Level, Reward, ToolNeed};
use crate::{AreaKey, Catalogue, ItemKey};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The area's lowest level that gives it, by its rewards or its mobs.
    Level(AreaKey, u32),
    Shop,
    Forge,
    Chest(ItemKey),
    Request,
}

impl Catalogue {
    /// The easiest first.
    pub fn sources_of(&self, key: &ItemKey) -> Vec<Source> {
        let is_it = |reward: &Reward| item_of(reward) == Some(key);
        let gives = |level: &&Level| {
            let mobs = drawn(&level.mobs).filter_map(|it| self.mobs.get(&it.mob_key));
            let drops = mobs.flat_map(|mob| drawn(&mob.drops));
            drawn(&level.rewards).chain(drops).any(is_it)
        };
        let mut levels: Vec<_> = (self.areas.values())
            .filter_map(|area| Some((area.levels.iter().find(gives)?.level, &area.key)))
            .collect();
        levels.sort();
        let is_sold = self
            .offers
            .values()
            .any(|it| it.enabled && it.item_key == *key);
        let chests = self.items.values().filter(|item| {
            let mut rewards = item.props.chest.iter().flat_map(|chest| &chest.rewards);
            rewards.any(is_it)
        });
        let is_a_thanks = self.requests.values().flat_map(|it| &it.rewards).any(is_it);
        (levels.into_iter())
            .map(|(level, area)| Source::Level(area.clone(), level))
            .chain(is_sold.then_some(Source::Shop))
            .chain(self.recipes.contains_key(key).then_some(Source::Forge))
            .chain(chests.map(|chest| Source::Chest(chest.key.clone())))
            .chain(is_a_thanks.then_some(Source::Request))
            .collect()
    }

    /// The products of the recipes that take it.
    pub fn made_from(&self, key: &ItemKey) -> Vec<&ItemKey> {
        let is_it = |amount: &Amount| amount.item_key == *key;
        (self.recipes.values())
            .filter(|recipe| recipe.ingredients.iter().any(is_it))
            .map(|recipe| &recipe.product_key)
            .collect()
    }

    /// Every tool that will do, from the lowest tier.
    pub fn tools_meeting(&self, need: &ToolNeed) -> Vec<&Item> {
        let mut tools: Vec<_> = self
            .items
            .values()
            .filter(|it| need.is_met_by(it))
            .collect();
        tools.sort_by_key(|item| item.props.tool.map(|tool| tool.tier));
        tools
    }
}
