//! Shows a list of sprites for one frame, reusing the entities of the last.

use std::borrow::Cow;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::graphics::theme::color;
use crate::graphics::{Depth, Sprites};
use crate::modes::farm::day::for_today;

/// From a plot's centre down to where a plant stands, and from its picture's centre down to there.
const FOOT: f32 = 26.0;
const FOOT_IN_PICTURE: f32 = 30.0;
/// Of two dabs in one place, the later is in front.
const ORDER_STEP: f32 = 5e-5;

/// One sprite, or one line of lettering.
pub(super) struct Dab {
    subject: Subject,
    at: Vec2,
    depth: Depth,
    scale: Vec2,
    angle: f32,
    color: Color,
    drop: f32,
}

enum Subject {
    Sprite(Cow<'static, str>),
    Lettering(String),
}

impl Dab {
    pub(super) fn new(name: impl Into<Cow<'static, str>>, depth: Depth, at: Vec2) -> Self {
        Self::of(Subject::Sprite(name.into()), depth, at)
    }

    pub(super) fn lettering(text: String, at: Vec2) -> Self {
        Self::of(Subject::Lettering(text), Depth::Numbers, at)
    }

    /// On a plot, as a plant stands: it grows and sways about its foot.
    pub(super) fn standing(name: impl Into<Cow<'static, str>>, plot: Vec2, scale: f32) -> Self {
        let foot = plot - Vec2::Y * FOOT * scale;
        Self::new(name, Depth::Standing, foot)
            .footed(FOOT_IN_PICTURE)
            .sized(scale)
    }

    /// A bar of this length, filled to a share from the left.
    pub(super) fn bar(at: Vec2, length: f32, share: f32, fill: Color) -> [Self; 2] {
        const PILL: Vec2 = Vec2::new(48.0, 12.0);
        let filled = Vec2::new((length - 4.0) * share.max(0.06), 6.0);
        let middle = at + Vec2::X * (filled.x + 4.0 - length) / 2.0;
        [
            (at, Vec2::new(length, 10.0), color::OUTLINE),
            (middle, filled, fill),
        ]
        .map(|(at, size, color)| {
            Self::new("fx/pill", Depth::Bars, at)
                .stretched(size / PILL)
                .tinted(color)
        })
    }

    fn of(subject: Subject, depth: Depth, at: Vec2) -> Self {
        Self {
            subject,
            at,
            depth,
            scale: Vec2::ONE,
            angle: 0.0,
            color: color::TINT_NONE,
            drop: 0.0,
        }
    }

    /// It turns and grows about a point this far below its picture's centre.
    pub(super) fn footed(self, drop: f32) -> Self {
        Self { drop, ..self }
    }

    pub(super) fn sized(self, factor: f32) -> Self {
        self.stretched(Vec2::splat(factor))
    }

    pub(super) fn stretched(mut self, factors: Vec2) -> Self {
        self.scale *= factors;
        self
    }

    /// Wider and lower, or for a negative amount the reverse.
    pub(super) fn squashed(self, amount: f32) -> Self {
        self.stretched(Vec2::new(1.0 + amount, 1.0 - amount))
    }

    /// For a picture that faces right.
    pub(super) fn facing(self, way: f32) -> Self {
        self.stretched(Vec2::new(1.0_f32.copysign(way), 1.0))
    }

    pub(super) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(super) fn tinted(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub(super) fn faded(self, alpha: f32) -> Self {
        let color = self.color.with_alpha(alpha.clamp(0.0, 1.0));
        Self { color, ..self }
    }

    pub(super) fn at_depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }
}

#[derive(Component)]
pub(super) struct Painted;

#[derive(SystemParam)]
pub(super) struct Easel<'w, 's> {
    commands: Commands<'w, 's>,
    sprites: Res<'w, Sprites>,
    painted: Query<
        'w,
        's,
        (
            Entity,
            &'static mut Sprite,
            &'static mut Anchor,
            &'static mut Transform,
        ),
        With<Painted>,
    >,
}

impl Easel<'_, '_> {
    pub(super) fn show(&mut self, dabs: Vec<Dab>) {
        let mut spare = self.painted.iter_mut();
        let mut order = 0.0;
        for dab in dabs {
            let poses = match &dab.subject {
                Subject::Sprite(name) => vec![(self.sprites.pose(name, dab.drop), 0.0)],
                Subject::Lettering(text) => self.sprites.lettering(text),
            };
            for (pose, along) in poses {
                order += ORDER_STEP;
                let (sprite, anchor, _) = self.sprites.posed(pose, dab.color);
                let transform = Transform {
                    translation: dab.depth.at(dab.at) + Vec3::new(along * dab.scale.x, 0.0, order),
                    rotation: Quat::from_rotation_z(dab.angle),
                    scale: dab.scale.extend(1.0),
                };
                if let Some((_, mut old_sprite, mut old_anchor, mut old_transform)) = spare.next() {
                    *old_sprite = sprite;
                    *old_anchor = anchor;
                    *old_transform = transform;
                } else {
                    self.commands
                        .spawn((Painted, sprite, anchor, transform, for_today()));
                }
            }
        }
        for (entity, ..) in spare {
            self.commands.entity(entity).despawn();
        }
    }
}
