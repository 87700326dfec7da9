//! Ranch Trouble: the porch and the hall, and a job in first person.

mod cast;
mod comic;
mod controls;
mod figures;
mod fire;
mod hands;
mod hud;
mod menus;
mod porch;
mod reactions;
mod shift;
mod sight;
mod tutorial;

use bevy::prelude::*;
pub(crate) use comic::Strip;
pub(crate) use menus::{job_help, job_status, restart_job};
pub(crate) use porch::Porch;
pub(crate) use shift::{Scene, Shift};

use super::{Prepare, Screen, add_view};
use crate::app::Step;
use crate::look::palette::INK;
use crate::look::{self, Solids};
use crate::overlays::Overlay;
use crate::profile::RanchProgress;
use crate::rewind::Lingering;
use crate::ui::{Edges, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<Porch>();
    app.add_systems(OnEnter(Screen::Title), |world: &mut World| {
        world.insert_resource(Porch::default())
    });
    for screen in [Screen::Ranch, Screen::Job] {
        app.add_systems(
            OnEnter(screen),
            (|world: &mut World| world.insert_resource(look::Scene(None))).in_set(Prepare),
        );
        app.add_systems(OnExit(screen), leave);
    }
    add_view(app, Screen::Ranch, porch::draw);
    add_view(app, Screen::Job, draw);
    app.add_systems(
        Update,
        (advance.in_set(Step::Derive), show.in_set(Step::Show)),
    );
}

fn advance(world: &mut World) {
    let (screen, overlay) = (
        *world.resource::<State<Screen>>().get(),
        *world.resource::<State<Overlay>>().get(),
    );
    match (screen, overlay) {
        (Screen::Ranch, Overlay::None) => porch::advance(world),
        (Screen::Job, Overlay::None) => {
            world.resource_scope(|world, mut shift: Mut<Shift>| shift.advance(world));
            controls::hold_pointer(&mut world.resource_mut());
        }
        _ => {}
    }
}

fn show(world: &mut World) {
    let shot = match world.resource::<State<Screen>>().get() {
        Screen::Ranch => porch::shot(world),
        Screen::Job => sight::shot(world),
        _ => return,
    };
    world.insert_resource(shot.map(look::Shot::finish).unwrap_or_default());
}

fn leave(world: &mut World) {
    world.insert_resource(Solids::default());
    // One that is only about to begin is on its way in.
    if *world.resource::<State<Screen>>().get() != Screen::Job
        && let Some(shift) = world.remove_resource::<Shift>()
    {
        world.insert_resource(Porch::in_the_hall());
        if let Some(saved) = shift.saved() {
            world.resource_mut::<RanchProgress>().unfinished = Some(saved);
        }
    }
}

fn draw(ui: &mut Ui) {
    ui.cover().follow(
        |world| world.resource::<Shift>().scene,
        |ui, &scene| match scene {
            Scene::Loading => fire::draw(ui),
            Scene::Comic(strip) => comic::draw(ui, strip),
            Scene::Playing => hud::draw(ui),
            Scene::Over => menus::announcement(ui),
            Scene::Verdict => menus::verdict(ui),
        },
    );
    veil(ui, |world| world.resource::<Shift>().darkness());
}

/// Black over everything, as dark as `darkness` says.
fn veil(ui: &mut Ui, darkness: fn(&World) -> f32) {
    ui.cover().bleeding(Edges::All).bind(
        move |world| darkness(world).clamp(0.0, 1.0),
        |&alpha, node| {
            node.insert(BackgroundColor(INK.darker(0.1).with_alpha(alpha)));
        },
    );
}
