//! Plants and bosses: they pop up, sway, squash when hit and show their health.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use weeding::Point;
use weeding::day::{Blow, Event, Target};
use weeding::garden::Guard;

use super::boss_card::Foe;
use super::outing::Outing;
use super::run::Run;
use super::timeline::OfTheMoment;
use super::{Happened, Showing, for_today, in_world};
use crate::graphics::theme::color;
use crate::graphics::{Depth, Pose, Sprites, spring};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (appear, flinch, animate, show_health)
            .chain()
            .in_set(Showing),
    );
}

const BOSS_BAR_LENGTH: f32 = 104.0;
const PLANT_BAR_LENGTH: f32 = 46.0;
const BOSS_FALL_HEIGHT: f32 = 420.0;
/// How far below its body's centre a boss stands, and how far below its picture's.
const BOSS_FOOT: (f32, f32) = (46.0, 72.0);
/// An age at which everything has done with popping up.
const GROWN_UP: f32 = 5.0;
const HUNCHED: f32 = 0.65;
const MIN_FLINCH_GAP: f32 = 0.34;

const FLINCH_SECONDS: f32 = 0.24;
/// How long a boss takes to drop in.
pub(super) const BOSS_FALL: f32 = 0.22;

#[derive(Component)]
struct Creature {
    target: Target,
    /// Its foot.
    at: Vec2,
    size: f32,
    /// Calm, and hurt.
    poses: [Pose; 2],
    /// Negative while it waits its turn to pop up.
    age: f32,
    since_hit: f32,
}

/// One of a health bar's two pills.
#[derive(Component)]
struct Bar {
    of: Target,
    left: Vec2,
    size: Vec2,
    is_fill: bool,
}

/// The share of its health that it has left; `None` once it is gone.
fn health(run: &Run, target: Target) -> Option<f32> {
    let (health, full) = match target {
        Target::Plant(id) => run
            .day
            .board()
            .plant(id)
            .map(|plant| (plant.health, plant.full_health)),
        Target::Boss => run.day.boss().map(|boss| (boss.health, boss.full_health)),
    }?;
    Some((health / full) as f32)
}

fn appear(
    mut commands: Commands,
    mut run: ResMut<Run>,
    sprites: Res<Sprites>,
    shown: Query<&Creature>,
) {
    let head_start = if std::mem::take(&mut run.is_wound) {
        GROWN_UP
    } else {
        0.0
    };
    let scale = run.day.board().scale() as f32;
    let newest = shown
        .iter()
        .filter_map(|creature| {
            if let Target::Plant(id) = creature.target {
                Some(id)
            } else {
                None
            }
        })
        .max();
    let is_new = |target| match target {
        Target::Plant(id) => Some(id) > newest,
        Target::Boss => shown.iter().all(|creature| creature.target != target),
    };
    // `foot` is how far below the body's centre it stands, and `drop` how far below its box's.
    let mut add =
        |target, name: String, body: Point, size: f32, (foot, drop): (f32, f32), age: f32| {
            let poses = [
                sprites.pose(&name, drop),
                sprites.pose(&format!("{name}_hurt"), drop),
            ];
            let at = in_world(body) - Vec2::Y * foot * size;
            let creature = Creature {
                target,
                at,
                size,
                poses,
                age: age + head_start,
                since_hit: f32::INFINITY,
            };
            commands.spawn((
                sprites.posed(poses[0], Color::WHITE),
                Transform::from_scale(Vec3::ZERO),
                creature,
                OfTheMoment,
                for_today(),
            ));

            let length = if target == Target::Boss {
                BOSS_BAR_LENGTH
            } else {
                PLANT_BAR_LENGTH
            } * size;
            for (is_fill, size) in [
                (false, Vec2::new(length, 10.0)),
                (true, Vec2::new(length - 4.0, 6.0)),
            ] {
                let bar = Bar {
                    of: target,
                    left: at - Vec2::new(size.x / 2.0, 6.0),
                    size,
                    is_fill,
                };
                commands.spawn((
                    sprites.posed(sprites.pose("fx/pill", 0.0), color::OUTLINE),
                    Visibility::Hidden,
                    bar,
                    OfTheMoment,
                    for_today(),
                ));
            }
        };
    for (order, plant) in run
        .day
        .board()
        .plants()
        .iter()
        .filter(|plant| is_new(Target::Plant(plant.id)))
        .enumerate()
    {
        let wait = if run.day.ticks() == 0 { 0.025 } else { 0.008 } * order as f32;
        add(
            Target::Plant(plant.id),
            format!("plants/{}", plant.kind),
            plant.at,
            1.1 * scale,
            (26.0, 30.0),
            -wait,
        );
    }
    if let Some(boss) = run.day.boss().filter(|_| is_new(Target::Boss)) {
        let foe = Foe::of(&run, boss.kind, boss.king);
        let size = match foe {
            Foe::Bramble => 1.7,
            Foe::King => 1.45,
            Foe::Lord(_) => 1.1,
        };
        let name = foe.sprite();
        add(
            Target::Boss,
            name,
            Point::CENTRE,
            size * scale,
            BOSS_FOOT,
            0.0,
        );
    }
}

