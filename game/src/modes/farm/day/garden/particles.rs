//! Particles and shakes for what happens in the garden.

use bevy::prelude::*;
use weeding::Point;
use weeding::day::{Event, GardenEvent, Link};
use weeding::garden::{Keepsake, Pest};

use super::color_of;
use crate::graphics::theme::{color, material};
use crate::graphics::{Particle, Particles, Shake};
use crate::modes::farm::day::effects::speck;
use crate::modes::farm::day::run::Run;
use crate::modes::farm::day::{Happened, Showing};
use crate::modes::farm::keepsake_offer::keepsake_icon;
use crate::modes::farm::widgets::{crop_icon, pest_icon};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, react.in_set(Showing));
}

const LEAP_SHAKE: f32 = 6.0;
/// For a chain's first burst; each further one adds as much again as [`LINK_SHAKE`].
const BURST_SHAKE: f32 = 5.0;
const LINK_SHAKE: f32 = 0.8;
const MAX_SHAKE: f32 = 12.0;
/// A chain this long earns confetti.
const GRAND_CHAIN: u32 = 4;

const LEAP_RING: Particle = Particle {
    seconds: 0.28,
    ..Particle::PLAIN
};
const BIG_BOOT: Particle = Particle {
    seconds: 0.3,
    scale: (1.6, 1.0),
    velocity: Vec2::new(0.0, -170.0),
    ..Particle::PLAIN
};
/// Somebody who is sent packing.
const TUMBLING: Particle = Particle {
    velocity: Vec2::new(110.0, 400.0),
    gravity: 1200.0,
    spin: -8.0,
    seconds: 0.8,
    scale: (1.0, 0.8),
    ..Particle::PLAIN
};
/// A crop that is taken.
const SINKING: Particle = Particle {
    velocity: Vec2::new(0.0, -50.0),
    scale: (1.0, 0.0),
    ..Particle::PLAIN
};
const RISING: Particle = Particle {
    velocity: Vec2::new(0.0, 70.0),
    scale: (0.6, 1.2),
    seconds: 0.9,
    ..Particle::PLAIN
};

fn react(
    mut happened: MessageReader<Happened>,
    (mut particles, mut shake): (Particles, ResMut<Shake>),
    run: Res<Run>,
) {
    for &Happened(event) in happened.read() {
        let Event::Garden(event) = event else {
            continue;
        };
        let plain = |recipe: Particle, at| recipe.placed(at, color::TINT_NONE);
        match event {
            GardenEvent::Leapt { at } => {
                particles.one("fx/boot", plain(BIG_BOOT, at + Point::new(0.0, 60.0)));
                particles.ring(
                    run.day.setup().kit.stomp_radius as f32,
                    LEAP_RING.placed(at, material::SPARK),
                );
                particles.burst("fx/puff", 5, 200.0, speck(at, material::DUST));
                shake.at_least(LEAP_SHAKE);
            }
            GardenEvent::Watered { at } => {
                particles.burst("fx/drop", 6, 150.0, speck(at, material::WATER));
            }
            GardenEvent::Ripened { at, .. } => {
                particles.burst("fx/spark", 3, 130.0, speck(at, material::SPARK));
            }
            GardenEvent::Burst {
                link,
                at,
                number,
                is_prize,
            } => {
                particles.burst("fx/chip", 7, 320.0, speck(at, color_of(link)));
                if let Link::Echo(_, keepsake) = link {
                    particles.one(&keepsake_icon(keepsake), plain(RISING, at));
                }
                if is_prize {
                    particles.one("icons/ribbon", plain(RISING, at));
                }
                shake.at_least((BURST_SHAKE + LINK_SHAKE * number as f32).min(MAX_SHAKE));
            }
            GardenEvent::ChainPaid {
                links: GRAND_CHAIN..,
                at,
                ..
            } => {
                for color in [material::SPARK, material::CONFETTI_BLUE] {
                    particles.burst("fx/confetti", 8, 360.0, speck(at, color));
                }
            }
            GardenEvent::PestCame { at, .. } | GardenEvent::PestLeft { at, .. } => {
                particles.burst("fx/puff", 3, 90.0, speck(at, material::DUST));
            }
            GardenEvent::PestBeaten { pest, at } => {
                let name = match pest {
                    Pest::Mole => "pests/mole_hurt".into(),
                    Pest::Dandelion => "pests/dandelion_wet".into(),
                    Pest::Hedgehog => "icons/heart".into(),
                    Pest::Goose => "features/egg".into(),
                    _ => pest_icon(pest),
                };
                // These two leave a present, and are not sent packing.
                let is_friend = matches!(pest, Pest::Hedgehog | Pest::Goose);
                particles.one(&name, plain(if is_friend { RISING } else { TUMBLING }, at));
                particles.burst("fx/spark", 6, 220.0, speck(at, material::SPARK));
            }
            GardenEvent::PestSpoiled { pest, at } => {
                let name = if pest == Pest::Dandelion {
                    "fx/fluff"
                } else {
                    "fx/puff"
                };
                particles.burst(name, 10, 170.0, speck(at, material::PUFF));
            }
            GardenEvent::Robbed { crop, at } => {
                particles.one(&crop_icon(crop), plain(SINKING, at));
                particles.one("icons/cross", plain(RISING, at));
            }
            GardenEvent::Shrugged { at } => particles.one("keepsakes/umbrella", plain(RISING, at)),
            GardenEvent::KeepsakeWorked {
                keepsake: Keepsake::SoapDish,
                at,
            } => {
                particles.ring(45.0, speck(at, material::WATER));
            }
            GardenEvent::KeepsakeWorked { keepsake, at } => {
                particles.one(&keepsake_icon(keepsake), plain(RISING, at));
            }
            GardenEvent::GuardStirred { at, .. }
            | GardenEvent::PestStirred { at, .. }
            | GardenEvent::BedHandled { at } => {
                particles.ring(70.0, speck(at, material::SPARK));
            }
            GardenEvent::PropHit { at } => {
                particles.burst("fx/chip", 3, 220.0, speck(at, material::SHIELD));
            }
            GardenEvent::GuardDented { at, .. } => {
                particles.one("icons/check", plain(RISING, at));
                particles.burst("fx/chip", 8, 260.0, speck(at, material::SHIELD));
            }
            GardenEvent::GuardBroken { .. } => {
                particles.ring(240.0, speck(Point::CENTRE, material::SHIELD));
                particles.burst("fx/chip", 20, 420.0, speck(Point::CENTRE, material::SHIELD));
                particles.one("guards/crown", plain(TUMBLING, Point::CENTRE));
                shake.at_least(MAX_SHAKE);
            }
            _ => {}
        }
    }
}
