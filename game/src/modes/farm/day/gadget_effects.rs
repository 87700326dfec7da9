//! Shows how far each act of a contraption reached.

use bevy::prelude::*;
use weeding::day::{Event, Reach};
use weeding::{Gadget, Point};

use super::effects::speck;
use super::gadgets::altitude;
use super::run::Run;
use super::{Happened, Showing, in_world};
use crate::graphics::theme::{color, material};
use crate::graphics::{Particle, Particles, Shake};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, react.in_set(Showing));
}

/// What flies off it.
fn spray(gadget: Gadget) -> (&'static str, Color) {
    match gadget {
        Gadget::Sprinkler | Gadget::RainCloud => ("fx/drop", material::WATER),
        Gadget::Goat | Gadget::Scythe => ("fx/leaf", material::FOLIAGE),
        Gadget::Scarecrow => ("fx/chip", material::STRAW),
        Gadget::SporeChain => ("fx/spark", material::MUSHROOM.lighter(0.25)),
        Gadget::QuakeBoots | Gadget::Tractor | Gadget::Grandpa => ("fx/chip", material::DUST),
        Gadget::Beehive | Gadget::TrufflePig | Gadget::Butterfly => ("fx/spark", material::SPARK),
        Gadget::PoppingBurrs => ("fx/spark", material::BURR.lighter(0.15)),
        Gadget::Lemonade => ("fx/drop", material::SPARK),
        Gadget::Windmill => ("fx/gust", color::TINT_NONE),
        Gadget::GiantPumpkin => ("fx/chip", material::MUSHROOM.mix(&material::SPARK, 0.5)),
    }
}

fn react(
    mut happened: MessageReader<Happened>,
    mut particles: Particles,
    mut shake: ResMut<Shake>,
    run: Res<Run>,
) {
    let side = 2.0 * run.day.board().half_side() as f32;
    for &Happened(event) in happened.read() {
        let Event::Worked { gadget, at, reach } = event else {
            continue;
        };
        let (sprite, color) = spray(gadget);
        let model = speck(at, color);
        match (gadget, reach) {
            (Gadget::Goat | Gadget::Beehive, _) => {
                particles.burst(
                    sprite,
                    1,
                    120.0,
                    Particle {
                        seconds: 0.3,
                        ..model
                    },
                );
            }
            (Gadget::Scythe, Reach::Round(radius)) => {
                let full = radius as f32 / 62.0;
                let blade = Particle {
                    scale: (0.8 * full, full),
                    seconds: 0.35,
                    spin: -18.0,
                    ..speck(at, material::PUFF.with_alpha(0.5))
                };
                particles.one("fx/slash", blade);
            }
            (_, Reach::Round(radius)) => {
                let is_big = matches!(gadget, Gadget::QuakeBoots | Gadget::GiantPumpkin);
                // The small ones come several times a second, so they are faint.
                let ring = color.with_alpha(if is_big { 0.9 } else { 0.4 });
                particles.ring(
                    radius as f32,
                    Particle {
                        seconds: 0.35,
                        ..speck(at, ring)
                    },
                );
                particles.burst(
                    sprite,
                    if is_big { 14 } else { 2 },
                    1.4 * radius as f32,
                    model,
                );
                shake.at_least(if is_big { 8.0 } else { 0.0 });
            }
            (_, Reach::Row) => {
                for drop in 1..=12 {
                    let seconds = 0.45;
                    let lift = particles.between(120.0, 260.0);
                    let velocity = Vec2::new(side * drop as f32 / 12.0 / seconds, lift);
                    particles.one(
                        sprite,
                        Particle {
                            velocity,
                            gravity: 2.0 * lift / seconds,
                            seconds,
                            scale: (1.0, 1.4),
                            ..model
                        },
                    );
                }
            }
            (_, Reach::From(from)) => {
                leap(
                    &mut particles,
                    sprite,
                    in_world(from) + Vec2::Y * altitude(gadget),
                    model,
                );
            }
            (_, Reach::Board) => {
                for lane in -2..=2 {
                    let start = Point::new(
                        at.x - f64::from(particles.between(0.0, 90.0)),
                        f64::from(side) * f64::from(lane) / 5.5,
                    );
                    let gust = Particle {
                        velocity: Vec2::X * -side / 0.8,
                        seconds: 0.8,
                        scale: (1.3, 1.8),
                        ..speck(start, color)
                    };
                    particles.one(sprite, gust);
                }
            }
            (_, Reach::Spot) => particles.burst(sprite, 7, 210.0, model),
        }
    }
}

/// A trail of specks that runs from there to the model's place.
fn leap(particles: &mut Particles, sprite: &str, from: Vec2, model: Particle) {
    for speck in 0..4 {
        let start = from.lerp(model.at, speck as f32 / 4.0);
        particles.one(
            sprite,
            Particle {
                at: start,
                home: Some(model.at),
                seconds: 0.3,
                scale: (1.2, 0.8),
                ..model
            },
        );
    }
}
