use super::Link;
use crate::garden::{Crop, Guard, Keepsake, Pest};
use crate::{Coins, Point};

/// Something in the garden for the player to see or hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GardenEvent {
    /// The circle has become a watering can.
    Lifted,
    /// It is also an [`Event::Stomped`](crate::day::Event::Stomped).
    Leapt {
        at: Point,
    },
    /// A bed, a pest or a cap.
    Watered {
        at: Point,
    },
    Ripened {
        crop: Crop,
        at: Point,
    },
    /// The `number`th of its chain, from 1. A critical one is a prize.
    Burst {
        link: Link,
        at: Point,
        number: u32,
        is_prize: bool,
    },
    /// A burst passed over a plot, the `number`th along its line.
    Swept {
        link: Link,
        from: Point,
        to: Point,
        number: u32,
    },
    /// `pay` is all of it: the shower, and what its plants dropped.
    ChainPaid {
        links: u32,
        pay: Coins,
        at: Point,
    },
    PestCame {
        pest: Pest,
        at: Point,
    },
    PestBeaten {
        pest: Pest,
        at: Point,
    },
    /// It is gone with its purse: stomped dry, trampled, or run into.
    PestSpoiled {
        pest: Pest,
        at: Point,
    },
    /// A hedgehog curled up, a magpie snatched, a goose set off or a raccoon took a stomp.
    PestStirred {
        pest: Pest,
        at: Point,
    },
    PestLeft {
        pest: Pest,
        at: Point,
    },
    Robbed {
        crop: Crop,
        at: Point,
    },
    /// The Umbrella saved a crop.
    Shrugged {
        at: Point,
    },
    /// It did what it does, where nothing else would show it.
    KeepsakeWorked {
        keepsake: Keepsake,
        at: Point,
    },
    /// Picked up or put down.
    BedHandled {
        at: Point,
    },
    GuardRaised {
        guard: Guard,
    },
    /// The guard gave its cue: a peep, a sneeze, a toss.
    GuardStirred {
        guard: Guard,
        at: Point,
    },
    /// A bearer or the ant took a blow, and still stands.
    PropHit {
        at: Point,
    },
    /// One step toward breaking it.
    GuardDented {
        guard: Guard,
        at: Point,
    },
    GuardBroken {
        guard: Guard,
    },
    /// By itself.
    GuardDropped {
        guard: Guard,
    },
}
