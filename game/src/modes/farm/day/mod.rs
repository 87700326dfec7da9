//! A day in the field. `run` drives the rules; every other module only shows them.

mod animals;
mod banner;
mod boss_card;
mod circle;
mod coins;
mod credits;
pub(crate) mod effects;
mod exits;
mod gadget_effects;
mod gadgets;
mod garden;
mod ghost;
mod hud;
mod lesson_card;
pub(crate) mod lessons;
mod mission;
mod music;
mod numbers;
pub(crate) mod outing;
mod plants;
pub(crate) mod run;
mod settle;
mod sounds;
mod tempo;
pub(crate) mod timeline;

use bevy::prelude::*;
use weeding::Point;
use weeding::day::Event;

use crate::core::{InputMode, Screen, ScreenSpec, Step};
use crate::menus::{PausePage, set_pause_page};
use crate::ui::add_screen;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Happened>();
    app.configure_sets(
        Update,
        Showing.run_if(in_state(Screen::Day)).in_set(Step::Show),
    );
    app.add_plugins((
        run::plugin,
        settle::plugin,
        ghost::plugin,
        plants::plugin,
        coins::plugin,
        animals::plugin,
        gadgets::plugin,
        gadget_effects::plugin,
        circle::plugin,
        effects::plugin,
        numbers::plugin,
        sounds::plugin,
    ));
    app.add_plugins((
        garden::plugin,
        lessons::plugin,
        music::plugin,
        outing::plugin,
        tempo::plugin,
        timeline::plugin,
    ));
    let spec = ScreenSpec {
        input: InputMode::Steering,
        resumes_through_pause: true,
        ..default()
    };
    set_pause_page(app, Screen::Day, PausePage::Exits, exits::draw);
    add_screen(app, Screen::Day, spec, |ui| {
        hud::draw(ui);
        banner::draw(ui);
    });
}

/// In the world: a little low, to leave room for the breath bar.
pub(crate) const BOARD_CENTRE: Vec2 = Vec2::new(0.0, -30.0);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Showing;

#[derive(Message, Clone, Copy)]
struct Happened(Event);

fn in_world(point: Point) -> Vec2 {
    BOARD_CENTRE + Vec2::new(point.x as f32, point.y as f32)
}

fn on_board(world: Vec2) -> Point {
    let at = world - BOARD_CENTRE;
    Point::new(at.x.into(), at.y.into())
}

/// Marks what goes when the day does.
fn for_today() -> DespawnOnExit<Screen> {
    DespawnOnExit(Screen::Day)
}
