//! A pack's entries, as its JSON has them. `check/format.rs` says what each field may hold.

mod category;
mod item;
mod pictures;
mod place;
mod table;
mod trade;
mod village;

use std::collections::BTreeMap;

pub use category::{Category, category_of};
pub use item::{
    Breakable, Chest, EventCurrency, Food, Item, MutationPolicy, PassiveEffect, Props, Tool,
    ToolType,
};
pub(crate) use pictures::is_png_path;
pub use pictures::{Picture, built_in_icons, built_in_picture, is_plain_path};
pub use place::{Area, AreaConfig, AreaType, Level, Mob, MobStats, Requirements, ToolNeed};
use serde::Deserialize;
pub use table::{Encounter, Reward, Row, Table};
pub use trade::{Amount, Event, Mutation, Offer, Price, Recipe};
pub use village::{Gifts, Perk, Request};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Pack {
    pub name: Text,
    pub items: Vec<Item>,
    pub mobs: Vec<Mob>,
    pub areas: Vec<Area>,
    pub offers: Vec<Offer>,
    pub events: Vec<Event>,
    pub recipes: Vec<Recipe>,
    pub mutations: Vec<Mutation>,
    pub perks: Vec<Perk>,
    pub requests: Vec<Request>,
    /// By the paths that icons name them by.
    pub pictures: BTreeMap<String, Picture>,
}

/// Plain text, whatever it holds.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Text {
    Everywhere(String),
    /// By language code.
    Translated(BTreeMap<String, String>),
}

impl Default for Text {
    fn default() -> Self {
        Self::Everywhere(String::new())
    }
}

impl Text {
    /// Falls back on English, and then on any language.
    pub fn in_language(&self, code: &str) -> &str {
        match self {
            Self::Everywhere(text) => text,
            Self::Translated(texts) => texts
                .get(code)
                .or(texts.get("en"))
                .or(texts.values().next())
                .map_or("", String::as_str),
        }
    }
}

fn one() -> u64 {
    1
}

fn yes() -> bool {
    true
}
