//! What keepsakes leave on the board: bubbles, eggs, and pests that weed for the player.

use bevy::prelude::*;

use super::Scene;
use super::easel::Dab;
use crate::graphics::Depth;
use crate::graphics::theme::color;
use crate::modes::farm::day::in_world;
use crate::modes::farm::widgets::pest_icon;

const BADGE: Vec2 = Vec2::new(0.0, 44.0);

pub(super) fn paint(scene: &Scene, dabs: &mut Vec<Dab>) {
    let day = &scene.run.day;
    let scale = scene.scale;
    for plant in day.board().plants().iter().filter(|it| it.has_bubble) {
        let at = in_world(plant.at);
        let bubble = Dab::new("fx/bubble", Depth::Bars, at).sized(1.25 * scale);
        dabs.push(bubble.squashed(0.04 * scene.wave(1.0, at)));
    }
    for &spot in day.garden().eggs() {
        let at = in_world(day.board().place_of(spot));
        dabs.push(Dab::new("fx/halo", Depth::Ground, at).sized(0.7 * scale));
        dabs.push(Dab::standing("features/egg", at, scale).turned(0.1 * scene.wave(2.0, at)));
    }
    for convert in day.garden().converts() {
        let at = in_world(convert.at);
        let hop = Vec2::Y * 8.0 * scene.wave(3.0, Vec2::ZERO).abs();
        dabs.push(scene.spotlight(at, color::PROGRESS).sized(0.7));
        dabs.push(
            Dab::standing(pest_icon(convert.pest), at + hop, 0.8 * scale).at_depth(Depth::Visitors),
        );
        dabs.push(
            Dab::new("keepsakes/dog_whistle", Depth::Visitors, at + BADGE * scale)
                .sized(0.5 * scale),
        );
    }
    let frozen = day
        .garden()
        .visitors()
        .iter()
        .filter(|_| day.garden().is_frozen());
    for at in frozen.map(|visitor| in_world(visitor.at)) {
        let bell = Dab::new(
            "keepsakes/dinner_bell",
            Depth::Warnings,
            at + Vec2::splat(28.0) * scale,
        );
        dabs.push(bell.sized(0.5 * scale).turned(0.3 * scene.wave(3.0, at)));
    }
}
