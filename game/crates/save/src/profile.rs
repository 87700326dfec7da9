use std::collections::BTreeSet;

use strum::{Display, EnumString, VariantArray};
use weeding::{Farm, Trophies};

use crate::Settings;

/// What `save.json` holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub farm: Farm,
    pub arcade: Trophies,
    pub settings: Settings,
    /// The hints that the player has followed, and so no longer sees.
    pub learned: BTreeSet<Hint>,
    pub valley: valley::story::Traveller,
    pub ranch: ranch::Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Hint {
    Move,
    Stomp,
    Collect,
    Buy,
    NewDay,
    /// The seed bank has been opened since replanting became possible.
    Replanting,
    /// A day has ended with nearly all its coins gathered.
    Gather,
    Water,
    Leap,
    Ants,
    Mole,
    Dandelion,
    Snail,
    Puffball,
    Bearers,
    Curl,
    Caps,
    SugarCube,
    Roots,
    CrownToss,
    Swap,
    Chain,
    AppleTree,
    Boulder,
    Puddle,
    FairyRings,
    /// Grandpa has sent the player to the neighbours.
    Neighbours,
    Magpie,
    Hedgehog,
    Bindweed,
    Rabbit,
    Goose,
    Raccoon,
    OldPlough,
    CompostHeap,
    /// The homestead has been looked at.
    Homestead,
}

impl Profile {
    pub fn new(world_seed: u64) -> Self {
        Self {
            farm: Farm::new(world_seed),
            arcade: Trophies::default(),
            settings: Settings::default(),
            learned: BTreeSet::new(),
            valley: Default::default(),
            ranch: Default::default(),
        }
    }
}
