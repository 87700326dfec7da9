//! Particles, shakes and light for what happens on the board.

use bevy::prelude::*;
use weeding::day::{Blow, Event, GardenEvent};
use weeding::{Kind, Point};

use super::boss_card::Foe;
use super::coins::COIN_SCALE;
use super::hud::Purse;
use super::plants::BOSS_FALL;
use super::run::{DUSK, Phase, Run};
use super::{Happened, Showing, in_world};
use crate::core::{Screen, Step};
use crate::graphics::theme::{color, material};
use crate::graphics::{BackdropSprite, Particle, Particles, Shake};
use crate::services::viewport::Viewport;
use crate::ui::bounds;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Timing>();
    app.add_systems(Update, (react, land_boss).in_set(Showing));
    app.add_systems(Update, dim_toward_dusk.in_set(Step::Show));
}

const STOMP_SHAKE: f32 = 3.5;
const MISSED_STOMP_SHAKE: f32 = 1.5;
const VICTORY_SHAKE: f32 = 11.0;
const LANDING_SHAKE: f32 = 12.0;

/// Thrown up by a sprout.
const SOIL: Particle = Particle {
    scale: (0.5, 0.3),
    seconds: 0.3,
    ..Particle::PLAIN
};
const STOMP_RING: Particle = Particle {
    seconds: 0.3,
    ..Particle::PLAIN
};
const BOOT: Particle = Particle {
    seconds: 0.2,
    scale: (1.05, 0.72),
    velocity: Vec2::new(0.0, -120.0),
    ..Particle::PLAIN
};
const CRITICAL_SPARK: Particle = Particle {
    seconds: 0.35,
    ..Particle::PLAIN
};
const PULL_PUFF: Particle = Particle {
    scale: (0.7, 1.7),
    seconds: 0.25,
    ..Particle::PLAIN
};
const ANT_PUFF: Particle = Particle {
    scale: (0.4, 1.0),
    seconds: 0.3,
    ..Particle::PLAIN
};
const FLYING_CROWN: Particle = Particle {
    velocity: Vec2::new(130.0, 520.0),
    gravity: 1100.0,
    spin: -7.0,
    seconds: 1.2,
    scale: (1.4, 1.4),
    ..Particle::PLAIN
};
const TOPPLING_KING: Particle = Particle {
    velocity: Vec2::new(-40.0, 300.0),
    gravity: 330.0,
    spin: 1.6,
    seconds: 2.6,
    scale: (1.2, 1.9),
    ..Particle::PLAIN
};
const BOSS_DEBRIS: Particle = Particle {
    scale: (1.5, 0.9),
    seconds: 0.9,
    ..Particle::PLAIN
};
const CONFETTI: Particle = Particle {
    seconds: 1.0,
    ..Particle::PLAIN
};
const LEAVING_PUFF: Particle = Particle {
    scale: (1.5, 2.6),
    ..Particle::PLAIN
};
const LANDING_PUFF: Particle = Particle {
    scale: (1.0, 1.8),
    ..Particle::PLAIN
};

/// The light starts to go this many seconds before dusk.
const EVENING: f32 = 3.0;
/// Steel boots, or a quick story speed, stomp faster than a bright ring may flash.
const MIN_RING_GAP: f32 = 1.0 / 3.0;

/// On the game's clock.
#[derive(Resource, Default)]
pub(crate) struct Timing {
    last_ring_at: f32,
    boss_lands_at: Option<f32>,
}

fn debris(kind: Kind) -> (&'static str, Color) {
    match kind {
        Kind::Weed => ("fx/leaf", material::FOLIAGE.lighter(0.1)),
        Kind::Burr => ("fx/leaf", material::BURR),
        Kind::Mushroom => ("fx/chip", material::MUSHROOM),
        Kind::Anthill => ("fx/chip", material::DUST),
        Kind::Stump => ("fx/chip", material::WOOD),
        Kind::Golden => ("fx/spark", material::SPARK),
    }
}

pub(super) fn speck(at: Point, color: Color) -> Particle {
    Particle::PLAIN.placed(at, color)
}

impl Particle {
    pub(super) fn placed(self, at: Point, color: Color) -> Self {
        Self {
            at: in_world(at),
            color,
            ..self
        }
    }
}

