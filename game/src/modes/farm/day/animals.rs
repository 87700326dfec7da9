//! Hens, crows and ants.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use weeding::day::Side;

use super::coins::COIN_SCALE;
use super::run::{Mover, Run};
use super::{Showing, for_today};
use crate::graphics::{Depth, Pose, Sprites};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (appear, animate).chain().in_set(Showing));
}

/// How high a crow flies when it is not diving at a coin.
const CRUISE: f32 = 34.0;

#[derive(Component)]
struct Animal {
    mover: Mover,
    /// Two for getting about, and one for pecking.
    poses: [Pose; 3],
    last_at: Vec2,
    /// 1 for right, -1 for left.
    facing: f32,
    height: f32,
    /// A crow's shadow, or an ant's coin.
    prop: Option<Entity>,
}

fn appear(mut commands: Commands, run: Res<Run>, sprites: Res<Sprites>, shown: Query<&Animal>) {
    let day = &run.day;
    let hens = (0..day.hens().len()).map(|index| {
        (
            Mover::Hen(index),
            ["hen_stand", "hen_step", "hen_peck"],
            None,
        )
    });
    let crows = (0..day.crows().len()).map(|index| {
        (
            Mover::Crow(index),
            ["crow_up", "crow_down", "crow_down"],
            Some("fx/shadow"),
        )
    });
    let ants = day.ants().iter().map(|ant| {
        (
            Mover::Other(ant.id),
            ["ant_a", "ant_b", "ant_a"],
            Some("icons/coin"),
        )
    });
    for (mover, names, prop) in hens
        .chain(crows)
        .chain(ants)
        .filter(|new| shown.iter().all(|animal| animal.mover != new.0))
    {
        let poses = names.map(|name| sprites.pose(&format!("animals/{name}"), 0.0));
        let mut animal = commands.spawn((sprites.posed(poses[0], Color::WHITE), for_today()));
        let owner = animal.id();
        let prop = prop.map(|name| {
            animal
                .commands()
                .spawn((sprites.sprite(name), ChildOf(owner)))
                .id()
        });
        animal.insert(Animal {
            mover,
            poses,
            last_at: Vec2::ZERO,
            facing: 1.0,
            height: CRUISE,
            prop,
        });
    }
}

fn animate(
    mut commands: Commands,
    mut animals: Query<(
        Entity,
        &mut Animal,
        &mut Transform,
        &mut Sprite,
        &mut Anchor,
    )>,
    mut props: Query<&mut Transform, Without<Animal>>,
    (run, sprites, time): (Res<Run>, Res<Sprites>, Res<Time>),
) {
    let day = &run.day;
    let now = time.elapsed_secs_wrapped();
    let beat = |per_second: f32| (now * per_second) as usize % 2;
    for (entity, mut animal, mut transform, mut sprite, mut anchor) in &mut animals {
        let ant = day
            .ants()
            .iter()
            .find(|ant| Mover::Other(ant.id) == animal.mover);
        let at = match (animal.mover, ant) {
            (Mover::Hen(index), _) => day.hens()[index].at,
            (Mover::Crow(index), _) => day.crows()[index].at,
            (_, Some(ant)) => ant.at,
            (_, None) => {
                commands.entity(entity).despawn();
                continue;
            }
        };
        let at = run.smoothed(animal.mover, at);
        let step = at - std::mem::replace(&mut animal.last_at, at);
        if step.x.abs() > 0.05 {
            animal.facing = step.x.signum();
        }
        let walk = if step == Vec2::ZERO { 0 } else { beat(9.0) };
        let (pose, translation, size, prop) = match animal.mover {
            Mover::Hen(index) => {
                let hen = &day.hens()[index];
                if hen.peck_wait.is_some() {
                    animal.facing = if hen.side == Side::Left { 1.0 } else { -1.0 };
                }
                // Her beak comes down just as the peck lands.
                let pecking = hen.peck_wait.is_some_and(|wait| {
                    wait < 0.16 || wait > day.setup().rules.hens.peck_interval - 0.06
                });
                let in_front = Depth::Standing.at(at - Vec2::Y * 34.0).z;
                let place = (at + Vec2::Y * (2.0 * walk as f32 - 2.0)).extend(in_front);
                (
                    if pecking { 2 } else { walk },
                    place,
                    day.board().scale() as f32,
                    default(),
                )
            }
            Mover::Crow(index) => {
                let goal = if day.crows()[index].coin.is_some() {
                    10.0
                } else {
                    CRUISE + 4.0 * (3.0 * now + index as f32).sin()
                };
                animal.height.smooth_nudge(&goal, 7.0, time.delta_secs());
                let shadow = Transform::from_xyz(0.0, -animal.height - 12.0, -1.0);
                (
                    beat(5.5),
                    Depth::Air.at(at + Vec2::Y * animal.height),
                    0.95,
                    shadow,
                )
            }
            _ => {
                let carried = if ant.is_some_and(|ant| ant.load.is_some()) {
                    0.8 * COIN_SCALE
                } else {
                    0.0
                };
                (
                    walk,
                    Depth::Coins.at(at),
                    1.15,
                    Transform::from_xyz(0.0, 14.0, 0.1).with_scale(Vec3::splat(carried)),
                )
            }
        };
        *transform = Transform::from_translation(translation).with_scale(Vec3::new(
            animal.facing * size,
            size,
            1.0,
        ));
        sprites.put_on(animal.poses[pose], &mut sprite, &mut anchor);
        if let Some(mut transform) = animal.prop.and_then(|prop| props.get_mut(prop).ok()) {
            *transform = prop;
        }
    }
}
