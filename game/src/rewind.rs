//! Forgets what earlier screens left behind, so that a photograph is the same whatever was taken before it.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

/// Only a rehearsal runs this.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rewind;

pub(crate) trait Lingering {
    /// For what outlives its screen and shows in a later one: a timer, a selection, a random stream.
    fn init_lingering<R: Resource + Default>(&mut self) -> &mut Self;
}

impl Lingering for App {
    fn init_lingering<R: Resource + Default>(&mut self) -> &mut Self {
        self.init_resource::<R>()
            .add_systems(Rewind, |world: &mut World| {
                world.insert_resource(R::default())
            })
    }
}
