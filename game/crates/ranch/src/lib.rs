//! Ranch Trouble's levels and rules: a [`Level`] and one [`Input`] a tick give a [`Job`]'s state
//! and events.
//!
//! Lengths are metres: x is east, y is up and z is south.
//!
//! ```
//! use ranch::{Input, Job, Level, LevelNumber};
//!
//! let mut job = Job::new(Level::built_in(LevelNumber::FIRST), 7);
//! while job.outcome().is_none() {
//!     job.step(Input::default());
//! }
//! assert_eq!(job.outcome(), Some(ranch::Outcome::Lost));
//! ```

mod aim;
mod check;
mod floor;
mod guidance;
mod job;
pub mod layout;
mod level;
mod paths;
mod progress;
mod rules;
mod stored;
mod trouble;

pub use aim::Target;
pub use check::{LevelError, MAX_BYTES};
pub use floor::{Block, Spot, WALKER, WALL, Wall};
pub use guidance::Lesson;
pub use job::{Event, Input, Job, Look, Outcome};
pub use level::{Level, LevelNumber, RepairId};
pub use progress::Progress;
pub use rules::{Hero, Rules, Tool, Troublemaker};
pub use stored::SavedJob;
pub use trouble::{Mood, Trouble};

pub const TICKS_PER_SECOND: u32 = 60;
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

fn ticks(seconds: f32) -> u32 {
    ((seconds * TICKS_PER_SECOND as f32) as u32).max(1)
}

/// The earlier name of [`MAX_BYTES`].
pub const MOST_BYTES: usize = MAX_BYTES;
