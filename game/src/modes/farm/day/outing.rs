//! The story's days that are no day of the harvest: the Old Bramble, and the credits.

use bevy::prelude::*;
use weeding::day::Setup;
use weeding::{Farm, Field, Tuning};

use crate::core::{Screen, go_to};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outing>();
}

/// As a resource, what the story's next day is.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Outing {
    #[default]
    Field,
    Bramble,
    Credits,
}

impl Outing {
    pub(crate) fn start(self, world: &mut World) {
        world.insert_resource(self);
        go_to(world, Screen::Day);
    }

    /// With the field that it looks like. Before the finale has opened, it is the usual day.
    pub(super) fn plan(self, farm: &Farm, tuning: &Tuning) -> (Self, Setup, Field) {
        match (self, farm.plan_finale(tuning)) {
            (Self::Bramble, Some(setup)) => (self, setup, tuning.infestation.king.field),
            (Self::Credits, _) => {
                let best = farm.at_its_best();
                (self, best.plan_encore(tuning), best.field)
            }
            _ => (Self::Field, farm.plan_day(tuning), farm.field),
        }
    }
}
