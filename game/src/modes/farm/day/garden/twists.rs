//! What two of the contests add to the picture: the night, and a bed that is being moved.

use bevy::prelude::*;
use weeding::day::{GardenSetup, Moving, Stage};

use super::easel::Dab;
use super::{Scene, beds};
use crate::graphics::Depth;
use crate::graphics::theme::color;
use crate::modes::farm::day::in_world;
use crate::modes::farm::widgets::crop_icon;

/// Of `fx/night`, whose hole is then about two plots across and whose edges are off any screen.
const NIGHT_SIZE: f32 = 28.0;
const PILL_LENGTH: f32 = 48.0;

pub(super) fn paint(scene: &Scene, setup: &GardenSetup, dabs: &mut Vec<Dab>) {
    if setup.twists.night {
        night(scene, dabs);
    }
    if let Some(moving) = scene.run.day.garden().moving() {
        links(scene, setup, moving, dabs);
    }
}

fn night(scene: &Scene, dabs: &mut Vec<Dab>) {
    dabs.push(Dab::new("fx/night", Depth::Boss, scene.run.circle()).sized(NIGHT_SIZE));
    let beds = scene.run.day.garden().beds().iter();
    for bed in beds.filter(|bed| matches!(bed.stage, Stage::Ripe | Stage::Lit)) {
        let at = in_world(bed.at);
        dabs.push(Dab::new("fx/halo", Depth::Circle, at).sized(1.1 * scene.scale));
        dabs.push(beds::eager(scene, bed.crop, at).at_depth(Depth::Air));
    }
}

/// The plan's links as they would be with the bed put down under the circle.
fn links(scene: &Scene, setup: &GardenSetup, moving: Moving, dabs: &mut Vec<Dab>) {
    let day = &scene.run.day;
    let place = |spot| in_world(day.board().place_of(spot));
    let under = day.board().spot_at(day.circle());
    let mut plan = setup.plan.clone();
    if let Moving::Carrying(bed) = moving {
        let fits = setup.ground.is_free(under) && plan.crop_at(under).is_none();
        let crop = Dab::new(crop_icon(plan.0[bed].crop), Depth::Air, scene.run.circle());
        dabs.push(crop.sized(scene.scale).faded(if fits { 1.0 } else { 0.5 }));
        dabs.push(
            scene
                .spotlight(place(plan.0[bed].at), color::DARKNESS)
                .faded(0.6),
        );
        if fits {
            plan.0[bed].at = under;
        }
    }
    dabs.push(
        Dab::new("fx/plot", Depth::Ground, place(under))
            .sized(scene.scale)
            .tinted(color::REWARD)
            .faded(0.6),
    );
    for step in plan.arrows(&setup.ground) {
        let (from, to) = (place(step.from), place(step.to));
        let angle = (to - from).to_angle();
        let fuse = Dab::new("fx/pill", Depth::Coins, from.midpoint(to)).turned(angle);
        dabs.push(
            fuse.stretched(Vec2::new(from.distance(to) / PILL_LENGTH, 0.6))
                .tinted(color::STAGE_LINK),
        );
        if plan.is_link(&setup.ground, step.to) {
            dabs.push(Dab::new("fx/link_arrow", Depth::Particles, from.midpoint(to)).turned(angle));
        }
    }
    let links = plan.longest_chain(&setup.ground).len() as u32;
    let middle = in_world(default());
    dabs.push(Dab::new(
        "icons/chain",
        Depth::Numbers,
        middle - Vec2::X * 30.0,
    ));
    dabs.push(Dab::lettering(scene.words.count(links), middle + Vec2::X * 30.0).sized(2.2));
}
