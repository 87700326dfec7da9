use serde::Deserialize;

use super::{Encounter, Item, Reward, Table, Text, ToolType, yes};
use crate::{AreaKey, End, ItemKey, MobKey, Start, Window};

#[derive(Clone, Debug, Deserialize)]
pub struct Mob {
    pub key: MobKey,
    pub name: Text,
    pub category: Option<String>,
    pub icon: Option<String>,
    pub stats: MobStats,
    #[serde(default)]
    pub drops: Table<Reward>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct MobStats {
    pub attack: u32,
    pub hp: u32,
    pub defense: u32,
    pub xp_reward: u64,
}

impl Default for MobStats {
    fn default() -> Self {
        Self {
            attack: 0,
            hp: 10,
            defense: 0,
            xp_reward: 0,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
pub struct Area {
    pub key: AreaKey,
    pub name: Text,
    #[serde(rename = "type")]
    pub kind: AreaType,
    #[serde(default)]
    pub config: AreaConfig,
    #[serde(default)]
    pub meta: serde_json::Value,
    /// In a [`crate::Catalogue`], from the lowest.
    #[serde(default)]
    pub levels: Vec<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display, strum::VariantNames)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum AreaType {
    Mine,
    Lagoon,
    Fight,
    Farm,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct AreaConfig {
    pub cooldown_seconds: u32,
    pub description: Text,
    pub icon: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub level: u32,
    #[serde(default)]
    pub requirements: Requirements,
    #[serde(default)]
    pub rewards: Table<Reward>,
    #[serde(default)]
    pub mobs: Table<Encounter>,
    /// For passing it, besides what its mobs give.
    #[serde(default)]
    pub xp: u64,
    pub available_from: Option<Start>,
    pub available_to: Option<End>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Requirements {
    pub tool: Option<ToolNeed>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ToolNeed {
    #[serde(default = "yes")]
    pub required: bool,
    pub tool_type: Option<ToolType>,
    #[serde(default)]
    pub min_tier: u64,
    /// With none, any.
    #[serde(default)]
    pub allowed_keys: Vec<ItemKey>,
}

impl AreaType {
    /// For an area with no icon of its own. It is also the key of the base pack's.
    pub fn usual_icon(self) -> &'static str {
        match self {
            Self::Mine => "old_mine",
            Self::Lagoon => "lagoon",
            Self::Fight => "wild_woods",
            Self::Farm => "allotments",
        }
    }
}

impl Mob {
    /// With no icon, the picture that has its key for a name.
    pub fn picture(&self) -> String {
        (self.icon.clone()).unwrap_or_else(|| format!("{}.png", self.key))
    }
}

impl Area {
    /// The level that opens once this one is finished; `None` after the last.
    pub fn level_after(&self, finished: u32) -> Option<u32> {
        self.levels
            .iter()
            .map(|it| it.level)
            .find(|&level| level > finished)
    }
}

impl Level {
    pub fn available(&self) -> Window {
        Window {
            from: self.available_from,
            to: self.available_to,
        }
    }

    /// `None` where bare hands will do.
    pub fn tool_needed(&self) -> Option<&ToolNeed> {
        self.requirements.tool.as_ref().filter(|need| need.required)
    }
}

impl ToolNeed {
    pub fn is_met_by(&self, item: &Item) -> bool {
        item.props.tool.is_some_and(|tool| {
            self.tool_type.is_none_or(|kind| kind == tool.kind) && tool.tier >= self.min_tier
        }) && (self.allowed_keys.is_empty() || self.allowed_keys.contains(&item.key))
    }
}

impl std::fmt::Display for ToolNeed {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            out,
            "a {} of tier {} or more",
            self.tool_type
                .map_or("tool".into(), |kind| kind.to_string()),
            self.min_tier
        )?;
        let keys: Vec<&str> = self.allowed_keys.iter().map(ItemKey::as_str).collect();
        if keys.is_empty() {
            Ok(())
        } else {
            write!(out, ", out of {}", keys.join(", "))
        }
    }
}
