//! The contraptions that have a body on the board.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use weeding::Gadget;
use weeding::day::{Event, Machine, Stance};

use super::run::{Mover, Run};
use super::{Happened, Showing, for_today};
use crate::graphics::theme::material;
use crate::graphics::{Depth, Pose, Sprites, arch};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (appear, animate).chain().in_set(Showing));
}

/// How long one holds its second pose after it acts.
const FLOURISH: f32 = 0.22;
/// Feet are this far below the point that the rules have, as a plant's are.
const FOOT: f32 = 22.0;
const DIMMED: f32 = 0.25;

#[derive(Component)]
struct Body {
    index: usize,
    poses: [Pose; 2],
    /// What says "come here" when it is ripe: a halo, and the pig's truffle.
    signs: Entity,
    last_x: f32,
    /// 1 for right, -1 for left.
    facing: f32,
    since_act: f32,
}

/// The rest are tricks of the player's own boots and hoe.
fn has_body(gadget: Gadget) -> bool {
    !matches!(
        gadget,
        Gadget::SporeChain | Gadget::QuakeBoots | Gadget::Scythe | Gadget::PoppingBurrs
    )
}

/// Against its picture's own size, so that each stands out among the plants.
fn stature(gadget: Gadget) -> f32 {
    match gadget {
        Gadget::Beehive | Gadget::Butterfly => 1.8,
        Gadget::Goat | Gadget::Sprinkler | Gadget::TrufflePig | Gadget::Lemonade => 1.45,
        _ => 1.25,
    }
}

/// How far above its point it flies.
pub(super) fn altitude(gadget: Gadget) -> f32 {
    match gadget {
        Gadget::Beehive | Gadget::Butterfly => 30.0,
        Gadget::RainCloud => 70.0,
        _ => 0.0,
    }
}

fn appear(mut commands: Commands, run: Res<Run>, sprites: Res<Sprites>, shown: Query<&Body>) {
    if !shown.is_empty() {
        return;
    }
    for (index, machine) in run
        .day
        .machines()
        .iter()
        .enumerate()
        .filter(|(_, it)| has_body(it.gadget))
    {
        let poses = ["a", "b"].map(|frame| {
            let name = format!("gadgets/{}_{frame}", machine.gadget.upgrade());
            sprites.pose(&name, sprites.size(&name).y / 2.0)
        });
        let owner = commands
            .spawn((sprites.posed(poses[0], Color::WHITE), for_today()))
            .id();
        let mut signs = commands.spawn((Transform::default(), Visibility::Hidden, ChildOf(owner)));
        let halo = sprites.posed(
            sprites.pose("fx/halo", 0.0),
            material::SPARK.with_alpha(0.8),
        );
        let wide = 125.0 / sprites.size("fx/halo").x;
        signs.with_child((
            halo,
            Transform::from_xyz(0.0, 28.0, -5.0).with_scale(Vec3::splat(wide)),
        ));
        if machine.gadget == Gadget::TrufflePig {
            signs.with_child((
                sprites.sprite("gadgets/truffle"),
                Transform::from_xyz(36.0, 12.0, 0.01),
            ));
        }
        let signs = signs.id();
        commands.entity(owner).insert(Body {
            index,
            poses,
            signs,
            last_x: 0.0,
            facing: 1.0,
            since_act: FLOURISH,
        });
    }
}

fn shows_second_pose(machine: &Machine, is_acting: bool, now: f32) -> bool {
    let beat = |per_second: f32| (now * per_second) as usize % 2 == 1;
    match (machine.gadget, machine.stance) {
        (Gadget::GiantPumpkin, stance) => stance == Stance::Ripe,
        (Gadget::Beehive, _) => beat(16.0),
        (Gadget::Butterfly | Gadget::Tractor, Stance::Moving) | (Gadget::Windmill, _) => beat(7.0),
        (Gadget::Butterfly | Gadget::RainCloud | Gadget::Lemonade, _) => beat(2.5),
        (Gadget::Goat, Stance::Moving) => beat(8.0),
        (Gadget::TrufflePig, Stance::Working) => beat(5.0),
        _ => is_acting,
    }
}

fn animate(
    mut bodies: Query<(
        &mut Body,
        &mut Transform,
        &mut Sprite,
        &mut Anchor,
        &mut Visibility,
    )>,
    mut signs: Query<&mut Visibility, Without<Body>>,
    mut happened: MessageReader<Happened>,
    (run, sprites, time): (Res<Run>, Res<Sprites>, Res<Time>),
) {
    let acted: Vec<Gadget> = (happened.read())
        .filter_map(|happened| {
            if let Event::Worked { gadget, .. } = happened.0 {
                Some(gadget)
            } else {
                None
            }
        })
        .collect();
    let now = time.elapsed_secs_wrapped();
    for (mut body, mut transform, mut sprite, mut anchor, mut visibility) in &mut bodies {
        let Some(machine) = run.day.machines().get(body.index) else {
            continue;
        };
        let shown = |is_shown| {
            if is_shown {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            }
        };
        visibility.set_if_neq(shown(machine.stance != Stance::Away));
        if let Ok(mut signs) = signs.get_mut(body.signs) {
            signs.set_if_neq(shown(machine.stance == Stance::Ripe));
        }
        body.since_act = if acted.contains(&machine.gadget) {
            0.0
        } else {
            body.since_act + time.delta_secs()
        };

        let at = run.smoothed(Mover::Machine(body.index), machine.at);
        let step = at.x - std::mem::replace(&mut body.last_x, at.x);
        match (machine.gadget, machine.stance) {
            (Gadget::Tractor | Gadget::RainCloud, _) | (Gadget::Goat, Stance::Working) => {
                body.facing = 1.0;
            }
            (_, Stance::Moving) if step.abs() > 0.3 => body.facing = step.signum(),
            _ => {}
        }
        let height = altitude(machine.gadget);
        let phase = now + body.index as f32;
        let hop = match machine.stance {
            _ if height > 0.0 => 4.0 * (4.0 * phase).sin(),
            Stance::Moving => 3.0 * (14.0 * phase).sin().abs(),
            Stance::Ripe => 6.0 * (5.0 * phase).sin().abs(),
            _ => 0.0,
        };
        let depth = if height > 0.0 {
            Depth::Air.at(at)
        } else {
            Depth::Bars.at(at)
        };
        let size = run.day.board().scale() as f32 * stature(machine.gadget);
        let squash = 0.1 * arch(body.since_act / FLOURISH);
        *transform = Transform::from_xyz(
            at.x,
            at.y + height + hop - FOOT * run.day.board().scale() as f32,
            depth.z,
        )
        .with_scale(Vec3::new(
            body.facing * size * (1.0 + squash),
            size * (1.0 - squash),
            1.0,
        ));
        // Nothing may hide a boss's trick, nor the cloud the plants that it waters.
        sprite.color = Color::WHITE.with_alpha(match machine.gadget {
            _ if run.day.garden().shield().is_some() => DIMMED,
            Gadget::RainCloud => 0.8,
            _ => 1.0,
        });
        let pose = usize::from(shows_second_pose(machine, body.since_act < FLOURISH, now));
        sprites.put_on(body.poses[pose], &mut sprite, &mut anchor);
    }
}
