//! The garden's named things. As in `crate::ids`, the numbers are part of the rules.

use crate::{Kind, Unit};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $id:ident = $number:literal),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($(#[$about])* $id = $number),* }

        impl $name {
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
        }
    )*};
}
pub(crate) use ids;

ids! {
    /// What grows in a bed. Each bursts in a shape of its own.
    Crop {
        Carrot = 0,
        Leek = 1,
        Radish = 2,
        Tomato = 3,
        Chilli = 4,
        Sunflower = 5,
        Pea = 6,
        Watermelon = 7,
    }

    /// A plot that belongs to the field, and changes the bursts or the beds near it.
    Feature {
        AppleTree = 0,
        Boulder = 1,
        Puddle = 2,
        /// Always a pair.
        FairyRings = 3,
        OldPlough = 4,
        CompostHeap = 5,
    }

    Pest {
        Mole = 0,
        Dandelion = 1,
        Snail = 2,
        Puffball = 3,
        Magpie = 4,
        Hedgehog = 5,
        Bindweed = 6,
        Rabbit = 7,
        Goose = 8,
        Raccoon = 9,
    }

    /// What a boss hides behind, named for how it is broken.
    Guard {
        Bearers = 0,
        Curl = 1,
        Caps = 2,
        SugarCube = 3,
        Roots = 4,
        CrownToss = 5,
        Swap = 6,
        Chain = 7,
    }

    Keepsake {
        DanceCard = 0,
        WetWellies = 1,
        PogoSpring = 2,
        PianoLeg = 3,
        CrackedTeapot = 4,
        RainBarrel = 5,
        HotWaterBottle = 6,
        Umbrella = 7,
        Dominoes = 8,
        JamJar = 9,
        RecipeCard = 10,
        MatchingSocks = 11,
        DinnerBell = 12,
        HopscotchChalk = 13,
        SoapDish = 14,
        GoldPan = 15,
        HandMirror = 16,
        BallOfYarn = 17,
        EggCup = 18,
        ShinyButton = 19,
        SugarBowl = 20,
        OilCan = 21,
        DogWhistle = 22,
        WeddingPhoto = 23,
    }
}

impl Crop {
    /// Two such crops side by side both grow small.
    pub fn needs_room(self) -> bool {
        self != Self::Radish
    }

    /// From fence to fence; the others hit only their neighbours.
    pub fn bursts_in_lines(self) -> bool {
        matches!(self, Self::Carrot | Self::Leek | Self::Chilli)
    }

    /// How many links of a chain it counts as.
    pub fn links(self) -> u32 {
        if self == Self::Sunflower { 2 } else { 1 }
    }
}

impl Keepsake {
    /// Of its number in the tuning.
    pub fn unit(self) -> Unit {
        match self {
            Self::DanceCard
            | Self::PianoLeg
            | Self::RainBarrel
            | Self::Umbrella
            | Self::RecipeCard
            | Self::SoapDish
            | Self::EggCup
            | Self::SugarBowl
            | Self::WeddingPhoto => Unit::Count,
            Self::PogoSpring
            | Self::CrackedTeapot
            | Self::DinnerBell
            | Self::GoldPan
            | Self::OilCan
            | Self::DogWhistle => Unit::Seconds,
            Self::HotWaterBottle
            | Self::Dominoes
            | Self::ShinyButton
            | Self::HandMirror
            | Self::BallOfYarn => Unit::Factor,
            Self::WetWellies | Self::JamJar | Self::MatchingSocks | Self::HopscotchChalk => {
                Unit::Share
            }
        }
    }
}

impl Guard {
    /// One for each of the six lords.
    pub const LORDS: &[Self] = &[
        Self::Bearers,
        Self::Curl,
        Self::Caps,
        Self::SugarCube,
        Self::Roots,
        Self::CrownToss,
    ];

    /// A boss's guards, each over an equal share of its health.
    pub fn of(kind: Kind, king: bool) -> &'static [Self] {
        match kind {
            _ if king => &[Self::Bearers, Self::Swap, Self::Chain],
            Kind::Weed => &[Self::Bearers],
            Kind::Burr => &[Self::Curl],
            Kind::Mushroom => &[Self::Caps],
            Kind::Anthill => &[Self::SugarCube],
            Kind::Stump => &[Self::Roots],
            Kind::Golden => &[Self::CrownToss],
        }
    }
}

impl Pest {
    /// Whether it comes to take a crop.
    pub fn raids(self) -> bool {
        matches!(self, Self::Mole | Self::Snail)
    }
}
