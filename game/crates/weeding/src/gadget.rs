//! The contraptions of later harvests: upgrades that put something new on the board.

use crate::{Stat, Upgrade};

macro_rules! gadgets {
    ($($name:ident: $stat:ident),* $(,)?) => {
        /// Each is the upgrade of its name. It is at work when its stat is more than 0.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Gadget { $($name),* }

        impl Gadget {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn upgrade(self) -> Upgrade {
                match self { $(Self::$name => Upgrade::$name),* }
            }

            /// How strong it is.
            pub fn stat(self) -> Stat {
                match self { $(Self::$name => Stat::$stat),* }
            }
        }
    };
}

gadgets! {
    Sprinkler: SprinklerDamage,
    Goat: GoatDamage,
    Scarecrow: ScarecrowDamage,
    SporeChain: SporeHops,
    QuakeBoots: QuakeDamage,
    Scythe: ScytheDamage,
    Beehive: Bees,
    Tractor: TractorDamage,
    TrufflePig: TruffleValue,
    RainCloud: RainRate,
    PoppingBurrs: PopDamage,
    Butterfly: Butterflies,
    Lemonade: LemonadeBreath,
    Windmill: GustSeeds,
    GiantPumpkin: PumpkinDamage,
    Grandpa: GrandpaDamage,
}

impl Upgrade {
    pub fn gadget(self) -> Option<Gadget> {
        Gadget::ALL
            .iter()
            .copied()
            .find(|gadget| gadget.upgrade() == self)
    }
}

impl Stat {
    pub fn gadget(self) -> Option<Gadget> {
        Gadget::ALL
            .iter()
            .copied()
            .find(|gadget| gadget.stat() == self)
    }
}
