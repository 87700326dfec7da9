//! The kinds of entry, and how each one's fields are grouped.

use strum::{Display, VariantArray};

use crate::check::format;
use crate::check::shape::{Field, Kind};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Editor {
    #[default]
    Item,
    Mob,
    Area,
    Level,
    Offer,
    Recipe,
    Mutation,
    Event,
    Request,
    Perk,
}

/// Which entry. A level has its area's key.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Address {
    pub editor: Editor,
    pub key: String,
    pub level: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    pub name: &'static str,
    pub fields: &'static [&'static str],
}

const fn section(name: &'static str, fields: &'static [&'static str]) -> Section {
    Section { name, fields }
}

impl Address {
    pub fn of(editor: Editor, key: &str) -> Self {
        Self {
            editor,
            key: key.into(),
            level: None,
        }
    }

    pub fn level(area: &str, level: u32) -> Self {
        Self {
            editor: Editor::Level,
            key: area.into(),
            level: Some(level),
        }
    }
}

impl Editor {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn sections(self) -> Vec<Section> {
        let meta = section("meta", &["meta"]);
        match self {
            Self::Item => vec![
                section(
                    "base",
                    &[
                        "name",
                        "icon",
                        "description",
                        "sellPrice",
                        "stackable",
                        "maxPerInventory",
                        "category",
                        "key",
                    ],
                ),
                section("tags", &["tags"]),
                section("props", &["props"]),
            ],
            Self::Mob => vec![
                section("base", &["name", "icon", "category", "key"]),
                section("stats", &["stats"]),
                section("drops", &["drops"]),
            ],
            Self::Area => {
                vec![
                    section("base", &["name", "type", "key"]),
                    section("config", &["config"]),
                    meta,
                ]
            }
            Self::Level => vec![
                section("requirements", &["requirements"]),
                section("rewards", &["rewards"]),
                section("mobs", &["mobs"]),
                section("experience", &["xp"]),
                section("window", &["availableFrom", "availableTo"]),
            ],
            Self::Offer => vec![
                section("base", &["itemKey", "enabled", "id"]),
                section("price", &["price"]),
                section("window", &["startAt", "endAt", "eventKey"]),
                section("limits", &["perUserLimit", "stock", "minLevel"]),
                meta,
            ],
            Self::Recipe => vec![section("base", &["productKey", "qty", "ingredients"])],
            Self::Mutation => {
                vec![section(
                    "base",
                    &[
                        "name",
                        "damageBonus",
                        "defenseBonus",
                        "maxHpBonus",
                        "price",
                        "key",
                    ],
                )]
            }
            Self::Event => vec![section(
                "base",
                &["name", "startAt", "endAt", "yearly", "key"],
            )],
            Self::Request => vec![
                section("base", &["name", "icon", "description", "key"]),
                section("wants", &["wants"]),
                section("rewards", &["rewards", "xp"]),
                section("limits", &["minLevel", "maxLevel", "once"]),
            ],
            Self::Perk => vec![
                section("base", &["name", "xp", "key"]),
                section(
                    "gifts",
                    &[
                        "damageBonus",
                        "defenseBonus",
                        "maxHpBonus",
                        "extraDraws",
                        "restPercent",
                        "sellPercent",
                        "repairPercent",
                        "passiveEffects",
                    ],
                ),
            ],
        }
    }

    pub(super) fn fields(self) -> &'static [Field] {
        match self {
            Self::Item => format::ITEM,
            Self::Mob => format::MOB,
            Self::Area => format::AREA,
            Self::Level => format::LEVEL,
            Self::Offer => format::OFFER,
            Self::Recipe => format::RECIPE,
            Self::Mutation => format::MUTATION,
            Self::Event => format::EVENT,
            Self::Request => format::REQUEST,
            Self::Perk => format::PERK,
        }
    }

    /// What stands in a pack's list for it: a level is part of its area.
    pub(super) fn outer(self) -> Self {
        if self == Self::Level {
            Self::Area
        } else {
            self
        }
    }

    pub fn list(self) -> String {
        format!("{}s", self.outer())
    }

    /// The field that a new one's key is made from, if it has a key of its own.
    pub fn naming_field(self) -> Option<&'static str> {
        match self {
            Self::Level | Self::Recipe => None,
            Self::Offer => Some("itemKey"),
            _ => Some("name"),
        }
    }

    /// Where its icon is, if it has one.
    pub fn icon_pointer(self) -> Option<&'static str> {
        match self {
            Self::Item | Self::Mob | Self::Request => Some("/icon"),
            Self::Area => Some("/config/icon"),
            _ => None,
        }
    }

    pub fn key_field(self) -> &'static str {
        self.outer().fields()[0].name
    }

    /// A recipe is known by its product.
    pub(super) fn of_keys(kind: Kind) -> Self {
        match kind {
            Kind::Item | Kind::Recipe => Self::Item,
            Kind::Mob => Self::Mob,
            Kind::Area => Self::Area,
            Kind::Offer => Self::Offer,
            Kind::Event => Self::Event,
            Kind::Mutation => Self::Mutation,
            Kind::Request => Self::Request,
            Kind::Perk => Self::Perk,
        }
    }
}
