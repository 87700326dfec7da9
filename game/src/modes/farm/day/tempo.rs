//! How fast the story's clock runs: it holds its breath for a chain, a lesson and the King.
//! The rules play the same ticks whatever it does.

use bevy::prelude::*;
use weeding::day::{Event, GardenEvent};

use super::lessons::Lesson;
use super::run::Run;
use super::{Happened, Showing};
use crate::core::{Overlay, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tempo>();
    app.add_systems(OnEnter(Screen::Day), |mut tempo: ResMut<Tempo>| {
        *tempo = default();
    });
    let conduct = conduct.run_if(in_state(Overlay::None));
    app.add_systems(Update, conduct.in_set(Showing));
}

const BEFORE_CHAIN: Tempo = Tempo::new(0.0, 0.14);
const GUARD_BREAKS: Tempo = Tempo::new(0.0, 0.12);
const NEW_LESSON: Tempo = Tempo::new(0.15, 2.6);
const KING_ENTERS: Tempo = Tempo::new(0.1, 2.2);
const NEXT_ACT: Tempo = Tempo::new(0.25, 1.2);
const KING_FALLS: Tempo = Tempo::new(0.25, 1.2);
/// In seconds: a slow spell ends by gathering speed, so that nobody is caught out.
const EASE: f32 = 0.5;

/// A share of the usual speed, for so many more seconds.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Tempo {
    speed: f32,
    left: f32,
}

impl Tempo {
    const fn new(speed: f32, left: f32) -> Self {
        Self { speed, left }
    }

    pub(super) fn speed(self) -> f64 {
        match self.left {
            ..=0.0 => 1.0,
            _ if self.speed == 0.0 => 0.0,
            left => 1.0.lerp(self.speed, (left / EASE).min(1.0)).into(),
        }
    }
}

fn conduct(
    mut happened: MessageReader<Happened>,
    (mut tempo, mut lesson): (ResMut<Tempo>, ResMut<Lesson>),
    (run, time): (Res<Run>, Res<Time>),
) {
    tempo.left -= time.delta_secs();
    let is_king = run.day.boss().is_some_and(|boss| boss.king);
    let has_garden = run.day.setup().garden.is_some();
    let spells = happened
        .read()
        .filter(|_| has_garden)
        .filter_map(|it| match it.0 {
            Event::Garden(GardenEvent::Burst { number: 1, .. }) => Some(BEFORE_CHAIN),
            Event::Garden(GardenEvent::GuardBroken { .. }) => Some(GUARD_BREAKS),
            Event::Garden(GardenEvent::GuardRaised { .. }) if is_king => Some(NEXT_ACT),
            Event::BossArrived { king: true, .. } => Some(KING_ENTERS),
            Event::BossBeaten { king: true, .. } => Some(KING_FALLS),
            _ => None,
        });
    let for_lesson = std::mem::take(&mut lesson.is_new).then_some(NEW_LESSON);
    let spell = spells
        .chain(for_lesson)
        .max_by(|a, b| a.left.total_cmp(&b.left));
    *tempo = spell.unwrap_or(*tempo);
}