fn flinch(mut happened: MessageReader<Happened>, mut creatures: Query<&mut Creature>) {
    for Happened(event) in happened.read() {
        if let Event::Hit { target, blow, .. } = *event
            && let Some(mut creature) = creatures.iter_mut().find(|it| it.target == target)
            // A face that changed with every hit would flicker.
            && blow != Blow::Swarm
            && creature.since_hit > MIN_FLINCH_GAP
        {
            creature.since_hit = 0.0;
        }
    }
}

fn animate(
    mut commands: Commands,
    mut creatures: Query<(
        Entity,
        &mut Creature,
        &mut Transform,
        &mut Sprite,
        &mut Anchor,
    )>,
    (run, sprites, time): (Res<Run>, Res<Sprites>, Res<Time>),
) {
    for (entity, mut creature, mut transform, mut sprite, mut anchor) in &mut creatures {
        if health(&run, creature.target).is_none() {
            commands.entity(entity).despawn();
            continue;
        }
        creature.age += time.delta_secs();
        creature.since_hit += time.delta_secs();
        let Creature {
            at, age, since_hit, ..
        } = *creature;
        let phase = time.elapsed_secs_wrapped() * 2.2 + at.x * 0.021 + at.y * 0.037;
        let hurt = (1.0 - since_hit / FLINCH_SECONDS).max(0.0);
        let (grown, height, give) = match creature.target {
            Target::Plant(_) => (spring(age / 0.3), 0.0, 0.26),
            Target::Boss => (
                1.0,
                BOSS_FALL_HEIGHT * (1.0 - (age / BOSS_FALL).powi(2)).max(0.0),
                0.1,
            ),
        };
        let squash = give * hurt * hurt + 0.02 * (1.7 * phase).sin();
        let depth = if creature.target == Target::Boss {
            Depth::Boss
        } else {
            Depth::Standing
        };
        *transform = Transform {
            translation: depth.at(at) + Vec3::Y * height,
            rotation: Quat::from_rotation_z(0.2 * give * phase.sin()),
            scale: (Vec2::new(1.0 + squash, 1.0 - squash) * grown * creature.size).extend(1.0),
        };
        let shield = run
            .day
            .garden()
            .shield()
            .filter(|_| creature.target == Target::Boss);
        let pose = match shield {
            // The Bramble only borrows the trick: it hunches, and looks up.
            Some(it) if run.outing == Outing::Bramble => {
                let hunch = if it.guard == Guard::Curl && !it.peeping {
                    HUNCHED
                } else {
                    1.0
                };
                transform.scale.y *= hunch;
                creature.poses[usize::from(it.peeping)]
            }
            Some(it) if it.peeping => sprites.pose("guards/peeping", BOSS_FOOT.1),
            Some(it) if it.guard == Guard::Curl => sprites.pose("guards/curled", BOSS_FOOT.1),
            // At the Fair each lord stands behind his own trick.
            Some(it) if run.day.twists().lords_in_turn => {
                sprites.pose(&Foe::behind(it.guard).sprite(), BOSS_FOOT.1)
            }
            // Behind a shield it does not so much as wince.
            Some(_) => creature.poses[0],
            None => creature.poses[usize::from(hurt > 0.0)],
        };
        sprites.put_on(pose, &mut sprite, &mut anchor);
        if let Target::Plant(id) = creature.target {
            let plant = run.day.board().plant(id);
            let is_soaked = plant.is_some_and(|it| it.soaked_until > run.day.elapsed());
            sprite.color = if is_soaked {
                color::TINT_SOAKED
            } else {
                color::TINT_NONE
            };
        }
    }
}

fn show_health(
    mut commands: Commands,
    mut bars: Query<(Entity, &Bar, &mut Transform, &mut Sprite, &mut Visibility)>,
    run: Res<Run>,
) {
    for (entity, bar, mut transform, mut sprite, mut visibility) in &mut bars {
        match health(&run, bar.of) {
            None => commands.entity(entity).despawn(),
            Some(share) if share < 1.0 => {
                let size =
                    bar.size * Vec2::new(if bar.is_fill { share.max(0.06) } else { 1.0 }, 1.0);
                let depth = if bar.of == Target::Boss {
                    Depth::Circle
                } else {
                    Depth::Bars
                };
                transform.translation =
                    depth.at(bar.left + Vec2::X * size.x / 2.0) + Vec3::Z * f32::from(bar.is_fill);
                sprite.custom_size = Some(size);
                if bar.is_fill {
                    sprite.color =
                        [color::DANGER, color::REWARD, color::PROGRESS][(share * 3.0) as usize];
                }
                visibility.set_if_neq(Visibility::Inherited);
            }
            Some(_) => {}
        }
    }
}
