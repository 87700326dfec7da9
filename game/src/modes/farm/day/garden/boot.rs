//! The lifted boot: the watering can, and the chain that a Leap would set off.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use weeding::Point;
use weeding::day::{GardenEvent, GardenSetup};
use weeding::garden::Step;

use super::Scene;
use super::easel::Dab;
use crate::graphics::theme::{color, material};
use crate::graphics::{Depth, spring};
use crate::modes::farm::day::in_world;
use crate::modes::farm::day::run::Phase;

const DISC_RADIUS: f32 = 32.0;
const DROPS: u8 = 7;
/// In drops' falls a second.
const POURING: f32 = 1.8;
/// How far above its plot a lesson's arrow bobs.
const POINTER_RISE: f32 = 56.0;

pub(super) fn paint(scene: &Scene, setup: &GardenSetup, dabs: &mut Vec<Dab>) {
    let run = scene.run;
    match run.phase {
        // A reminder of the plan.
        Phase::Dawn { .. } => dabs.extend(
            setup
                .plan
                .arrows(&setup.ground)
                .iter()
                .map(|it| arrow(scene, it)),
        ),
        Phase::Work if run.day.is_lifted() => {
            watering_can(scene, dabs);
            forecast(scene, dabs);
        }
        Phase::Work | Phase::Dusk { .. } => {}
    }
}

fn arrow(scene: &Scene, step: &Step) -> Dab {
    let [from, to] =
        [step.from, step.to].map(|spot| in_world(scene.run.day.board().place_of(spot)));
    let way = to - from;
    // To one side, so that an arrow coming back does not hide it.
    let at = from.midpoint(to) + way.normalize_or_zero().perp() * 10.0 * scene.scale;
    Dab::new("fx/link_arrow", Depth::Bars, at)
        .sized(scene.scale)
        .turned(way.to_angle())
}

fn watering_can(scene: &Scene, dabs: &mut Vec<Dab>) {
    let centre = scene.run.circle();
    let radius = scene.run.day.setup().kit.radius as f32;
    let raised = spring(scene.recent.age_of(|event| event == GardenEvent::Lifted) / 0.25);
    let water = Dab::new("fx/disc", Depth::Ground, centre).sized(raised * radius / DISC_RADIUS);
    dabs.push(water.tinted(material::WATER).faded(0.35));

    let grip = centre + Vec2::new(-0.6, 0.75) * radius + Vec2::new(-18.0, 18.0);
    let can = Dab::new("fx/can", Depth::Air, grip)
        .sized(raised)
        .facing(-1.0);
    dabs.push(can.turned(0.08 * scene.wave(1.2, Vec2::ZERO)));
    for drop in (0..DROPS).map(f32::from) {
        let fallen = (scene.now * POURING + drop * 0.618).fract();
        let landing = centre + Vec2::from_angle(drop * 2.4) * radius * 0.55;
        let at = (grip + Vec2::new(24.0, -10.0)).lerp(landing, fallen);
        let drop = Dab::new("fx/drop", Depth::Air, at).sized(0.7 * raised);
        dabs.push(drop.tinted(material::WATER).faded(3.0 * (1.0 - fallen)));
    }
}

fn forecast(scene: &Scene, dabs: &mut Vec<Dab>) {
    let day = &scene.run.day;
    let Some(first) = day.bed_in_reach() else {
        return;
    };
    let forecast = day.forecast(first);
    let place = |spot| in_world(day.board().place_of(spot));
    let mut plots: Vec<_> = forecast.steps.iter().map(|step| step.to).collect();
    plots.sort();
    plots.dedup();
    for spot in plots {
        let glow = Dab::new("fx/plot", Depth::Ground, place(spot)).sized(scene.scale);
        dabs.push(glow.tinted(material::SPARK).faded(0.3));
    }
    for (&spot, number) in forecast.links.iter().zip(1_u32..) {
        let corner = place(spot) + Vec2::new(-26.0, 28.0) * scene.scale;
        dabs.push(Dab::lettering(scene.words.count(number), corner).tinted(color::REWARD));
    }
    let hover = 56.0 + 6.0 * scene.wave(1.5, Vec2::ZERO);
    let boot = Dab::new(
        "fx/boot",
        Depth::Air,
        place(forecast.links[0]) + Vec2::Y * hover * scene.scale,
    );
    dabs.push(boot.sized(0.7 * scene.scale));
}

/// A lesson's ring, and its arrow: from above, or from below where there is no room.
pub(super) fn pointer(scene: &Scene, at: Point) -> [Dab; 2] {
    let is_at_top = at.y + f64::from(POINTER_RISE) > scene.run.day.board().half_side();
    let side = if is_at_top { -1.0 } else { 1.0 };
    let away = (POINTER_RISE + 10.0 * scene.wave(0.9, Vec2::ZERO).abs()) * scene.scale;
    let ring = Dab::new("fx/ring", Depth::Warnings, in_world(at)).sized(0.82 * scene.scale);
    let arrow = Dab::new(
        "fx/link_arrow",
        Depth::Warnings,
        in_world(at) + Vec2::Y * side * away,
    )
    .sized(1.4 * scene.scale)
    .turned(-side * FRAC_PI_2);
    [ring, arrow].map(|dab| dab.tinted(color::REWARD))
}
