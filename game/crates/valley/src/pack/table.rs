use serde::Deserialize;

use super::one;
use crate::{Dice, ItemKey, MobKey};

/// Independent draws, with replacement, by weight.
#[derive(Clone, Debug, Deserialize)]
pub struct Table<T> {
    #[serde(default = "one")]
    pub draws: u64,
    #[serde(rename = "table")]
    pub rows: Vec<Row<T>>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Row<T> {
    #[serde(flatten)]
    pub outcome: T,
    #[serde(default = "usual_weight")]
    pub weight: f64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(
    tag = "type",
    rename_all = "snake_case",
    rename_all_fields = "camelCase"
)]
pub enum Reward {
    Coins {
        amount: u64,
    },
    Item {
        item_key: ItemKey,
        #[serde(default = "one")]
        qty: u64,
    },
    Seeds {
        amount: u64,
    },
    Role {
        role_id: String,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Encounter {
    pub mob_key: MobKey,
}

fn usual_weight() -> f64 {
    1.0
}

impl Reward {
    /// Like with like, in the order that each first comes.
    pub fn heaped(loot: &[Self]) -> Vec<Self> {
        let mut heaps: Vec<Self> = Vec::new();
        for mut reward in loot.iter().cloned() {
            let Some(heap) = heaps.iter_mut().find(|heap| heap.is_like(&reward)) else {
                heaps.push(reward);
                continue;
            };
            if let Some((count, more)) = heap.count_mut().zip(reward.count_mut()) {
                *count = count.saturating_add(*more);
            }
        }
        heaps
    }

    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Coins { .. }, Self::Coins { .. }) | (Self::Seeds { .. }, Self::Seeds { .. }) => {
                true
            }
            (
                Self::Item { item_key, .. },
                Self::Item {
                    item_key: other, ..
                },
            ) => item_key == other,
            _ => self == other,
        }
    }

    pub(crate) fn count_mut(&mut self) -> Option<&mut u64> {
        match self {
            Self::Coins { amount } | Self::Seeds { amount } => Some(amount),
            Self::Item { qty, .. } => Some(qty),
            Self::Role { .. } => None,
        }
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            draws: 0,
            rows: Vec::new(),
        }
    }
}

impl<T> Table<T> {
    /// Each outcome that can be drawn, with its chance in one draw.
    pub fn odds(&self) -> impl Iterator<Item = (&T, f64)> {
        let total: f64 = self.rows.iter().map(|row| row.weight).sum();
        self.rows
            .iter()
            .filter(|row| row.weight > 0.0)
            .map(move |row| (&row.outcome, row.weight / total))
    }

    /// Only among the outcomes that are `possible`, so that one out of season wastes no draw.
    pub(crate) fn draw(
        &self,
        extra: u64,
        dice: &mut impl Dice,
        possible: impl Fn(&T) -> bool,
    ) -> Vec<&T> {
        let rows: Vec<&Row<T>> = self
            .rows
            .iter()
            .filter(|row| row.weight > 0.0 && possible(&row.outcome))
            .collect();
        let total: f64 = rows.iter().map(|row| row.weight).sum();
        let one = |_| {
            let mut left = dice.unit() * total;
            let passed = rows.iter().find(|row| {
                left -= row.weight;
                left < 0.0
            });
            passed.or(rows.last()).map(|row| &row.outcome)
        };
        (0..self.draws + extra).filter_map(one).collect()
    }
}
