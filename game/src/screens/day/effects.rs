//! Particles, shakes and light for what happens on the board.

use bevy::prelude::*;
use weeding::day::{Blow, Event};
use weeding::{Kind, Point};

use super::coins::COIN_SCALE;
use super::hud::Purse;
use super::plants::BOSS_FALL;
use super::run::{DUSK, Phase};
use super::{Happened, Run, Showing, in_world};
use crate::app::Step;
use crate::look::palette::{self, CREAM, GOLD, LEAF, PLUM, RED, ROPE, SKY, TAN, WHITE};
use crate::look::{BackdropSprite, Particle, Particles, Shake, Space};
use crate::rewind::Lingering;
use crate::screens::Screen;
use crate::ui::bounds;
use crate::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<Timing>();
    app.add_systems(Update, (react, land_boss).in_set(Showing));
    app.add_systems(Update, dim_toward_dusk.in_set(Step::Show));
}

/// The light starts to go this many seconds before dusk.
const EVENING: f32 = 3.0;
/// Steel boots, or a quick story speed, stomp faster than a bright ring may flash.
const LEAST_RING_GAP: f32 = 1.0 / 3.0;

/// On the game's clock.
#[derive(Resource, Default)]
struct Timing {
    last_ring_at: f32,
    boss_lands_at: Option<f32>,
}

fn debris(kind: Kind) -> (&'static str, Color) {
    match kind {
        Kind::Weed => ("fx/leaf", LEAF.lighter(0.1)),
        Kind::Burr => ("fx/leaf", PLUM),
        Kind::Mushroom => ("fx/chip", RED),
        Kind::Anthill => ("fx/chip", TAN),
        Kind::Stump => ("fx/chip", ROPE),
        Kind::Golden => ("fx/spark", GOLD),
    }
}

pub(super) fn speck(at: Point, color: Color) -> Particle {
    Particle::new(Space::World, in_world(at), color)
}

