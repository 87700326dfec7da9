//! The things that have a name. An id is the same in tuning files, saves, locales and art.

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
    Weed,
    Burr,
    Mushroom,
    Anthill,
    Stump,
    Golden,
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
    SharpHoe,
    Rhythm,
    WideSwing,
    Stomp,
    Basket,
    DeepPockets,
    Lunchbox,
    WildSoil,
    GoldenMushroom,
    Hens,
    Crows,
    Coffee,
    PestNose,
    SteelHoe,
    TrueStrike,
    BigRake,
    ToughHands,
    HeartyLunch,
    HorseshoeMagnet,
    MarketCart,
    SteelBoots,
    PocketWatch,
    GoldenHoe,
    FertileSoil,
    StrongRoots,
    FamilyBreath,
    EarlyRiser,
    PrizeHens,
    DuskLantern,
    RoyalBounty,
    GoodNeighbour,
    GoldRibbon,
    Sprinkler,
    Goat,
    Scarecrow,
    SporeChain,
    QuakeBoots,
    Scythe,
    Beehive,
    Tractor,
    TrufflePig,
    RainCloud,
    PoppingBurrs,
    Butterfly,
    Lemonade,
    Windmill,
    GiantPumpkin,
    Grandpa,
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
