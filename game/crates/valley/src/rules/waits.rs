//! What a player is waiting for.

use super::Visit;
use crate::pack::Item;
use crate::player::Cooldown;
use crate::{AreaKey, ItemKey, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub enum Awaited {
    Area(AreaKey),
    Item(ItemKey),
}

impl Visit<'_> {
    /// Every area, and each owned chest or food that is not ready, with the seconds left. The
    /// soonest come first.
    pub fn waits(&self) -> Vec<(Awaited, u64)> {
        let areas = self.catalogue.areas.keys().map(|key| {
            let seconds = self.seconds_left(&Cooldown::Area(key.clone()));
            (Awaited::Area(key.clone()), seconds)
        });
        let items = (self.usable_items())
            .map(|item| (Awaited::Item(item.key.clone()), self.seconds_to_use(item)))
            .filter(|&(_, seconds)| seconds > 0);
        let mut waits: Vec<_> = areas.chain(items).collect();
        waits.sort_by_key(|&(_, seconds)| seconds);
        waits
    }

    fn seconds_to_use(&self, item: &Item) -> u64 {
        let to_open = self.seconds_left(&Cooldown::Chest(item.key.clone()));
        let food = item.props.food.as_ref();
        let to_eat = food.map_or(0, |food| self.seconds_left(&Cooldown::of_food(item, food)));
        to_open.max(to_eat)
    }

    fn seconds_left(&self, cooldown: &Cooldown) -> u64 {
        match self.cooled(cooldown) {
            Err(Refusal::CoolingDown { seconds }) => seconds,
            _ => 0,
        }
    }
}
