//! Feeds the intent to the rules, sixty ticks a second whatever the frame rate.

use art::backdrop::{self, Backdrop};
use bevy::prelude::*;
use bots::Hand;
use save::{Hint, StompMode};
use weeding::day::{Day, Id, Input, TICK, Tally};
use weeding::{Coins, Farm, Point, Tuning};

use super::{BOARD_CENTRE, Happened, in_world, on_board};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::input::{Intent, Signal};
use crate::look::Scene;
use crate::overlays::Overlay;
use crate::profile::{Learned, Prefs, Rules, Story};
use crate::screens::summary::Summary;
use crate::screens::{Prepare, Screen};
use crate::ui::Focus;
use crate::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Day), begin.in_set(Prepare));
    app.add_systems(OnExit(Overlay::None), |run: Option<ResMut<Run>>| {
        run.into_iter().for_each(|mut run| run.release());
    });
    let playing = (steer, advance).chain().run_if(in_state(Overlay::None));
    app.add_systems(
        Update,
        (call_it_a_day, playing, bank).chain().run_if(in_state(Screen::Day)).in_set(Step::Act),
    );
}

/// Seconds to find the circle before the clock starts; longer for somebody who has never played.
const DAWN: f32 = 0.9;
const FIRST_DAWN: f32 = 2.5;
pub(super) const DUSK: f32 = 0.9;
/// World units a second, for keys and sticks.
const STEER_SPEED: f32 = 560.0;
/// A thumb crosses the board without crossing the screen.
const TOUCH_GAIN: f32 = 1.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Dawn { left: f32 },
    Work,
    Dusk { left: f32 },
}

/// Who moves the circle.
pub(crate) enum Pilot {
    Player,
    Bot(Hand),
}

#[derive(Resource)]
pub(crate) struct Run {
    pub(crate) day: Day,
    pub(crate) pilot: Pilot,
    pub(super) phase: Phase,
    /// The circle in the world, ahead of the last tick so that it never lags the pointer.
    pub(crate) cursor: Vec2,
    pub(super) wallet_at_dawn: Coins,
    /// The attack is held down, or switched on in toggle mode.
    pub(super) stomping: bool,
    /// A press waits here for the next tick, which at a high frame rate may be frames away.
    pressed: bool,
    /// Time that is owed to the rules, in ticks.
    owed: f64,
    /// Where things were a tick ago.
    before: Places,
    banked: bool,
}

#[derive(Default)]
struct Places {
    hens: Vec<Point>,
    crows: Vec<Point>,
    /// Coins and ants.
    others: Vec<(Id, Point)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mover {
    Hen(usize),
    Crow(usize),
    Other(Id),
}

impl Run {
    /// Where to draw something that the rules have at `now`: between its last two ticks.
    pub(super) fn smoothed(&self, mover: Mover, now: Point) -> Vec2 {
        let before = match mover {
            Mover::Hen(index) => self.before.hens.get(index),
            Mover::Crow(index) => self.before.crows.get(index),
            Mover::Other(id) => self.before.others.iter().find(|other| other.0 == id).map(|other| &other.1),
        };
        in_world(before.copied().unwrap_or(now)).lerp(in_world(now), self.owed.clamp(0.0, 1.0) as f32)
    }

    /// What the day would bring if it ended now; `None` if it has not begun or is already counted.
    pub(crate) fn tally_so_far(&self) -> Option<Tally> {
        (!self.banked && self.day.ticks() > 0).then(|| {
            let mut day = self.day.clone();
            day.end();
            day.tally().clone()
        })
    }

    /// Starts the clock, and has the pilot play this many ticks unseen.
    pub(crate) fn skip(&mut self, ticks: u32) {
        self.phase = Phase::Work;
        for _ in 0..ticks {
            let input = self.input(&Intent::default());
            self.day.step(input);
        }
    }

    fn release(&mut self) {
        (self.stomping, self.pressed) = (false, false);
    }

    fn input(&mut self, intent: &Intent) -> Input {
        match &mut self.pilot {
            Pilot::Player => {
                self.move_cursor(self.cursor + intent.steer * STEER_SPEED * TICK as f32);
                Input {
                    aim: on_board(self.cursor).into(),
                    stomp: std::mem::take(&mut self.pressed) || self.stomping,
                }
            }
            Pilot::Bot(hand) => {
                let input = hand.input(&self.day);
                self.cursor = in_world(input.aim.into());
                input
            }
        }
    }

    fn move_cursor(&mut self, to: Vec2) {
        let half = Vec2::splat(self.day.board().half_side() as f32);
        self.cursor = to.clamp(BOARD_CENTRE - half, BOARD_CENTRE + half);
    }

