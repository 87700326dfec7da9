//! The rules of the weeding game. They know no engine, clock, file or screen.
//!
//! A [`Farm`] is the story's state. It plans each day as a [`day::Setup`]; a [`day::Day`] plays
//! that from one [`day::Input`] a tick; and the farm takes the day's [`day::Tally`] back at dusk.
//!
//! ```
//! use weeding::day::{Day, Input};
//! use weeding::{Farm, Tuning};
//!
//! let tuning = Tuning::parse("tuning.toml", content::TUNING).unwrap();
//! let mut farm = Farm::new(7);
//! let mut day = Day::new(farm.plan_day(&tuning));
//! while !day.is_over() {
//!     day.step(Input::default());
//! }
//! farm.finish_day(&tuning, day.tally());
//! assert_eq!(farm.days_played, 1);
//! ```

mod biome;
mod challenge;
pub mod day;
mod farm;
mod gadget;
pub mod garden;
mod ids;
mod point;
mod ribbon;
mod rng;
mod stats;
pub mod tuning;
mod units;
mod wardrobe;

pub use biome::{Biome, BiomeName, Mix, Mood, Palette, Place, Rgb, Scenery};
pub use challenge::{
    ArcadeRecord, Challenge, Contest, DayRecord, GrandpasRun, History, Medal, Medals, Standing,
    Today, Trophies,
};
pub use farm::{
    Boon, Deeds, Dusk, Farm, Finale, Goal, Hardship, Homestead, Journal, Letter, Lock, Need, Note,
    Offer, Price, Produce, Purchases, Records, Refusal, Site, Spell, Tier, Tin,
};
pub use gadget::Gadget;
pub use ids::{Kind, Shop, Upgrade};
pub use point::Point;
pub use ribbon::{Feat, Mode, Ribbon};
pub use rng::Rng;
pub use stats::{Levels, Situation, Stat, Unit};
pub use tuning::Tuning;
pub use units::{Coins, Field, Harvest, Level, MAX_COUNTED, Seeds};
pub use wardrobe::{Garment, Look, Unlock};

/// The earlier name of [`MAX_COUNTED`].
pub const MOST_COUNTED: u64 = MAX_COUNTED;
/// The earlier name of [`Purchases`].
pub type Visit = Purchases;
