//! The living homestead behind the title and the ending.

use art::backdrop::{Backdrop, Hour, SAILS_SIZE, Stages, WINDMILL_HUB};
use bevy::prelude::*;

use crate::core::{Screen, Step};
use crate::graphics::{CurrentBackdrop, Depth, Sprites};
use crate::services::viewport::Viewport;
use crate::state::Story;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, live.in_set(Step::Show));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
    Everyday,
    Celebration,
}

/// Somebody or something that stands in the yard.
struct Resident {
    sprite: &'static str,
    /// From the middle of its picture down to its feet.
    drop: f32,
    at: Vec2,
    life: Life,
}

const GRANDPA: Resident = Resident {
    sprite: "people/grandpa",
    drop: 178.0,
    at: Vec2::new(-372.0, -340.0),
    life: Life::Stands {
        pace: 1.8,
        size: 0.65,
    },
};
const CHEERING_GRANDPA: Resident = Resident {
    sprite: "people/grandpa_cheer",
    life: Life::Stands {
        pace: 6.0,
        size: 0.65,
    },
    ..GRANDPA
};
const HENS: [Resident; 2] = [
    Resident {
        sprite: "animals/hen_stand",
        drop: 25.0,
        at: Vec2::new(195.0, -345.0),
        life: Life::Hops {
            floor: -345.0,
            pace: 2.3,
        },
    },
    Resident {
        sprite: "animals/hen_peck",
        drop: 25.0,
        at: Vec2::new(425.0, -348.0),
        life: Life::Stands {
            pace: 7.0,
            size: 1.0,
        },
    },
];
const WEEDS: [Resident; 3] = [
    Resident {
        sprite: "plants/weed",
        drop: 30.0,
        at: Vec2::new(-170.0, -342.0),
        life: Life::Hops {
            floor: -342.0,
            pace: 3.1,
        },
    },
    Resident {
        sprite: "plants/mushroom",
        drop: 30.0,
        at: Vec2::new(280.0, -348.0),
        life: Life::Stands {
            pace: 2.6,
            size: 0.9,
        },
    },
    Resident {
        sprite: "plants/burr",
        drop: 30.0,
        at: Vec2::new(-95.0, -345.0),
        life: Life::Stands {
            pace: 3.3,
            size: 1.0,
        },
    },
];
/// Each with where it starts, and its speed.
const CLOUDS: [(&str, Vec2, f32); 3] = [
    ("farm/cloud1", Vec2::new(-480.0, 262.0), 7.0),
    ("farm/cloud2", Vec2::new(290.0, 300.0), 4.0),
    ("farm/cloud2", Vec2::new(-1000.0, 215.0), 10.0),
];

#[derive(Component)]
enum Life {
    Sails,
    Cloud {
        speed: f32,
        start: f32,
    },
    /// Breathes and rocks on the spot.
    Stands {
        pace: f32,
        size: f32,
    },
    Hops {
        floor: f32,
        pace: f32,
    },
}

/// For as long as the screen that is being entered shows.
pub(crate) fn populate(
    In(occasion): In<Occasion>,
    mut commands: Commands,
    sprites: Res<Sprites>,
    (screen, story): (Res<State<Screen>>, Res<Story>),
    mut current_backdrop: ResMut<CurrentBackdrop>,
) {
    let ending = occasion == Occasion::Celebration;
    let stages = Stages::of(&story.homestead);
    let hour = if ending { Hour::Sunset } else { Hour::Morning };
    current_backdrop.set_if_neq(CurrentBackdrop(Some(Backdrop::Mending(stages, hour))));
    let mut add = |name: &str, drop: f32, at: Vec3, life: Life| {
        let sprite = sprites.posed(sprites.pose(name, drop), Color::WHITE);
        commands.spawn((
            sprite,
            Transform::from_translation(at),
            life,
            DespawnOnExit(*screen.get()),
        ));
    };
    let hub = Vec2::new(WINDMILL_HUB.0, -WINDMILL_HUB.1);
    if stages.mill_turns() {
        add(
            "farm/windmill_sails",
            0.0,
            Depth::Standing.at(hub),
            Life::Sails,
        );
    }
    let mut residents = Vec::from(HENS);
    if ending {
        residents.push(CHEERING_GRANDPA);
    } else {
        residents.push(GRANDPA);
        // Once the last weed is pulled, they leave the yard.
        residents.extend(WEEDS.into_iter().filter(|_| !story.finale.won));
        for (sprite, start, speed) in CLOUDS {
            add(
                sprite,
                0.0,
                Depth::Ground.at(start),
                Life::Cloud {
                    speed,
                    start: start.x,
                },
            );
        }
    }
    for Resident {
        sprite,
        drop,
        at,
        life,
    } in residents
    {
        add(sprite, drop, Depth::Standing.at(at), life);
    }
}

fn live(mut living: Query<(&Life, &mut Transform)>, viewport: Res<Viewport>, time: Res<Time>) {
    let now = time.elapsed_secs_wrapped();
    for (life, mut transform) in &mut living {
        match *life {
            Life::Sails => {
                transform.rotation = Quat::from_rotation_z(-0.5 * now);
                transform.scale = Vec3::splat(SAILS_SIZE);
            }
            Life::Cloud { speed, start } => {
                let span = viewport.world().x + 240.0;
                transform.translation.x =
                    (start + speed * now + span / 2.0).rem_euclid(span) - span / 2.0;
            }
            Life::Stands { pace, size } => {
                transform.scale = Vec3::new(size, size * (1.0 + 0.012 * (pace * now).sin()), 1.0);
                transform.rotation = Quat::from_rotation_z(0.015 * (0.5 * pace * now).sin());
            }
            Life::Hops { floor, pace } => {
                transform.translation.y = floor + 45.0 * ((pace * now).sin() - 0.75).max(0.0);
            }
        }
    }
}
