//! Leaves, sparks, rings and flying coins: in the world, or over the interface.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use weeding::Rng;

use super::sprites::Sprites;
use super::{Depth, Layer};
use crate::core::{Screen, Step};
use crate::state::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Budget>();
    app.add_systems(Update, fly.in_set(Step::Draw));
}

const MAX_PARTICLES: usize = 140;
const MAX_REDUCED: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Space {
    World,
    /// Interface units, with y down from the top left.
    Interface,
}

#[derive(Component, Clone, Copy)]
pub(crate) struct Particle {
    pub(crate) space: Space,
    pub(crate) at: Vec2,
    pub(crate) color: Color,
    pub(crate) seconds: f32,
    /// At birth and at death.
    pub(crate) scale: (f32, f32),
    /// With y up, in either space.
    pub(crate) velocity: Vec2,
    pub(crate) gravity: f32,
    pub(crate) spin: f32,
    /// It ends here, instead of fading.
    pub(crate) home: Option<Vec2>,
    pub(crate) age: f32,
}

impl Particle {
    /// What a recipe starts from.
    pub(crate) const PLAIN: Self = Self::new(Space::World, Vec2::ZERO, Color::WHITE);

    pub(crate) const fn new(space: Space, at: Vec2, color: Color) -> Self {
        Self {
            space,
            at,
            color,
            seconds: 0.6,
            scale: (1.0, 0.6),
            velocity: Vec2::ZERO,
            gravity: 0.0,
            spin: 0.0,
            home: None,
            age: 0.0,
        }
    }
}

#[derive(Resource)]
pub(crate) struct Budget {
    live: usize,
    /// For looks only: the rules never see it.
    rng: Rng,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            live: 0,
            rng: Rng::new(0),
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Particles<'w, 's> {
    commands: Commands<'w, 's>,
    budget: ResMut<'w, Budget>,
    sprites: Res<'w, Sprites>,
    prefs: Res<'w, Prefs>,
    screen: Res<'w, State<Screen>>,
}

impl Particles<'_, '_> {
    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.budget.rng.between(low.into(), high.into()) as f32
    }

    /// Does nothing when too many are alive.
    pub(crate) fn one(&mut self, sprite: &str, particle: Particle) {
        if self.room() == 0 {
            return;
        }
        self.budget.live += 1;
        let mut entity = self
            .commands
            .spawn((particle, DespawnOnExit(*self.screen.get())));
        match particle.space {
            Space::World => entity.insert((
                self.sprites.sprite(sprite),
                Transform::from_scale(Vec3::ZERO),
            )),
            Space::Interface => {
                let (image, node) = self.sprites.image(sprite, 1.0);
                let half = self.sprites.size(sprite) / 2.0;
                let node = Node {
                    position_type: PositionType::Absolute,
                    left: px(-half.x),
                    top: px(-half.y),
                    ..node
                };
                entity.insert((
                    image,
                    node,
                    UiTransform::from_scale(Vec2::ZERO),
                    Layer::Effects.z(),
                ))
            }
        };
    }

    /// Throws copies outward and up, to fall back. It leaves room for the particles that mean
    /// something.
    pub(crate) fn burst(&mut self, sprite: &str, count: usize, speed: f32, model: Particle) {
        let count = if self.prefs.reduced_effects {
            count.div_ceil(3)
        } else {
            count
        };
        for _ in 0..count.min(self.room().saturating_sub(8)) {
            let outward = Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
                * self.between(0.35, 1.0);
            let spin = self.between(-9.0, 9.0);
            let seconds = model.seconds * self.between(0.75, 1.25);
            self.one(
                sprite,
                Particle {
                    velocity: (outward + Vec2::Y * 0.55) * speed,
                    gravity: 2.8 * speed,
                    spin,
                    seconds,
                    ..model
                },
            );
        }
    }

    /// A ring that spreads to this radius.
    pub(crate) fn ring(&mut self, radius: f32, model: Particle) {
        let full = radius / 59.0;
        self.one(
            "fx/ring",
            Particle {
                scale: (0.35 * full, full),
                ..model
            },
        );
    }

    pub(crate) fn room(&self) -> usize {
        (if self.prefs.reduced_effects {
            MAX_REDUCED
        } else {
            MAX_PARTICLES
        })
        .saturating_sub(self.budget.live)
    }
}

fn fly(
    mut commands: Commands,
    mut particles: Query<(
        Entity,
        &mut Particle,
        AnyOf<(
            (&mut Transform, &mut Sprite),
            (&mut UiTransform, &mut ImageNode),
        )>,
    )>,
    mut budget: ResMut<Budget>,
    time: Res<Time>,
) {
    budget.live = 0;
    for (entity, mut particle, (in_world, in_interface)) in &mut particles {
        particle.age += time.delta_secs();
        let age = particle.age;
        let through = particle.age / particle.seconds;
        if through >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        budget.live += 1;
        let up = Vec2::new(
            1.0,
            if particle.space == Space::World {
                1.0
            } else {
                -1.0
            },
        );
        let free = particle.at
            + (particle.velocity * age - Vec2::Y * particle.gravity * age * age / 2.0) * up;
        let (at, alpha) = match particle.home {
            Some(home) => (free.lerp(home, through * through), 1.0),
            None => (free, (2.5 * (1.0 - through)).min(1.0)),
        };
        let scale = particle.scale.0.lerp(
            particle.scale.1,
            EaseFunction::CubicOut.sample_clamped(through),
        );
        let color = particle.color.with_alpha(particle.color.alpha() * alpha);
        let angle = particle.spin * age;
        if let Some((mut transform, mut sprite)) = in_world {
            *transform = Transform {
                translation: Depth::Particles.at(at),
                rotation: Quat::from_rotation_z(angle),
                scale: Vec3::splat(scale),
            };
            sprite.color = color;
        }
        if let Some((mut transform, mut image)) = in_interface {
            *transform = UiTransform {
                translation: Val2::px(at.x, at.y),
                rotation: Rot2::radians(angle),
                scale: Vec2::splat(scale),
            };
            image.color = color;
        }
    }
}
