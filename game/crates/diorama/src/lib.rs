//! Turns Ranch Trouble's solids and rooms into triangles, with the light baked into their colours.

mod mesh;
mod models;
mod rooms;
mod solids;

use std::sync::Arc;

use glam::{Affine3A, Vec3};
pub use mesh::{Mesh, Vertex};
pub use models::Models;
use ranch::Level;

/// Everything that one level shows, where it stands.
pub struct Set {
    /// Each room's floor, walls and ceiling.
    pub shells: Vec<Arc<Mesh>>,
    pub furniture: Vec<Arc<Mesh>>,
    /// For each repair, its look before each step and then mended.
    pub repairs: Vec<Vec<Arc<Mesh>>>,
}

impl Set {
    pub fn build(level: &Level, models: &Models) -> Result<Self, String> {
        let placed = |model: &str, at: [f32; 3], turn: f32| {
            let place = Affine3A::from_translation(Vec3::from(at))
                * Affine3A::from_rotation_y(turn.to_radians());
            Ok(Arc::new(models.mesh_at(model, place)?.grounded()))
        };
        let looks = |it: &ranch::layout::Repair| {
            let names = it.steps.iter().map(|step| &step.model).chain([&it.mended]);
            names
                .map(|model| placed(model, it.at, it.turn))
                .collect::<Result<_, String>>()
        };
        let layout = &level.layout;
        Ok(Self {
            shells: (0..layout.rooms.len())
                .map(|room| rooms::shell(level, room, models).map(Arc::new))
                .collect::<Result<_, _>>()?,
            furniture: layout
                .furniture
                .iter()
                .map(|it| placed(&it.model, it.at, it.turn))
                .collect::<Result<_, String>>()?,
            repairs: layout.repairs.iter().map(looks).collect::<Result<_, _>>()?,
        })
    }
}
