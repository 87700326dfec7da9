//! The homestead's six pests. Each shows where it is going, and what it wants of the player.

use bevy::prelude::*;
use weeding::day::{GardenSetup, Visitor};
use weeding::garden::Pest;

use super::Scene;
use super::easel::Dab;
use crate::graphics::theme::{color, material};
use crate::graphics::{Depth, spring};
use crate::modes::farm::day::{BOARD_CENTRE, in_world};
use crate::modes::farm::keepsake_offer::keepsake_icon;

/// From a plot's centre, on the usual board.
const SIGN: Vec2 = Vec2::new(0.0, 54.0);
const BAR: Vec2 = Vec2::new(0.0, -36.0);
const BAR_LENGTH: f32 = 50.0;
const SIZE: f32 = 1.15;
const PILL: Vec2 = Vec2::new(48.0, 12.0);

/// Says whether it is one of these. `arrived` goes from 0 to 1 through its warning.
pub(super) fn paint(
    scene: &Scene,
    setup: &GardenSetup,
    visitor: &Visitor,
    arrived: f32,
    dabs: &mut Vec<Dab>,
) -> bool {
    let scale = scene.scale;
    let at = in_world(visitor.at);
    let goal = in_world(visitor.goal);
    let is_curled = visitor.pest == Pest::Hedgehog && visitor.fright > 0.0;
    let entry = setup.rules.pests[&visitor.pest];
    let time_left = (visitor.stay / entry.stays) as f32;
    let (light, sign, bar) = match visitor.pest {
        Pest::Mole | Pest::Dandelion | Pest::Snail | Pest::Puffball => return false,
        Pest::Magpie if visitor.is_under_way => (color::PANEL_BAD, "icons/coin".into(), None),
        Pest::Magpie => {
            dabs.push(
                Dab::new("guards/mark", Depth::Visitors, goal)
                    .sized(scale)
                    .turned(scene.now),
            );
            (color::PANEL_BAD, "fx/alarm".into(), None)
        }
        Pest::Hedgehog if is_curled => (color::INACTIVE, "icons/moon".into(), None),
        // One that has been curled up has no present to leave.
        Pest::Hedgehog => {
            let is_giving = visitor.blows == 0 && entry.worth > 0.0;
            (
                color::PANEL_GOOD,
                "icons/heart".into(),
                is_giving.then_some(1.0 - time_left),
            )
        }
        Pest::Bindweed => {
            vine(scene, visitor, arrived, dabs);
            let torn = f64::from(visitor.blows) / setup.rules.habits.bindweed_stomps.max(1.0);
            (
                color::PANEL_INFO,
                "icons/chain".into(),
                Some(1.0 - torn as f32),
            )
        }
        Pest::Rabbit => (color::PANEL_INFO, "icons/leap".into(), Some(time_left)),
        Pest::Goose => {
            lane(scene, at, goal, dabs);
            (color::PANEL_BAD, "fx/alarm".into(), None)
        }
        Pest::Raccoon => {
            let loot = visitor
                .stolen
                .map_or("fx/alarm".into(), |it| keepsake_icon(it.0));
            let beaten = visitor.blows as f32 / setup.rules.habits.raccoon_stomps.max(1) as f32;
            (color::PANEL_BAD, loot, Some(1.0 - beaten))
        }
    };
    let grown = spring(3.0 * arrived);
    let is_still = arrived < 1.0 || at == goal || scene.run.day.garden().is_frozen();
    let frame = match visitor.pest {
        _ if is_curled => "_curled",
        Pest::Bindweed => "",
        _ if is_still || scene.wave(4.0, Vec2::ZERO) > 0.0 => "",
        _ => "_b",
    };
    let body = Dab::standing(format!("pests/{}{frame}", visitor.pest), at, scale);
    dabs.push(scene.spotlight(at, light).sized(grown));
    dabs.push(
        body.sized(SIZE * grown)
            .squashed(0.05 * scene.wave(2.0, at))
            .facing(goal.x - at.x)
            .at_depth(Depth::Visitors),
    );
    let beat = 0.85 + 0.08 * scene.wave(2.0, at);
    dabs.push(Dab::new(sign, Depth::Warnings, at + SIGN * scale).sized(beat * scale));
    let bar = bar.map(|share| Dab::bar(at + BAR * scale, BAR_LENGTH * scale, share, color::REWARD));
    dabs.extend(
        bar.into_iter()
            .flatten()
            .map(|it| it.at_depth(Depth::Warnings)),
    );
    true
}

fn vine(scene: &Scene, vine: &Visitor, arrived: f32, dabs: &mut Vec<Dab>) {
    let middle = in_world(vine.at);
    let way = in_world(vine.goal) - middle;
    for along in [-1.0, 0.0, 1.0] {
        let piece = Dab::new("fx/vine", Depth::Bars, middle + way * along * arrived);
        dabs.push(
            piece
                .stretched(Vec2::new(1.0, 1.6) * scene.scale)
                .turned(way.to_angle()),
        );
    }
}

/// What is left of the row that a goose charges along, with arrows down it.
fn lane(scene: &Scene, from: Vec2, to: Vec2, dabs: &mut Vec<Dab>) {
    let side = scene.run.day.board().plot_side() as f32;
    let band = Dab::new("fx/pill", Depth::Coins, from.midpoint(to));
    let size = Vec2::new(from.distance(to), side);
    dabs.push(
        band.stretched(size / PILL)
            .tinted(material::TOMATO)
            .faded(0.4),
    );
    let way = (to.x - BOARD_CENTRE.x).signum();
    for plot in 1..=(size.x / side) as u8 {
        let at = to - Vec2::X * way * side * (f32::from(plot) - 0.5);
        dabs.push(
            Dab::new("fx/link_arrow", Depth::Coins, at)
                .sized(scene.scale)
                .facing(way),
        );
    }
}
