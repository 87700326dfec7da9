//! Damage numbers.

use bevy::prelude::*;
use weeding::day::{Blow, Event};

use super::run::Run;
use super::{Happened, Showing, for_today, in_world};
use crate::graphics::theme::color;
use crate::graphics::{Depth, Sprites, spring};
use crate::services::locale::Words;
use crate::state::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (appear, float).chain().in_set(Showing));
}

const RISE: f32 = 34.0;

const SECONDS: f32 = 0.55;
/// More than this cannot be read. Critical hits get a few more.
const MAX_NUMBERS: usize = 10;
const MAX_CRITICAL: usize = 14;

#[derive(Component)]
struct Number {
    from: Vec2,
    size: f32,
    age: f32,
}

fn appear(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    (run, prefs, words, sprites): (Res<Run>, Res<Prefs>, Res<Words>, Res<Sprites>),
    shown: Query<&Number>,
) {
    let mut taken: Vec<Vec2> = shown
        .iter()
        .filter(|number| number.age < SECONDS / 2.0)
        .map(|number| number.from)
        .collect();
    let mut count = shown.iter().len();
    for &Happened(event) in happened.read() {
        let Event::Hit {
            at,
            blow,
            damage,
            critical,
            ..
        } = event
        else {
            continue;
        };
        let from = in_world(at) + Vec2::Y * if critical { 34.0 } else { 18.0 };
        let wanted = if critical {
            count < MAX_CRITICAL
        } else {
            prefs.damage_numbers && count < MAX_NUMBERS && blow != Blow::Swarm
        };
        if !wanted || taken.contains(&from) {
            continue;
        }
        count += 1;
        taken.push(from);
        let amount = words.measure(if damage < 10.0 {
            (damage * 10.0).round() / 10.0
        } else {
            damage.round()
        });
        let mark = || words.factor(run.day.setup().rules.strike.crit) + "!";
        let (text, color, size) = match (critical, prefs.damage_numbers) {
            (true, true) => (format!("{} {amount}", mark()), color::REWARD, 1.12),
            (true, false) => (mark(), color::REWARD, 1.0),
            (false, _) => (
                amount,
                color::TEXT_ON_COLOR,
                if blow == Blow::Stomp { 0.95 } else { 0.8 },
            ),
        };
        commands
            .spawn((
                Number {
                    from,
                    size,
                    age: 0.0,
                },
                Transform::default(),
                Visibility::default(),
                for_today(),
            ))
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
    mut numbers: Query<(Entity, &mut Number, &mut Transform)>,
    time: Res<Time>,
) {
    for (entity, mut number, mut transform) in &mut numbers {
        number.age += time.delta_secs();
        let through = number.age / SECONDS;
        transform.translation = Depth::Numbers
            .at(number.from + Vec2::Y * RISE * EaseFunction::QuadraticOut.sample_clamped(through));
        transform.scale =
            (Vec2::ONE * number.size * spring(through * 5.0) * (5.0 * (1.0 - through)).min(1.0))
                .extend(1.0);
        if through >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
