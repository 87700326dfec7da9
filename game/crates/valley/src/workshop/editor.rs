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
                        "key",
                        "name",
                        "description",
                        "category",
                        "icon",
                        "stackable",
                        "maxPerInventory",
                    ],
                ),
                section("tags", &["tags"]),
                section("props", &["props"]),
            ],
            Self::Mob => vec![
                section("base", &["key", "name", "category"]),
                section("stats", &["stats"]),
                section("drops", &["drops"]),
            ],
            Self::Area => {
                vec![
                    section("base", &["key", "name", "type"]),
                    section("config", &["config"]),
                    meta,
                ]
            }
            Self::Level => vec![
                section("requirements", &["requirements"]),
                section("rewards", &["rewards"]),
                section("mobs", &["mobs"]),
                section("window", &["availableFrom", "availableTo"]),
            ],
            Self::Offer => vec![
                section("base", &["id", "itemKey", "enabled"]),
                section("price", &["price"]),
                section("window", &["startAt", "endAt", "eventKey"]),
                section("limits", &["perUserLimit", "stock"]),
                meta,
            ],
            Self::Recipe => vec![section("base", &["productKey", "qty", "ingredients"])],
            Self::Mutation => {
                vec![section(
                    "base",
                    &[
                        "key",
                        "name",
                        "damageBonus",
                        "defenseBonus",
                        "maxHpBonus",
                        "price",
                    ],
                )]
            }
            Self::Event => vec![section(
                "base",
                &["key", "name", "startAt", "endAt", "yearly"],
            )],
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

    pub(super) fn list(self) -> String {
        format!("{}s", self.outer())
    }

    pub(super) fn key_field(self) -> &'static str {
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
        }
    }
}
