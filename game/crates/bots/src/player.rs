//! `players.toml`, which explains each key.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};
use weeding::Upgrade;
use weeding::garden::Keepsake;

use crate::gardener::Gardening;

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
    pub(crate) sweeps: bool,
    pub(crate) gardening: Option<Gardening>,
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

    /// The same player, who goes after this share of the pests.
    pub fn heeding(mut self, share: f64) -> Self {
        self.gardening.iter_mut().for_each(|it| it.heed = share);
        self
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
    #[serde(default)]
    sweeps: bool,
    gardening: Option<Gardening>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Models {
    players: BTreeMap<String, Entry>,
    pub orders: BTreeMap<String, Order>,
    pub builds: BTreeMap<String, UpgradeSet>,
    #[serde(default)]
    keepsakes: BTreeMap<String, Vec<Keepsake>>,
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
        let mut names = Player::VARIANTS.iter();
        if let Some(name) = names.find(|&&name| !self.players.contains_key(name)) {
            return Some((format!("players.{name}"), "is missing".into()));
        }
        let of_player = |(name, entry): (&String, &Entry)| {
            let unknown = entry
                .order
                .as_ref()
                .filter(|it| !self.orders.contains_key(*it));
            let unknown = unknown.map(|order| ("order", format!("`{order}` is not in [orders]")));
            let (key, cause) = entry.out_of_range().or(unknown)?;
            Some((format!("players.{name}.{key}"), cause))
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
        self.players.iter().find_map(of_player).or(weak)
    }

    pub fn skill(&self, player: Player) -> Skill {
        self.skill_of(&self.players[&player.to_string()])
    }

    /// The casual player with the button held all day.
    pub fn holder(&self) -> Skill {
        self.named("holder").expect("the built-in file has it")
    }

    /// A hand that sweeps a fixed path with the button held.
    pub fn blind(&self) -> Skill {
        self.named("blind").expect("the built-in file has it")
    }

    /// Any player of this file, or else a built-in one.
    pub fn named(&self, name: &str) -> Option<Skill> {
        let mut files = [self, Self::built_in()].into_iter();
        files.find_map(|file| Some(file.skill_of(file.players.get(name)?)))
    }

    /// This file's sets of keepsakes, or else the built-in ones.
    pub fn keepsake_sets(&self) -> &BTreeMap<String, Vec<Keepsake>> {
        if self.keepsakes.is_empty() {
            &Self::built_in().keepsakes
        } else {
            &self.keepsakes
        }
    }

    /// All that [`Models::named`] knows.
    pub fn names(&self) -> BTreeSet<&str> {
        let names = self.players.keys().chain(Self::built_in().players.keys());
        names.map(String::as_str).collect()
    }

    fn skill_of(&self, entry: &Entry) -> Skill {
        Skill {
            reaction: entry.reaction,
            speed: entry.speed,
            aim_error: entry.aim_error,
            stomps: entry.stomps,
            greed: entry.greed,
            focus: entry.focus,
            impulse: entry.impulse,
            patience: entry.patience,
            sweeps: entry.sweeps,
            gardening: entry.gardening,
            order: entry.order.as_ref().map(|name| self.orders[name]),
            build: None,
        }
    }
}

impl Entry {
    fn out_of_range(&self) -> Option<(&'static str, String)> {
        let ranges = [
            ("reaction", self.reaction, 0.01, 60.0),
            ("speed", self.speed, 1.0, 1e6),
            ("aim_error", self.aim_error, 0.0, 1e3),
            ("stomps", self.stomps, 0.0, f64::INFINITY),
            ("greed", self.greed, 0.0, 100.0),
            ("focus", self.focus, 0.0, 1.0),
            ("impulse", self.impulse, 0.0, 1.0),
            ("patience", self.patience, 0.0, 100.0),
        ];
        let shares = self.gardening.into_iter().flat_map(|it| {
            [
                ("gardening.care", it.care, 0.0, 1.0),
                ("gardening.waits", it.waits, 0.0, 1.0),
                ("gardening.foresight", it.foresight, 0.0, 60.0),
                ("gardening.heed", it.heed, 0.0, 1.0),
                ("gardening.nerve", it.nerve, 0.0, 1.0),
            ]
        });
        let mut ranges = ranges.into_iter().chain(shares);
        let (key, value, least, most) =
            ranges.find(|&(_, value, least, most)| !(least..=most).contains(&value))?;
        Some((
            key,
            format!("must be from {least} to {most}, but is {value}"),
        ))
    }
}

impl Player {
    pub const ALL: [Self; 3] = [Self::Novice, Self::Casual, Self::Expert];

    pub fn skill(self) -> Skill {
        Models::built_in().skill(self)
    }
}
