//! Damage numbers. Hits that land near each other add up into one.

use bevy::prelude::*;
use weeding::day::{Blow, Event, Target};

use super::run::Run;
use super::{BOARD_CENTRE, Happened, Showing, for_today, in_world};
use crate::graphics::theme::color;
use crate::graphics::{Depth, Sprites, spring};
use crate::services::locale::Words;
use crate::state::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_up, letter, float).chain().in_set(Showing));
}

const RISE: f32 = 30.0;
const SECONDS: f32 = 0.6;
/// A hit this near to a number joins it.
const MERGE_WITHIN: f32 = 125.0;
/// More than this cannot be read.
const MAX_NUMBERS: usize = 5;
/// On the usual board: no plant's number comes this near to a boss, whose own is over its crown.
const BOSS_ROOM: f32 = 130.0;
const OVER_BOSS: f32 = 128.0;

#[derive(Component, Clone, Copy)]
struct Sum {
    from: Vec2,
    is_boss: bool,
    damage: f64,
    critical: bool,
}

/// In seconds since its last hit.
#[derive(Component)]
struct Age(f32);

fn add_up(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    (run, prefs): (Res<Run>, Res<Prefs>),
    mut shown: Query<(&mut Sum, &mut Age)>,
) {
    let scale = run.day.board().scale() as f32;
    let mut new: Vec<Sum> = Vec::new();
    for &Happened(event) in happened.read() {
        let Event::Hit {
            target,
            at,
            blow,
            damage,
            critical,
        } = event
        else {
            continue;
        };
        let is_boss = target == Target::Boss;
        let from = in_world(at) + Vec2::Y * if is_boss { OVER_BOSS * scale } else { 18.0 };
        let hides_boss =
            !is_boss && run.day.boss().is_some() && from.distance(BOARD_CENTRE) < BOSS_ROOM * scale;
        // A chain has a figure of its own.
        let is_told = blow == Blow::Swarm || blow == Blow::Burst && !is_boss;
        let hides_trick = run.day.garden().shield().is_some();
        if damage == 0.0
            || hides_boss
            || hides_trick
            || is_told
            || !(prefs.damage_numbers || critical)
        {
            continue;
        }
        let joins = |sum: &Sum| sum.is_boss == is_boss && sum.from.distance(from) < MERGE_WITHIN;
        let count = shown.iter().len() + new.len();
        if let Some((mut sum, mut age)) = shown.iter_mut().find(|(sum, _)| joins(sum)) {
            sum.damage += damage;
            sum.critical = critical || sum.critical && age.0 < SECONDS / 2.0;
            age.0 = age.0.min(SECONDS / 5.0);
        } else if let Some(sum) = new.iter_mut().find(|sum| joins(sum)) {
            sum.damage += damage;
            sum.critical |= critical;
        } else if count < MAX_NUMBERS || is_boss {
            new.push(Sum {
                from,
                is_boss,
                damage,
                critical,
            });
        }
    }
    for sum in new {
        commands.spawn((
            sum,
            Age(0.0),
            Transform::default(),
            Visibility::default(),
            for_today(),
        ));
    }
}

fn letter(
    mut commands: Commands,
    sums: Query<(Entity, &Sum), Changed<Sum>>,
    (run, prefs, words, sprites): (Res<Run>, Res<Prefs>, Res<Words>, Res<Sprites>),
) {
    for (entity, sum) in &sums {
        let amount = words.measure(if sum.damage < 10.0 {
            (sum.damage * 10.0).round() / 10.0
        } else {
            sum.damage.round()
        });
        let (text, color) = match (sum.critical, prefs.damage_numbers) {
            (true, true) => (amount + "!", color::TEXT_CRITICAL),
            (true, false) => (
                words.factor(run.day.setup().rules.strike.crit) + "!",
                color::TEXT_CRITICAL,
            ),
            (false, _) => (amount, color::TEXT_ON_COLOR),
        };
        commands
            .entity(entity)
            .despawn_children()
            .with_children(|number| {
                for (order, (pose, x)) in sprites.lettering(&text).into_iter().enumerate() {
                    number.spawn((
                        sprites.posed(pose, color),
                        Transform::from_xyz(x, 0.0, 1e-4 * order as f32),
                    ));
                }
            });
    }
}

fn float(
    mut commands: Commands,
    mut numbers: Query<(Entity, &Sum, &mut Age, &mut Transform)>,
    time: Res<Time>,
) {
    for (entity, sum, mut age, mut transform) in &mut numbers {
        age.0 += time.delta_secs();
        let through = age.0 / SECONDS;
        let size = if sum.critical { 1.15 } else { 0.9 };
        transform.translation = Depth::Numbers
            .at(sum.from + Vec2::Y * RISE * EaseFunction::QuadraticOut.sample_clamped(through));
        transform.scale =
            Vec2::splat(size * spring(through * 5.0) * (5.0 * (1.0 - through)).min(1.0))
                .extend(1.0);
        if through >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
