//! Ranch Trouble: the porch and the hall, and a job in first person.

pub(crate) mod cast;
mod checklist;
pub(crate) mod comic;
mod controls;
mod figures;
mod fire;
mod hall;
mod hands;
mod hud;
mod inventory;
mod marker;
mod pages;
pub(crate) mod porch;
mod reactions;
pub(crate) mod shift;
mod sight;
mod sights;
mod tutorial;

use bevy::prelude::*;
use porch::{Errand, Porch};
use save::Hint;
use shift::{JobPhase, Shift};

use crate::core::{Overlay, Screen, ScreenSpec, Step, Tune, current_overlay, current_screen};
use crate::graphics::theme::color;
use crate::graphics::{CurrentBackdrop, DrawList, Solids};
use crate::menus::{PausePage, set_pause_page, settings};
use crate::state::{Learned, PlayInProgress, RanchProgress, add_play_in_progress};
use crate::ui::{Edges, Prepare, Ui, add_screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Porch>().init_resource::<Errand>();
    for came_from in [Screen::Title, Screen::Barn] {
        app.add_systems(OnEnter(came_from), move |world: &mut World| {
            world.insert_resource(Porch::default());
            world.insert_resource(Errand {
                came_from,
                ..default()
            });
        });
    }
    app.add_systems(OnEnter(Screen::Ranch), |mut learned: ResMut<Learned>| {
        learned.insert(Hint::Neighbours);
    });
    for screen in [Screen::Ranch, Screen::Job] {
        app.add_systems(
            OnEnter(screen),
            (|world: &mut World| world.insert_resource(CurrentBackdrop(None))).in_set(Prepare),
        );
        app.add_systems(OnExit(screen), leave);
        set_pause_page(app, screen, PausePage::Help, pages::job_help);
        set_pause_page(
            app,
            screen,
            PausePage::Settings,
            settings::first_person_page,
        );
    }
    set_pause_page(app, Screen::Job, PausePage::Status, pages::job_status);
    set_pause_page(app, Screen::Job, PausePage::Exits, pages::job_exits);
    let porch = ScreenSpec {
        music: Tune::Cumbia,
        restores_focus: true,
        ..default()
    };
    let job = ScreenSpec {
        music: Tune::Fairground,
        resumes_through_pause: true,
        ..porch
    };
    add_screen(app, Screen::Ranch, porch, porch::draw);
    add_screen(app, Screen::Job, job, draw);
    add_play_in_progress(
        app,
        PlayInProgress {
            add_to: keep_unfinished,
            abandon,
        },
    );
    app.add_systems(
        Update,
        (advance.in_set(Step::Derive), show.in_set(Step::Show)),
    );
}

fn keep_unfinished(world: &World, profile: &mut save::Profile) {
    if let Some(saved) = world.get_resource::<Shift>().and_then(Shift::saved) {
        profile.ranch.unfinished = Some(saved);
    }
}

fn abandon(world: &mut World) {
    if let Some(mut shift) = world.get_resource_mut::<Shift>() {
        shift.abandon();
    }
}

fn advance(world: &mut World) {
    let screen = current_screen(world);
    let overlay = current_overlay(world);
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
    world.insert_resource(shot.map(DrawList::finish).unwrap_or_default());
}

fn leave(world: &mut World) {
    world.insert_resource(Solids::default());
    // One that is only about to begin is on its way in.
    if current_screen(world) != Screen::Job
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
        |world| world.resource::<Shift>().phase,
        |ui, &phase| match phase {
            JobPhase::Loading => fire::draw(ui),
            JobPhase::Comic(strip) => comic::draw(ui, strip),
            JobPhase::Playing => hud::draw(ui),
            JobPhase::Over => pages::announcement(ui),
            JobPhase::Verdict => pages::verdict(ui),
        },
    );
    veil(ui, |world| world.resource::<Shift>().darkness());
}

/// Black over everything, as dark as `darkness` says.
fn veil(ui: &mut Ui, darkness: fn(&World) -> f32) {
    ui.cover().bleeding(Edges::All).bind(
        move |world| darkness(world).clamp(0.0, 1.0),
        |&alpha, node| {
            node.insert(BackgroundColor(
                color::DARKNESS.darker(0.1).with_alpha(alpha),
            ));
        },
    );
}
