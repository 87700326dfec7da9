//! One fight, in rounds. It has no chance in it.

use crate::pack::Mob;
use crate::{MobKey, Stats};

/// What the player does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// Hits first, and is hit back unless that ends it.
    Strike,
    /// Hits nothing, and takes the least that a hit can do.
    Guard,
}

/// What one round took from each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub dealt: u32,
    pub taken: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fight {
    pub mob: MobKey,
    pub mob_hp: u32,
    pub hp: u32,
    /// What a hit of each side does.
    pub hits: Blow,
}

impl Fight {
    pub fn new(stats: &Stats, mob: &Mob) -> Self {
        let hit = |attack: u32, defense| attack.saturating_sub(defense).max(1);
        let hits = Blow {
            dealt: hit(stats.damage, mob.stats.defense),
            taken: hit(mob.stats.attack, stats.defense),
        };
        Self {
            mob: mob.key.clone(),
            mob_hp: mob.stats.hp,
            hp: stats.hp,
            hits,
        }
    }

    pub fn is_won(&self) -> bool {
        self.mob_hp == 0
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.hp == 0
    }

    pub fn round(&mut self, stance: Stance) -> Blow {
        if self.is_over() {
            return Blow { dealt: 0, taken: 0 };
        }
        let Blow { dealt, taken } = if stance == Stance::Strike {
            self.hits
        } else {
            Blow { dealt: 0, taken: 1 }
        };
        let dealt = dealt.min(self.mob_hp);
        self.mob_hp -= dealt;
        let taken = if self.is_won() { 0 } else { taken.min(self.hp) };
        self.hp -= taken;
        Blow { dealt, taken }
    }

    /// As striking in every round would, but at once however many those are.
    pub fn finish(&mut self) {
        let to_win = self.mob_hp.div_ceil(self.hits.dealt);
        let to_lose = self.hp.div_ceil(self.hits.taken);
        let before_the_last = to_win.min(to_lose).saturating_sub(1);
        self.mob_hp -= before_the_last * self.hits.dealt;
        self.hp -= before_the_last * self.hits.taken;
        self.round(Stance::Strike);
    }
}