    fn remember_places(&mut self) {
        let (day, before) = (&self.day, &mut self.before);
        before.hens.splice(.., day.hens().iter().map(|hen| hen.at));
        before.crows.splice(.., day.crows().iter().map(|crow| crow.at));
        let (coins, ants) = (
            day.coins().iter().map(|coin| (coin.id, coin.at)),
            day.ants().iter().map(|ant| (ant.id, ant.at)),
        );
        before.others.splice(.., coins.chain(ants));
    }
}

fn begin(
    mut commands: Commands,
    (story, rules, learned): (Res<Story>, Res<Rules>, Res<Learned>),
    mut scene: ResMut<Scene>,
) {
    let day = Day::new(story.plan_day(&rules));
    scene.set_if_neq(Scene(field_backdrop(&story, &rules, day.setup().grid)));
    commands.insert_resource(Run {
        day,
        pilot: Pilot::Player,
        phase: Phase::Dawn { left: if learned.contains(&Hint::Move) { DAWN } else { FIRST_DAWN } },
        cursor: BOARD_CENTRE,
        wallet_at_dawn: story.coins,
        stomping: false,
        pressed: false,
        owed: 0.0,
        before: default(),
        banked: false,
    });
}

fn field_backdrop(farm: &Farm, tuning: &Tuning, grid: u32) -> Backdrop {
    let biome = farm.biome(tuning);
    Backdrop::Field(backdrop::Field {
        seed: farm.field.number().into(),
        scenery: biome.scenery,
        palette: biome.palette,
        grid,
        board_side: tuning.day.board.size as f32,
        board_drop: -BOARD_CENTRE.y,
    })
}

fn steer(
    mut run: ResMut<Run>,
    (intent, focus): (Res<Intent>, Res<Focus>),
    (viewport, prefs, time): (Res<Viewport>, Res<Prefs>, Res<Time>),
) {
    if !matches!(run.pilot, Pilot::Player) {
        return;
    }
    let pointed = intent.point_at.map_or(run.cursor, |pixel| viewport.pixel_to_world(pixel));
    let nudged = pointed + intent.nudge * Vec2::new(1.0, -1.0) * TOUCH_GAIN / viewport.scale;
    // Once the clock runs, ticks do the steering, so that it is the same at any frame rate.
    let steered =
        if run.phase == Phase::Work { Vec2::ZERO } else { intent.steer * STEER_SPEED * time.delta_secs() };
    run.move_cursor(nudged + steered);
    // A click on the pause button is no stomp.
    if run.phase == Phase::Work && focus.held().is_none() {
        run.pressed |= intent.attack_pressed;
        run.stomping = match prefs.stomp_mode {
            StompMode::Hold => intent.attack_held,
            StompMode::Toggle => run.stomping != intent.attack_pressed,
        };
    }
}

fn advance(
    mut run: ResMut<Run>,
    (intent, prefs, time): (Res<Intent>, Res<Prefs>, Res<Time>),
    mut happened: MessageWriter<Happened>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (run, seconds) = (&mut *run, time.delta_secs());
    match run.phase {
        Phase::Dawn { left } => {
            run.phase = if left > seconds { Phase::Dawn { left: left - seconds } } else { Phase::Work }
        }
        Phase::Work => {
            // Bevy caps a frame's time, so a stall slows the day down and never plays it unseen.
            run.owed += time.delta_secs_f64() * f64::from(prefs.story_speed.factor()) / TICK;
            while run.owed >= 1.0 - 1e-4 && !run.day.is_over() {
                run.owed -= 1.0;
                run.remember_places();
                let input = run.input(&intent);
                happened.write_batch(run.day.step(input).iter().copied().map(Happened));
            }
        }
        Phase::Dusk { left } if left > seconds && !intent.signals.contains(&Signal::Confirm) => {
            run.phase = Phase::Dusk { left: left - seconds };
        }
        Phase::Dusk { .. } => screen.set(Screen::Summary),
    }
}

/// Leaving early keeps what the day has brought.
fn call_it_a_day(
    mut pressed: MessageReader<Pressed>,
    mut run: ResMut<Run>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    for &Pressed(action) in pressed.read() {
        if action == Action::EndDay || action == Action::ToTitle && run.day.ticks() > 0 {
            run.day.end();
            overlay.set(Overlay::None);
        }
    }
}

fn bank(mut commands: Commands, mut run: ResMut<Run>, mut story: ResMut<Story>, rules: Res<Rules>) {
    if run.day.is_over() && !run.banked {
        (run.banked, run.phase) = (true, Phase::Dusk { left: DUSK });
        run.release();
        let tally = run.day.tally().clone();
        commands.insert_resource(Summary { dusk: story.finish_day(&rules, &tally), tally });
    }
}
