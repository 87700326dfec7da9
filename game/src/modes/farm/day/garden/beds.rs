//! The field's features, the beds, and each crop's own way of moving.

use bevy::prelude::*;
use weeding::day::{Bed, GardenEvent, GardenSetup, Stage};
use weeding::garden::{Crop, Feature, Spot};

use super::Scene;
use super::easel::Dab;
use crate::graphics::theme::{color, material};
use crate::graphics::{Depth, arch, spring};
use crate::modes::farm::day::in_world;
use crate::modes::farm::widgets::{CROWDED_SIZE, crop_icon, feature_icon};

const RIPE_SIZE: f32 = 1.05;
const POP_SECONDS: f32 = 0.35;
/// From a plot's centre, on the usual board.
const THIRST: Vec2 = Vec2::new(24.0, 27.0);
const BAR: Vec2 = Vec2::new(0.0, -33.0);
const BAR_LENGTH: f32 = 54.0;
/// In radians a second.
const RING_SPIN: f32 = 0.7;

pub(super) fn paint(scene: &Scene, setup: &GardenSetup, dabs: &mut Vec<Dab>) {
    let features = setup.ground.features.iter();
    dabs.extend(features.map(|&(kind, spot)| feature(scene, kind, spot)));
    for it in scene.run.day.garden().beds() {
        bed(scene, it, dabs);
    }
}

fn feature(scene: &Scene, feature: Feature, spot: Spot) -> Dab {
    let day = &scene.run.day;
    let at = in_world(day.board().place_of(spot));
    let name = feature_icon(feature);
    let flat = |name| Dab::new(name, Depth::Ground, at).sized(scene.scale);
    match feature {
        Feature::Boulder | Feature::OldPlough => Dab::standing(name, at, scene.scale),
        Feature::CompostHeap => {
            Dab::standing(name, at, scene.scale).squashed(0.02 * scene.wave(0.4, at))
        }
        Feature::Puddle => flat(name).squashed(0.015 * scene.wave(0.5, at)),
        Feature::FairyRings => flat(name).turned(scene.now * RING_SPIN),
        // It is small and dull while it is no link.
        Feature::AppleTree => {
            let tree = day.garden().trees().iter().find(|tree| tree.spot == spot);
            let apples = tree.map_or(1.0, |tree| tree.apples as f32);
            let shaken = (1.0 - 6.0 * apples).max(0.0);
            let tree = Dab::standing(name, at, scene.scale)
                .turned(0.02 * scene.wave(0.3, at) + 0.25 * shaken * scene.wave(6.0, at));
            if apples < 1.0 {
                tree.sized(0.8 + 0.15 * apples).tinted(color::TINT_SPENT)
            } else {
                tree.sized(RIPE_SIZE)
            }
        }
    }
}

fn bed(scene: &Scene, bed: &Bed, dabs: &mut Vec<Dab>) {
    let Scene { scale, recent, .. } = *scene;
    let at = in_world(bed.at);
    let soil = if bed.stage == Stage::Dry && bed.damp_since.is_none() {
        "garden/bed_dry"
    } else {
        "garden/bed_wet"
    };
    let tint = if bed.cursed {
        material::CURSE
    } else {
        color::TINT_NONE
    };
    // A bright border, so that a bed is found at a glance among the weeds.
    let border = if bed.cursed {
        material::CURSE
    } else {
        color::PANEL
    };
    dabs.push(
        Dab::new("fx/plot", Depth::Ground, at)
            .sized(1.2 * scale)
            .tinted(border),
    );
    dabs.push(Dab::new(soil, Depth::Ground, at).sized(scale).tinted(tint));
    if bed.cursed {
        let mark = Dab::new("fx/ring", Depth::Warnings, at).tinted(material::CURSE);
        dabs.push(mark.sized(scale * (0.9 + 0.06 * scene.wave(1.5, at))));
    }

    let size = if bed.crowded { CROWDED_SIZE } else { 1.0 };
    let young = || Dab::standing(format!("crops/{}_young", bed.crop), at, scale).sized(size);
    match bed.stage {
        Stage::Dry => {
            let emptied = recent.age_of(|event| {
                matches!(event, GardenEvent::Burst { at, .. } | GardenEvent::Robbed { at, .. } if at == bed.at)
            });
            let back = spring((emptied - POP_SECONDS) / POP_SECONDS);
            let bob = Vec2::Y * 3.0 * scene.wave(1.0, at);
            dabs.push(young().sized(0.85 * back).turned(-0.15));
            dabs.push(
                Dab::new("garden/thirst", Depth::Bars, at + THIRST * scale + bob)
                    .sized(1.1 * scale * back),
            );
        }
        Stage::Growing(grown) => {
            let watered = recent.age_of(|event| event == GardenEvent::Watered { at: bed.at });
            let perk = -0.25 * arch(watered / POP_SECONDS);
            dabs.push(
                young()
                    .sized(0.9 + 0.3 * grown as f32)
                    .squashed(perk + 0.03 * scene.wave(0.7, at)),
            );
            dabs.extend(Dab::bar(
                at + BAR * scale,
                BAR_LENGTH * scale,
                grown as f32,
                material::WATER,
            ));
        }
        Stage::Ripe => {
            let ripened = recent
                .age_of(|event| matches!(event, GardenEvent::Ripened { at, .. } if at == bed.at));
            let grown = 0.6 + 0.4 * spring(ripened / POP_SECONDS);
            dabs.push(Dab::new("fx/halo", Depth::Ground, at).sized(scale * 0.95));
            dabs.push(eager(scene, bed.crop, at).sized(size * RIPE_SIZE * grown));
        }
        Stage::Lit => {
            let crop = Dab::standing(crop_icon(bed.crop), at, scale);
            dabs.push(crop.sized(size * 1.35).turned(0.15 * scene.wave(14.0, at)));
        }
    }
}

/// Each rehearses its burst.
pub(super) fn eager(scene: &Scene, crop: Crop, at: Vec2) -> Dab {
    let wave = |hertz| scene.wave(hertz, at);
    let moved = |by: Vec2| Dab::standing(crop_icon(crop), at + by * scene.scale, scene.scale);
    match crop {
        Crop::Carrot => moved(Vec2::Y * 8.0 * wave(1.1).abs()).squashed(-0.06 * wave(1.1).abs()),
        Crop::Leek => moved(Vec2::X * 6.0 * wave(1.4)),
        Crop::Radish => moved(Vec2::ZERO).turned(0.16 * wave(2.4)),
        Crop::Tomato => moved(Vec2::ZERO).squashed(0.09 * wave(1.2)),
        Crop::Chilli => moved(Vec2::new(wave(2.0), wave(1.0)) * 3.0).turned(0.05 * wave(7.0)),
        Crop::Sunflower => moved(Vec2::ZERO).turned(0.12 * wave(0.6)),
        Crop::Pea => moved(Vec2::Y * 3.0 * wave(5.0).max(0.0)),
        Crop::Watermelon => moved(Vec2::X * 4.0 * wave(0.7)).turned(-0.12 * wave(0.7)),
    }
}
