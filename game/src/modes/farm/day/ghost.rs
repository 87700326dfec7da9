//! A replay raced beside the player. It plays a board of its own, and only its circle is seen.

use std::sync::Arc;

use bevy::prelude::*;
use replay::Replay;
use weeding::day::Day;

use super::run::{Mover, Run};
use super::{Showing, for_today};
use crate::core::Screen;
use crate::graphics::{Depth, Sprites};
use crate::ui::Prepare;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Day), appear.after(Prepare));
    app.add_systems(Update, follow.in_set(Showing));
}

/// The height of its face.
const FACE: f32 = 48.0;

pub(crate) struct Ghost {
    pub(crate) day: Day,
    replay: Arc<Replay>,
}

impl Ghost {
    pub(super) fn new(replay: Arc<Replay>) -> Self {
        Self {
            day: Day::new(replay.setup().clone()),
            replay,
        }
    }

    pub(super) fn step(&mut self) {
        match self.replay.inputs().get(self.day.ticks() as usize) {
            Some(&input) => _ = self.day.step(input),
            None => self.day.end(),
        }
    }
}

#[derive(Component)]
struct Shown;

fn appear(mut commands: Commands, run: Res<Run>, sprites: Res<Sprites>) {
    if let Some(attempt) = run.attempt.as_ref().filter(|_| run.ghost.is_some()) {
        let name = attempt.role.ghost().0;
        let shrunk = Transform::from_scale(Vec3::splat(FACE / sprites.size(name).y));
        let ring = Transform::from_scale(Vec3::splat(run.day.setup().kit.radius as f32 / 59.0));
        let face = sprites.posed(sprites.pose(name, 0.0), Color::WHITE.with_alpha(0.6));
        commands.spawn((
            Shown,
            Transform::default(),
            Visibility::default(),
            for_today(),
            children![(sprites.sprite("fx/ghost_ring"), ring), (face, shrunk)],
        ));
    }
}

fn follow(shown: Single<(&mut Transform, &mut Visibility), With<Shown>>, run: Res<Run>) {
    let (mut transform, mut visibility) = shown.into_inner();
    match run.ghost.as_ref().filter(|ghost| !ghost.day.is_over()) {
        Some(ghost) => {
            transform.translation = Depth::Coins.at(run.smoothed(Mover::Ghost, ghost.day.circle()));
        }
        None => *visibility = Visibility::Hidden,
    }
}
