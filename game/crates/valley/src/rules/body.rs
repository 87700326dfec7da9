//! Gear, stats, health and food.

use std::collections::{BTreeMap, BTreeSet};

use weeding::Stat;

use super::Visit;
use crate::pack::{Item, Mutation};
use crate::player::Cooldown;
use crate::{CopyId, ItemKey, Refusal, Slot};

const BASE_HP: u32 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    /// Never under 1.
    pub hp: u32,
    pub max_hp: u32,
    pub damage: u32,
    pub defense: u32,
    /// Percentages to add to the story's stats.
    pub story: BTreeMap<Stat, f64>,
}

impl<'a> Visit<'a> {
    /// From gear and perks. Gear that is out of its dates, or whose pack is gone, counts for
    /// nothing.
    pub fn stats(&self) -> Stats {
        let gifts = self.gifts();
        let total = |slot, gift: i32, bonus: fn(&Mutation) -> i32| {
            let worn = self.worn(slot);
            let own = worn.and_then(|(item, _)| item.props.strength(slot));
            let copy = worn.and_then(|(_, copy)| self.player.copies.get(&copy?));
            let bonuses: i64 = (copy.iter().flat_map(|copy| &copy.mutations))
                .filter_map(|key| self.catalogue.mutations.get(key))
                .map(|it| i64::from(bonus(it)))
                .sum();
            let sum = i64::from(own.unwrap_or(0)) + i64::from(gift) + bonuses;
            sum.clamp(0, i32::MAX.into()) as u32
        };
        let mut story = BTreeMap::new();
        let mut counted = BTreeSet::new();
        let worn = Slot::ALL.into_iter().filter_map(|slot| self.worn(slot));
        for effect in worn
            .filter(|(item, copy)| counted.insert((&item.key, *copy)))
            .flat_map(|(item, _)| &item.props.passive_effects)
            .chain(&gifts.passive_effects)
        {
            *story.entry(effect.stat).or_default() += effect.percent;
        }
        let max_hp = BASE_HP + total(Slot::Cape, gifts.max_hp_bonus, |it| it.max_hp_bonus);
        Stats {
            hp: self.player.hp.unwrap_or(BASE_HP).min(max_hp),
            max_hp,
            damage: total(Slot::Weapon, gifts.damage_bonus, |it| it.damage_bonus),
            defense: total(Slot::Armour, gifts.defense_bonus, |it| it.defense_bonus),
            story,
        }
    }

    fn worn(&self, slot: Slot) -> Option<(&'a Item, Option<CopyId>)> {
        let (key, copy) = self.player.equipped.get(&slot)?;
        Some((self.in_hand(key).ok()?, *copy))
    }

    /// With no `copy` named, the most mutated and then the least worn.
    pub fn equip(
        &mut self,
        slot: Slot,
        key: &ItemKey,
        copy: Option<CopyId>,
    ) -> Result<(), Refusal> {
        if !self.in_hand(key)?.fits(slot) {
            return Err(Refusal::WrongSlot {
                item: key.clone(),
                slot,
            });
        }
        let candidates = self
            .player
            .copies_of(key)
            .filter(|&(id, _)| copy.is_none_or(|named| named == id));
        let best = candidates
            .max_by_key(|(_, copy)| (copy.mutations.len(), std::cmp::Reverse(copy.wear)))
            .map(|(id, _)| id);
        if copy.is_some() && best.is_none() {
            return Err(Refusal::NotOwned);
        }
        self.player.equipped.insert(slot, (key.clone(), best));
        Ok(())
    }

    pub fn unequip(&mut self, slot: Slot) {
        self.player.equipped.remove(&slot);
    }

    /// Keeps it from 1 to the maximum, and gives what it is now.
    pub fn adjust_hp(&mut self, by: i64) -> u32 {
        let Stats { hp, max_hp, .. } = self.stats();
        *self
            .player
            .hp
            .insert(i64::from(hp).saturating_add(by).clamp(1, max_hp.into()) as u32)
    }

    /// Gives how much it healed.
    pub fn eat(&mut self, key: &ItemKey) -> Result<u32, Refusal> {
        let item = self.in_hand(key)?;
        let food = item.props.food.as_ref();
        let food = food.ok_or_else(|| Refusal::NotFood(key.clone()))?;
        let cooldown = Cooldown::of_food(item, food);
        self.cooled(&cooldown)?;
        let Stats { hp, max_hp, .. } = self.stats();
        if hp == max_hp {
            return Err(Refusal::Unhurt);
        }
        self.consume(key, 1)?;
        self.start(cooldown, food.cooldown_seconds);
        let share = (f64::from(max_hp) * food.heal_percent / 100.0).floor() as i64;
        Ok(self
            .adjust_hp(i64::from(food.heal_hp) + share)
            .saturating_sub(hp))
    }
}
