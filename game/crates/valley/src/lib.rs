//! The Valley's packs and rules. Nothing here reads a clock, a file or a random source of its own.
//!
//! A [`Catalogue`] is the content: [`Pack`]s, layered and checked. It never changes, so one serves
//! any number of players. A [`Visit`] joins it to one [`Player`] at one moment, and has the
//! operations. Each is all or nothing: a [`Refusal`] names its cause, and has changed nothing.
//!
//! ```
//! use valley::{Catalogue, Player, Refusal, Stock};
//!
//! let pack = br#"{
//!     "format": 1,
//!     "items": [{ "key": "bun", "name": "Bun", "stackable": true }],
//!     "offers": [{ "id": "buns", "itemKey": "bun", "price": { "coins": 5 }, "stock": 10 }]
//! }"#;
//! let catalogue = Catalogue::default().with_pack(pack).catalogue.expect("it has no error");
//! let (mut player, mut stock) = (Player::default(), Stock::default());
//! let mut visit = catalogue.visit(&mut player, "2027-03-01T12:00:00Z".parse()?);
//!
//! visit.adjust_purse(12)?;
//! assert_eq!(visit.buy(&mut stock, &"buns".into(), 3), Err(Refusal::TooPoor { short: 3 }));
//! visit.buy(&mut stock, &"buns".into(), 2)?;
//! assert_eq!((player.count(&"bun".into()), player.coins()), (2, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod base;
mod catalogue;
mod check;
pub mod games;
mod keys;
pub mod pack;
mod player;
mod refusal;
mod rules;
mod shelf;
mod short_id;
mod sources;
mod stored;
pub mod story;
mod window;
mod wording;
pub mod workshop;

pub use catalogue::Catalogue;
pub use check::{Checked, Expected, Fault, MAX_BYTES, Problem, Severity, schema};
pub use keys::{AreaKey, EventKey, ItemKey, MobKey, MutationKey, OfferId, PerkKey, RequestKey};
pub use pack::Pack;
pub use player::{CopyId, ItemCopy, Player, Slot, Stock};
pub use refusal::Refusal;
pub use rules::{
    Awaited, Blow, Board, Comparison, Dice, Fight, Grade, Plan, Played, Present, Report, Stance,
    Standing, Stats, Streak, Visit,
};
pub use shelf::{Objection, Shelf};
pub use short_id::ShortId;
pub use sources::Source;
pub use window::{End, Start, Window};
pub use wording::Wording;

/// The earlier name of [`MAX_BYTES`].
pub const MOST_BYTES: usize = MAX_BYTES;
/// The earlier name of [`ItemCopy`].
pub type Copy = ItemCopy;
