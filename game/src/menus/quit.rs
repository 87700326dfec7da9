//! Quitting, and what is asked first.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::question::Question;
use crate::core::{Overlay, Step, current_overlay};
use crate::state::{Notice, Notices, Store, notify};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnsavedWorks>();
    app.add_systems(
        Update,
        request_quit
            .run_if(on_message::<WindowCloseRequested>)
            .in_set(Step::Act),
    );
}

/// Something that quitting would lose, so that the player is asked first.
#[derive(Clone, Copy)]
pub(crate) struct UnsavedWork {
    /// What to call it; `None` while there is nothing to lose.
    pub(crate) name: fn(&World) -> Option<String>,
    pub(crate) discard: fn(&mut World),
}

#[derive(Resource, Clone, Default)]
struct UnsavedWorks(Vec<UnsavedWork>);

pub(crate) fn add_unsaved_work(app: &mut App, work: UnsavedWork) {
    app.world_mut().resource_mut::<UnsavedWorks>().0.push(work);
}

/// With unsaved work, or while saving is failing, it asks first. Closing the window a second time
/// is an answer too.
pub(super) fn request_quit(world: &mut World) {
    let was_asked =
        current_overlay(world) == Overlay::Question && world.resource::<Question>().is("quit");
    let unsaved = world
        .resource::<UnsavedWorks>()
        .0
        .iter()
        .find_map(|work| (work.name)(world));
    match unsaved.filter(|_| !was_asked) {
        Some(name) => Question::ask(world, "quit", &name, discard_and_quit),
        None => quit_unless_failing(world),
    }
}

fn discard_and_quit(world: &mut World) {
    for work in world.resource::<UnsavedWorks>().clone().0 {
        (work.discard)(world);
    }
    quit_unless_failing(world);
}

fn quit_unless_failing(world: &mut World) {
    let was_warned = world.resource::<Notices>().contains(&Notice::QuitUnsaved);
    if world.resource::<Store>().is_failing() && !was_warned {
        notify(world, Notice::QuitUnsaved);
    } else {
        quit_now(world);
    }
}

pub(super) fn quit_now(world: &mut World) {
    world.write_message(AppExit::Success);
}
