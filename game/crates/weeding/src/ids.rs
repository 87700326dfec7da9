//! The things that have a name. An id is the same in tuning files, saves, locales and art.
//!
//! The numbers are part of the rules: they are hashed, and they set the order in which kinds are
//! drawn and upgrades multiplied. A new id takes the next one, and no old one ever changes.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Weed = 0,
    Burr = 1,
    Mushroom = 2,
    Anthill = 3,
    Stump = 4,
    Golden = 5,
}

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Upgrade {
    SharpHoe = 0,
    Rhythm = 1,
    WideSwing = 2,
    Stomp = 3,
    Basket = 4,
    DeepPockets = 5,
    Lunchbox = 6,
    WildSoil = 7,
    GoldenMushroom = 8,
    Hens = 9,
    Crows = 10,
    Coffee = 11,
    PestNose = 12,
    SteelHoe = 13,
    TrueStrike = 14,
    BigRake = 15,
    ToughHands = 16,
    HeartyLunch = 17,
    HorseshoeMagnet = 18,
    MarketCart = 19,
    SteelBoots = 20,
    PocketWatch = 21,
    GoldenHoe = 22,
    FertileSoil = 23,
    StrongRoots = 24,
    FamilyBreath = 25,
    EarlyRiser = 26,
    PrizeHens = 27,
    DuskLantern = 28,
    RoyalBounty = 29,
    GoodNeighbour = 30,
    GoldRibbon = 31,
    Sprinkler = 32,
    Goat = 33,
    Scarecrow = 34,
    SporeChain = 35,
    QuakeBoots = 36,
    Scythe = 37,
    Beehive = 38,
    Tractor = 39,
    TrufflePig = 40,
    RainCloud = 41,
    PoppingBurrs = 42,
    Butterfly = 43,
    Lemonade = 44,
    Windmill = 45,
    GiantPumpkin = 46,
    Grandpa = 47,
}

/// Where an upgrade is sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shop {
    /// For coins, until the next replanting.
    Tree,
    /// For seeds, for good.
    Bank,
}

impl Upgrade {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn shop(self) -> Shop {
        match self {
            Self::StrongRoots
            | Self::FamilyBreath
            | Self::EarlyRiser
            | Self::PrizeHens
            | Self::DuskLantern
            | Self::RoyalBounty
            | Self::GoodNeighbour
            | Self::GoldRibbon => Shop::Bank,
            _ => Shop::Tree,
        }
    }
}

impl Shop {
    pub fn upgrades(self) -> impl Iterator<Item = Upgrade> + Clone {
        Upgrade::ALL
            .iter()
            .copied()
            .filter(move |upgrade| upgrade.shop() == self)
    }
}
