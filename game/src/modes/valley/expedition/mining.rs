//! The mine's game: the hero, a rock that cracks, and the timing bar.

use bevy::prelude::*;
use valley::games::{Beat, Game, Mining};

use super::hud;
use super::stage::{self, Pose, posed, spot, unit};
use super::trip::Trip;
use crate::graphics::theme::{color, size, space};
use crate::ui::Ui;

pub(super) const ROCK: Vec2 = Vec2::new(90.0, 80.0);
const ROCK_HEIGHT: f32 = 280.0;
const HERO: Vec2 = Vec2::new(-230.0, 25.0);
const HERO_HEIGHT: f32 = 400.0;
/// The arm's turn, in radians.
const RAISED: f32 = -0.55;
const STRUCK: f32 = 0.75;
const BAR: Vec2 = Vec2::new(860.0, 72.0);
const BAR_Y: f32 = 335.0;
const MARKER_WIDTH: f32 = 12.0;

fn game(trip: &Trip) -> Option<&Mining> {
    match &trip.game {
        Game::Mining(game) => Some(game),
        _ => None,
    }
}

pub(super) fn draw(ui: &mut Ui) {
    let unit = unit(&ui.data.viewport);
    let rock = posed(spot(ui, ROCK, 1.2 * ROCK_HEIGHT), |trip| {
        let echo = trip.echo(Beat::Good);
        let squash = Vec2::new(1.0 + 0.08 * echo, 1.0 - 0.1 * echo);
        Pose(Vec2::X * 12.0 * echo * (trip.age * 70.0).sin(), 0.0, squash)
    });
    let hits = |world: &World| game(world.resource()).map_or(0, Mining::hits);
    rock.follow(hits, move |ui, hits| {
        ui.picture(
            &format!("valley/props/rock_{}", hits + 1),
            ROCK_HEIGHT * unit,
        );
    });
    stage::hero(ui, HERO, HERO_HEIGHT, |trip| {
        let since = game(trip).and_then(Mining::recovering);
        let swing = since.map_or(0.0, |since| {
            (since / 0.07).min((0.6 - since) / 0.4).clamp(0.0, 1.0)
        });
        RAISED.lerp(STRUCK, swing) + 0.04 * (trip.age * 4.0).sin()
    });
    timing_bar(ui, unit);
    hud::scorecard(&mut ui.row(space::NONE).centred().along_top(space::M));
}

fn timing_bar(ui: &mut Ui, unit: f32) {
    let has_keg = game(ui.world.resource()).is_some_and(|game| game.keg().is_some());
    let size = BAR * unit;
    let bar = ui
        .child()
        .size(size)
        .placed(Vec2::Y * BAR_Y * unit)
        .fill(color::STAGE);
    let mut bar = bar
        .round(size::CORNER_M)
        .border(size::BORDER, color::STAGE_OUTLINE);
    let mut slider = |size: Vec2, color, read: fn(&Mining) -> f32, picture: Option<&str>| {
        let zone = bar
            .child()
            .size(size)
            .placed(Vec2::ZERO)
            .centred()
            .fill(color);
        let zone = zone
            .round(size::CORNER_S)
            .border(size::BORDER_THIN, color::OUTLINE);
        let mut zone = posed(zone, move |trip| {
            Pose::at(Vec2::X * BAR.x * (game(trip).map_or(0.0, read) - 0.5))
        });
        picture.inspect(|name| _ = zone.picture(name, 0.8 * size.y));
    };
    let zone = |reach: f32| size.with_x(2.0 * reach * size.x);
    slider(
        zone(Mining::REACH),
        color::REWARD,
        Mining::seam,
        Some("icons/sparkle"),
    );
    if has_keg {
        let keg = |game: &Mining| game.keg().unwrap_or_default();
        slider(
            zone(Mining::KEG_REACH),
            color::DANGER,
            keg,
            Some("valley/props/keg"),
        );
    }
    slider(
        Vec2::new(MARKER_WIDTH, 1.4 * size.y),
        color::TINT_NONE,
        Mining::marker,
        None,
    );
}
