//! The lagoon's game: the hero on the jetty, the line, the ring and the fish.

use bevy::prelude::*;
use valley::games::{Fishing, Game};

use super::hud;
use super::stage::{self, Pose, posed, spot, stretch, unit};
use super::trip::Trip;
use crate::graphics::theme::{color, material, size, space};
use crate::modes::valley::hero;
use crate::ui::Ui;

const JETTY: Vec2 = Vec2::new(-400.0, -150.0);
const HERO_HEIGHT: f32 = 270.0;
const FLOAT: Vec2 = Vec2::new(60.0, -125.0);
const DEPTH: f32 = 370.0;
const BOBBER_SIDE: f32 = 60.0;
const FISH_HEIGHT: f32 = 80.0;
const THREAD: f32 = 2.0;

fn read(trip: &Trip, read: fn(&Fishing) -> f32) -> f32 {
    match &trip.game {
        Game::Fishing(game) => read(game),
        _ => 0.0,
    }
}

/// 1 while the fish is on the line.
fn hooked(trip: &Trip) -> f32 {
    read(trip, |game| game.is_hooked().into())
}

pub(super) fn place_of_fish(game: &Fishing) -> Vec2 {
    FLOAT + Vec2::Y * DEPTH * game.fish()
}

pub(super) fn draw(ui: &mut Ui) {
    let unit = unit(&ui.data.viewport);
    let stands = JETTY * stretch(&ui.data.viewport) - Vec2::Y * 0.47 * HERO_HEIGHT;
    stage::hero(ui, stands, HERO_HEIGHT, |trip| {
        0.03 * hooked(trip) * (trip.age * 22.0).sin()
    });
    let tip = stands + hero::tool_tip(HERO_HEIGHT);
    let line = ui
        .child()
        .size(Vec2::new(tip.distance(FLOAT) * unit, THREAD));
    let line = line
        .placed(tip.midpoint(FLOAT) * unit)
        .fill(material::THREAD);
    line.insert(UiTransform::from_rotation(Rot2::radians(
        (FLOAT - tip).to_angle(),
    )));
    let line = ui
        .child()
        .size(Vec2::new(THREAD, DEPTH * unit))
        .placed(FLOAT * unit);
    posed(line.fill(material::THREAD), |trip| {
        let hook = read(trip, Fishing::hook);
        Pose(Vec2::Y * DEPTH * hook / 2.0, 0.0, Vec2::new(1.0, hook))
    });
    ring(ui);
    let bob = |trip: &Trip| Pose::at(Vec2::Y * (3.0 + 5.0 * hooked(trip)) * (trip.age * 9.0).sin());
    posed(spot(ui, FLOAT, BOBBER_SIDE), bob).picture("valley/props/bobber", BOBBER_SIDE * unit);
    let mut fish = posed(spot(ui, FLOAT, 2.0 * FISH_HEIGHT), |trip| {
        let at = Vec2::new(
            10.0 * (trip.age * 2.3).sin(),
            DEPTH * read(trip, Fishing::fish),
        );
        Pose(
            at,
            (0.06 + 0.14 * hooked(trip)) * (trip.age * 16.0).sin(),
            Vec2::ONE,
        )
    });
    fish.picture("valley/props/fish", FISH_HEIGHT * unit);
    let is_darting = |world: &World| read(world.resource(), |game| game.is_darting().into()) > 0.0;
    spot(&mut fish, Vec2::new(1.4, -0.6) * FISH_HEIGHT, FISH_HEIGHT).follow(
        is_darting,
        move |ui, &is_darting| {
            if is_darting {
                ui.icon("icons/warning", FISH_HEIGHT * unit).popping();
            }
        },
    );
    hud::scorecard(&mut ui.row(space::NONE).centred().along_bottom(space::M));
}

fn ring(ui: &mut Ui) {
    let ring = spot(ui, FLOAT, 2.0 * Fishing::REACH * DEPTH).round(size::CORNER_ROUND);
    let ring = posed(ring.border(size::BORDER_THICK, material::THREAD), |trip| {
        let scale = Vec2::splat(read(trip, Fishing::reach) / Fishing::REACH);
        Pose(Vec2::Y * DEPTH * read(trip, Fishing::hook), 0.0, scale)
    });
    ring.bind(
        |world| hooked(world.resource()) > 0.0,
        |&is_on, ring| {
            let color = if is_on { color::REWARD } else { color::DANGER };
            ring.insert((
                BorderColor::all(color),
                BackgroundColor(color.with_alpha(0.3)),
            ));
        },
    );
}
