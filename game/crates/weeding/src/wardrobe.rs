//! Hats, circles and fences, which Arcade stars and Daily medals unlock. They change no rule.

use crate::Tuning;
use crate::garden::ids;

ids! {
    /// One of each can be worn.
    Garment {
        Hat = 0,
        Circle = 1,
        Fence = 2,
    }

    Look {
        StrawHat = 0,
        BobbleHat = 1,
        CowboyHat = 2,
        FlowersHat = 3,
        ChefHat = 4,
        WizardHat = 5,
        DaisyCircle = 6,
        RopeCircle = 7,
        CandyCircle = 8,
        RainbowCircle = 9,
        GoldenCircle = 10,
        PicketFence = 11,
        HedgeFence = 12,
        StoneFence = 13,
        PaintedFence = 14,
        GildedFence = 15,
    }
}

/// What a look asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlock {
    Stars(u32),
    Medals(u32),
}

impl Unlock {
    pub fn is_met(self, stars: u64, medals: u64) -> bool {
        match self {
            Self::Stars(asked) => stars >= asked.into(),
            Self::Medals(asked) => medals >= asked.into(),
        }
    }
}

impl Look {
    pub fn garment(self) -> Garment {
        match self {
            Self::StrawHat
            | Self::BobbleHat
            | Self::CowboyHat
            | Self::FlowersHat
            | Self::ChefHat
            | Self::WizardHat => Garment::Hat,
            Self::DaisyCircle
            | Self::RopeCircle
            | Self::CandyCircle
            | Self::RainbowCircle
            | Self::GoldenCircle => Garment::Circle,
            Self::PicketFence
            | Self::HedgeFence
            | Self::StoneFence
            | Self::PaintedFence
            | Self::GildedFence => Garment::Fence,
        }
    }

    /// `None` under a tuning that lacks it.
    pub fn unlock(self, tuning: &Tuning) -> Option<Unlock> {
        let wardrobe = tuning.wardrobe.as_ref()?;
        let stars = wardrobe.for_stars.get(&self).copied().map(Unlock::Stars);
        stars.or(wardrobe.for_medals.get(&self).copied().map(Unlock::Medals))
    }
}
