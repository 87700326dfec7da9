//! The story between days: fields, the barn, goals, letters, the homestead and replanting.

mod chores;
mod dawn;
mod dusk;
mod fair;
mod finale;
mod goals;
mod homestead;
mod journal;
mod keepsakes;
mod newcomers;
mod produce;
mod replant;
mod ribbons;
mod shop;
mod tier;
mod tin;

use std::collections::{BTreeMap, BTreeSet};

pub use dusk::Dusk;
pub use finale::{Finale, Hardship};
pub use goals::Goal;
pub use homestead::{Boon, Homestead, Need, Site};
pub use journal::Journal;
pub use newcomers::Spell;
pub use produce::Produce;
pub use ribbons::Deeds;
pub use shop::{Lock, Offer, Price, Purchases, Refusal};
pub use tier::Tier;
pub use tin::{Note, Tin};

use crate::{
    Biome, Coins, Contest, Field, Harvest, Kind, Levels, Ribbon, Seeds, Situation, Stat, Tuning,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Farm {
    pub world_seed: u64,
    /// Over all harvests.
    pub days_played: u32,
    pub harvest: Harvest,
    pub field: Field,
    /// Plants pulled toward this field's goal.
    pub pulled: u64,
    pub coins: Coins,
    pub seeds: Seeds,
    pub levels: Levels,
    /// A kind has a goal from its first pull.
    pub goals: BTreeMap<Kind, Goal>,
    /// Unread letters, oldest first.
    pub mail: Vec<Letter>,
    /// The King is beaten, and the player has yet to choose between replanting and going on.
    pub ending_due: bool,
    pub records: Records,
    pub tin: Tin,
    pub homestead: Homestead,
    pub journal: Journal,
    /// The best score in each contest that has been entered.
    pub fair: BTreeMap<Contest, u64>,
    pub ribbons: BTreeSet<Ribbon>,
    pub finale: Finale,
    /// As it stood at the last replanting.
    pub last_tree: Levels,
}

/// What the farm remembers over all harvests.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    pub furthest_field: Field,
    pub coins_earned: Coins,
    pub best_day: Coins,
    pub bosses_beaten: u32,
    pub kings_beaten: u32,
    /// Whether Grandpa has warned of the King.
    pub king_announced: bool,
}

/// One of Grandpa's letters. Each comes once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Letter {
    Welcome,
    NewField(Field),
    Replanting,
    KingComing,
    Farewell,
    SecondHarvest,
}

impl Farm {
    pub fn new(world_seed: u64) -> Self {
        Self {
            world_seed,
            days_played: 0,
            harvest: Harvest::FIRST,
            field: Field::FIRST,
            pulled: 0,
            coins: Coins::ZERO,
            seeds: Seeds::ZERO,
            levels: Levels::default(),
            goals: BTreeMap::new(),
            mail: vec![Letter::Welcome],
            ending_due: false,
            records: Records::default(),
            tin: Tin::default(),
            homestead: Homestead::default(),
            journal: Journal {
                harvest_began: Some(0),
                ..Journal::default()
            },
            fair: BTreeMap::new(),
            ribbons: BTreeSet::new(),
            finale: Finale::default(),
            last_tree: Levels::default(),
        }
    }

    pub fn biome(&self, tuning: &Tuning) -> Biome {
        Biome::of(tuning, self.world_seed, self.field)
    }

    /// How many plants clear this field.
    pub fn field_goal(&self, tuning: &Tuning) -> u64 {
        (self.at_progress(0.0).stat(tuning, Stat::FieldGoal) as u64).max(1)
    }

    pub fn situation(&self, tuning: &Tuning) -> Situation {
        self.at_progress((self.pulled as f64 / self.field_goal(tuning) as f64).min(1.0))
    }

    /// Whether only the Mushroom King stands between the player and the next field.
    pub fn king_is_due(&self, tuning: &Tuning) -> bool {
        self.field == tuning.infestation.king.field && self.pulled >= self.field_goal(tuning)
    }

    /// The oldest unread letter. News of a field waits until the player stands in it.
    pub fn next_letter(&self) -> Option<Letter> {
        self.mail
            .iter()
            .copied()
            .find(|&letter| !matches!(letter, Letter::NewField(field) if field > self.field))
    }

    /// Whether the barn, or the ending, has something that must not be skipped past.
    pub fn has_news(&self, tuning: &Tuning) -> bool {
        self.ending_due
            || self.next_letter().is_some()
            || self.next_note(tuning).is_some()
            || !self.homestead.unread.is_empty()
            || !self.keepsake_offer(tuning).is_empty()
            || self.plan_needs_mending(tuning)
    }

    /// Takes the next letter out of the mail.
    pub fn read_letter(&mut self) -> Option<Letter> {
        self.next_letter()
            .inspect(|&read| self.mail.retain(|&letter| letter != read))
    }

    /// The player's answer to the ending, when it is not to replant.
    pub fn keep_going(&mut self) {
        self.ending_due = false;
    }

    fn at_progress(&self, progress: f64) -> Situation {
        Situation {
            field: self.field,
            harvest: self.harvest,
            progress,
            levels: self.levels.clone(),
        }
    }
}
