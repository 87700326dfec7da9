//! The pests of the first harvest, and the warnings that come before them.

use bevy::prelude::*;
use weeding::day::{GardenEvent, GardenSetup, Visitor};
use weeding::garden::Pest;

use super::easel::Dab;
use super::{Scene, wildlife};
use crate::graphics::theme::color;
use crate::graphics::{Depth, spring};
use crate::modes::farm::day::in_world;

/// From a plot's centre, on the usual board.
const SIGN: Vec2 = Vec2::new(0.0, 50.0);
const BAR: Vec2 = Vec2::new(0.0, -34.0);
/// The mole comes up beside its crop, so that both are seen.
const MOLE: Vec2 = Vec2::new(20.0, -18.0);
const BAR_LENGTH: f32 = 50.0;

pub(super) fn paint(scene: &Scene, setup: &GardenSetup, dabs: &mut Vec<Dab>) {
    let scale = scene.scale;
    for visitor in scene.run.day.garden().visitors() {
        let at = in_world(visitor.at);
        let arrived = 1.0 - (visitor.warning / setup.rules.habits.warning) as f32;
        if wildlife::paint(scene, setup, visitor, arrived, dabs) {
            continue;
        }
        let light = if visitor.pest.raids() {
            color::PANEL_BAD
        } else {
            color::PANEL_INFO
        };
        let is_mole = visitor.pest == Pest::Mole;
        let place = if is_mole { at + MOLE * scale } else { at };
        let size = if is_mole { 0.8 } else { 1.0 };
        dabs.push(
            scene
                .spotlight(place, light)
                .sized(size * spring(3.0 * arrived)),
        );
        dabs.push(body(scene, visitor, arrived).at_depth(Depth::Visitors));
        let sign = if visitor.pest.raids() {
            "fx/alarm"
        } else {
            "garden/thirst"
        };
        if !visitor.watered {
            let beat = 1.15 + 0.15 * scene.wave(2.0, at);
            dabs.push(Dab::new(sign, Depth::Warnings, at + SIGN * scale).sized(beat * scale));
        }
        if visitor.pest != Pest::Snail && visitor.warning == 0.0 {
            let left = (visitor.stay / setup.rules.pests[&visitor.pest].stays) as f32;
            let fill = if visitor.pest.raids() {
                color::DANGER
            } else {
                color::REWARD
            };
            let bar = Dab::bar(at + BAR * scale, BAR_LENGTH * scale, left, fill);
            dabs.extend(bar.map(|dab| dab.at_depth(Depth::Warnings)));
        }
    }
    for at in scene
        .run
        .day
        .ants()
        .iter()
        .filter(|ant| ant.is_raiding())
        .map(|ant| ant.at)
    {
        dabs.push(
            Dab::new(
                "fx/alarm",
                Depth::Warnings,
                in_world(at) + SIGN * scale * 0.55,
            )
            .sized(0.8 * scale),
        );
    }
}

/// `arrived` goes from 0 to 1 through its warning.
fn body(scene: &Scene, visitor: &Visitor, arrived: f32) -> Dab {
    let at = in_world(visitor.at);
    let wave = |hertz| scene.wave(hertz, at);
    let standing = |name| Dab::standing(name, at, scene.scale);
    let watered = scene
        .recent
        .age_of(|event| event == GardenEvent::Watered { at: visitor.at });
    let swollen = 0.6 + 0.5 * spring(watered / 0.35);
    match (visitor.pest, visitor.watered) {
        (Pest::Mole, _) => {
            let name = if arrived < 0.5 {
                "pests/mole_mound"
            } else {
                "pests/mole"
            };
            let heave = if arrived < 1.0 { wave(5.0) } else { wave(2.5) };
            let mole = Dab::standing(name, at + MOLE * scene.scale, scene.scale);
            mole.sized(0.9 * spring(3.0 * arrived))
                .squashed(0.1 * heave)
        }
        (Pest::Snail, _) => {
            let beds = scene.run.day.garden().beds();
            let way = visitor.bed.map_or(1.0, |bed| beds[bed].at.x - visitor.at.x);
            let name = if wave(1.5) > 0.0 {
                "pests/snail"
            } else {
                "pests/snail_b"
            };
            standing(name)
                .sized(0.4 + 0.6 * arrived)
                .squashed(0.06 * wave(1.5))
                .facing(way as f32)
        }
        (Pest::Dandelion, false) => standing("pests/dandelion")
            .sized(1.1 * arrived)
            .turned(0.14 * wave(0.8)),
        (Pest::Dandelion, true) => standing("pests/dandelion_wet")
            .sized(swollen)
            .turned(0.1 * wave(2.0)),
        (_, false) => standing("pests/puffball")
            .sized(1.25 * arrived)
            .squashed(0.08 * wave(0.6)),
        (_, true) => standing("pests/puffball_wet").sized(swollen + 0.04 * wave(3.0)),
    }
}
