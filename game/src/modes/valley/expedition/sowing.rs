//! The allotments' game: five plots, and who visits them.

use bevy::prelude::*;
use valley::games::{Beat, Game, Growth, Move, Sowing, Visitor};

use super::hud;
use super::stage::{self, Pose, posed, spot, unit};
use super::trip::Trip;
use crate::graphics::theme::{color, size, space};
use crate::ui::Ui;

const PITCH: f32 = 215.0;
const PLOT_SIDE: f32 = 206.0;
const PLOTS_Y: f32 = 215.0;
const HERO: Vec2 = Vec2::new(-320.0, -85.0);
const HERO_HEIGHT: f32 = 290.0;
const SIGN_SIDE: f32 = 78.0;
const VISITOR_SIDE: f32 = 130.0;

pub(super) fn plot(index: usize) -> Vec2 {
    Vec2::new(PITCH * (index as f32 - 2.0), PLOTS_Y)
}

pub(super) fn draw(ui: &mut Ui) {
    stage::hero(ui, HERO, HERO_HEIGHT, |trip| {
        0.5 - 1.6 * trip.echo(Beat::Good)
    });
    for index in 0..Sowing::PLOTS {
        let state = move |world: &World| match &world.resource::<Trip>().game {
            Game::Sowing(game) => (game.plots()[index], game.visitors()[index]),
            _ => (Growth::Empty, None),
        };
        let bed = spot(ui, plot(index), PLOT_SIDE).round(size::CORNER_XL);
        let bed = (bed.control(&format!("plot/{index}")))
            .on_press(move |world| world.resource_mut::<Trip>().asked = Move::Tend(index));
        let bed = if index == 0 { bed.main() } else { bed };
        bed.follow(state, |ui, &(growth, visitor)| plant(ui, growth, visitor));
    }
    hud::scorecard(&mut ui.row(space::NONE).centred().along_top(space::M));
}

fn plant(ui: &mut Ui, growth: Growth, visitor: Option<Visitor>) {
    let unit = unit(&ui.data.viewport);
    let (name, sign) = match growth {
        Growth::Empty => ("empty", Some(("icons/sprout", color::ACCENT))),
        Growth::Sown => ("sown", None),
        Growth::Growing => ("growing", None),
        Growth::Ripe => ("ripe", Some(("icons/hand", color::REWARD))),
        Growth::Picked => ("empty", Some(("icons/check", color::PROGRESS))),
        Growth::Wilted => ("wilted", None),
    };
    let sway = if growth == Growth::Ripe { 14.0 } else { 2.5 };
    let picture = ui.picture(&format!("valley/props/plot_{name}"), PITCH * unit);
    posed(picture, move |trip| {
        Pose(
            Vec2::ZERO,
            0.0,
            Vec2::new(1.0, 1.0 + 0.003 * sway * (trip.age * sway).sin()),
        )
    });
    let (guest, sign) = match visitor {
        Some(Visitor::Crow) => (
            Some("valley/props/crow"),
            Some(("icons/hand", color::REWARD)),
        ),
        Some(Visitor::Bee) => (
            Some("valley/props/bee"),
            Some(("icons/cross", color::DANGER)),
        ),
        None => (None, sign),
    };
    if let Some(guest) = guest {
        let guest = ui
            .picture(guest, VISITOR_SIDE * unit)
            .placed(Vec2::X * 30.0 * unit);
        posed(guest, |trip| {
            Pose(Vec2::ZERO, 0.2 * (trip.age * 12.0).sin(), Vec2::ONE)
        });
    }
    if let Some((icon, color)) = sign {
        let is_bare = matches!(growth, Growth::Empty | Growth::Picked);
        let lift = if is_bare { 30.0 } else { 140.0 };
        ui.medal(icon, SIGN_SIDE * unit, color)
            .placed(Vec2::NEG_Y * lift * unit)
            .popping();
    }
}
