//! Feeds the intent to the rules, sixty ticks a second whatever the frame rate.

use art::backdrop::{self, Backdrop};
use bevy::prelude::*;
use save::{Hint, StompMode};
use weeding::day::{Day, Event, Id, Input, Setup, TICK, Tally};
use weeding::{Biome, Coins, Garment, Look, Point, Tuning};

use super::ghost::Ghost;
use super::outing::Outing;
use super::tempo::Tempo;
use super::{BOARD_CENTRE, Happened, credits, in_world, music, on_board};
use crate::core::{Overlay, Screen, Step};
use crate::graphics::CurrentBackdrop;
use crate::modes::farm::attempt::{Attempt, NextAttempt, Role};
use crate::services::input::{Intent, Signal};
use crate::services::viewport::Viewport;
use crate::state::{Learned, Prefs, Rules, Story, boosted_rules};
use crate::ui::{Focus, Prepare};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Day),
        boosted_rules.pipe(begin).in_set(Prepare),
    );
    app.add_systems(OnExit(Overlay::None), |run: Option<ResMut<Run>>| {
        run.into_iter().for_each(|mut run| run.release());
    });
    let playing = (steer, advance).chain().run_if(in_state(Overlay::None));
    app.add_systems(
        Update,
        playing.run_if(in_state(Screen::Day)).in_set(Step::Act),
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
const MAX_STEP: f64 = 60.0;
const REPLAY_SPEEDS: [f64; 4] = [1.0, 2.0, 4.0, 0.5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    Dawn { left: f32 },
    Work,
    Dusk { left: f32 },
}

/// Who moves the circle.
pub(crate) enum Pilot {
    Player,
    /// Gives each tick's input, and `None` to call it a day.
    Script(Box<dyn FnMut(&Day) -> Option<Input> + Send + Sync>),
}

#[derive(Resource)]
pub(crate) struct Run {
    pub(crate) day: Day,
    pub(crate) pilot: Pilot,
    /// `None` in the story.
    pub(crate) attempt: Option<Attempt>,
    pub(crate) outing: Outing,
    /// The field's own.
    pub(super) song: synth::Song,
    pub(crate) ghost: Option<Ghost>,
    pub(super) replay_speed: f64,
    /// The replay stands still, with nothing over it.
    pub(crate) is_frozen: bool,
    /// What the rules have been told so far, which is all that a replay needs.
    pub(super) inputs: Vec<Input>,
    pub(crate) phase: Phase,
    /// The circle in the world, ahead of the last tick so that it never lags the pointer.
    pub(crate) cursor: Vec2,
    /// How far the last tick moved it.
    stride: Vec2,
    pub(super) wallet_at_dawn: Coins,
    /// The attack is held down, or switched on in toggle mode.
    pub(super) stomping: bool,
    /// A press waits here for the next tick, which at a high frame rate may be frames away.
    pressed: bool,
    /// Time that is owed to the rules, in ticks.
    owed: f64,
    /// Where things were a tick ago.
    before: Places,
    /// It has been wound to another moment since the last tick, so nothing is to pop up.
    pub(super) is_wound: bool,
    /// It has been counted, or never will be.
    pub(super) settled: bool,
}

#[derive(Default)]
struct Places {
    hens: Vec<Point>,
    crows: Vec<Point>,
    machines: Vec<Point>,
    ghost: Option<Point>,
    /// Coins and ants.
    others: Vec<(Id, Point)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mover {
    Hen(usize),
    Crow(usize),
    Machine(usize),
    Ghost,
    Other(Id),
}

impl Run {
    /// Where to draw the circle. What ticks move is spread over the frames between them.
    pub(crate) fn circle(&self) -> Vec2 {
        self.cursor - self.stride * (1.0 - self.owed.clamp(0.0, 1.0) as f32)
    }

    /// Where to draw something that the rules have at `now`: between its last two ticks.
    pub(super) fn smoothed(&self, mover: Mover, now: Point) -> Vec2 {
        let before = match mover {
            Mover::Hen(index) => self.before.hens.get(index),
            Mover::Crow(index) => self.before.crows.get(index),
            // One that comes back on the far side of the board does not slide there.
            Mover::Machine(index) => self
                .before
                .machines
                .get(index)
                .filter(|then| then.is_within(MAX_STEP, now)),
            Mover::Ghost => self.before.ghost.as_ref(),
            Mover::Other(id) => self
                .before
                .others
                .iter()
                .find(|other| other.0 == id)
                .map(|other| &other.1),
        };
        in_world(before.copied().unwrap_or(now))
            .lerp(in_world(now), self.owed.clamp(0.0, 1.0) as f32)
    }

    /// What a story day would bring if it ended now; `None` if it has not begun or is already
    /// counted.
    pub(crate) fn story_so_far(&self) -> Option<Tally> {
        (self.attempt.is_none() && self.outing == Outing::Field && self.is_live()).then(|| {
            let mut day = self.day.clone();
            day.end();
            day.tally().clone()
        })
    }

    /// The player has begun it, and it is yet to be counted.
    pub(crate) fn is_live(&self) -> bool {
        !self.settled && self.day.ticks() > 0 && !self.is_watched()
    }

    /// A boss of several acts comes today.
    pub(super) fn is_kings_day(&self) -> bool {
        let setup = self.day.setup();
        setup.garden.is_some() && setup.infestation.is_some_and(|it| it.king)
    }

    pub(super) fn is_watched(&self) -> bool {
        self.outing == Outing::Credits || self.attempt.as_ref().is_some_and(Attempt::is_watched)
    }

    /// For a day that a script plays.
    pub(super) fn wind_to(&mut self, tick: u32) {
        if tick < self.day.ticks() {
            self.day = Day::new(self.day.setup().clone());
            self.inputs.clear();
        }
        while self.day.ticks() < tick && !self.day.is_over() {
            self.tick(&Intent::default());
        }
        self.remember_places();
        self.phase = Phase::Work;
        self.is_wound = true;
    }

    /// From now on, nothing of this day is counted.
    pub(crate) fn abandon(&mut self) {
        self.settled = true;
        self.release();
    }

    pub(crate) fn tick(&mut self, intent: &Intent) -> &[Event] {
        self.remember_places();
        self.ghost.iter_mut().for_each(Ghost::step);
        let from = self.cursor;
        let input = self.input(intent);
        self.stride = self.cursor - from;
        let Some(input) = input else {
            self.day.end();
            return &[Event::Dusk];
        };
        self.inputs.push(input);
        if self.outing == Outing::Credits {
            credits::light_fuse(&mut self.day);
        }
        self.day.step(input)
    }

    fn release(&mut self) {
        self.stomping = false;
        self.pressed = false;
    }

    /// `None` where a script stops.
    fn input(&mut self, intent: &Intent) -> Option<Input> {
        let input = match &mut self.pilot {
            Pilot::Player => {
                self.move_cursor(self.cursor + intent.steer * STEER_SPEED * TICK as f32);
                return Some(Input {
                    aim: on_board(self.cursor).into(),
                    stomp: std::mem::take(&mut self.pressed) || self.stomping,
                });
            }
            Pilot::Script(script) => script(&self.day)?,
        };
        self.move_cursor(in_world(input.aim.into()));
        Some(input)
    }

    fn move_cursor(&mut self, to: Vec2) {
        let half = Vec2::splat(self.day.board().half_side() as f32);
        self.cursor = to.clamp(BOARD_CENTRE - half, BOARD_CENTRE + half);
    }

    fn remember_places(&mut self) {
        self.stride = Vec2::ZERO;
        let day = &self.day;
        let before = &mut self.before;
        before.ghost = self.ghost.as_ref().map(|ghost| ghost.day.circle());
        before.hens.splice(.., day.hens().iter().map(|hen| hen.at));
        before
            .crows
            .splice(.., day.crows().iter().map(|crow| crow.at));
        before
            .machines
            .splice(.., day.machines().iter().map(|machine| machine.at));
        let coins = day.coins().iter().map(|coin| (coin.id, coin.at));
        let ants = day.ants().iter().map(|ant| (ant.id, ant.at));
        before.others.splice(.., coins.chain(ants));
    }
}

fn begin(
    In(boosted): In<Tuning>,
    mut commands: Commands,
    (story, rules, learned): (Res<Story>, Res<Rules>, Res<Learned>),
    (intent, viewport): (Res<Intent>, Res<Viewport>),
    (mut next, mut outing): (ResMut<NextAttempt>, ResMut<Outing>),
    (prefs, mut current_backdrop): (Res<Prefs>, ResMut<CurrentBackdrop>),
) {
    let attempt = next.0.take();
    let wanted = std::mem::take(&mut *outing);
    let (outing, setup, biome, scenery_seed) = match &attempt {
        // A story field keeps its scenery from day to day.
        None => {
            let (outing, setup, field) = wanted.plan(&story, &boosted);
            let biome = Biome::of(&rules, story.world_seed, field);
            (outing, setup, biome, field.number().into())
        }
        Some(attempt) => {
            let setup = attempt.setup(&rules);
            let seed = setup.seed;
            (Outing::Field, setup, attempt.challenge.biome(&rules), seed)
        }
    };
    let fence = prefs.looks.get(&Garment::Fence).copied();
    current_backdrop.set_if_neq(field_backdrop(&biome, &setup, scenery_seed, fence));
    let (pilot, ghost) = match attempt.as_ref().map(|attempt| attempt.role.clone()) {
        None if outing == Outing::Credits => (Pilot::Script(Box::new(credits::pilot)), None),
        None | Some(Role::Play) => (Pilot::Player, None),
        Some(Role::Race(replay) | Role::RaceGrandpa(replay)) => {
            (Pilot::Player, Some(Ghost::new(replay)))
        }
        Some(Role::Watch(replay)) => {
            let recorded = move |day: &Day| replay.inputs().get(day.ticks() as usize).copied();
            (Pilot::Script(Box::new(recorded)), None)
        }
    };
    let mut run = Run {
        day: Day::new(setup),
        pilot,
        attempt,
        outing,
        song: music::song_of(&biome),
        ghost,
        replay_speed: REPLAY_SPEEDS[0],
        is_frozen: false,
        inputs: Vec::new(),
        phase: Phase::Dawn {
            left: if learned.contains(&Hint::Move) {
                DAWN
            } else {
                FIRST_DAWN
            },
        },
        cursor: BOARD_CENTRE,
        stride: Vec2::ZERO,
        wallet_at_dawn: story.coins,
        stomping: false,
        pressed: false,
        owed: 0.0,
        before: default(),
        is_wound: false,
        settled: false,
    };
    if let (Pilot::Player, Some(pixel)) = (&run.pilot, intent.mouse_at) {
        run.move_cursor(viewport.pixel_to_world(pixel));
    }
    commands.insert_resource(run);
}

fn field_backdrop(biome: &Biome, setup: &Setup, seed: u64, fence: Option<Look>) -> CurrentBackdrop {
    let board_side = setup.rules.board.size as f32;
    let board_drop = -BOARD_CENTRE.y;
    CurrentBackdrop(Some(Backdrop::Field(backdrop::Field {
        seed,
        name: biome.name,
        fence,
        scenery: biome.scenery,
        palette: biome.palette,
        grid: setup.grid,
        board_side,
        board_drop,
    })))
}

fn steer(
    mut run: ResMut<Run>,
    (intent, focus): (Res<Intent>, Res<Focus>),
    (viewport, prefs, time): (Res<Viewport>, Res<Prefs>, Res<Time>),
) {
    if !matches!(run.pilot, Pilot::Player) {
        return;
    }
    let pointed = intent
        .point_at
        .map_or(run.cursor, |pixel| viewport.pixel_to_world(pixel));
    let nudged = pointed + intent.nudge * Vec2::new(1.0, -1.0) * TOUCH_GAIN / viewport.scale;
    // Once the clock runs, ticks do the steering, so that it is the same at any frame rate.
    let steered = if run.phase == Phase::Work {
        Vec2::ZERO
    } else {
        intent.steer * STEER_SPEED * time.delta_secs()
    };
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
    tempo: Res<Tempo>,
    mut happened: MessageWriter<Happened>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let run = &mut *run;
    let seconds = time.delta_secs();
    match run.phase {
        Phase::Dawn { left } => {
            run.phase = if left > seconds {
                Phase::Dawn {
                    left: left - seconds,
                }
            } else {
                Phase::Work
            }
        }
        Phase::Work if run.is_frozen => {}
        Phase::Work => {
            let speed = if run.attempt.is_some() {
                run.replay_speed
            } else {
                f64::from(prefs.story_speed.factor()) * tempo.speed()
            };
            // Bevy caps a frame's time, so a stall slows the day down and never plays it unseen.
            run.owed += time.delta_secs_f64() * speed / TICK;
            while run.owed >= 1.0 - 1e-4 && !run.day.is_over() {
                run.owed -= 1.0;
                happened.write_batch(run.tick(&intent).iter().copied().map(Happened));
            }
        }
        Phase::Dusk { left } if left > seconds && !intent.signals.contains(&Signal::Confirm) => {
            run.phase = Phase::Dusk {
                left: left - seconds,
            };
        }
        Phase::Dusk { .. } => {
            screen.set(match run.outing {
                _ if run.attempt.is_some() => Screen::Results,
                Outing::Field => Screen::Summary,
                Outing::Bramble if run.day.tally().boss_beaten => Screen::Evening,
                Outing::Bramble => Screen::Homestead,
                Outing::Credits => Screen::Title,
            });
        }
    }
}

pub(super) fn change_replay_speed(world: &mut World) {
    let mut run = world.resource_mut::<Run>();
    let current = REPLAY_SPEEDS
        .iter()
        .position(|&speed| speed == run.replay_speed)
        .unwrap_or(0);
    run.replay_speed = REPLAY_SPEEDS[(current + 1) % REPLAY_SPEEDS.len()];
}