fn react(
    mut happened: MessageReader<Happened>,
    (mut particles, mut shake): (Particles, ResMut<Shake>),
    (run, viewport): (Res<Run>, Res<Viewport>),
    purse: Query<(&ComputedNode, &UiGlobalTransform), With<Purse>>,
    (time, mut timing): (Res<Time>, ResMut<Timing>),
) {
    let home = purse
        .single()
        .ok()
        .map(|(node, transform)| bounds(node, transform, &viewport).center() / viewport.ui_scale);
    let to_purse = |at: Point, scale: f32, seconds: f32| {
        let from = viewport.world_to_pixel(in_world(at)) / viewport.ui_scale;
        Particle {
            home,
            seconds,
            scale: (scale, 1.3 * scale),
            velocity: Vec2::Y * 260.0,
            ..Particle::new(Space::Interface, from, WHITE)
        }
    };
    let mut coins_sent = 0;
    for &Happened(event) in happened.read() {
        match event {
            Event::Sprouted { at, .. } => {
                particles.burst(
                    "fx/chip",
                    1,
                    70.0,
                    Particle {
                        scale: (0.5, 0.3),
                        seconds: 0.3,
                        ..speck(at - Point::new(0.0, 20.0), TAN)
                    },
                );
            }
            Event::Stomped { at, hits } => {
                if time.elapsed_secs() - timing.last_ring_at >= LEAST_RING_GAP {
                    timing.last_ring_at = time.elapsed_secs();
                    particles.ring(
                        run.day.setup().kit.stomp_radius as f32,
                        Particle {
                            seconds: 0.3,
                            ..speck(at, CREAM)
                        },
                    );
                }
                let boot = Particle {
                    seconds: 0.2,
                    scale: (1.05, 0.72),
                    velocity: Vec2::Y * -120.0,
                    ..speck(at + Point::new(0.0, 36.0), WHITE)
                };
                particles.one("fx/boot", boot);
                shake.at_least(if hits > 0 { 3.5 } else { 1.5 });
            }
            Event::Hit {
                at, critical: true, ..
            } => {
                particles.burst(
                    "fx/spark",
                    3,
                    170.0,
                    Particle {
                        seconds: 0.35,
                        ..speck(at, GOLD)
                    },
                );
            }
            Event::Hit {
                at,
                blow: Blow::Peck,
                ..
            } => particles.burst("fx/leaf", 1, 110.0, speck(at, LEAF)),
            Event::Pulled { kind, at, .. } | Event::Crushed { kind, at } => {
                let (sprite, color) = debris(kind);
                particles.one(
                    "fx/puff",
                    Particle {
                        scale: (0.7, 1.7),
                        seconds: 0.25,
                        ..speck(at, CREAM.with_alpha(0.7))
                    },
                );
                particles.burst(
                    sprite,
                    if kind == Kind::Golden { 9 } else { 5 },
                    190.0,
                    speck(at, color),
                );
            }
            // A magnet takes many at once, and a few say it as well.
            Event::Collected { at, .. } if coins_sent < 2 => {
                coins_sent += 1;
                particles.one("icons/coin", to_purse(at, COIN_SCALE, 0.45));
            }
            Event::AntSquashed { at } | Event::CarriedOff { at } => {
                particles.one(
                    "fx/puff",
                    Particle {
                        scale: (0.4, 1.0),
                        seconds: 0.3,
                        ..speck(at, TAN)
                    },
                );
            }
            Event::BossBeaten { kind, seeds, .. } => {
                let (centre, (sprite, color)) = (Point::CENTRE, debris(kind));
                particles.one(
                    "icons/crown",
                    Particle {
                        velocity: Vec2::new(130.0, 520.0),
                        gravity: 1100.0,
                        spin: -7.0,
                        seconds: 1.2,
                        scale: (1.4, 1.4),
                        ..speck(centre, WHITE)
                    },
                );
                if seeds.get() > 0 {
                    particles.one("icons/seed", to_purse(centre, 1.0, 1.1));
                }
                particles.ring(260.0, speck(centre, GOLD));
                particles.burst(
                    sprite,
                    18,
                    380.0,
                    Particle {
                        scale: (1.5, 0.9),
                        seconds: 0.9,
                        ..speck(centre, color)
                    },
                );
                for color in [GOLD, SKY, RED] {
                    particles.burst(
                        "fx/confetti",
                        8,
                        420.0,
                        Particle {
                            seconds: 1.0,
                            ..speck(centre, color)
                        },
                    );
                }
                shake.at_least(11.0);
            }
            Event::BossLeft => particles.burst(
                "fx/puff",
                8,
                120.0,
                Particle {
                    scale: (1.5, 2.6),
                    ..speck(Point::CENTRE, CREAM)
                },
            ),
            _ => {}
        }
    }
}

/// The thud comes when the boss's picture reaches the ground.
fn land_boss(
    mut happened: MessageReader<Happened>,
    (mut particles, mut shake): (Particles, ResMut<Shake>),
    time: Res<Time>,
    mut timing: ResMut<Timing>,
) {
    if happened
        .read()
        .any(|happened| matches!(happened.0, Event::BossArrived { .. }))
    {
        timing.boss_lands_at = Some(time.elapsed_secs() + BOSS_FALL);
    }
    if timing
        .boss_lands_at
        .take_if(|&mut then| time.elapsed_secs() >= then)
        .is_some()
    {
        let foot = Point::new(0.0, -40.0);
        particles.ring(200.0, speck(foot, RED));
        particles.burst(
            "fx/puff",
            10,
            200.0,
            Particle {
                scale: (1.0, 1.8),
                ..speck(foot, TAN)
            },
        );
        shake.at_least(12.0);
    }
}

fn dim_toward_dusk(
    mut backdrop: Single<&mut Sprite, With<BackdropSprite>>,
    screen: Res<State<Screen>>,
    run: Option<Res<Run>>,
) {
    let darkness = match (screen.get(), run) {
        (Screen::Day, Some(run)) => match run.phase {
            Phase::Dusk { left } => 1.0 - 0.6 * left / DUSK,
            _ => 0.4 * (1.0 - run.day.breath() as f32 / EVENING).max(0.0),
        },
        (Screen::Summary | Screen::Results, _) => 1.0,
        _ => 0.0,
    };
    backdrop.color = if darkness > 0.0 {
        WHITE.mix(&palette::DUSK, darkness)
    } else {
        WHITE
    };
}
