//! `players.toml`, which explains each key.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};
use weeding::Upgrade;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Player {
    Novice,
    Casual,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub(crate) reaction: f64,
    pub(crate) speed: f64,
    pub(crate) aim_error: f64,
    pub(crate) stomps: f64,
    pub(crate) greed: f64,
    pub(crate) focus: f64,
    pub(crate) impulse: f64,
    pub(crate) patience: f64,
    pub(crate) order: Option<Order>,
    pub(crate) build: Option<UpgradeSet>,
}

/// What a shopper favours.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub(crate) pull: f64,
    pub(crate) upgrades: UpgradeSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<Upgrade>")]
pub struct UpgradeSet(u128);

impl From<Vec<Upgrade>> for UpgradeSet {
    fn from(upgrades: Vec<Upgrade>) -> Self {
        upgrades.into_iter().fold(Self::default(), Self::with)
    }
}

impl UpgradeSet {
    pub fn has(self, upgrade: Upgrade) -> bool {
        self.0 >> upgrade as u32 & 1 == 1
    }

    pub fn with(self, upgrade: Upgrade) -> Self {
        Self(self.0 | 1 << upgrade as u32)
    }
}

impl Skill {
    /// The same hands, with another shopping list and a day's patience for it.
    pub fn following(self, order: Order) -> Self {
        Self {
            order: Some(order),
            patience: 1.0,
            ..self
        }
    }

    /// Of the contraptions that exclude each other, it buys only these.
    pub fn building(self, build: UpgradeSet) -> Self {
        Self {
            build: Some(build),
            ..self
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    reaction: f64,
    speed: f64,
    aim_error: f64,
    stomps: f64,
    greed: f64,
    focus: f64,
    impulse: f64,
    patience: f64,
    order: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Models {
    players: BTreeMap<Player, Entry>,
    pub orders: BTreeMap<String, Order>,
    pub builds: BTreeMap<String, UpgradeSet>,
}

impl Models {
    pub const BUILT_IN: &str = include_str!("../players.toml");

    fn built_in() -> &'static Self {
        static MODELS: LazyLock<Models> = LazyLock::new(|| {
            toml::from_str(Models::BUILT_IN).expect("the tests read the same players.toml")
        });
        &MODELS
    }

    /// The first key that is missing or out of range, and what is wrong with it.
    pub fn fault(&self) -> Option<(String, String)> {
        let of_player = |player: Player| {
            let Some(it) = self.players.get(&player) else {
                return Some((format!("players.{player}"), "is missing".into()));
            };
            let ranges = [
                ("reaction", it.reaction, 0.01, 60.0),
                ("speed", it.speed, 1.0, 1e6),
                ("aim_error", it.aim_error, 0.0, 1e3),
                ("stomps", it.stomps, 0.0, f64::INFINITY),
                ("greed", it.greed, 0.0, 100.0),
                ("focus", it.focus, 0.0, 1.0),
                ("impulse", it.impulse, 0.0, 1.0),
                ("patience", it.patience, 0.0, 100.0),
            ];
            let outside = ranges
                .into_iter()
                .find(|&(_, value, least, most)| !(least..=most).contains(&value));
            let outside = outside.map(|(key, value, least, most)| {
                (
                    key,
                    format!("must be from {least} to {most}, but is {value}"),
                )
            });
            let unknown = it
                .order
                .as_ref()
                .filter(|name| !self.orders.contains_key(*name));
            let fault =
                outside.or(unknown.map(|name| ("order", format!("`{name}` is not in [orders]"))));
            fault.map(|(key, cause)| (format!("players.{player}.{key}"), cause))
        };
        let weak = self
            .orders
            .iter()
            .find(|(_, order)| !(1.0..=1e6).contains(&order.pull));
        let weak = weak.map(|(name, _)| {
            (
                format!("orders.{name}.pull"),
                "must be from 1 to a million".into(),
            )
        });
        Player::ALL.into_iter().find_map(of_player).or(weak)
    }

    pub fn skill(&self, player: Player) -> Skill {
        let &Entry {
            reaction,
            speed,
            aim_error,
            stomps,
            greed,
            focus,
            impulse,
            patience,
            ref order,
        } = &self.players[&player];
        let order = order.as_ref().map(|name| self.orders[name]);
        Skill {
            reaction,
            speed,
            aim_error,
            stomps,
            greed,
            focus,
            impulse,
            patience,
            order,
            build: None,
        }
    }
}

impl Player {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Casual, Self::Expert];

    pub fn skill(self) -> Skill {
        Models::built_in().skill(self)
    }
}
