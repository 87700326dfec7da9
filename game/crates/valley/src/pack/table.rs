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
