use super::{GardenEvent, Id, Reach};
use crate::{Coins, Gadget, Kind, Point, Seeds};

/// Something for the player to see or hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Sprouted {
        plant: Id,
        kind: Kind,
        at: Point,
    },
    /// The automatic strike swung, whether or not anything was there.
    Struck {
        hits: u32,
    },
    Stomped {
        at: Point,
        hits: u32,
    },
    Hit {
        target: Target,
        at: Point,
        blow: Blow,
        damage: f64,
        critical: bool,
    },
    Pulled {
        kind: Kind,
        at: Point,
        blow: Blow,
    },
    /// The boss, or a pest, landed on a plant, which pays nothing.
    Crushed {
        kind: Kind,
        at: Point,
    },
    Collected {
        at: Point,
        value: Coins,
        by: Collector,
    },
    BreathReturned {
        seconds: f64,
    },
    AntSquashed {
        at: Point,
    },
    CarriedOff {
        at: Point,
    },
    BossArrived {
        kind: Kind,
        king: bool,
    },
    BossBeaten {
        kind: Kind,
        king: bool,
        seeds: Seeds,
    },
    BossLeft,
    /// A contraption did what it does. Its hits are events of their own.
    Worked {
        gadget: Gadget,
        at: Point,
        reach: Reach,
    },
    Garden(GardenEvent),
    Dusk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Plant(Id),
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Strike,
    Stomp,
    Leap,
    Burst,
    Peck,
    /// A goose's, or a beaten pest's.
    Pest,
    /// What a boss feels when one of its swarm is pulled.
    Swarm,
    Gadget(Gadget),
}

impl Blow {
    /// A stomp or a Leap.
    pub fn is_boot(self) -> bool {
        matches!(self, Self::Stomp | Self::Leap)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collector {
    Magnet,
    Crow,
    Gadget,
}
