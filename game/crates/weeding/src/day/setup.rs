//! Everything that decides a day, resolved: playing one needs no tuning and no farm.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{GardenSetup, Mission, Outfit};
use crate::tuning::DayRules;
use crate::units::saturate;
use crate::{Coins, Kind, Mix, Seeds, Situation, Stat, Tuning};

/// However a tuning file stacks upgrades, a day ends and its flocks fit on the board.
pub(crate) const MAX_BREATH: f64 = 600.0;
pub(crate) const MAX_ANIMALS: u32 = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// Plots along a side.
    pub grid: u32,
    pub rules: DayRules,
    pub kit: Kit,
    pub mix: Mix,
    pub plants: BTreeMap<Kind, PlantSetup>,
    pub infestation: Option<Infestation>,
    pub mission: Option<Mission>,
    /// Only the story has contraptions, and it is never recorded.
    #[serde(skip)]
    pub outfit: Option<Outfit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub garden: Option<GardenSetup>,
}

impl Setup {
    /// A quiet day on the usual board, with plants this much tougher and richer than the tuning's.
    pub(crate) fn new(
        tuning: &Tuning,
        seed: u64,
        kit: Kit,
        mix: Mix,
        toughness: f64,
        pay: f64,
    ) -> Self {
        let plants = tuning.plants.iter().map(|(&kind, plant)| {
            let health = saturate(plant.health * toughness);
            let coins = Coins::new(plant.coins * pay);
            (
                kind,
                PlantSetup {
                    health,
                    coins,
                    pieces: plant.pieces,
                },
            )
        });
        Self {
            seed,
            grid: tuning.day.board.grid,
            rules: tuning.day.clone(),
            kit,
            mix,
            plants: plants.collect(),
            infestation: None,
            mission: None,
            outfit: None,
            garden: None,
        }
    }

    /// The earliest [`RULES_VERSION`](super::RULES_VERSION) that can play it.
    pub fn rules_version(&self) -> u32 {
        if self.garden.is_some() { 2 } else { 1 }
    }

    /// The kinds that can grow on this day.
    pub fn kinds(&self) -> BTreeSet<Kind> {
        let mixed = self.mix.shares().map(|(kind, _)| kind);
        let lucky = (self.kit.golden_chance > 0.0).then_some(Kind::Golden);
        let swarming = self.infestation.map(|infestation| infestation.kind);
        mixed.chain(lucky).chain(swarming).collect()
    }

    /// Whether every run is the same on both. What either says of a kind that never grows makes no
    /// difference.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.without_unused_kinds() == other.without_unused_kinds()
    }

    fn without_unused_kinds(&self) -> Self {
        let kinds = self.kinds();
        let mut setup = self.clone();
        setup.plants.retain(|kind, _| kinds.contains(kind));
        setup.rules.hens.eats.retain(|kind| kinds.contains(kind));
        setup.mix.drop_what_never_grows();
        setup
    }

    /// For a set-up from outside: whether it can be played to its end, in reasonable time.
    pub fn check(&self) -> Result<(), &'static str> {
        let kit = &self.kit;
        let grows = |kind| {
            self.plants
                .get(kind)
                .is_some_and(|plant| plant.pieces <= 20)
        };
        let amounts = [
            kit.damage,
            kit.strike_interval,
            kit.radius,
            kit.stomp_radius,
            kit.stomp_damage,
            kit.stomp_cooldown,
            kit.magnet_radius,
            kit.breath,
            kit.spawn_rate,
            kit.peck_damage,
            kit.coffee_sip,
        ];
        let rules = [
            (
                amounts
                    .into_iter()
                    .chain(self.plants.values().map(|plant| plant.health))
                    .all(|amount| amount >= 0.0),
                "it has a negative amount",
            ),
            ((3..=15).contains(&self.grid), "its grid is impossible"),
            (
                kit.hens.max(kit.crows) <= MAX_ANIMALS,
                "it has too many animals",
            ),
            (
                kit.breath.max(kit.coffee_limit) <= MAX_BREATH,
                "its day is too long",
            ),
            (
                self.kinds().iter().all(grows),
                "one of its plants is missing or impossible",
            ),
            (
                self.rules.hens.eats.len() <= 2 * Kind::ALL.len(),
                "its hens' diet is impossible",
            ),
        ];
        match rules.into_iter().find(|(holds, _)| !holds) {
            Some((_, fault)) => Err(fault),
            None => self.garden.iter().try_for_each(|it| it.check(self.grid)),
        }
    }
}

/// A kind of plant as it is today, with the difficulty and the coin multiplier applied.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlantSetup {
    pub health: f64,
    pub coins: Coins,
    pub pieces: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Infestation {
    /// Seconds after dawn.
    pub starts: f64,
    pub kind: Kind,
    pub king: bool,
    pub boss_health: f64,
    pub bounty: Coins,
    pub seeds: Seeds,
}

/// The [`Stat`]s that act during a day. Counts of plants are for the usual board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub damage: f64,
    pub strike_interval: f64,
    pub radius: f64,
    pub crit_chance: f64,
    pub stomp_radius: f64,
    pub stomp_damage: f64,
    pub stomp_cooldown: f64,
    pub magnet_radius: f64,
    pub breath: f64,
    pub spawn_rate: f64,
    pub max_plants: u32,
    pub dawn_plants: u32,
    pub golden_chance: f64,
    pub hens: u32,
    pub peck_damage: f64,
    pub crows: u32,
    pub coffee_sip: f64,
    pub coffee_limit: f64,
    pub dusk_rescue: f64,
}

impl Kit {
    pub fn new(tuning: &Tuning, situation: &Situation) -> Self {
        let stat = |stat| situation.stat(tuning, stat);
        Self {
            damage: stat(Stat::Damage),
            strike_interval: stat(Stat::StrikeInterval),
            radius: stat(Stat::Radius),
            crit_chance: stat(Stat::CritChance),
            stomp_radius: stat(Stat::StompRadius),
            stomp_damage: stat(Stat::StompDamage),
            stomp_cooldown: stat(Stat::StompCooldown),
            magnet_radius: stat(Stat::MagnetRadius),
            breath: stat(Stat::Breath).min(MAX_BREATH),
            spawn_rate: stat(Stat::SpawnRate),
            max_plants: stat(Stat::MaxPlants) as u32,
            dawn_plants: stat(Stat::DawnPlants) as u32,
            golden_chance: stat(Stat::GoldenChance),
            hens: (stat(Stat::Hens) as u32).min(MAX_ANIMALS),
            peck_damage: stat(Stat::PeckDamage),
            crows: (stat(Stat::Crows) as u32).min(MAX_ANIMALS),
            coffee_sip: stat(Stat::CoffeeSip),
            coffee_limit: stat(Stat::CoffeeLimit).min(MAX_BREATH),
            dusk_rescue: stat(Stat::DuskRescue).min(1.0),
        }
    }
}
