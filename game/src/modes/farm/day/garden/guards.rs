//! A boss's shield, and the props that hold it up.

use bevy::prelude::*;
use weeding::day::{GardenEvent, Prop, PropKind, Shield};

use super::Scene;
use super::easel::Dab;
use crate::graphics::theme::{color, material};
use crate::graphics::{Depth, arch, spring};
use crate::modes::farm::day::{BOARD_CENTRE, in_world};

/// Of the bubble round a lord and round the King, and how far above the centre it is.
const BUBBLE: (f32, f32) = (1.2, 1.5);
const BUBBLE_RISE: f32 = 24.0;
/// The length of the pictures that are stretched into a line.
const ROOT_LENGTH: f32 = 84.0;
const PILL_LENGTH: f32 = 48.0;
const TOSS_HEIGHT: f32 = 170.0;
const BAR: Vec2 = Vec2::new(0.0, -46.0);
const BAR_LENGTH: f32 = 70.0;
const PROP_SIZE: f32 = 1.3;

pub(super) fn paint(scene: &Scene, dabs: &mut Vec<Dab>) {
    let day = &scene.run.day;
    let (Some(shield), Some(boss)) = (day.garden().shield(), day.boss()) else {
        return;
    };
    let raised = scene
        .recent
        .age_of(|event| matches!(event, GardenEvent::GuardRaised { .. }));
    let dented = scene
        .recent
        .age_of(|event| matches!(event, GardenEvent::GuardDented { .. }));
    let risen = spring(raised / 0.5);
    let size = scene.scale * if boss.king { BUBBLE.1 } else { BUBBLE.0 };
    let centre = BOARD_CENTRE + Vec2::Y * BUBBLE_RISE * size;
    let bubble = Dab::new("guards/shield", Depth::Circle, centre).sized(size * risen);
    // It thins out through its last second.
    dabs.push(
        bubble
            .squashed(0.02 * scene.wave(0.8, centre) + 0.15 * arch(dented / 0.25))
            .faded((0.3 + shield.left as f32).min(0.7)),
    );
    for prop in &shield.props {
        paint_prop(scene, shield, prop, risen, dabs);
    }
}

fn paint_prop(scene: &Scene, shield: &Shield, prop: &Prop, risen: f32, dabs: &mut Vec<Dab>) {
    let scale = scene.scale;
    let at = in_world(prop.at);
    let wave = |hertz| scene.wave(hertz, at);
    let standing = |name| {
        Dab::standing(name, at, scale)
            .sized(PROP_SIZE * risen)
            .at_depth(Depth::Visitors)
    };
    let mark = |at| {
        let ring = Dab::new("guards/mark", Depth::Visitors, at).turned(scene.now);
        ring.sized(scale * risen * (1.35 + 0.06 * scene.wave(1.5, at)))
    };
    let hit = scene
        .recent
        .age_of(|event| event == GardenEvent::PropHit { at: prop.at });
    let way = in_world(prop.to) - in_world(prop.from);
    if !matches!(prop.kind, PropKind::WetCap | PropKind::Crown) {
        dabs.push(scene.spotlight(at, material::SHIELD).sized(
            risen
                * if prop.kind == PropKind::Root {
                    0.75
                } else {
                    1.1
                },
        ));
    }
    match prop.kind {
        PropKind::Bearer => {
            dabs.push(tether(at, shield));
            dabs.push(mark(at));
            dabs.push(
                standing("guards/bearer")
                    .turned(0.1 * wave(1.6))
                    .squashed(0.3 * arch(hit / 0.2)),
            );
        }
        PropKind::Cap => {
            dabs.push(tether(at, shield));
            dabs.push(standing("guards/cap").squashed(0.05 * wave(0.6)));
            dabs.push(
                Dab::new(
                    "garden/thirst",
                    Depth::Warnings,
                    at + Vec2::splat(32.0) * scale,
                )
                .sized(1.2 * scale),
            );
        }
        PropKind::WetCap => dabs.push(standing("guards/cap_wet").faded(0.6)),
        PropKind::SneezingCap => {
            dabs.push(mark(at));
            dabs.push(standing("guards/cap_sneezing").squashed(0.14 * wave(2.5)));
        }
        PropKind::SugarAnt => {
            let name = if wave(4.0) > 0.0 {
                "guards/sugar_ant"
            } else {
                "guards/sugar_ant_b"
            };
            dabs.push(mark(at));
            dabs.push(standing(name).facing(way.x));
        }
        PropKind::Root => {
            let length = at.distance(BOARD_CENTRE);
            let root = Dab::new("guards/root", Depth::Bars, at.midpoint(BOARD_CENTRE));
            dabs.push(
                root.stretched(Vec2::new(length / ROOT_LENGTH, scale))
                    .turned(way.to_angle()),
            );
            let claw = Dab::new("guards/root_tip", Depth::Warnings, at).sized(scale * risen);
            dabs.push(claw.turned(way.to_angle() + 0.2 * wave(2.0)));
        }
        PropKind::Crown => {
            let along = prop.along as f32;
            dabs.push(scene.spotlight(in_world(prop.to), material::SHIELD));
            let crown = Dab::new(
                "guards/crown",
                Depth::Warnings,
                at + Vec2::Y * TOSS_HEIGHT * arch(along),
            );
            dabs.push(
                mark(in_world(prop.to))
                    .sized(1.6 - 0.6 * along)
                    .at_depth(Depth::Warnings),
            );
            dabs.push(crown.sized(scale).turned(along * std::f32::consts::TAU));
        }
    }
    if matches!(prop.kind, PropKind::Bearer | PropKind::SugarAnt) {
        let bar = Dab::bar(
            at + BAR * scale,
            BAR_LENGTH,
            prop.health as f32,
            color::DANGER,
        );
        dabs.extend(bar.map(|dab| dab.at_depth(Depth::Warnings).stretched(Vec2::new(1.0, 1.5))));
    }
}

/// A thread of the shield, from the boss to what holds it up.
fn tether(to: Vec2, shield: &Shield) -> Dab {
    let way = to - BOARD_CENTRE;
    Dab::new("fx/pill", Depth::Bars, to.midpoint(BOARD_CENTRE))
        .stretched(Vec2::new(way.length() / PILL_LENGTH, 0.6))
        .turned(way.to_angle())
        .tinted(material::SHIELD)
        .faded(0.65_f32.min(shield.left as f32))
}
