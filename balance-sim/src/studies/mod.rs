//! Experiments that answer one question each.

mod arcade;
mod payback;
mod replanting;
mod strategies;

pub(crate) use arcade::{LevelRow, arcade, attempt, best_run};
pub(crate) use payback::{Payback, paybacks};
pub(crate) use replanting::{Replanting, replanting};
pub(crate) use strategies::{builds, unbeaten_orders};
