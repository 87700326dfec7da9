//! Grandma's Garden between days: what can be planted, where, and what a burst would reach.

mod ground;
mod ids;
mod plan;
mod suggest;

pub use ground::{Ground, Spot, Step};
pub(crate) use ids::ids;
pub use ids::{Crop, Feature, Guard, Keepsake, Pest};
pub use plan::{Allotment, Mending, Plan, Planting, Refusal};
