//! A chain: bursts that travel along their plots, the count of links, and the pay.

use bevy::prelude::*;
use weeding::day::{GardenEvent, Link};
use weeding::garden::Crop;
use weeding::{Coins, Point};

use super::easel::Dab;
use super::{Scene, color_of};
use crate::graphics::theme::color;
use crate::graphics::{Depth, arch, spring};
use crate::modes::farm::day::{BOARD_CENTRE, in_world};
use crate::modes::farm::widgets::crop_icon;

/// In seconds: to cross one plot of a line, and to reach a neighbour.
const LINE_STEP: f32 = 0.04;
const THROW: f32 = 0.16;
/// Of a throw, between two peas.
const PEA_GAP: f32 = 0.2;
const GLOW_SECONDS: f32 = 0.55;
const BLAST_SECONDS: f32 = 0.3;
/// Of `fx/pill`, to back one letter.
const PLATE: Vec2 = Vec2::new(0.29, 2.6);
const PAY_SECONDS: f32 = 1.4;
/// The count stops growing at this many links.
const LARGEST_COUNT: u32 = 8;
/// Keeps a count, and the pay, on the board.
const MARGIN: Vec2 = Vec2::new(90.0, 60.0);

pub(super) fn paint(scene: &Scene, dabs: &mut Vec<Dab>) {
    for (event, age) in scene.recent.all() {
        match event {
            GardenEvent::Burst { link, at, .. } if age < BLAST_SECONDS => {
                blast(scene, link, at, age, dabs);
            }
            GardenEvent::Swept {
                link,
                from,
                to,
                number,
            } => {
                sweep(scene, link, [from, to].map(in_world), number, age, dabs);
            }
            _ => {}
        }
    }
    // One figure at a time, however many chains overlap.
    let latest = scene
        .recent
        .all()
        .rev()
        .find_map(|(event, age)| match event {
            GardenEvent::Burst { at, number, .. } => Some((at, number, None, age)),
            GardenEvent::ChainPaid { at, links, pay } => Some((at, links, Some(pay), age)),
            _ => None,
        });
    if let Some((at, links, pay, age)) = latest {
        count(scene, at, links, pay, age, dabs);
    }
}

fn blast(scene: &Scene, link: Link, at: Point, age: f32, dabs: &mut Vec<Dab>) {
    let through = age / BLAST_SECONDS;
    let at = in_world(at);
    let rays = Dab::new("fx/shine", Depth::Particles, at).tinted(color_of(link));
    dabs.push(
        rays.sized(scene.scale * (0.8 + 1.2 * through))
            .turned(through)
            .faded(2.0 - 2.0 * through),
    );
    let name = match link {
        Link::Crop(crop) | Link::Echo(crop, _) => crop_icon(crop),
        Link::Egg => "features/egg".into(),
        Link::Puffball => "pests/puffball_wet".into(),
        Link::AppleTree => return,
    };
    let body = Dab::new(name, Depth::Particles, at).sized(scene.scale * (1.3 + through));
    dabs.push(body.faded(1.0 - through));
}

fn sweep(
    scene: &Scene,
    link: Link,
    [from, to]: [Vec2; 2],
    number: u32,
    age: f32,
    dabs: &mut Vec<Dab>,
) {
    let is_line = link.crop().is_some_and(Crop::bursts_in_lines);
    let step = if is_line { LINE_STEP } else { THROW };
    let is_pea = link.crop() == Some(Crop::Pea);
    let flown = age / step - (number - 1) as f32 * if is_pea { PEA_GAP } else { 1.0 };
    let since_hit = (flown - 1.0) * step;
    let angle = (to - from).to_angle();
    if (0.0..1.0).contains(&flown) {
        let at = from.lerp(to, flown);
        dabs.push(match link {
            Link::AppleTree => Dab::new(
                "features/apple",
                Depth::Particles,
                at + Vec2::Y * 30.0 * arch(flown),
            )
            .sized(1.3 * scene.scale),
            _ if is_pea => Dab::new("fx/disc", Depth::Air, at)
                .sized(0.4 * scene.scale)
                .tinted(color_of(link)),
            Link::Crop(crop) | Link::Echo(crop, _) if is_line => {
                Dab::new(crop_icon(crop), Depth::Particles, at)
                    .sized(scene.scale)
                    .turned(age * 24.0)
            }
            _ => Dab::new("fx/streak", Depth::Particles, at)
                .sized(scene.scale)
                .turned(angle)
                .tinted(color_of(link)),
        });
    } else if (0.0..GLOW_SECONDS).contains(&since_hit) {
        let left = 1.0 - since_hit / GLOW_SECONDS;
        let trail = Dab::new("fx/streak", Depth::Coins, from.lerp(to, 0.8))
            .turned(angle)
            .tinted(color_of(link));
        dabs.push(trail.stretched(Vec2::new(1.5, 1.5 * left * left) * scene.scale));
        if !scene.prefs.reduced_effects {
            let glow = Dab::new("fx/plot", Depth::Ground, to).sized(scene.scale);
            dabs.push(glow.tinted(color_of(link)).faded(0.85 * left));
        }
    }
}

fn count(scene: &Scene, at: Point, links: u32, pay: Option<Coins>, age: f32, dabs: &mut Vec<Dab>) {
    let inside = Vec2::splat(scene.run.day.board().half_side() as f32) - MARGIN;
    let at = in_world(at).clamp(BOARD_CENTRE - inside, BOARD_CENTRE + inside);
    let fade = (6.0 * (1.0 - age / PAY_SECONDS)).clamp(0.0, 1.0);
    let size =
        (1.3 + 0.17 * links.min(LARGEST_COUNT) as f32) * (1.0 + 0.4 * arch(age / 0.15)) * fade;
    let rise = Vec2::Y * (22.0 + 14.0 * age);
    if links > 1 {
        let beside = Vec2::X * 15.0 * size;
        dabs.push(Dab::new("icons/chain", Depth::Numbers, at + rise - beside).sized(0.45 * size));
        dabs.push(
            Dab::lettering(scene.words.count(links), at + rise + beside)
                .sized(size)
                .tinted(color::TEXT_ON_COLOR),
        );
    }
    if let Some(pay) = pay {
        let text = scene.words.about("number-gain", &scene.words.coins(pay));
        let at = at + rise - Vec2::Y * 26.0 * size;
        let size = 1.5 * spring(age / 0.2) * fade;
        // Gold letters would be lost in the shower of coins.
        let plate = Vec2::new(PLATE.x * (text.chars().count() + 2) as f32, PLATE.y);
        dabs.push(
            Dab::new("fx/pill", Depth::Numbers, at)
                .stretched(plate * size)
                .tinted(color::OUTLINE)
                .faded(0.85),
        );
        dabs.push(Dab::lettering(text, at).tinted(color::REWARD).sized(size));
    }
}
