//! Coins on the board: they arc out, bounce and glint.

use bevy::prelude::*;
use weeding::day::{CoinState, Id};

use super::run::{Mover, Run};
use super::timeline::OfTheMoment;
use super::{Showing, for_today};
use crate::graphics::{Depth, Sprites, arch};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (appear, animate).chain().in_set(Showing));
}

const ARC_HEIGHT: f32 = 44.0;
const BOUNCE_HEIGHT: f32 = 9.0;

pub(super) const COIN_SCALE: f32 = 0.52;

#[derive(Component)]
struct Shown {
    id: Id,
    since_landing: f32,
}

fn appear(mut commands: Commands, run: Res<Run>, sprites: Res<Sprites>, shown: Query<&Shown>) {
    let newest = shown.iter().map(|shown| shown.id).max();
    for coin in run.day.coins().iter().filter(|coin| Some(coin.id) > newest) {
        commands.spawn((
            sprites.sprite("icons/coin"),
            Shown {
                id: coin.id,
                since_landing: 0.0,
            },
            OfTheMoment,
            for_today(),
        ));
    }
}

fn animate(
    mut commands: Commands,
    mut shown: Query<(Entity, &mut Shown, &mut Transform)>,
    run: Res<Run>,
    time: Res<Time>,
) {
    for (entity, mut shown, mut transform) in &mut shown {
        let Ok(index) = run
            .day
            .coins()
            .binary_search_by_key(&shown.id, |coin| coin.id)
        else {
            // At dusk, what is lost sinks into the soil.
            transform.scale *= (-7.0 * time.delta_secs()).exp();
            if !run.day.is_over() {
                commands.entity(entity).despawn();
            }
            continue;
        };
        let coin = &run.day.coins()[index];
        let (height, turn) = match coin.state {
            CoinState::Airborne { flown, .. } => (
                ARC_HEIGHT * arch(flown as f32),
                (flown as f32 * std::f32::consts::TAU).cos(),
            ),
            CoinState::Ground => {
                shown.since_landing += time.delta_secs();
                (
                    BOUNCE_HEIGHT * arch(shown.since_landing / 0.2),
                    1.0 - 0.7 * arch((shown.since_landing % 2.4 - 2.0) / 0.4),
                )
            }
            CoinState::Drawn { .. } => (0.0, 1.0),
        };
        transform.translation =
            Depth::Coins.at(run.smoothed(Mover::Other(coin.id), coin.at)) + Vec3::Y * height;
        transform.scale = Vec3::new(turn.abs().max(0.2), 1.0, 1.0) * COIN_SCALE;
    }
}
