//! What upgrades, the field and the harvest add up to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::tuning::{Tuning, Variable};
use crate::units::saturate;
use crate::{Field, Harvest, MAX_COUNTED, Seeds, Upgrade};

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
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Damage,
    StrikeInterval,
    Radius,
    CritChance,
    StompRadius,
    StompDamage,
    StompCooldown,
    MagnetRadius,
    Breath,
    SpawnRate,
    MaxPlants,
    GoldenChance,
    CoinMultiplier,
    Difficulty,
    FieldGoal,
    InfestationChance,
    DawnPlants,
    Hens,
    PeckDamage,
    Crows,
    CoffeeSip,
    CoffeeLimit,
    DuskRescue,
    BossBounty,
    BarnPrices,
    GoalReward,
    SprinklerDamage,
    GoatDamage,
    ScarecrowDamage,
    SporeHops,
    QuakeDamage,
    ScytheDamage,
    Bees,
    TractorDamage,
    TruffleValue,
    RainRate,
    PopDamage,
    Butterflies,
    LemonadeBreath,
    GustSeeds,
    PumpkinDamage,
    GrandpaDamage,
    LiftTime,
    Ripening,
    PestPurse,
}

/// What a stat measures, and so how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Health,
    Seconds,
    Pixels,
    Share,
    PerSecond,
    Count,
    Factor,
}

impl Stat {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn unit(self) -> Unit {
        match self {
            Self::Damage
            | Self::StompDamage
            | Self::PeckDamage
            | Self::SprinklerDamage
            | Self::GoatDamage
            | Self::ScarecrowDamage
            | Self::QuakeDamage
            | Self::ScytheDamage
            | Self::TractorDamage
            | Self::PopDamage
            | Self::PumpkinDamage
            | Self::GrandpaDamage => Unit::Health,
            Self::StrikeInterval
            | Self::StompCooldown
            | Self::Breath
            | Self::CoffeeSip
            | Self::CoffeeLimit
            | Self::LemonadeBreath
            | Self::LiftTime => Unit::Seconds,
            Self::Radius | Self::StompRadius | Self::MagnetRadius => Unit::Pixels,
            Self::CritChance
            | Self::GoldenChance
            | Self::InfestationChance
            | Self::DuskRescue
            | Self::BarnPrices => Unit::Share,
            Self::SpawnRate | Self::RainRate => Unit::PerSecond,
            Self::MaxPlants
            | Self::FieldGoal
            | Self::DawnPlants
            | Self::Hens
            | Self::Crows
            | Self::SporeHops
            | Self::Bees
            | Self::Butterflies
            | Self::GustSeeds => Unit::Count,
            Self::CoinMultiplier
            | Self::Difficulty
            | Self::BossBounty
            | Self::GoalReward
            | Self::TruffleValue
            | Self::Ripening
            | Self::PestPurse => Unit::Factor,
        }
    }

    /// Whether it does nothing until Grandma's tin is found.
    pub fn needs_tin(self) -> bool {
        matches!(self, Self::LiftTime | Self::Ripening | Self::PestPurse)
    }

    /// Its value under a tuning that lacks it: one that changes nothing.
    fn when_absent(self) -> f64 {
        let multiplies = self.unit() == Unit::Factor || self == Self::BarnPrices;
        if multiplies && self.gadget().is_none() {
            1.0
        } else {
            0.0
        }
    }

    /// The stat that this one's formula multiplies.
    pub fn times(self) -> Option<Self> {
        match self {
            Self::StompRadius => Some(Self::Radius),
            Self::StompDamage | Self::PeckDamage => Some(Self::Damage),
            _ if self.gadget().is_some() && self.unit() == Unit::Health => Some(Self::StompDamage),
            _ => None,
        }
    }
}

/// The level of every upgrade.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Levels(BTreeMap<Upgrade, u32>);

impl Levels {
    pub fn get(&self, upgrade: Upgrade) -> u32 {
        self.0.get(&upgrade).copied().unwrap_or(0)
    }

    pub fn set(&mut self, upgrade: Upgrade, level: u32) {
        if level == 0 {
            self.0.remove(&upgrade);
        } else {
            self.0.insert(upgrade, level);
        }
    }

    /// The upgrades that have a level.
    pub fn iter(&self) -> impl Iterator<Item = (Upgrade, u32)> {
        self.0.iter().map(|(&upgrade, &level)| (upgrade, level))
    }
}

impl FromIterator<(Upgrade, u32)> for Levels {
    fn from_iter<I: IntoIterator<Item = (Upgrade, u32)>>(pairs: I) -> Self {
        let mut levels = Self::default();
        pairs
            .into_iter()
            .for_each(|(upgrade, level)| levels.set(upgrade, level));
        levels
    }
}

/// Everything that a stat depends on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Situation {
    pub field: Field,
    pub harvest: Harvest,
    /// From 0 to 1 through the field.
    pub progress: f64,
    pub levels: Levels,
}

impl Situation {
    pub fn stat(&self, tuning: &Tuning, stat: Stat) -> f64 {
        let Some(formula) = tuning.stats.get(&stat) else {
            return stat.when_absent();
        };
        let scale = stat.times().map_or(1.0, |other| self.stat(tuning, other));
        let value = saturate(scale * formula.evaluate(|variable| self.value_of(tuning, variable)));
        let value = formula.max.map_or(value, |max| value.min(max));
        match stat.unit() {
            Unit::Count => libm::round(value).min(MAX_COUNTED as f64),
            _ => value,
        }
    }

    pub fn replant_seeds(&self, tuning: &Tuning) -> Seeds {
        let replant = &tuning.replant;
        if self.field < replant.from_field {
            return Seeds::ZERO;
        }
        let bonus = 1.0 + replant.harvest_bonus * f64::from(self.harvest.index());
        let seeds = libm::pow(f64::from(self.field.index()), replant.exponent) * bonus;
        Seeds::new(libm::floor(seeds) as u64)
    }

    pub fn with_level(mut self, upgrade: Upgrade, level: u32) -> Self {
        self.levels.set(upgrade, level);
        self
    }

    fn value_of(&self, tuning: &Tuning, variable: Variable) -> f64 {
        match variable {
            Variable::Level(upgrade) if !tuning.sells(upgrade) => 0.0,
            Variable::Level(upgrade) => f64::from(self.levels.get(upgrade)),
            Variable::Field => f64::from(self.field.index()),
            Variable::Harvest => f64::from(self.harvest.index()),
            Variable::Progress => self.progress,
        }
    }
}