fn react(
    mut happened: MessageReader<Happened>,
    (mut particles, mut shake): (Particles, ResMut<Shake>),
    (run, viewport): (Res<Run>, Res<Viewport>),
    purse: Query<(&ComputedNode, &UiGlobalTransform), With<Purse>>,
    (time, mut timing): (Res<Time>, ResMut<Timing>),
) {
    let home = purse.single().ok().map(|(node, transform)| {
        viewport.pixel_to_world(bounds(node, transform, &viewport).center())
    });
    // In the world, so that they pass behind the cards and hide no word.
    let to_purse = |at: Point, scale: f32, seconds: f32| Particle {
        home,
        seconds,
        scale: (scale, 1.3 * scale),
        velocity: Vec2::Y * 260.0,
        ..speck(at, color::TINT_NONE)
    };
    let mut coins_sent = 0;
    let mut is_leap = false;
    for &Happened(event) in happened.read() {
        match event {
            Event::Sprouted { at, .. } => {
                particles.burst(
                    "fx/chip",
                    1,
                    70.0,
                    SOIL.placed(at - Point::new(0.0, 20.0), material::DUST),
                );
            }
            // A Leap has a show of its own.
            Event::Garden(GardenEvent::Leapt { .. }) => is_leap = true,
            Event::Stomped { .. } if std::mem::take(&mut is_leap) => {}
            Event::Stomped { at, hits } => {
                if time.elapsed_secs() - timing.last_ring_at >= MIN_RING_GAP {
                    timing.last_ring_at = time.elapsed_secs();
                    particles.ring(
                        run.day.setup().kit.stomp_radius as f32,
                        STOMP_RING.placed(at, material::PUFF),
                    );
                }
                let boot = BOOT.placed(at + Point::new(0.0, 36.0), color::TINT_NONE);
                particles.one("fx/boot", boot);
                shake.at_least(if hits > 0 {
                    STOMP_SHAKE
                } else {
                    MISSED_STOMP_SHAKE
                });
            }
            Event::Hit {
                at, critical: true, ..
            } => {
                particles.burst(
                    "fx/spark",
                    3,
                    170.0,
                    CRITICAL_SPARK.placed(at, material::SPARK),
                );
            }
            Event::Hit {
                at,
                blow: Blow::Peck,
                ..
            } => particles.burst("fx/leaf", 1, 110.0, speck(at, material::FOLIAGE)),
            Event::Pulled { kind, at, .. } | Event::Crushed { kind, at } => {
                let (sprite, color) = debris(kind);
                particles.one(
                    "fx/puff",
                    PULL_PUFF.placed(at, material::PUFF.with_alpha(0.7)),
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
                particles.one("fx/puff", ANT_PUFF.placed(at, material::DUST));
            }
            Event::BossBeaten { kind, seeds, king } => {
                if king {
                    particles.one(
                        &format!("{}_hurt", Foe::of(&run, kind, king).sprite()),
                        TOPPLING_KING.placed(Point::CENTRE, color::TINT_NONE),
                    );
                }
                let centre = Point::CENTRE;
                let (sprite, color) = debris(kind);
                particles.one("icons/crown", FLYING_CROWN.placed(centre, color::TINT_NONE));
                if seeds.get() > 0 {
                    particles.one("icons/seed", to_purse(centre, 1.0, 1.1));
                }
                particles.ring(260.0, speck(centre, material::SPARK));
                particles.burst(sprite, 18, 380.0, BOSS_DEBRIS.placed(centre, color));
                for color in [
                    material::SPARK,
                    material::CONFETTI_BLUE,
                    material::CONFETTI_RED,
                ] {
                    particles.burst("fx/confetti", 8, 420.0, CONFETTI.placed(centre, color));
                }
                shake.at_least(VICTORY_SHAKE);
            }
            Event::BossLeft => particles.burst(
                "fx/puff",
                8,
                120.0,
                LEAVING_PUFF.placed(Point::CENTRE, material::PUFF),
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
        particles.ring(200.0, speck(foot, color::DANGER));
        particles.burst(
            "fx/puff",
            10,
            200.0,
            LANDING_PUFF.placed(foot, material::DUST),
        );
        shake.at_least(LANDING_SHAKE);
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
            _ if run.day.is_in_gloom() => 1.0,
            _ if run.day.is_triumph() => 0.0,
            _ => 0.4 * (1.0 - run.day.breath() as f32 / EVENING).max(0.0),
        },
        (Screen::Summary | Screen::Results, _) => 1.0,
        _ => 0.0,
    };
    backdrop.color = if darkness > 0.0 {
        color::TINT_NONE.mix(&color::TINT_DUSK, darkness)
    } else {
        color::TINT_NONE
    };
}
